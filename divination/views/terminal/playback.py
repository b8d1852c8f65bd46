"""Where a replay has got to, and what each key does to it. watch.py shows it."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from divination.game.record import Game
from divination.language.words import Words
from divination.rules.referee import Referee
from divination.rules.spread import Spread
from divination.rules.table import Move, Table
from divination.views.captions import outcome
from divination.views.moves import tell_move
from divination.views.scene import Scene, dealing, frames, scene_of

# In seconds: the deal, one move at leisure, all the moves at most, and the look at either end.
DEAL, MOVE, GAME, LOOK = 2.0, 0.9, 32.0, 1.5
FORK = 3.0  # time to read that there was another way, and to reach for the key
BLINK = 0.04  # a frame shorter than this is not seen, so a very long game skips some
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Line(NamedTuple):
    moves: tuple[Move, ...]
    tables: tuple[Table, ...]  # as dealt, then after each move


class Shot(NamedTuple):
    """What is on the screen at one moment."""

    scene: Scene
    title: str
    told: str = ""
    note: str = ""


class Playback:
    """`at` is below 0 during the deal, 0 for the table as dealt, then each move, then the end."""

    def __init__(self, spread: Spread, game: Game, words: Words) -> None:
        self.spread, self.game, self.words = spread, game, words
        self._deal = list(dealing(spread, game))
        self.line = self._played = Line(game.moves, game.tables)
        self.fork, self._winning = _winning_line(spread, game)
        self.at = -len(self._deal)
        self.speed: float = 1
        self.paused = self.steered = self.over = False

    @property
    def has_other_line(self) -> bool:
        return self._winning is not None

    @property
    def on_winning_line(self) -> bool:
        return self.line is self._winning

    @property
    def end(self) -> int:
        return len(self.line.moves) + 1

    @property
    def waits(self) -> bool:
        """Whether only a key takes it on. Someone who has used the keys is not hurried out."""
        return self.paused or (self.steered and self.at == self.end)

    @property
    def seconds(self) -> float:
        """How long this moment stays."""
        if self.has_other_line and self.at in (self.fork + 1, self.end):
            return FORK / self.speed
        return LOOK / self.speed if self.at in (0, self.end) else max(self._pace, BLINK)

    def advance(self) -> None:
        """Go on when this moment's time has passed. No skipping passes the fork or either end."""
        if self.at == self.end:
            self.over = True
            return
        stops = [0, 1, self.end - 1, self.end] + [self.fork + 1] * self.has_other_line
        stride = ceil(BLINK / self._pace)
        self.at = min(self.at + stride, *(stop for stop in stops if stop > self.at))

    def press(self, key: str) -> None:
        self.steered = True
        match key:
            case " " | "p":
                self.paused = not self.paused
            case "right" | "." | "left" | ",":
                self._stop_at(self.at + (1 if key in ("right", ".") else -1))
            case "home" | "end":
                self._stop_at(0 if key == "home" else self.end)
            case "+" | "=" | "up":
                self.speed = next((speed for speed in SPEEDS if speed > self.speed), self.speed)
            case "-" | "_" | "down":
                self.speed = max((s for s in SPEEDS if s < self.speed), default=self.speed)
            case "w" if self._winning:
                self.line = self._played if self.on_winning_line else self._winning
                self.at = self.fork + 1
            case "w":
                pass
            case _:
                self.over = True

    def shot(self) -> Shot:
        say, moves, tables = self.words.say, *self.line
        if self.at < 0:
            return Shot(self._deal[self.at], say("labels.watch.dealing"))
        if self.at == 0:
            return Shot(scene_of(self.spread, tables[0]), say("labels.dealt"))
        if self.at == self.end:
            scene = scene_of(self.spread, tables[-1])
            if self.on_winning_line:
                return Shot(scene, say("play.watch.winning"), say("play.watch.won", n=len(moves)))
            note = say("play.watch.was_a_way") if self.has_other_line else ""
            told = outcome(self.spread, self.game, self.words)
            return Shot(scene, say("labels.ended"), told, note)
        move, before = moves[self.at - 1], tables[self.at - 1]
        title = say("labels.watch.move", n=self.at, moves=len(moves))
        if self.on_winning_line:
            title = f"{title} · {say('play.watch.winning')}"
        scene = next(frames(self.spread, before, [move])).scene
        return Shot(scene, title, tell_move(self.spread, move, before, self.words), self._at_fork())

    def _at_fork(self) -> str:
        if not self.has_other_line or self.at != self.fork + 1:
            return ""
        if self.on_winning_line:
            return self.words.say("play.watch.instead")
        return self.words.say("play.watch.lost" if self.game.crossroads else "play.watch.parts")

    def _stop_at(self, at: int) -> None:
        self.paused, self.at = True, min(max(at, 0), self.end)

    @property
    def _pace(self) -> float:
        """The seconds that one card of the deal, or one move, would get if none were skipped."""
        if self.at < 0:
            return DEAL / len(self._deal) / self.speed
        return min(MOVE, GAME / self.end) / self.speed


def _winning_line(spread: Spread, game: Game) -> tuple[int, Line | None]:
    """The index of the move at which a known way parts from the game, and that whole way."""
    if game.crossroads:
        fork, rest = game.crossroads
    elif game.solution and not game.came_out:
        pairs = enumerate(zip(game.moves, game.solution, strict=False))
        fork = next((n for n, (made, better) in pairs if made != better), len(game.moves))
        rest = game.solution[fork:]
    else:
        return 0, None
    tables = accumulate(rest, Referee(spread).play, initial=game.tables[fork])
    return fork, Line(game.moves[:fork] + rest, (*game.tables[:fork], *tables))
