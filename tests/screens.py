"""Games and readings for the tests of the screen, which owe nothing to the player or the oracle."""

import datetime
import io
import random
from functools import cache

from rich.console import Console

from divination.game.judge import recorded
from divination.game.session import Session
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.catalogue import bundled_catalogue
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.views.terminal.reading import show

EN, RU = Words("en"), Words("ru")


def own(name, piles, moves=None, **more):
    pairs = {"pair": {"remove": list(piles), "match": {"rank": "same"}}}
    rules = {"name": name, "piles": piles, "moves": moves or pairs, "win": {"empty": list(piles)}}
    return Spread(name, Declaration.model_validate(rules | more))


def at_random(spread, seed=1, most=40):
    """So many legal moves, or all that there are."""
    session, chance = Session(spread, spread.shuffle(seed)), random.Random(seed)
    while len(session.moves) < most and (legal := session.legal()):
        session.apply(chance.choice(legal).step)
    return recorded(session)


@cache
def played(name, seed=1, most=40):
    spread = bundled_catalogue().find(name)
    return spread, at_random(spread, seed, most)


def reading_of(spread, game, **changes):
    facts = {
        "question": "Will it work out?",
        "date": datetime.date(2024, 1, 1),
        "spread": spread,
        "seed": 1,
        "lang": "en",
        "topic": "work",
        "answer": "almost",
        "deals": (game,),
        "notable": tuple(Notable(move.cards[0], "opening") for move in game.moves[:1]),
        "paragraphs": (Paragraph("answer", "Almost. " + "It came near. " * 12, "Almost."),),
    }
    return Reading(**facts | changes)


def shown(reading, words=EN, width=80, encoding="utf-8", colour=None):
    """What `show` writes to a stream that refuses anything outside its encoding."""
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    show(reading, words, Console(file=stream, width=width, color_system=colour, no_color=False))
    return stream.buffer.getvalue().decode(encoding)
