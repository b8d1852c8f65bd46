"""Reading a finished game for a question, whoever played it."""

import datetime
from collections.abc import Sequence
from functools import partial

from divination.cards.card import Card
from divination.game.record import Game
from divination.language.grammar import Phraser
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.odds.stored import odds_for
from divination.question.classifier import Hearing
from divination.reading.card_history import CardHistory
from divination.reading.card_paragraph import special
from divination.reading.compose import Telling
from divination.reading.enquiry import Enquiry
from divination.reading.grade import grade
from divination.reading.notable_cards import find_omens
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.spread import Spread


def read(
    enquiry: Enquiry,
    games: Sequence[Game],
    *,
    seed: int | None = None,
    tries: int = 1,
    date: datetime.date | None = None,
) -> Reading:
    """Read the last of `games`. For an enquiry that gets no cards, give none."""
    spread, words, heard = enquiry.spread, enquiry.words, enquiry.heard
    day = date or datetime.date.today()
    reading = partial(Reading, enquiry.question, day, spread, lang=words.lang, topic=heard.topic)
    if not enquiry.gets_cards:
        care = (Paragraph("care", words.say(f"answers.care.{part}")) for part in ("hear", "help"))
        return reading(seed=None, answer=None, deals=(), notable=(), paragraphs=tuple(care))
    game, odds = games[-1], odds_for(spread)
    notable, paragraphs = interpret(
        spread, game, odds, heard, words, me=enquiry.me, used=len(games), allowed=tries
    )
    return reading(
        seed=seed,
        answer=grade(game.left, game.way, odds),
        deals=tuple(games),
        notable=notable,
        paragraphs=paragraphs,
        tries=tries,
        me=enquiry.me,
    )


def interpret(
    spread: Spread,
    game: Game,
    odds: Odds,
    heard: Hearing,
    words: Words,
    *,
    me: Card | None = None,
    used: int = 1,
    allowed: int = 1,
) -> tuple[tuple[Notable, ...], tuple[Paragraph, ...]]:
    """Read a game that has been played. It was try number `used` of `allowed`."""
    lost_at = game.crossroads.at if game.crossroads else None
    history = CardHistory(spread, game)
    telling = Telling(Phraser(words, game.deck), heard, history, odds, lost_at, used, allowed)
    omens, paragraphs = telling.write(find_omens(history, lost_at, me, special(words, "wish")))
    return tuple(Notable(omen.card, omen.role) for omen in omens), tuple(paragraphs)
