"""Games and readings as plain data. Scripts rely on these names: add to them, never rename."""

from collections.abc import Iterable
from typing import Any

from divination.cards.card import RANKS
from divination.game.record import Game
from divination.reading.result import Notable, Reading
from divination.rules.spread import Spread
from divination.rules.table import Move
from divination.views.scene import has_twins, removed_from

FORMAT = 1


def move_json(move: Move, spread: Spread | None = None) -> dict[str, Any]:
    """With the `spread`, a removal of tiles or of cards that have twins also names its piles."""
    data: dict[str, Any] = {"verb": move.verb, "cards": [str(card) for card in move.cards]}
    if move.verb == "move":
        data |= {"from": move.source, "to": move.target}
    if move.verb == "remove" and spread and has_twins(spread):
        data["places"] = [spread.piles[at].name for at in removed_from(spread, move)]
    if move.called is not None:
        data |= {"called": RANKS[move.called - 1], "hit": move.hit}
    return data


def deal_json(game: Game, spread: Spread | None = None) -> dict[str, Any]:
    def listed(moves: Iterable[Move]) -> list[dict[str, Any]]:
        return [move_json(move, spread) for move in moves]

    data = {
        "deck": [str(card) for card in game.deck],
        "moves": listed(game.moves),
        "came_out": game.came_out,
        "left": game.left,
        "way": game.way,
        "solution": None if game.solution is None else listed(game.solution),
        "by": game.by,
        "ended": game.ended,
        "undos": game.undos,
        "hints": game.hints,
    }
    if game.score is not None:
        data["score"] = game.score
    if game.crossroads:
        at, line = game.crossroads
        data["better"] = {"at": at, "move": move_json(line[0], spread)}
    return data


def reading_json(reading: Reading) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "question": reading.question,
        "spread": reading.spread.id,
        "seed": reading.seed,
        "lang": reading.lang,
        "topic": reading.topic,
        "subject": reading.subject,
        "form": reading.form,
        "care": reading.care,
        "options": list(reading.options),
        "chosen": reading.chosen,
        "answer": reading.answer,
        "headline": reading.headline,
        "deals": [deal_json(game, reading.spread) for game in reading.deals],
        "notable": [_notable_json(each) for each in reading.notable],
        "paragraphs": [{"kind": each.part, "text": each.text} for each in reading.paragraphs],
        "text": reading.text,
    }


def _notable_json(notable: Notable) -> dict[str, str]:
    return {
        "card": str(notable.card),
        "role": notable.role,
        "name": notable.name,
        "meaning": notable.meaning,
    }
