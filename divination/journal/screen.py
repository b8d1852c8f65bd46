"""The journal on the screen: its list, a reading with what followed it, and the counts."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from divination.journal.entry import Entry, Snapshot
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views.plain import linear
from divination.views.safe import printable, spelled
from divination.views.terminal import reading as terminal
from divination.views.terminal.pen import ACCENT, FAINT
from divination.views.terminal.reading import Sheet

TONES = {"yes": "green", "almost": "cyan", "not-yet": "magenta", "no": "red"}
COUNTS = ("readings", "as_hoped", "not_as_hoped", "unknown")


def day(date: str, words: Words) -> str:
    when = datetime.date.fromisoformat(date)
    month = words.get("page.months")[when.month - 1]
    return words.say("page.date", day=when.day, month=month, year=when.year)


def answer_of(entry: Entry, words: Words) -> str:
    return words.say(f"labels.answers.{entry.answer}")


def outcome_of(entry: Entry, words: Words) -> str:
    return words.say(f"journal.outcomes.{entry.outcome}") if entry.outcome else ""


def one_line(text: str, most: int) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= most else line[: most - 3].rstrip() + "..."


def afterwards(entry: Entry, words: Words) -> Iterator[tuple[str, list[str]]]:
    """The day and the lines of each note; then the outcome, which has no day."""
    for note in entry.notes:
        yield day(note.date, words), [printable(line) for line in note.text.splitlines()]
    if entry.outcome:
        yield "", [words.say("journal.outcome", outcome=outcome_of(entry, words))]


def show_list(entries: Sequence[Entry], words: Words, console: Console, earlier: int = 0) -> None:
    """`earlier` counts the readings that were left out."""
    sheet = Sheet(console)
    indent = max(len(str(entry.id)) for entry in entries) + 2
    width = max(sheet.width - indent, 1)
    for entry in entries:
        question = Text(spelled(one_line(entry.question, 200), console.encoding), "bold")
        lead = Text(f"{entry.id}  ".rjust(indent), ACCENT)
        sheet.blank()
        for line in [*question.wrap(console, width), *_particulars(entry, words, console, width)]:
            line.rstrip()
            sheet.picture(Text.assemble(lead, line))
            lead = Text(" " * indent)
    if earlier:
        sheet.blank()
        sheet.prose(words.say("journal.more", n=earlier), FAINT)
    _print(sheet)


def show_entry(
    entry: Entry, snapshot: Snapshot, reading: Reading | None, words: Words, console: Console
) -> None:
    """Without a `reading` there are no cards to lay out, and the saved words stand alone."""
    sheet = Sheet(console)
    sheet.blank()
    sheet.prose(_heading(entry, words), ACCENT)
    if reading:
        _print(sheet, spaced=False)
        terminal.show(reading, words, console)
    else:
        sheet.blank()
        sheet.prose(entry.question, "bold")
        sheet.prose(entry.spread_name, FAINT)
        for paragraph in snapshot["paragraphs"]:
            sheet.blank()
            sheet.prose(paragraph["text"], stress=paragraph["stress"])
        _print(sheet)
    if entry.notes or entry.outcome:
        sheet = Sheet(console)
        _title(sheet, words.say("journal.afterwards"))
        for when, lines in afterwards(entry, words):
            sheet.blank()
            if when:
                sheet.prose(when, FAINT)
            for line in lines:
                sheet.prose(line)
        _print(sheet)


def linear_entry(entry: Entry, reading: Reading | None, words: Words) -> str:
    saved = [entry.question, *entry.text.split("\n\n")]
    body = [linear(reading, words)] if reading else map(printable, saved)
    later = [
        (f"{when}: " if when else "") + "\n".join(lines) for when, lines in afterwards(entry, words)
    ]
    title = [words.say("journal.afterwards") + "."] if later else []
    return "\n\n".join([_heading(entry, words) + ".", *body, *title, *later])


def show_stats(tally: dict[str, Any], words: Words, console: Console) -> None:
    sheet = Sheet(console)
    sheet.blank()
    _title(sheet, words.say("journal.stats.title"))
    sheet.blank()
    sheet.picture(_table(tally, words, sheet))
    for remark in _remarks(tally, words):
        sheet.blank()
        sheet.prose(remark)
    _print(sheet)


def linear_stats(tally: dict[str, Any], words: Words) -> str:
    heads = [words.say(f"journal.stats.{count}").lower() for count in COUNTS]
    rows = "\n".join(
        f"{label}: {', '.join(map('{} {}'.format, heads, counts))}."
        for label, _, counts in _rows(tally, words)
    )
    return "\n\n".join([words.say("journal.stats.title") + ".", rows, *_remarks(tally, words)])


def _print(sheet: Sheet, *, spaced: bool = True) -> None:
    if spaced:
        sheet.blank()
    sheet.console.print(Text("\n").join(sheet.lines), soft_wrap=True)


def _title(sheet: Sheet, title: str) -> None:
    title, encoding = spelled(title, sheet.console.encoding), sheet.console.encoding
    rule = spelled("─", encoding) * (sheet.width - len(title) - 1)
    sheet.picture(Text.assemble((title, f"bold {ACCENT}"), (f" {rule}", FAINT)))


def _heading(entry: Entry, words: Words) -> str:
    return f"{words.say('journal.reading', id=entry.id)}, {day(entry.date, words)}"


def _particulars(entry: Entry, words: Words, console: Console, width: int) -> list[Text]:
    """On as few lines as will hold them, broken only between one and the next."""
    notes = words.say("journal.note_count", n=len(entry.notes)) if entry.notes else ""
    parts = [
        (answer_of(entry, words), TONES[entry.answer]),
        (outcome_of(entry, words), ""),
        (day(entry.date, words), FAINT),
        (one_line(entry.spread_name, 30), FAINT),
        (notes, FAINT),
    ]
    lines: list[Text] = []
    for part in (Text(spelled(text, console.encoding), style) for text, style in parts if text):
        if lines and lines[-1].cell_len + len(" · ") + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], (" · ", FAINT), part)
        else:
            lines.append(part)
    return lines


def _rows(tally: dict[str, Any], words: Words) -> Iterator[tuple[str, str, list[int]]]:
    """A label, its style and its counts: for each answer, then for all."""
    for answer, counts in tally["answers"].items():
        yield words.say(f"labels.answers.{answer}"), TONES[answer], [counts[c] for c in COUNTS]
    yield words.say("journal.stats.all"), "bold", [tally[count] for count in COUNTS]


def _table(tally: dict[str, Any], words: Words, sheet: Sheet) -> Text:
    """A narrow window gets headings of two lines, and if need be each answer above its counts."""
    encoding, narrow = sheet.console.encoding, sheet.width < 64
    heads = [spelled(words.say(f"journal.stats.{key}"), encoding) for key in ("answer", *COUNTS)]
    head_lines = zip(*(head.rpartition(" ")[::2] for head in heads), strict=True)
    rows = [(list(line), FAINT, FAINT) for line in (head_lines if narrow else [heads])]
    rows += (
        ([spelled(label, encoding), *map(str, counts)], style, "")
        for label, style, counts in _rows(tally, words)
    )
    first, *widths = (max(map(len, cells)) for cells in zip(*(row[0] for row in rows), strict=True))
    if stacked := first + sum(widths) + len(COUNTS) > sheet.width:
        first = 0
    gap = " " * min(max((sheet.width - first - sum(widths)) // len(COUNTS), 1), 3)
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
        if known := hoped + sum(row["not_as_hoped"] for row in rows):
            counted.append(words.say(f"journal.stats.{side}", hoped=hoped, n=known))
    if not counted:
        return [words.say("journal.stats.no_outcomes")]
    return [" ".join(counted), words.say("journal.stats.caveat")]
