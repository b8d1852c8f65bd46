"""The journal as Markdown: a page for each reading, with what followed it, and an index."""

import re
import shlex
import sys
from collections.abc import Sequence
from itertools import pairwise
from urllib.parse import quote

from divination.export import slug
from divination.journal.entry import Entry, Snapshot
from divination.journal.labels import afterwards, answer_of, day, one_line, outcome_of
from divination.journal.restore import restored
from divination.language.words import Words
from divination.views.markdown import escaped, page, with_front_matter

INDEX = "index.md"
_TABLE = re.compile(r"^(?:\|.*(?:\n|\Z))+", re.MULTILINE)


def entry_page(entry: Entry, snapshot: Snapshot, words: Words, picture: str | None = None) -> str:
    """`picture` is the name of one beside the page, and needs a game that can be replayed."""
    if "page" in snapshot and not picture:
        text = snapshot["page"]
    elif reading := restored(snapshot, words):
        text = page(reading, words, picture=picture, options=own_options_of(snapshot))
    else:
        text = _page_without_layout(entry, snapshot, words)
    text = with_front_matter(text, id=entry.id, outcome=entry.outcome)
    blocks = [
        (f"**{escaped(when)}**\n\n" if when else "")
        + "\n\n".join(filter(None, map(escaped, lines)))
        for when, lines in afterwards(entry, words)
    ]
    if not blocks:
        return text
    heading = f"## {escaped(words.say('journal.afterwards'))}"
    return "\n\n".join([text.rstrip("\n"), heading, *blocks]) + "\n"


def own_options_of(snapshot: Snapshot) -> list[str]:
    """The --spreads and --readings that deal it again. Format 1 has them only in its page."""
    if "own_options" in snapshot:
        return snapshot["own_options"]
    command = snapshot["page"].rpartition("```sh\n")[2].rpartition("\n`")[0]
    try:
        words = shlex.split(command)
    except ValueError:
        return []
    named = (pair for pair in pairwise(words) if pair[0] in ("--spreads", "--readings"))
    return [word for pair in named for word in pair]


def _page_without_layout(entry: Entry, snapshot: Snapshot, words: Words) -> str:
    result = snapshot["result"]
    blocks = [
        f"---\ndate: {entry.date}\n---",
        f"# {escaped(entry.question)}",
        f"*{escaped(f'{day(entry.date, words)} · {entry.spread_name}')}*",
        *(escaped(paragraph["text"]) for paragraph in snapshot["paragraphs"]),
        f"## {escaped(words.say('labels.dealt'))}",
        " ".join(result["deals"][-1]["deck"]),
    ]
    fields = ("question", "spread", "seed", "answer", "topic", "subject", "lang")
    return with_front_matter("\n\n".join(blocks) + "\n", **{f: result.get(f) for f in fields})


def index_row(entry: Entry, name: str, words: Words) -> str:
    return _row(
        [
            str(entry.id),
            entry.date,
            f"[{escaped(one_line(entry.question, 200))}]({_link(name)})",
            escaped(entry.spread_name),
            escaped(answer_of(entry, words)),
            escaped(outcome_of(entry, words)),
        ]
    )


def index_page(rows: Sequence[str], words: Words, existing: str = "") -> str:
    """Of an `existing` index only the table of readings changes, so a user's additions stay."""
    columns = [escaped(column) for column in words.get("journal.index.columns")]
    table = "".join([_row(columns), _row(["--:", *["---"] * (len(columns) - 1)]), *rows])
    for found in _TABLE.finditer(existing):
        lines = found[0].splitlines()[2:]
        numbered = all(re.match(r"\| *\d+ *\| *\d{4}-\d\d-\d\d *\|", line) for line in lines)
        if lines and numbered:
            return existing[: found.start()] + table + existing[found.end() :]
    above = existing.rstrip() or f"# {escaped(words.say('journal.index.title'))}"
    return f"{above}\n\n{table}"


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _link(name: str) -> str:
    """Letters of any script stay readable."""
    return re.sub(r"[^\w.\x80-\U0010ffff-]|\s", lambda found: quote(found[0], safe=""), name)


def file_name(entry: Entry) -> str:
    return _named(entry, slug(entry.question))


def first_release_name(entry: Entry) -> str:
    """The name of a page that may be in a vault already. It dropped combining marks."""
    encoding = sys.getfilesystemencoding()
    question = entry.question.lower().encode(encoding, "ignore").decode(encoding)
    name = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", question)))
    return _named(entry, name if len(name) <= 40 else name[:41].rpartition("-")[0] or name[:40])


def _named(entry: Entry, question: str) -> str:
    return f"{entry.id:04}-{entry.date}-{question}".rstrip("-") + ".md"
