"""The journal on the screen: a reading with what followed it, and the counts."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.text import Text

from divination.journal.entry import Entry, Snapshot
from divination.journal.labels import TONES, afterwards, day
from divination.journal.stats import COUNTED
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views.plain import linear
from divination.views.safe import printable, spelled
from divination.views.terminal import reading as terminal
from divination.views.terminal.cards import ACCENT, FAINT
from divination.views.terminal.page import Page

COUNTS = ("readings", *COUNTED)


def show_entry(
    entry: Entry,
    snapshot: Snapshot,
    reading: Reading | None,
    own: Words,
    words: Words,
    console: Console,
) -> None:
    """Without a `reading` there are no cards to lay out, and the saved words stand alone.

    `own` is the reading's language, and `words` that of the journal's labels around it.
    """
    page = Page(console)
    page.blank()
    page.prose(_heading(entry, words), ACCENT)
    if reading:
        page.print()
        terminal.show(reading, own, console)
    else:
        page.blank()
        page.prose(entry.question, "bold")
        page.prose(entry.spread_name, FAINT)
        for paragraph in snapshot["paragraphs"]:
            page.blank()
            page.prose(paragraph["text"], stress=paragraph["stress"])
        _print(page)
    if entry.notes or entry.outcome:
        page = Page(console)
        page.heading(words.say("journal.afterwards"))
        for when, lines in afterwards(entry, words):
            page.blank()
            if when:
                page.prose(when, FAINT)
            for line in lines:
                page.prose(line)
        _print(page)


def linear_entry(entry: Entry, reading: Reading | None, own: Words, words: Words) -> str:
    saved = [entry.question, *entry.text.split("\n\n")]
    body = [linear(reading, own).rstrip("\n")] if reading else map(printable, saved)
    later = [
        (f"{when}: " if when else "") + "\n".join(lines) for when, lines in afterwards(entry, words)
    ]
    title = [words.say("journal.afterwards") + "."] if later else []
    return "\n\n".join([_heading(entry, words) + ".", *body, *title, *later])


def show_stats(tally: dict[str, Any], words: Words, console: Console) -> None:
    page = Page(console)
    page.blank()
    page.heading(words.say("journal.stats.title"))
    page.blank()
    page.picture(_table(tally, words, page))
    for remark in _remarks(tally, words):
        page.blank()
        page.prose(remark)
    _print(page)


def linear_stats(tally: dict[str, Any], words: Words) -> str:
    heads = [words.say(f"journal.stats.{count}").lower() for count in COUNTS]
    rows = "\n".join(
        f"{label}: {', '.join(map('{} {}'.format, heads, counts))}."
        for label, _, counts in _rows(tally, words)
    )
    return "\n\n".join([words.say("journal.stats.title") + ".", rows, *_remarks(tally, words)])


def _print(page: Page) -> None:
    page.blank()
    page.print()


def _heading(entry: Entry, words: Words) -> str:
    return f"{words.say('journal.reading', id=entry.id)}, {day(entry.date, words)}"


def _rows(tally: dict[str, Any], words: Words) -> Iterator[tuple[str, str, list[int]]]:
    """A label, its style and its counts: for each answer, then for all."""
    for answer, counts in tally["answers"].items():
        yield words.say(f"labels.answers.{answer}"), TONES[answer], [counts[c] for c in COUNTS]
    yield words.say("journal.stats.all"), "bold", [tally[count] for count in COUNTS]


def _table(tally: dict[str, Any], words: Words, page: Page) -> Text:
    """A narrow window gets headings of two lines, and if need be each answer above its counts."""
    encoding, narrow = page.console.encoding, page.width < 76
    heads = [spelled(words.say(f"journal.stats.{key}"), encoding) for key in ("answer", *COUNTS)]
    head_lines = zip(*(head.rpartition(" ")[::2] for head in heads), strict=True)
    rows = [(list(line), FAINT, FAINT) for line in (head_lines if narrow else [heads])]
    rows += (
        ([spelled(label, encoding), *map(str, counts)], style, "")
        for label, style, counts in _rows(tally, words)
    )
    first, *widths = (max(map(len, cells)) for cells in zip(*(row[0] for row in rows), strict=True))
    if stacked := first + sum(widths) + len(COUNTS) > page.width:
        first = 0
    gap = " " * min(max((page.width - first - sum(widths)) // len(COUNTS), 1), 3)
    lines = []
    for (label, *cells), label_style, style in rows:
        counts = Text("".join(gap + cell for cell in map(str.rjust, cells, widths)), style)
        if not stacked:
            lines.append(Text.assemble((label.ljust(first), label_style), counts))
        elif style == FAINT:  # the headings
            lines.append(counts)
        else:
            lines += [Text(label, label_style), counts]
    return Text("\n").join(lines)


def _remarks(tally: dict[str, Any], words: Words) -> list[str]:
    counted = []
    for side, answers in {"hopeful": ("yes", "almost"), "doubtful": ("not-yet", "no")}.items():
        rows = [tally["answers"][answer] for answer in answers]
        hoped = sum(row["as_hoped"] for row in rows)
        if known := hoped + sum(row["partly"] + row["not_as_hoped"] for row in rows):
            counted.append(words.say(f"journal.stats.{side}", hoped=hoped, n=known))
    if not counted:
        return [words.say("journal.stats.no_outcomes")]
    return [" ".join(counted), words.say("journal.stats.caveat")]
