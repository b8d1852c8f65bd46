"""The list of readings, printed as it is fetched."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments

from divination.journal.entry import Entry
from divination.journal.labels import TONES, answer_of, day, one_line, outcome_of
from divination.language.words import Words
from divination.views.safe import spelled
from divination.views.terminal.cards import ACCENT, FAINT
from divination.views.terminal.page import Page
from divination.views.text import wrapped

AT_ONCE = 100  # readings to a write
Line = list[tuple[str, str]]  # stretches of text, each with its style


class Listing:
    def __init__(self, words: Words, console: Console, highest_id: int) -> None:
        self.words, self.console, self.encoding = words, console, console.encoding
        page = Page(console)
        self.indent = page.margin + len(str(highest_id)) + 2
        self.width = max(page.margin + page.width - self.indent, 1)
        # Filling a template for every reading would take most of a long list's time.
        self._day = lru_cache(64)(lambda date: day(date, words))
        self._notes = lru_cache(64)(lambda n: words.say("journal.note_count", n=n) if n else "")

    def show(self, entries: Iterable[Entry], earlier: int = 0) -> None:
        """`earlier` counts the readings that were left out."""
        if earlier:
            page = Page(self.console)
            page.blank()
            page.prose(self.words.say("journal.more", n=earlier), FAINT)
            page.print()
        entries = iter(entries)
        # A console falls quiet when its reader, such as `head`, has left.
        while not self.console.quiet and (batch := list(islice(entries, AT_ONCE))):
            segments = [segment for entry in batch for segment in self._segments(entry)]
            self.console.print(Segments(segments), crop=False, end="")
        self.console.print()

    def _segments(self, entry: Entry) -> Iterator[Segment]:
        question = spelled(one_line(entry.question, 200), self.encoding)
        fits = cell_len(question) <= self.width
        asked = [
            [(line, "bold")] for line in ([question] if fits else wrapped(question, self.width))
        ]
        lead = (f"{entry.id}  ".rjust(self.indent), ACCENT)
        yield Segment.line()
        for line in [*asked, *self._particulars(entry)]:
            for text, style in (lead, *line):
                yield Segment(text, self.console.get_style(style or "none"))
            yield Segment.line()
            lead = (" " * self.indent, "")

    def _particulars(self, entry: Entry) -> list[Line]:
        """On as few lines as will hold them, broken only between one and the next."""
        parts = [
            (answer_of(entry, self.words), TONES[entry.answer]),
            (outcome_of(entry, self.words), ""),
            (self._day(entry.date), FAINT),
            (one_line(entry.spread_name, 30), FAINT),
            (self._notes(len(entry.notes)), FAINT),
        ]
        lines: list[Line] = []
        room = 0
        for text, style in ((spelled(text, self.encoding), style) for text, style in parts if text):
            room -= len(" · ") + cell_len(text)
            if room >= 0:
                lines[-1] += [(" · ", FAINT), (text, style)]
            else:
                lines.append([(text, style)])
                room = self.width - cell_len(text)
        return lines
