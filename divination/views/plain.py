"""A reading as linear text that a screen reader can follow: no art, and every card by its name."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from divination.cards.card import Card, Deck
from divination.game.record import Game
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.spread import Spread
from divination.rules.table import Table
from divination.views import captions, story
from divination.views.safe import printable


def linear(reading: Reading, words: Words) -> str:
    prose = [printable(paragraph.text) for paragraph in reading.paragraphs]
    if reading.answer is None:
        return "\n\n".join(prose)
    spread, game = reading.spread, reading.deals[-1]

    def part(heading: str, lines: Iterable[str]) -> str:
        return "\n".join([_sentence(words.say(f"labels.{heading}")), *lines])

    question = f"{words.say('labels.question')}: {printable(reading.question)}"
    endings = [*captions.earlier_tries(reading, words), captions.outcome(spread, game, words)]
    notable = [
        _entry(words.say(f"labels.roles.{notable.role}"), [words.card(notable.card)])
        for notable in reading.notable
    ]
    parts = [
        "\n".join([question, *map(_sentence, captions.particulars(reading, words))]),
        part("dealt", _dealt(spread, game, words)),
        part("ended", [*endings, *_ended(spread, game, words)]),
        *([part("notable", notable)] if notable else []),
        part("reading", []),
    ]
    return "\n\n".join(parts + prose)


def _dealt(spread: Spread, game: Game, words: Words) -> Iterator[str]:
    if blocks := story.arrivals(spread, game):
        for cards, folds in blocks:
            caused = f": {words.say('labels.plain.folds', n=folds)}" if folds else ""
            yield _sentence(", ".join(map(words.card, cards)) + caused)
    elif passes := story.passes(spread, game):
        yield _entry(words.say("labels.turned"), map(words.card, passes[0][0]))
    else:
        if any(story.look_of(spread, name) in ("column", "fan") for name in spread.groups):
            yield words.say("labels.plain.order")
        yield from _table(spread, game.tables[0], words)


def _ended(spread: Spread, game: Game, words: Words) -> Iterator[str]:
    if not game.moves:
        return
    if passes := story.passes(spread, game):
        yield _sentence(words.say("labels.answered"))
        for n, (_, answered) in enumerate(passes, 1):
            names = [words.card(card) for card in answered] or [words.say("labels.plain.none")]
            yield _entry(words.say("labels.pass", n=n), names)
        return
    for n, laid in enumerate(story.rounds(spread, game)[1:], 1):
        yield _entry(words.say("labels.plain.round", n=n), map(words.card, filter(None, laid)))
    yield from _table(spread, game.tables[-1], words)


def _table(spread: Spread, table: Table, words: Words) -> Iterator[str]:
    """A line to each pile that holds a card, or to each row of a shape."""
    for name, piles in spread.groups.items():
        look = story.look_of(spread, name)
        held = [at for at in piles if table.piles[at]]
        if look in ("pyramid", "layers"):
            yield from _shape(spread, table, piles, words, layered=look == "layers")
            continue
        for at in held:
            cards = table.piles[at]
            names = _names(cards, table, words)
            if look in ("top", "row") and cards[-1] not in table.down and len(cards) > 1:
                names = [words.say("labels.plain.top", card=names[-1], n=len(cards) - 1)]
            yield _entry(captions.pile_name(spread, at, words), names)


def _shape(
    spread: Spread, table: Table, piles: Iterable[int], words: Words, layered: bool
) -> Iterator[str]:
    rows: dict[int, dict[int, list[Card]]] = {}
    for (_, y, z), at in sorted((place, at) for at in piles if (place := spread.piles[at].place)):
        rows.setdefault(z if layered else 0, {}).setdefault(y, []).extend(table.piles[at])
    for z, layer in sorted(rows.items()):
        for n, (_, cards) in enumerate(sorted(layer.items()), 1):
            where = [words.say("labels.layer", n=z + 1)] if layered else []
            where.append(words.say("labels.plain.row", n=n))
            if cards:
                yield _entry(", ".join(where), _names(tuple(cards), table, words))


def _names(cards: Deck, table: Table, words: Words) -> list[str]:
    names: list[str] = []
    for down, run in groupby(cards, key=table.down.__contains__):
        if down:
            names.append(words.say("labels.plain.down", n=len(list(run))))
        else:
            names += map(words.card, run)
    return names


def _entry(name: str, things: Iterable[str]) -> str:
    return _sentence(f"{name}: {', '.join(things)}")


def _sentence(text: str) -> str:
    """The full stop makes a screen reader pause."""
    return f"{text[:1].upper()}{text[1:]}."
