"""Games and readings as plain data. Scripts rely on these names: add to them, never rename."""

from typing import Any

from divination.cards.card import RANKS
from divination.game.record import Game
from divination.reading.result import Reading
from divination.rules.table import Move

FORMAT = 1


def move_json(move: Move) -> dict[str, Any]:
    data: dict[str, Any] = {"verb": move.verb, "cards": [str(card) for card in move.cards]}
    if move.verb == "move":
        data |= {"from": move.source, "to": move.target}
    if move.called is not None:
        data |= {"called": RANKS[move.called - 1], "hit": move.hit}
    return data


def deal_json(game: Game) -> dict[str, Any]:
    data = {
        "deck": [str(card) for card in game.deck],
        "moves": [move_json(move) for move in game.moves],
        "came_out": game.came_out,
        "left": game.left,
        "way": game.way,
        "solution": None if game.solution is None else [move_json(m) for m in game.solution],
    }
    return data if game.score is None else data | {"score": game.score}


def reading_json(reading: Reading) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "question": reading.question,
        "spread": reading.spread.id,
        "seed": reading.seed,
        "lang": reading.lang,
        "topic": reading.topic,
        "answer": reading.answer,
        "deals": [deal_json(game) for game in reading.deals],
        "notable": [{"card": str(each.card), "role": each.role} for each in reading.notable],
        "text": reading.text,
    }
