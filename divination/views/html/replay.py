"""A game as frames for replay.js, which knows nothing of the rules: only where each card lies."""

from dataclasses import dataclass
from typing import Any

from divination.cards.card import Card
from divination.game.record import Game
from divination.language.words import Words
from divination.rules.spread import Spread
from divination.views.html.board import Board
from divination.views.scene import Face, Frame, Scene, game_frames, missed_frames, scene_of
from divination.views.svg.piles import PileDrawer, shade_of

Data = dict[str, Any]


@dataclass(frozen=True)
class Replay:
    """`data` has these keys.

    cards: for each card, the id of its drawing, and its number if notable. The first is a back.
    piles: in the order of drawing, each one's x and y, its shade, and whether it shows a count.
    stock: the pile from which an unseen card arrives.
    lines: the game, and any missed way. A line has the number of moves before its first frame, and
    its frames. A frame has the cards to outline, and each pile that has changed: its size, and
    then the card, x and y of each that shows.
    """

    board: Board
    data: Data


def replay_of(spread: Spread, game: Game, words: Words, drawer: PileDrawer) -> Replay:
    start = scene_of(spread, game.tables[0])
    lines: list[tuple[int, Scene, list[Frame]]] = [(0, start, list(game_frames(spread, game)))]
    if missed := list(missed_frames(spread, game)):
        lines.append((missed[0].number - 1, missed[0].before, missed))
    board = Board([start, *(each.after for *_, line in lines for each in line)], words, drawer)
    order = {at: n for n, at in enumerate(board.origins)}
    numbers: dict[Face, int] = {None: 0}  # in the order first seen, which gives no card away

    def number(card: Face) -> int:
        return numbers.setdefault(card, len(numbers))

    def frame(scene: Scene, before: Scene | None, outlined: frozenset[Card]) -> Data:
        old = before.piles if before else None
        piles = {
            order[pile.at]: [
                len(pile.cards),
                *((number(card), x, y) for card, x, y in board.laid(pile)),
            ]
            for pile in scene.piles
            if pile.at in order and not (old and old[pile.at].cards == pile.cards)
        }
        return {"piles": piles, "outlined": [number(card) for card in sorted(outlined)]}

    stock = None if spread.stock is None else order[spread.stock]
    data: Data = {"size": drawer.size, "stock": stock, "lines": []}
    for played, first, line in lines:
        frames = [frame(first, None, first.marked)]
        frames += [
            frame(each.after, each.before, each.before.marked | each.after.marked) for each in line
        ]
        data["lines"].append({"played": played, "frames": frames})
    data["cards"] = [
        (drawer.drawing(card), drawer.marks.get(card, 0) if card else 0) for card in numbers
    ]
    data["piles"] = [
        (x, y, _shade(spread, at, drawer), board.looks[at] in ("top", "row"))
        for at, (x, y) in board.origins.items()
    ]
    return Replay(board, data)


def _shade(spread: Spread, at: int, drawer: PileDrawer) -> float:
    place = spread.piles[at].place
    return shade_of(place.z) if place and drawer.tiles else 0
