"""Says in one message what is wrong with typed cards, in the notation that they were typed in."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

from divination.cards.card import Card, Deck
from divination.cards.scanner import Typed, notation_of
from divination.errors import BadInput
from divination.messages import deferred, tr, trn

EXAMPLES = deferred(
    "Cards may be typed in English or Russian, like QH, 10s, A♠, 'ace of spades', Дч or 'дама пик'."
)
MAX_LISTED = 20
MAX_QUOTED = 30
MAX_SPREADS = 6
FEW_SLIPS = 3


def wrong_deck(
    typed: Sequence[Typed],
    titles: Sequence[str],
    cards: Deck,
    others: Callable[[], Mapping[str, Deck]],
) -> BadInput:
    given = faces(each.card for each in typed if each.card)
    unread = len(typed) - given.total()
    takes = trn("This spread takes {n} card.", "This spread takes {n} cards.", len(cards))
    if not typed:
        return joined(tr("The deck is empty."), takes, tr(EXAMPLES))
    if not given or unread > max(given.total(), FEW_SLIPS):
        # The few words that pass for cards, such as the French `As`, are not worth reporting.
        first = " ".join(each.text for each in typed if each.line == typed[0].line)
        start = quoted(titles[0] if titles else first)
        found = tr("The text that starts {start} cannot be read as cards.", start=start)
        return joined(found, takes, tr(EXAMPLES))
    if not unread and (
        fitting := [name for name, deck in others().items() if faces(deck) == given]
    ):
        return joined(takes, *_fitting_spreads(fitting, given.total()))

    write = notation_of(typed).write
    missing = [write(card) + f" (x{n})" * (n > 1) for card, n in (faces(cards) - given).items()]
    opening = tr("The deck is wrong.")
    if given.total() != len(cards):
        opening = trn(
            "The deck is wrong: this spread takes {n} card, not {given}.",
            "The deck is wrong: this spread takes {n} cards, not {given}.",
            len(cards),
            given=given.total(),
        )
    # What looked like a title may be the missing card, misspelt.
    suspects = [quoted(title) for title in titles if missing]
    return joined(
        opening,
        tr("Missing: {cards}.", cards=listed(missing)) if missing else "",
        surplus(typed, cards),
        unreadable(typed),
        tr("Taken as a title: {lines}.", lines=listed(suspects)) if suspects else "",
        tr("If those cards have gone home, the game is already under way: type it as it was dealt.")
        if not unread and _gone_home(given, faces(cards))
        else "",
    )


def faces(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(card.face for card in cards)


def surplus(typed: Sequence[Typed], cards: Deck) -> str:
    """The cards typed too often and those that the deck lacks, each in its own spellings."""
    wanted = faces(cards)
    spellings: dict[Card, list[str]] = {}
    for each in typed:
        if each.card:
            spellings.setdefault(each.card, []).append(" ".join(each.text.split()))
    doubled, foreign = [], []
    for card, texts in spellings.items():
        name = " = ".join(list(dict.fromkeys(texts))[:2])[: 2 * MAX_QUOTED]
        if not wanted[card]:
            foreign.append(name)
        elif len(texts) > max(wanted[card], 2):
            facts = {"card": name, "wanted": wanted[card]}
            doubled.append(
                trn(
                    "{card} ({n} time, not {wanted})",
                    "{card} ({n} times, not {wanted})",
                    len(texts),
                    **facts,
                )
            )
        elif len(texts) > wanted[card]:
            doubled.append(name)
    sentences = [tr("Doubled: {cards}.", cards=listed(doubled))] if doubled else []
    sentences += [tr("Not in this deck: {cards}.", cards=listed(foreign))] if foreign else []
    return " ".join(sentences)


def unreadable(typed: Sequence[Typed]) -> str:
    stretches = []
    for (line, unread), run in groupby(typed, key=lambda each: (each.line, not each.card)):
        if unread:
            text = quoted(" ".join(each.text for each in run))
            several_lines = typed[-1].line > 1
            stretches.append(
                tr("{text} (line {line})", text=text, line=line) if several_lines else text
            )
    return tr("Unreadable: {words}.", words=listed(stretches, most=8)) if stretches else ""


def listed(things: Sequence[str], most: int = MAX_LISTED) -> str:
    shown = ", ".join(things[:most])
    if len(things) <= most:
        return shown
    return tr("{things} and {count} more", things=shown, count=len(things) - most)


def quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:MAX_QUOTED])
    return f"'{shown}{'...' * (len(text) > MAX_QUOTED)}'"


def joined(*sentences: str) -> BadInput:
    return BadInput(" ".join(filter(None, sentences)))


def _fitting_spreads(names: list[str], count: int) -> list[str]:
    nearest = trn(
        "This {n} card is the deck of {spread}. Use --spread {spread}.",
        "These {n} cards are the deck of {spread}. Use --spread {spread}.",
        count,
        spread=names[0],
    )
    if len(names) == 1:
        return [nearest]
    return [nearest, tr("They also fit {spreads}.", spreads=listed(names[1:], MAX_SPREADS))]


def _gone_home(given: Counter[Card], wanted: Counter[Card]) -> bool:
    """Whether all that is wrong is that a few suits lack their lowest cards, from the ace up."""
    missing = wanted - given
    in_runs = all(card.rank == 1 or Card(card.rank - 1, card.suit) in missing for card in missing)
    return given <= wanted and in_runs and 1 < missing.total() < given.total()
