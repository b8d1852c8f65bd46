"""A reading as a Markdown page, for GitHub and Obsidian alike."""

import html
import math
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

import yaml

from divination.language.words import Words
from divination.reading.result import Paragraph, Reading
from divination.views import captions
from divination.views.moves import factual_line, told
from divination.views.replay_command import command
from divination.views.safe import printable
from divination.views.terminal.layout import pictures
from divination.views.text import wrapped

OPEN_MOVES = 12  # a longer list is folded away
EXACT = 2**53  # above this, JavaScript rounds a whole number

# Besides CommonMark's own: $ is mathematics, and Obsidian reads ==, %%, #tag and ^block.
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}]|%(?=%)|(?<=%)%|=(?==)|(?<==)=")
_BULLET = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")
_WORD = re.compile(r"[\w@:/.+?=&#~-]*(?:[\w:/]|(?<=www)\.)", re.IGNORECASE)
# GitHub finds links, mentions and emoji after it has read the escapes. Only code is spared.
_LIVE = re.compile(r"://|(?<![^\W_])www\.|@\w|(?<!\d):[\w+-]+:", re.IGNORECASE)
_LINK = re.compile(r"\[\[.*\]\]|\[.*\]\(.*\)", re.DOTALL)
_ESCAPED_IN_YAML = re.compile("[<\u202a-\u202e\u2060\u2066-\u2069]|\\[(?=\\[)")


def escaped(text: str) -> str:
    """Any text as one line of Markdown that shows just that text."""
    return _BULLET.sub(r"\1\\", _inline(" ".join(printable(text).split())))


def page(
    reading: Reading, words: Words, *, picture: str | None = None, options: Sequence[str] = ()
) -> str:
    """`picture`, a path from the page, takes the layouts' place. `options` join the command."""
    fields = {
        "date": reading.date,
        "question": reading.question,
        "spread": reading.spread.id,
        "seed": reading.seed,
        "answer": reading.answer,
        "topic": reading.topic,
        "subject": reading.subject,
        "lang": reading.lang,
    }
    blocks = [_front_matter(fields), f"# {escaped(reading.question)}"]
    if reading.deals:
        blocks.append(f"*{escaped(captions.byline(reading, words))}*")
    blocks += map(_paragraph, captions.paragraphs(reading))
    if reading.deals:
        if picture:
            blocks.append(f"![{escaped(words.say('page.picture'))}]({quote(os.fsencode(picture))})")
        else:
            blocks += _layouts(reading, words)
        blocks += _facts(reading, words)
        blocks += _moves(reading, words)
        blocks.append(f"## {escaped(words.say('page.again'))}")
        blocks.append(_fenced(command(reading, options), "sh"))
    return "\n\n".join(blocks) + "\n"


def with_front_matter(text: str, **fields: object) -> str:
    """A page of ours, from any release, with today's front matter and these fields added to it."""
    front, body = text.removeprefix("---\n").split("\n---\n", 1)
    return f"{_front_matter(yaml.safe_load(front) | fields)}\n{body}"


def _inline(text: str) -> str:
    def plain(part: str) -> str:
        return html.escape(_MARKUP.sub(r"\\\g<0>", part), quote=False)

    done, start = "", 0
    for word in _WORD.finditer(text) if _LIVE.search(text) else ():
        if _LIVE.search(word[0]):
            done += f"{plain(text[start : word.start()])}`{word[0]}`"
            start = word.end()
    return done + plain(text[start:])


def _front_matter(fields: dict[str, Any]) -> str:
    rest = dict(fields)
    date, question = rest.pop("date"), rest.pop("question")
    if isinstance(rest["seed"], int) and rest["seed"] > EXACT:
        rest["seed"] = str(rest["seed"])
    rest["subject"] = rest.get("subject") or rest["topic"]
    rest["tags"] = list(dict.fromkeys(["divination", rest["topic"], rest["subject"]]))
    dumped = yaml.safe_dump(rest, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return f"---\ndate: {date}\nquestion: {_property(question)}{dumped}---"


def _property(text: str) -> str:
    """Quoted and on one line, so that it cannot close the block, or make a tag or a link."""
    # Obsidian takes a whole value of this shape for a link, however it is quoted. A word joiner
    # breaks the shape and cannot be seen.
    if _LINK.fullmatch(text):
        text = f"\u2060{text[0]}\u2060{text[1:]}"
    quoted = yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf)
    return _ESCAPED_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04X}", quoted)


def _paragraph(paragraph: Paragraph) -> str:
    text, stress = escaped(paragraph.text), escaped(paragraph.stress)
    # Asterisks turn bold only at the edge of a word.
    edged = rf"(?<![^\s(«“]){re.escape(stress)}(?=$|[\s.,:;!?)»”—])"
    if stress and (found := re.search(edged, text)):
        return f"{text[: found.start()]}**{stress}**{text[found.end() :]}"
    return text


def _layouts(reading: Reading, words: Words) -> Iterator[str]:
    marked = frozenset(each.card for each in reading.notable)
    for heading, layout in pictures(reading.spread, reading.deals[-1], words, marked=marked):
        yield f"## {escaped(heading)}"
        if layout:
            yield _fenced("\n".join(line.rstrip() for line in layout.plain.split("\n")), "text")


def _facts(reading: Reading, words: Words) -> Iterator[str]:
    yield escaped(factual_line(reading.spread, reading.deals[-1], words, reading.facts))
    key = [f"{words.card(card)} ({role})" for card, role in captions.roles(reading, words).items()]
    if key:
        yield escaped(f"{words.say('labels.notable')}: {', '.join(key)}.")


def _moves(reading: Reading, words: Words) -> Iterator[str]:
    moves = told(reading.spread, reading.deals[-1], words)
    yield f"## {escaped(words.say('page.moves'))}"
    if not moves:
        yield escaped(words.say("page.no_moves"))
    elif len(moves) <= OPEN_MOVES:
        yield "\n".join(f"{n}. {escaped(move)}" for n, move in enumerate(moves, 1))
    else:
        # Obsidian reads no Markdown inside <details>, and ends it at the first blank line.
        summary = _html(words.say("page.all_moves", n=len(moves)))
        lines = "\n".join(_html(line) for line in _numbered(moves))
        yield f"<details>\n<summary>{summary}</summary>\n<pre>\n{lines}\n</pre>\n</details>"


def _numbered(moves: list[str]) -> Iterator[str]:
    for n, move in enumerate(moves, 1):
        first, *rest = wrapped(f"{n}. {move}", 96)
        yield first
        yield from (f"    {line}" for line in wrapped(" ".join(rest), 92))


def _html(text: str) -> str:
    return html.escape(printable(text), quote=False).replace("%", "&#37;")


def _fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.strip(chr(10))}\n{fence}"
