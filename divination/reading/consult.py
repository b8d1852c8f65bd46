"""Put a question to a spread: check what was asked, play, and read the game."""

import datetime
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from divination.cards.card import Card, Deck, numbered
from divination.cards.shuffle import checked_seed, fresh_seed
from divination.errors import BadInput
from divination.game.auto import play
from divination.game.record import Game
from divination.odds.stored import Progress, odds_for
from divination.reading.enquiry import enquire
from divination.reading.read import read
from divination.reading.result import Reading
from divination.rules.spread import Spread

MAX_TRIES = 100


def consult(
    question: str,
    spread: Spread,
    *,
    seed: int | None = None,
    deck: Deck | None = None,
    tries: int = 1,
    topic: str | None = None,
    me: Card | None = None,
    lang: str | None = None,
    readings: Path | None = None,
    date: datetime.date | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Answer a question. With neither `seed` nor `deck`, the cards are freshly shuffled."""
    enquiry = enquire(question, spread, topic=topic, me=me, lang=lang, readings=readings)
    _check_deal(spread, seed, deck, tries)
    if not enquiry.gets_cards:
        return read(enquiry, (), date=date)
    odds_for(spread, progress)  # before any play, so that a progress bar starts at once
    if deck is None:
        seed = fresh_seed() if seed is None else seed
        decks = map(spread.shuffle, islice(seeds_of_tries(seed), tries))
        games = tuple(_until_out(spread, decks))
    else:
        games = (play(spread, numbered(deck)),)
    return read(enquiry, games, seed=seed, tries=tries, date=date)


def seeds_of_tries(seed: int) -> Iterator[int]:
    """The seed itself, then the stream of seeds that it starts."""
    yield seed
    from divination.odds.measure import seeds_from

    yield from seeds_from(seed)


def _until_out(spread: Spread, decks: Iterator[Deck]) -> Iterator[Game]:
    for deck in decks:
        yield (game := play(spread, deck))
        if game.came_out:
            return


def _check_deal(spread: Spread, seed: int | None, deck: Deck | None, tries: int) -> None:
    if not 1 <= tries <= MAX_TRIES:
        raise BadInput(f"The number of tries must be from 1 to {MAX_TRIES}, not {tries}.")
    if seed is not None:
        checked_seed(seed)
    if deck is None:
        return
    if seed is not None:
        raise BadInput("Give a seed or a deck, not both.")
    if tries > 1:
        raise BadInput("A deck that you supply is one try, so it cannot be given with --tries.")
    if sorted(numbered(deck)) != sorted(spread.cards):
        raise BadInput(f"That deck is not the {len(spread.cards)} cards that {spread.id} uses.")
