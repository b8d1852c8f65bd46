"""A reading as linear text that a screen reader can follow: no art, and every card by its name."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from divination.language.words import Words, capital
from divination.reading.result import Reading
from divination.views import captions, summary
from divination.views.moves import factual_line
from divination.views.safe import printable
from divination.views.scene import Face, GroupView, Scene


def linear(reading: Reading, words: Words, *, brief: bool = False) -> str:
    """`brief` leaves out the layouts."""
    prose = [printable(paragraph.text) for paragraph in captions.paragraphs(reading)]
    if not reading.deals:
        return "\n\n".join(prose)
    spread, game = reading.spread, reading.deals[-1]

    def part(heading: str, lines: Iterable[str]) -> str:
        return "\n".join([_sentence(words.say(f"labels.{heading}")), *lines])

    question = f"{words.say('labels.question')}: {printable(reading.question)}"
    parts = ["\n".join([question, *map(_sentence, captions.particulars(reading, words))])]
    facts = captions.earlier_tries(reading, words)
    facts.append(printable(factual_line(spread, game, words, reading.facts)))
    if brief:
        parts.append("\n".join(facts))
    else:
        parts.append(part("dealt", dealt_in_words(summary.as_dealt(spread, game), words)))
        parts.append(
            part("ended", [*ended_in_words(summary.as_ended(spread, game), words), *facts])
        )
        if roles := captions.roles(reading, words):
            parts.append(
                part("notable", (_entry(roles[card], [words.card(card)]) for card in roles))
            )
    return "\n\n".join([*parts, part("reading", []), *prose])


def table_in_words(scene: Scene, words: Words) -> list[str]:
    """A line to each pile that holds a card, or to each row of a shape."""
    lines: list[str] = []
    for group in scene.groups:
        if group.look in ("pyramid", "layers"):
            lines += _shape(group, words)
            continue
        for pile in filter(lambda pile: pile.cards, group.piles):
            *under, top = pile.cards
            names = _names(pile.cards, words)
            if group.look in ("top", "row") and top and under:
                names = [words.say("labels.plain.top", card=names[-1], n=len(under))]
                if showing := _names(pile.cards[-group.fanned : -1][::-1], words):
                    names.append(words.say("labels.plain.under", cards=showing))
            lines.append(_entry(captions.pile_name(scene.spread, pile.at, words), names))
    return lines


def dealt_in_words(dealt: summary.Dealt, words: Words) -> Iterator[str]:
    match dealt:
        case summary.Arrivals(blocks, counts):
            for cards, n in blocks:
                caused = f": {words.say(f'labels.plain.{counts}', n=n)}" if n else ""
                yield _sentence(", ".join(map(words.card, cards)) + caused)
        case summary.FirstPass(cards):
            yield _entry(words.say("labels.turned"), map(words.card, cards))
        case Scene():
            if any(group.look in ("column", "fan") for group in dealt.groups):
                yield words.say("labels.plain.order")
            yield from table_in_words(dealt, words)


def ended_in_words(ended: summary.Ended | None, words: Words) -> Iterator[str]:
    match ended:
        case summary.Answers(passes):
            yield _sentence(words.say("labels.answered"))
            for n, answered in enumerate(passes, 1):
                names = [words.card(card) for card in answered] or [words.say("labels.plain.none")]
                yield _entry(words.say("labels.pass", n=n), names)
        case summary.Rounds(rounds):
            for n, laid in enumerate(rounds[1:], 1):
                names = [words.card(card) for card in laid if card]
                yield _entry(words.say("labels.plain.round", n=n), names)
        case summary.Couple(first, between, last):
            yield _entry(words.say(ended.label), map(words.card, (first, *between, last)))
        case summary.Cleared(built, departures, stayed):
            for pile in built:
                name = captions.pile_name(stayed.spread, pile.at, words)
                yield _entry(f"{name}, {words.say('labels.played')}", _names(pile.cards, words))
            if departures:
                yield _sentence(words.say("labels.departed"))
                yield from (_sentence(", ".join(_names(cards, words))) for cards in departures)
            yield from table_in_words(stayed, words)
        case Scene():
            yield from table_in_words(ended, words)


def _shape(group: GroupView, words: Words) -> Iterator[str]:
    layered = group.look == "layers"
    rows: dict[int, dict[int, list[Face]]] = {}
    for (_, y, z), cards in sorted((pile.place, pile.cards) for pile in group.piles if pile.place):
        rows.setdefault(z if layered else 0, {}).setdefault(y, []).extend(cards)
    for z, layer in sorted(rows.items()):
        for n, (_, row) in enumerate(sorted(layer.items()), 1):
            where = [words.say("labels.layer", n=z + 1)] if layered else []
            where.append(words.say("labels.plain.row", n=n))
            if row:
                yield _entry(", ".join(where), _names(row, words))
    if free := [pile.cards[-1] for pile in group.piles if pile.free]:
        yield _entry(words.say("labels.plain.free"), _names(free, words))


def _names(cards: Iterable[Face], words: Words) -> list[str]:
    names: list[str] = []
    for card, run in groupby(cards):
        names.append(words.card(card) if card else words.say("labels.plain.down", n=len(list(run))))
    return names


def _entry(name: str, things: Iterable[str]) -> str:
    return _sentence(f"{name}: {', '.join(things)}")


def _sentence(text: str) -> str:
    """The full stop makes a screen reader pause."""
    return f"{capital(text)}."
