"""`divination check`: list every fault in a spreads file or a folder of readings."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from divination.cli.streams import notice, print_utf8
from divination.errors import BadInput

if TYPE_CHECKING:
    from divination.rules.inheritance import ResolvedSpread


def check(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE|DIR", help="Without one, our own files and your config are checked."
        ),
    ] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of a spreads file.")
    ] = False,
) -> None:
    """Check a spreads file or a folder of readings."""
    from divination.files.faults import FaultyFile
    from divination.views.safe import printable

    if schema:
        import json

        from divination.rules.json_schema import json_schema

        if path:
            raise BadInput("--schema prints the schema, and takes no file.")
        print_utf8(json.dumps(json_schema(), indent=1) + "\n")
        return
    try:
        for verdict in _verdicts(path):
            print(printable(verdict))
    except FaultyFile as error:
        notice("\n".join(map(str, error.faults)))
        raise BadInput(f"{_counted(len(error.faults), 'fault')}.") from None


def _verdicts(path: Path | None) -> list[str]:
    from divination.files.paths import bundled
    from divination.rules.catalogue import bundled_catalogue, config_file, load_catalogue

    config = config_file()
    if path is None:
        own = f"{config}: not there. Spreads that you put in it are on offer in every command."
        if config.exists():
            own = _spreads(config, bundled_catalogue().entries)
        return [_spreads(bundled("spreads.yaml"), {}), _readings(bundled("readings")), own]
    if path.is_dir():
        return [_readings(path)]
    is_config = config.exists() and path.exists() and path.samefile(config)
    return [_spreads(path, (bundled_catalogue() if is_config else load_catalogue()).entries)]


def _spreads(path: Path, earlier: "dict[str, ResolvedSpread]") -> str:
    from divination.rules.spreads_file import read_spreads

    return f"{path}: {_counted(len(read_spreads(path, earlier)), 'spread')}, no faults."


def _readings(folder: Path) -> str:
    from divination.language.checks import check_folder

    languages = check_folder(folder)
    files = _counted(sum(map(len, languages.values())), "file")
    return f"{folder}: {files}{' in ' * bool(languages)}{', '.join(languages)}, no faults."


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
