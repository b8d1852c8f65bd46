"""`divination config`: list and change the settings, keeping what people wrote in the file."""

import json
import re
from typing import Annotated

import typer

from divination.cli import options, settings, streams
from divination.cli.settings import READERS, Value
from divination.errors import DivinationError, one_of
from divination.files.faults import FaultyFile, first_line, os_cause
from divination.messages import deferred, tr

app = typer.Typer(help=deferred("Keep your spread, card, language and switches."))

Key = Annotated[
    str,
    typer.Argument(
        metavar="KEY",
        help=deferred("spread, me, lang, plain, watch or journal."),
        autocompletion=lambda: list(READERS),
    ),
]


@app.command("list")
def list_(as_json: options.AsJson = False) -> None:
    """Show every setting."""
    chosen = settings.load()
    values = _defaults() | chosen
    if as_json:
        streams.print_json(values)
        return
    for key, value in values.items():
        entry = f"{key}: {_written(value)}"
        streams.print_text(entry if key in chosen else f"{entry:22}# {tr('not set')}")


@app.command()
def get(key: Key) -> None:
    """Print the value that is in force."""
    key = _key(key)
    streams.print_text(_written((_defaults() | settings.load())[key]))


@app.command("set")
def set_(
    key: Key,
    value: Annotated[
        list[str],
        typer.Argument(metavar="VALUE", help=deferred("Such as medici, QH, ru, true or false.")),
    ],
) -> None:
    """Keep a value for later commands."""
    key = _key(key)
    _change(key, READERS[key](" ".join(value)))


@app.command()
def unset(key: Key) -> None:
    """Go back to the default."""
    # A misspelt key that is in the file can be taken out too.
    _change(key if key in settings.read().entries else _key(key), None)


@app.command()
def path() -> None:
    """Print where the settings file is."""
    streams.print_text(str(settings.settings_file()))


def _key(typed: str) -> str:
    return one_of("setting", typed, list(READERS))


def _defaults() -> dict[str, Value | None]:
    from divination.rules.catalogue import DEFAULT_SPREAD

    switches = {"plain": False, "watch": False, "journal": True}
    return {"spread": DEFAULT_SPREAD, "me": None, "lang": None, **switches}


def _written(value: object) -> str:
    """As YAML, of which JSON is a part."""
    if value is None:
        return ""
    bare = isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value) and value.lower() != "null"
    return str(value) if bare else json.dumps(value, ensure_ascii=False)


def _change(key: str, value: Value | None) -> None:
    """Set or unset one key, even in a file that has other wrong entries, and then name those."""
    from divination.files.atomic import write_atomically
    from divination.files.encoding import decode

    file, before = settings.settings_file(), settings.read()
    if value is not None or key in before.entries:
        try:
            text = decode(file.read_bytes()) if file.exists() else ""
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(file, _edited(text, before, key, value), replace=True)
        except OSError as error:
            message = tr(
                "The settings could not be written to {file}: {cause}.",
                file=file,
                cause=os_cause(error),
            )
            raise DivinationError(message) from error
    if faults := settings.read().checked()[1]:
        streams.notice(tr("Warning: {fault}", fault=FaultyFile(faults)))


def _edited(text: str, before: settings.Settings, key: str, value: Value | None) -> str:
    """The file with one entry changed: only its own line, where the file has a line to an entry."""
    lines, ending = text.splitlines(), "\r\n" if "\r\n" in text else "\n"
    entries = [line for line in lines if not re.fullmatch(r"\s*(#.*)?|---\s*", line)]
    found = [re.fullmatch(r"(\s*)[\w-]+ *:( [^#&*]*?)?(\s+#.*)?", line) for line in entries]
    indents = {each[1] if each else None for each in found} or {""}
    if len(indents) > 1 or None in indents or len(entries) != len(before.entries):
        kept = before.entries | {key: value}
        comments = "".join(line + ending for line in lines if line.lstrip().startswith("#"))
        return comments + "".join(
            f"{_written(name)}: {_written(each)}{ending}"
            for name, each in kept.items()
            if each is not None
        )
    entry = [] if value is None else [f"{indents.pop()}{key}: {_written(value)}"]
    if at := first_line(next((name for name in before.entries if name == key), None)):
        comment = re.search(r"\s+#.*|$", lines[at - 1])
        assert comment
        lines[at - 1 : at] = [line + comment[0] for line in entry]
    else:
        lines += entry
    return "".join(line + ending for line in lines)
