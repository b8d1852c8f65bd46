"""Takes a real deck from the keyboard, a line at a time, and lets slips be mended on the way."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from divination.cards import faults
from divination.cards.card import Deck
from divination.cards.lines import Line, labelled_lines
from divination.cards.scanner import STYLES, Typed, notation_of, scan_cards
from divination.cli.streams import notice
from divination.errors import BadInput
from divination.messages import deferred, tr, trn

HELP = deferred(
    "  7 = QH     changes card 7\n"
    "  7 =        takes it out\n"
    "  7 + QH     puts a card in before it\n"
    "  undo       takes back the last line\n"
    "  list       shows the cards so far\n"
    "  quit       gives up"
)
COMMANDS = {
    **dict.fromkeys(("undo", "u", "back", "отмена", "назад"), "undo"),
    **dict.fromkeys(("list", "look", "список"), "list"),
    **dict.fromkeys(("help", "?", "помощь"), "help"),
    **dict.fromkeys(("quit", "exit", "выход"), "quit"),
}
FEW_LEFT = 5  # the cards still to come are named when there are no more than this
_MEND = re.compile(r"([^=+]{1,30}?)\s*([=+])\s*(.*)")


class Draft:
    """The cards typed so far. A slip keeps its place, so that the cards after it keep theirs."""

    def __init__(self, cards: Deck) -> None:
        self._wanted = faults.faces(cards)
        self._history: list[list[Line]] = [[]]

    @property
    def pieces(self) -> list[Typed]:
        return [each for line in self._history[-1] for each in line.pieces]

    @property
    def is_whole(self) -> bool:
        return Counter(each.card for each in self.pieces) == self._wanted

    def text(self) -> str:
        """The cards in their lines, with the labels and brackets that a layout is known by."""
        return "\n".join(
            ("" if line.label is None else f"{line.label}: ")
            + " ".join(_code(each) for each in line.pieces)
            for line in self._history[-1]
        )

    def add(self, text: str) -> None:
        ways = [line for style in STYLES for line in labelled_lines(text, style)]
        if not ways:
            return
        label, pieces = max(ways, key=lambda line: len(line.cards))
        if label is None and not any(each.card for each in pieces):
            notice(tr("There is no card in {text}, so it is left out.", text=faults.quoted(text)))
            return
        if aside := [faults.quoted(each.text) for each in pieces if each.aside]:
            notice(tr("Left out as numbering: {numbers}.", numbers=faults.listed(aside)))
        line = Line(label, [each for each in pieces if not each.aside])
        self._history.append([*self._history[-1], line])

    def mend(self, which: str, text: str, *, insert: bool) -> None:
        """Put these cards in place of one that is named by its number or as typed, or before it."""
        at, new = self._place_of(which), scan_cards(text)
        if unread := faults.unreadable(new):
            raise faults.joined(unread, tr("Nothing was changed."))
        lines = []
        for label, pieces in self._history[-1]:
            kept = pieces
            if 0 <= at < len(pieces):
                marked = [each._replace(down=pieces[at].down) for each in new]
                kept = pieces[:at] + marked + pieces[at + (not insert) :]
            lines.append(Line(label, kept))
            at -= len(pieces)
        self._history.append(lines)

    def undo(self) -> None:
        if len(self._history) == 1:
            raise BadInput(tr("There is nothing to take back."))
        self._history.pop()

    def slips(self) -> Iterator[str]:
        places: dict[object, list[str]] = {}
        for number, each in enumerate(self.pieces, 1):
            facts = {"number": number, "text": faults.quoted(each.text)}
            places.setdefault(each.card, []).append(str(number))
            if not each.card:
                yield tr("Card {number}, {text}, cannot be read. Type {number} = CARD.", **facts)
            elif each.card not in self._wanted:
                yield tr(
                    "Card {number}, {text}, is not in this deck. Type {number} = CARD.", **facts
                )
            elif len(places[each.card]) > self._wanted[each.card]:
                yield tr(
                    "{text} is there too often, as cards {places}. Mend one: {number} = CARD.",
                    places=faults.listed(places[each.card]),
                    **facts,
                )

    def missing(self) -> list[str]:
        lacking = self._wanted - Counter(each.card for each in self.pieces if each.card)
        return list(map(notation_of(self.pieces).write, lacking.elements()))

    def _place_of(self, which: str) -> int:
        pieces = self.pieces
        if which.isdecimal():
            found = [int(which) - 1] if 0 < int(which) <= len(pieces) else []
        else:
            cards = [each.card for each in scan_cards(which) if each.card]
            found = [
                at for at, each in enumerate(pieces) if which == each.text or [each.card] == cards
            ]
        if len(found) != 1:
            message = tr(
                "{text} does not pick out one card. Type list to see their numbers.",
                text=faults.quoted(which),
            )
            raise BadInput(message)
        return found[0]


def prompted_deck(cards: Deck, read: Callable[[str], Deck]) -> Deck:
    """Ask until the deck is whole. `read` makes the deck of the finished text."""
    notice(
        trn(
            "Type the {n} card from the top of the deck, as many to a line as you like.",
            "Type the {n} cards from the top of the deck, as many to a line as you like.",
            len(cards),
        )
    )
    notice(tr(HELP))
    draft = Draft(cards)
    while True:
        try:
            line = _typed_line(f"{len(draft.pieces)}/{len(cards)}> ")
            if line in ("[", "{", "[["):
                return read(_pasted_json(line))
        except EOFError:
            return read(draft.text())
        if COMMANDS.get(line.lower()) == "quit":
            raise BadInput(tr("The deck was not finished, so nothing was dealt."))
        try:
            if line.startswith(("[[", "{")) and _is_closed(line):
                return read(line)
            _obey(line, draft)
            if draft.is_whole:
                return read(draft.text())
        except BadInput as error:
            notice(str(error))
        else:
            _report(draft)


def _obey(line: str, draft: Draft) -> None:
    command = COMMANDS.get(line.lower())
    if command == "undo":
        draft.undo()
    elif command == "list":
        _show(draft.pieces)
    elif command == "help":
        notice(tr(HELP))
    elif mend := _MEND.fullmatch(line):
        draft.mend(mend[1], mend[3], insert=mend[2] == "+")
    else:
        draft.add(line)


def _report(draft: Draft) -> None:
    for slip in list(draft.slips())[: faults.MAX_LISTED]:
        notice(slip)
    if 0 < len(missing := draft.missing()) <= FEW_LEFT:
        notice(tr("Not typed yet: {cards}.", cards=faults.listed(missing)))


def _show(pieces: list[Typed]) -> None:
    from shutil import get_terminal_size

    write = notation_of(pieces).write
    names = [write(each.card) if each.card else faults.quoted(each.text) for each in pieces]
    cells = [f"{number:>3} {name}" for number, name in enumerate(names, 1)]
    width = max(map(len, cells), default=0) + 1
    across = max(1, min(10, get_terminal_size().columns // width))
    for at in range(0, len(cells), across):
        notice("".join(cell.ljust(width) for cell in cells[at : at + across]).rstrip())


def _code(typed: Typed) -> str:
    code = str(typed.card or typed.text)
    return f"<{code}>" if typed.down else code


def _pasted_json(text: str) -> str:
    """JSON that is spread over lines shows its piles only when it is whole."""
    while not _is_closed(text):
        text += "\n" + _typed_line("... ")
    return text


def _is_closed(text: str) -> bool:
    return sum(map(text.count, "[{")) <= sum(map(text.count, "]}"))


def _typed_line(prompt: str) -> str:
    """Standard output may be a file or a pipe, which the prompt must stay out of."""
    try:
        if sys.stdout.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives `input` line editing)
            return input(prompt).strip()
        print(prompt, end="", file=sys.stderr, flush=True)
        return input().strip()
    except UnicodeDecodeError:
        notice(tr("That line is not in the terminal's encoding. Type it again."))
        return ""
    except (EOFError, KeyboardInterrupt):
        notice("")  # so that what follows starts on a line of its own
        raise
