"""The journal as Markdown: each page as it was first written, what followed, and an index."""

import re
import sys
from collections.abc import Sequence

from divination.journal.entry import Entry, Snapshot
from divination.journal.screen import afterwards, answer_of, one_line, outcome_of
from divination.language.words import Words
from divination.views.markdown import escaped

INDEX = "index.md"


def entry_page(entry: Entry, snapshot: Snapshot, words: Words) -> str:
    blocks = [
        (f"**{escaped(when)}**\n\n" if when else "")
        + "\n\n".join(filter(None, map(escaped, lines)))
        for when, lines in afterwards(entry, words)
    ]
    if not blocks:
        return snapshot["page"]
    heading = f"## {escaped(words.say('journal.afterwards'))}"
    return "\n\n".join([snapshot["page"].rstrip("\n"), heading, *blocks]) + "\n"


def index_page(entries: Sequence[Entry], words: Words) -> str:
    columns = [escaped(column) for column in words.get("journal.index.columns")]
    rows = [columns, ["--:", *["---"] * (len(columns) - 1)]]
    rows += (
        [
            str(entry.id),
            entry.date,
            f"[{escaped(one_line(entry.question, 200))}]({file_name(entry)})",
            escaped(entry.spread_name),
            escaped(answer_of(entry, words)),
            escaped(outcome_of(entry, words)),
        ]
        for entry in entries
    )
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return f"# {escaped(words.say('journal.index.title'))}\n\n{table}"


def file_name(entry: Entry) -> str:
    """Letters, digits and hyphens only, so that it is safe on any disk and in any link."""
    encoding = sys.getfilesystemencoding()
    question = entry.question.lower().encode(encoding, "ignore").decode(encoding)
    slug = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", question)))
    if len(slug) > 40:
        slug = slug[:41].rpartition("-")[0] or slug[:40]
    return f"{entry.id:04}-{entry.date}-{slug}".rstrip("-") + ".md"
