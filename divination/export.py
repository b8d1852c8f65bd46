"""A reading written to disk: the page, and beside it the picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from divination.errors import BadInput, DivinationError
from divination.files.atomic import check_target, is_stream, write_atomically
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views.markdown import page


def export(
    reading: Reading,
    words: Words,
    path: Path,
    *,
    force: bool = False,
    picture: bool = False,
    options: Sequence[str] = (),
) -> list[Path]:
    """Write the page and any picture, and give their paths. No cards, no files."""
    if not reading.deals:
        return []
    with write_errors(path):
        check_target(path, replace=force)
    if not picture:
        _write(path, page(reading, words, options=options), force)
        return [path]

    from divination.views import svg

    beside = _beside(path)
    with write_errors(beside):
        check_target(beside, replace=force)
        fresh = not beside.exists()
    text = page(reading, words, picture=beside.name, options=options)
    # The picture goes first, so that a page never links to one that is not there.
    _write(beside, svg.picture(reading, words), force)
    try:
        _write(path, text, force)
    except BaseException:
        if fresh:
            beside.unlink(missing_ok=True)
        raise
    return [path, beside]


def _beside(path: Path) -> Path:
    if is_stream(path):
        raise BadInput(f"A picture goes beside its page, and '{path}' is not a file.")
    if path.suffix.lower() == ".svg":
        raise BadInput(
            f"The page and its picture cannot both be '{path}'. Give the page a .md name."
        )
    return path.with_suffix(".svg")


def _write(path: Path, text: str, force: bool) -> None:
    with write_errors(path):
        write_atomically(path, text, replace=force)


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    """Turn a failure to write this path into a message that names the cause."""
    try:
        yield
    except FileExistsError:
        raise BadInput(f"'{path}' already exists. Add --force to replace it.") from None
    except OSError as error:
        causes: dict[type, str] = {
            IsADirectoryError: "it is a folder",
            FileNotFoundError: f"there is no folder '{path.parent}'",
            NotADirectoryError: f"'{path.parent}' is not a folder",
        }
        cause = causes.get(type(error)) or (error.strerror or str(error)).lower()
        raise DivinationError(f"Could not write '{path}': {cause}.") from error
