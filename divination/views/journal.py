"""The journal on the screen: its list, what followed a reading, and the counts."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from divination.journal.entry import Entry, Snapshot
from divination.oracle.words import Words
from divination.views.safe import printable

TONES = {"yes": "green", "almost": "cyan", "not-yet": "magenta", "no": "red"}
COUNTS = ("readings", "as_hoped", "not_as_hoped", "unknown")
MEASURE = 80  # prose is hard to read on longer lines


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


def show_list(entries: Sequence[Entry], words: Words, console: Console) -> None:
    margin = max(len(str(entry.id)) for entry in entries) + 2
    for n, entry in enumerate(entries):
        if n:
            console.print()
        question = Text(one_line(entry.question, 200), "bold")
        hang(console, question, Text(f"{entry.id}  ".rjust(margin)))
        for line in _packed(_particulars(entry, words), console.width - margin):
            hang(console, line, Text(" " * margin))


def show_words(entry: Entry, snapshot: Snapshot, console: Console) -> None:
    """A reading without its cards."""
    hang(console, Text(printable(entry.question), "bold"))
    hang(console, Text(printable(entry.spread_name), "dim"))
    for paragraph in snapshot["paragraphs"]:
        text = Text(printable(paragraph["text"]))
        if stress := printable(paragraph["stress"]):
            text.highlight_words([stress], "bold")
        console.print()
        hang(console, text)


def heading(entry: Entry, words: Words) -> str:
    return f"{words.say('journal.reading', id=entry.id)}, {day(entry.date, words)}"


def afterwards(entry: Entry, words: Words) -> Iterator[tuple[str, str]]:
    """Each note under its day, then the outcome under nothing."""
    for note in entry.notes:
        yield day(note.date, words), "\n".join(map(printable, note.text.splitlines()))
    if entry.outcome:
        yield "", words.say("journal.outcome", outcome=outcome_of(entry, words))


def show_afterwards(entry: Entry, words: Words, console: Console) -> None:
    for n, (when, text) in enumerate(afterwards(entry, words)):
        if not n:
            console.print()
            hang(console, Text(words.say("journal.afterwards"), "bold"))
        console.print()
        if when:
            hang(console, Text(when, "dim"))
        hang(console, Text(text))


def show_stats(tally: dict[str, Any], words: Words, console: Console, *, plain: bool) -> None:
    heads = [words.say(f"journal.stats.{count}") for count in COUNTS]
    rows = [
        (Text(words.say(f"labels.answers.{answer}"), TONES[answer]), counts)
        for answer, counts in tally["answers"].items()
    ]
    rows.append((Text(words.say("journal.stats.all"), "bold"), tally))
    corner = words.say("journal.stats.answer")
    margin = max(len(corner), *(len(label) for label, _ in rows))
    header = corner.ljust(margin) + "".join(f"   {head}" for head in heads)

    hang(console, Text(words.say("journal.stats.title"), "bold"))
    console.print()
    if plain or len(header) > console.width:
        for label, counts in rows:
            said = (f"{head.lower()} {counts[c]}" for head, c in zip(heads, COUNTS, strict=True))
            hang(console, Text(", ".join(said) + "."), label + ": ")
    else:
        console.print(Text(header, "dim"))
        for label, counts in rows:
            cells = (f"{counts[c]:>{len(head) + 3}}" for head, c in zip(heads, COUNTS, strict=True))
            console.print(Text.assemble(label, " " * (margin - len(label)), *cells))
    for remark in _remarks(tally, words):
        console.print()
        hang(console, Text(remark))


def hang(console: Console, text: Text, lead: Text | None = None) -> None:
    """Print wrapped text beside `lead`, its later lines indented to match."""
    lead = lead or Text()
    for line in text.wrap(console, max(min(console.width, MEASURE) - lead.cell_len, 1)):
        line.rstrip()
        console.print(Text.assemble(lead, line), soft_wrap=True)
        lead = Text(" " * lead.cell_len)


def _particulars(entry: Entry, words: Words) -> Iterator[Text]:
    yield Text(answer_of(entry, words), TONES[entry.answer])
    yield Text(day(entry.date, words), "dim")
    yield Text(one_line(entry.spread_name, 40), "dim")
    if entry.outcome:
        yield Text(outcome_of(entry, words))
    if entry.notes:
        yield Text(words.say("journal.note_count", n=len(entry.notes)))


def _packed(parts: Iterator[Text], width: int) -> Iterator[Text]:
    """The parts on as few lines as will hold them, breaking only between them."""
    line = next(parts)
    for part in parts:
        longer = Text.assemble(line, (" · ", "dim"), part)
        if longer.cell_len > min(width, MEASURE - 6):
            yield line
            longer = part
        line = longer
    yield line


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
