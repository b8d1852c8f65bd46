"""Put a question to a spread: check what was asked, play, and read the game."""

import datetime
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from divination.cards.card import RANKS, Card, Deck, numbered
from divination.cards.shuffle import checked_seed, fresh_seed
from divination.errors import BadInput, one_of
from divination.game.judge import Game, crossroads, play
from divination.language.grammar import Phraser
from divination.language.words import FALLBACK, Words, languages
from divination.odds.statistics import Odds
from divination.odds.stored import Progress, odds_for
from divination.question.classifier import TOPICS, Hearing, hear, in_crisis
from divination.reading.card_history import CardHistory
from divination.reading.card_paragraph import special
from divination.reading.compose import Telling
from divination.reading.grade import grade
from divination.reading.notable_cards import find_omens
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.spread import Spread

MAX_QUESTION = 2_000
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
    question = _checked_question(question)
    _check_deal(spread, seed, deck, tries)
    _check_me(spread, me)
    topic = None if topic is None else one_of("topic", topic, TOPICS)
    folders = _folders(readings)
    lang = _language(question, lang, folders)
    words = folders[lang]

    # The question is heard in its own language, whichever the reading is to be in.
    heard = hear(question, folders[_written_in(question, lang, folders)].get("topics"))
    heard = replace(heard, topic=topic or heard.topic)
    reading = partial(
        Reading, question, date or datetime.date.today(), spread, lang=lang, topic=heard.topic
    )
    if any(in_crisis(question, each.get("topics")) for each in folders.values()):
        care = (Paragraph("care", words.say(f"answers.care.{part}")) for part in ("hear", "help"))
        return reading(seed=None, answer=None, deals=(), notable=(), paragraphs=tuple(care))

    odds = odds_for(spread, progress)  # before any play, so that a progress bar starts at once
    if deck is None:
        seed = fresh_seed() if seed is None else seed
        decks = map(spread.shuffle, islice(seeds_of_tries(seed), tries))
        games = tuple(_until_out(spread, decks))
    else:
        games = (play(spread, numbered(deck)),)
    game = games[-1]
    lost_at = crossroads(spread, game)
    notable, paragraphs = interpret(
        spread, game, odds, heard, words, lost_at=lost_at, me=me, used=len(games), allowed=tries
    )
    return reading(
        seed=seed,
        answer=grade(game.left, game.way, odds),
        deals=games,
        notable=notable,
        paragraphs=paragraphs,
        tries=tries,
        me=me,
    )


def interpret(
    spread: Spread,
    game: Game,
    odds: Odds,
    heard: Hearing,
    words: Words,
    *,
    lost_at: int | None = None,
    me: Card | None = None,
    used: int = 1,
    allowed: int = 1,
) -> tuple[tuple[Notable, ...], tuple[Paragraph, ...]]:
    """Read a game that has been played. It was try number `used` of `allowed`."""
    history = CardHistory(spread, game)
    telling = Telling(Phraser(words, game.deck), heard, history, odds, lost_at, used, allowed)
    omens, paragraphs = telling.write(find_omens(history, lost_at, me, special(words, "wish")))
    return tuple(Notable(omen.card, omen.role) for omen in omens), tuple(paragraphs)


def seeds_of_tries(seed: int) -> Iterator[int]:
    """The seed itself, then the stream of seeds that it starts."""
    yield seed
    from divination.odds.measure import seeds_from

    yield from seeds_from(seed)


def language_of(question: str, lang: str | None = None, readings: Path | None = None) -> str:
    """The language asked for, or else the one in whose script the question is written."""
    return _language(question, lang, _folders(readings))


def _folders(readings: Path | None) -> dict[str, Words]:
    return {lang: Words(lang, readings) for lang in languages(readings)}


def _language(question: str, lang: str | None, folders: dict[str, Words]) -> str:
    if lang is None:
        return _written_in(question, FALLBACK, folders)
    return one_of("language", lang, list(folders))


def _written_in(question: str, likeliest: str, folders: dict[str, Words]) -> str:
    """The language whose script most of the words are in, `likeliest` first among equals."""
    if question.isascii() and likeliest == FALLBACK:
        return likeliest
    initials = (next(filter(str.isalpha, word), "") for word in question.split())
    scripts = Counter(unicodedata.name(each, "?").split()[0] for each in initials if each)
    # Latin names and brands turn up in every language, so they count for less.
    weights = {script: count * (1 if script == "LATIN" else 2) for script, count in scripts.items()}
    return max(
        [likeliest, FALLBACK, *folders],
        key=lambda lang: weights.get(folders[lang].get("grammar.script"), 0),
    )


def _until_out(spread: Spread, decks: Iterator[Deck]) -> Iterator[Game]:
    for deck in decks:
        yield (game := play(spread, deck))
        if game.came_out:
            return


def _checked_question(question: str) -> str:
    question = question.strip()
    if len(question) > MAX_QUESTION:
        raise BadInput(
            f"The question has {len(question):,} characters, and the limit is {MAX_QUESTION:,}."
        )
    if not any(each.isprintable() and not each.isspace() for each in question):
        raise BadInput("The question is empty. Ask something, such as: Will the move go well?")
    return question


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


def _check_me(spread: Spread, me: Card | None) -> None:
    if me is None:
        return
    if spread.declared.deck.tiles:
        raise BadInput(f"{spread.id} is played with tiles, so no card can stand for you (--me).")
    if me.is_tile or RANKS[me.rank - 1] not in ("K", "Q"):
        raise BadInput(f"Your own card (--me) must be a king or a queen, such as QH, not {me}.")
    if me.face not in spread.cards:
        raise BadInput(f"Your own card (--me), {me}, is not in the deck that {spread.id} uses.")
