"""Bring the catalogues in divination/locale/ up to date: `python -m benchmarks.catalogue`.

Messages come from the calls of `tr`, `trn` and `deferred`, and from the commands' help.
Translations are kept, new messages are left empty, and those no longer used are dropped.
"""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

import polib
import typer
from babel.messages.plurals import get_plural
from typer.core import TyperGroup

from divination.cli.commands import root
from divination.cli.help import paragraphs
from divination.files.paths import PACKAGE
from divination.messages import LOCALES

TEXTS = {"tr": 1, "deferred": 1, "trn": 2}  # how many of the first arguments are the message


class Message(NamedTuple):
    text: str
    plural: str = ""


@cache
def messages() -> dict[Message, list[str]]:
    """Every message, with the files or commands that use it."""
    found: dict[Message, list[str]] = {}
    for message, place in (*_marked(), *_help(root(), "divination")):
        if place not in found.setdefault(message, []):
            found[message].append(place)
    return found


def calls() -> Iterator[tuple[str, str, ast.Call]]:
    """Each marking call's file, function and node. Babel's extractor misses those in f-strings."""
    for path in sorted(PACKAGE.rglob("*.py")):
        nodes = [
            each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.Call)
        ]
        for call in sorted(nodes, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            if name in TEXTS:
                yield path.relative_to(PACKAGE.parent).as_posix(), name, call


def _marked() -> Iterator[tuple[Message, str]]:
    for file, name, call in calls():
        texts = [
            str(each.value) for each in call.args[: TEXTS[name]] if isinstance(each, ast.Constant)
        ]
        if texts:  # or else it translates a message that `deferred` marked
            yield Message(*texts), file


def _help(command: Any, path: str) -> Iterator[tuple[Message, str]]:
    """Docstrings cannot be marked, so they are taken from the commands themselves."""
    place = path.replace(" ", "-") + "--help"
    for text in (command.help, command.epilog, *(param.help for param in command.params)):
        yield from ((Message(each), place) for each in paragraphs(text))
    if isinstance(command, TyperGroup):
        ctx = typer.Context(command)
        for name in command.list_commands(ctx):
            yield from _help(command.get_command(ctx, name), f"{path} {name}")


def updated(path: Path) -> polib.POFile:
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    known = {entry.msgid: entry for entry in old}
    plural = get_plural(path.stem)
    new = polib.POFile(wrapwidth=100)
    new.header = old.header
    new.metadata = {
        "Project-Id-Version": "divination",
        "Language": path.stem,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural.plural_forms,
    }
    for message, places in messages().items():
        entry = known.get(message.text)
        if entry is None or entry.msgid_plural != message.plural:
            entry = polib.POEntry(msgid=message.text, msgid_plural=message.plural)
            if message.plural:
                entry.msgstr_plural = dict.fromkeys(range(plural.num_plurals), "")
        entry.occurrences = [(place, "") for place in places]
        entry.obsolete = False
        new.append(entry)
    return new


def facts(text: str) -> set[tuple[str, str | None]]:
    """The named facts of a message, each with its conversion, such as the `r` of `{name!r}`."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:  # a lone brace, which is harmless where there are no facts to fill in
        return set()
    return {(name, conversion) for _, name, _, conversion in fields if name is not None}


def faults(entry: polib.POEntry) -> Iterator[str]:
    """What keeps a message from being shown in its language, other than having no translation."""
    wanted = facts(entry.msgid) | facts(entry.msgid_plural)
    for text in filter(None, [entry.msgstr, *entry.msgstr_plural.values()]):
        # A form may leave its number out, as "one card" does.
        spared = {("n", None)} if entry.msgid_plural else set()
        if facts(text) - spared != wanted - spared:
            yield f"{entry.msgid!r}: the facts of {text!r} differ"


def untranslated(catalogue: polib.POFile) -> list[str]:
    """The source's messages that the catalogue lacks, leaves empty or marks as fuzzy."""
    done = {Message(entry.msgid, entry.msgid_plural) for entry in catalogue.translated_entries()}
    return [message.text for message in messages() if message not in done]


def main() -> None:
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = updated(path)
        catalogue.save(str(path), newline="\n")
        empty = len(untranslated(catalogue))
        print(f"{path.name}: {len(catalogue)} messages, {empty} to translate")
        for entry in catalogue:
            for fault in faults(entry):
                print(fault)


if __name__ == "__main__":
    main()
