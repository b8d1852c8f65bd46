"""Finding a deal that is proved to have a way."""

import time
from itertools import chain

from divination.cards.card import Deck
from divination.errors import DivinationError
from divination.messages import trn
from divination.odds.measure import seeds_from
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide

SEARCH = 10.0  # seconds of CPU time before giving up
FEWEST = 5  # deals tried, however slow they are


def has_way(spread: Spread, deck: Deck) -> bool:
    engine = engine_for(spread)
    return decide(engine, engine.deal(deck)).way == "found"


def winnable_seed(spread: Spread, first: int) -> int:
    """`first` if its deal has a way, or else the first such seed in the stream that it starts."""
    deadline, tried = time.process_time() + SEARCH, 0
    for seed in chain([first], seeds_from(first)):
        if tried >= FEWEST and time.process_time() > deadline:
            break
        if has_way(spread, spread.shuffle(seed)):
            return seed
        tried += 1
    message = trn(
        "No way was found in {n} deal of {spread}: its winnable deals are too rare to look for. "
        "Play it without --winnable, or choose another spread.",
        "No way was found in {n} deals of {spread}: its winnable deals are too rare to look for. "
        "Play it without --winnable, or choose another spread.",
        tried,
        spread=spread.id,
    )
    raise DivinationError(message)
