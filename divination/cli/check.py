"""`divination check`: list every fault in a spreads file or a folder of readings."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from divination.cli import settings
from divination.cli.streams import notice, print_utf8
from divination.errors import BadInput
from divination.messages import deferred, tr, trn

if TYPE_CHECKING:
    from divination.rules.inheritance import ResolvedSpread


def check(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE|DIR",
            help=deferred(
                "Without one, our own files, your spreads and your settings are checked."
            ),
        ),
    ] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help=deferred("Print the JSON Schema of a spreads file."))
    ] = False,
) -> None:
    """Check a spreads file or a folder of readings."""
    from divination.files.faults import FaultyFile
    from divination.views.safe import printable

    if schema:
        import json

        from divination.rules.json_schema import json_schema

        if path:
            raise BadInput(tr("--schema prints the schema, and takes no file."))
        print_utf8(json.dumps(json_schema(), indent=1) + "\n")
        return
    try:
        for verdict in _verdicts(path):
            print(printable(verdict))
    except FaultyFile as error:
        notice("\n".join(map(str, error.faults)))
        raise BadInput(trn("{n} fault.", "{n} faults.", len(error.faults))) from None


def _verdicts(path: Path | None) -> Iterator[str]:
    from divination.files.paths import bundled
    from divination.rules.catalogue import bundled_catalogue, config_file, load_catalogue

    config = config_file()
    if path is None:
        yield from _spreads(bundled("spreads.yaml"), {})
        yield _readings(bundled("readings"))
        yield from _own_files(config)
    elif path.is_dir():
        from divination.language.checks import unused_lines

        verdict = _readings(path)
        yield from map(str, unused_lines(path))
        yield verdict
    elif _same(path, settings.settings_file()):
        yield from _settings()
    else:
        earlier = bundled_catalogue() if _same(path, config) else load_catalogue()
        yield from _spreads(path, earlier.entries)


def _own_files(config: Path) -> Iterator[str]:
    """The user's spreads and settings, with the faults of both."""
    from divination.files.faults import FaultyFile
    from divination.rules.catalogue import bundled_catalogue

    checks = [_settings()]
    if config.exists():
        checks.insert(0, _spreads(config, bundled_catalogue().entries))
    else:
        yield tr(
            "{path}: not there. Spreads that you put in it are on offer in every command.",
            path=config,
        )
    faults = []
    for verdicts in checks:
        try:
            yield from verdicts
        except FaultyFile as error:
            faults += error.faults
    if faults:
        raise FaultyFile(faults)


def _settings() -> Iterator[str]:
    if (path := settings.settings_file()).exists():
        settings.load()
        yield tr("{path}: no faults.", path=path)


def _spreads(path: Path, earlier: "dict[str, ResolvedSpread]") -> Iterator[str]:
    from divination.files.yaml_loader import read_document
    from divination.rules.spreads_file import spreads_in

    spreads, notes = spreads_in(read_document(path), earlier, strict=True)
    yield from map(str, notes)
    yield trn(
        "{path}: {n} spread, no faults.", "{path}: {n} spreads, no faults.", len(spreads), path=path
    )


def _readings(folder: Path) -> str:
    from divination.language.checks import check_folder

    if not (languages := check_folder(folder)):
        return tr("{path}: 0 files, no faults.", path=folder)
    return trn(
        "{path}: {n} file in {languages}, no faults.",
        "{path}: {n} files in {languages}, no faults.",
        sum(map(len, languages.values())),
        path=folder,
        languages=", ".join(languages),
    )


def _same(path: Path, other: Path) -> bool:
    return path.exists() and other.exists() and path.samefile(other)
