"""Playing by lines of text, for screen readers and scripts."""

from collections.abc import Callable, Sequence

from divination.language.words import Words
from divination.play.clock import clock_face
from divination.play.hand_game import HandGame
from divination.play.outlook import Outlook
from divination.play.refusals import Refusals, Refused
from divination.play.typed_moves import Ambiguous, Vocabulary, move_meant
from divination.play.wording import Wording
from divination.rules.schema import MoveRule
from divination.rules.table import Move, Step
from divination.views.moves import tell_move
from divination.views.plain import table_in_words
from divination.views.scene import look_of, scene_of

COMMANDS = (
    "draw", "redeal", "moves", "look", "hint", "undo", "help", "rules", "finish", "auto", "stop",
    "quit",
)  # fmt: skip

# Waits at most so many seconds for a line. Raises EOFError at the end of input, or TimeoutError.
ReadLine = Callable[[float | None], str]
Write = Callable[[str], None]


class LinePlay:
    def __init__(self, game: HandGame, words: Words, tell: Write, refuse: Write) -> None:
        self.game, self.words, self.tell, self.refuse = game, words, tell, refuse
        self.wording = Wording(game.spread, words)
        self.vocabulary = Vocabulary(self.wording)
        self.commands = {
            word.casefold(): name
            for name in COMMANDS
            for word in (*words.get(f"play.lines.commands.{name}"), name)
        }
        self.outlook = Outlook()
        self.leaving = False
        self._listed: list[Move] | None = None  # what a number picks from
        self._followed = False  # whether forced moves came after the last line

    def run(self, read: ReadLine, scripted: bool) -> None:
        """Play until the game ends or is left. A script that stops at a dead end has ended it."""
        self._open()
        while not (self.game.ended or self.leaving or self.game.time_is_up()):
            try:
                line = read(self.game.clock.left)
            except TimeoutError:
                continue
            except EOFError:
                if scripted and self.outlook.stuck:
                    self.game.end("stuck")
                break
            if not self.game.time_is_up():
                self.obey(line)
        if self.game.ended == "time":
            self.tell(self.wording.say("time_up"))

    def obey(self, line: str) -> None:
        line = line.replace("\ufeff", "").strip()
        followed, self._followed = self._followed, False
        try:
            if command := self.commands.get(line.casefold()):
                getattr(self, f"_{command}")()
            elif line.isdecimal():
                self._pick(line)
            elif line:
                meant = move_meant(self.vocabulary.terms(line), self.game.choices, self.wording)
                self._make([meant.step])
            elif not followed:  # or it asks for the forced move that has just been made
                self._next()
        except Ambiguous as doubt:
            self._listed = doubt.moves
            self.refuse("\n".join([str(doubt), *self._numbered(doubt.moves)]))
        except Refused as refusal:
            self.refuse(str(refusal))

    def _open(self) -> None:
        name = self.words.about(self.game.spread)["name"]
        moves = len(self.game.session.moves)
        self.tell(self.wording.say("lines.resumed" if moves else "lines.dealt", name=name, n=moves))
        if any(self._look_of(group) in ("column", "fan") for group in self.game.spread.groups):
            self.tell(self.words.say("labels.plain.order"))
        self._look()
        self.tell(self.wording.say("lines.start" if self.game.has_choices else "lines.no_choices"))
        self._look_ahead()

    def _make(self, steps: Sequence[Step]) -> None:
        session = self.game.session
        first = self.game.make(steps)
        for index in range(first, len(session.moves)):
            move, before = session.moves[index], session.tables[index]
            self.tell(tell_move(self.game.spread, move, before, self.words))
        self._followed = len(session.moves) > first + len(steps)
        self._look_ahead()

    def _look_ahead(self) -> None:
        """Say so when the game becomes stuck, or ready to finish."""
        self._listed, before = None, self.outlook
        if self.game.ended or not self.game.has_choices:
            return
        if not before.stuck:  # no move leads out of a stuck position
            self.outlook = self.game.outlook(self.game.position())
        if not self.game.choices.legal:
            self.tell(self.wording.say("lines.no_moves"))
        elif self.outlook.stuck and not before.stuck:
            self.tell(self.wording.say("lines.stuck"))
        elif self.outlook.finish and not before.finish:
            self.tell(self.wording.say("lines.can_finish"))

    def _next(self) -> None:
        if move := self.game.choices.only:
            self._make([move.step])
        elif not self.game.choices.legal:
            self.game.end("stuck")
        else:
            raise Refused(self.wording.say("lines.not_forced"))

    def _pick(self, number: str) -> None:
        moves = self._listed or self.game.choices.distinct(self.game.choices.legal)
        if len(number) > 6 or not 1 <= int(number) <= len(moves):
            raise Refused(self.wording.say("lines.no_such_move", n=len(moves)))
        self._make([moves[int(number) - 1].step])

    def _draw(self) -> None:
        move = self.game.choices.stock_move
        if not move or move.verb == "redeal":
            raise Refused(Refusals(self.game.choices, self.wording).stock(redeal=False))
        self._make([move.step])

    def _redeal(self) -> None:
        move = self.game.choices.stock_move
        if not move or move.verb != "redeal":
            raise Refused(Refusals(self.game.choices, self.wording).stock(redeal=True))
        self._make([move.step])

    def _moves(self) -> None:
        self._listed = self.game.choices.distinct(self.game.choices.legal)
        self.tell("\n".join(self._numbered(self._listed)) or self.wording.say("lines.no_moves"))

    def _numbered(self, moves: Sequence[Move]) -> list[str]:
        return [f"{n}. {self.wording.move(self.game.choices, m)}" for n, m in enumerate(moves, 1)]

    def _look(self) -> None:
        spread, session = self.game.spread, self.game.session
        lines = table_in_words(scene_of(spread, session.table), self.words)
        fillable = spread.among(r.to for r in spread.rules if isinstance(r, MoveRule) and r.empty)
        if spaces := [self.wording.pile(at) for at in fillable if not session.table.piles[at]]:
            lines.append(self.wording.say("lines.spaces", piles=spaces))
        if session.moves:
            lines.append(", ".join(self.wording.counts(session)) + ".")
        if (left := self.game.clock.left) is not None:
            lines.append(self.wording.say("lines.clock", left=clock_face(left)))
        self.tell("\n".join(lines))

    def _look_of(self, group: str) -> str:
        return look_of(self.game.spread, group)

    def _hint(self) -> None:
        hint = self.game.hint(self.game.plan(self.game.position()), self.wording)
        if hint is None:
            self.tell(self.wording.say("no_hint"))
        else:
            self._listed = None
            self.tell(hint.told(self.game.choices, self.wording))

    def _undo(self) -> None:
        if not (move := self.game.undo()):
            raise Refused(self.wording.say("refused.no_undo"))
        self.tell(self.wording.say("undone", move=self.wording.move(self.game.choices, move)))
        self.outlook = Outlook()
        self._look_ahead()

    def _help(self) -> None:
        self.tell("\n".join(self.words.get("play.lines.help")))

    def _rules(self) -> None:
        about = self.words.about(self.game.spread)
        self.tell("\n".join([about["rules"] or self.wording.say("no_rules"), *about["rulings"]]))

    def _finish(self) -> None:
        if not self.outlook.finish:
            raise Refused(self.wording.say("refused.no_finish"))
        self._make(self.outlook.finish)

    def _auto(self) -> None:
        steps = self.game.rest(self.game.position())
        self.game.hand_over(steps)
        self.tell(self.wording.say("handed_over", n=len(steps)))

    def _stop(self) -> None:
        self.game.end("stopped")

    def _quit(self) -> None:
        self.leaving = True
