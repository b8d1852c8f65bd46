"""Put a question to a spread: check what was asked, play, and read the game."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from divination.cards.card import Card, Deck, numbered
from divination.cards.shuffle import checked_seed, fresh_seed
from divination.errors import BadInput
from divination.game.auto import play
from divination.messages import tr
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
    subject: str | None = None,
    me: Card | None = None,
    them: Card | None = None,
    lang: str | None = None,
    readings: Path | None = None,
    date: datetime.date | None = None,
    progress: Progress | None = None,
    on_deal: Callable[[Spread, Deck, int], None] | None = None,
) -> Reading:
    """Answer a question. With neither `seed` nor `deck`, the cards are freshly shuffled.

    `on_deal` is told each deck, and the number of its try, before it is played.
    """
    enquiry = enquire(
        question,
        spread,
        topic=topic,
        subject=subject,
        me=me,
        them=them,
        lang=lang,
        readings=readings,
    )
    _check_deal(spread, seed, deck, tries)
    if not enquiry.gets_cards:
        return read(enquiry, (), date=date)
    spread = enquiry.spread
    odds = odds_for(spread, progress)  # before any play, so that a progress bar starts at once
    decks: Iterable[Deck]
    if deck is None:
        seed = fresh_seed() if seed is None else seed
        decks = map(spread.shuffle, islice(seeds_of_tries(seed), tries))
    else:
        decks = [numbered(deck)]
    games = []
    for number, cards in enumerate(decks, 1):
        if on_deal:
            on_deal(spread, cards, number)
        games.append(play(spread, cards))
        if games[-1].came_out:
            break
    return read(enquiry, games, seed=seed, tries=tries, date=date, odds=odds)


def seeds_of_tries(seed: int) -> Iterator[int]:
    """The seed itself, then the stream of seeds that it starts."""
    yield seed
    from divination.odds.measure import seeds_from

    yield from seeds_from(seed)


def _check_deal(spread: Spread, seed: int | None, deck: Deck | None, tries: int) -> None:
    if not 1 <= tries <= MAX_TRIES:
        raise BadInput(
            tr(
                "The number of tries must be from 1 to {most}, not {tries}.",
                most=MAX_TRIES,
                tries=tries,
            )
        )
    if seed is not None:
        checked_seed(seed)
    if deck is None:
        return
    if seed is not None:
        raise BadInput(tr("Give a seed or a deck, not both."))
    if tries > 1:
        raise BadInput(tr("A deck of your own is one try, so --tries cannot go with it."))
    if sorted(numbered(deck)) != sorted(spread.cards):
        raise BadInput(
            tr(
                "That deck is not the {count} cards that {spread} uses.",
                count=len(spread.cards),
                spread=spread.id,
            )
        )
