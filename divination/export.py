"""A reading written to disk, in the format that the file's name asks for."""

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from divination.errors import BadInput
from divination.files.atomic import check_target, is_stream, write_atomically, write_errors
from divination.language.words import Words
from divination.messages import tr
from divination.reading.result import Reading

Format = Literal["md", "html", "svg", "png"]
FORMATS: dict[str, Format] = {".html": "html", ".htm": "html", ".svg": "svg", ".png": "png"}
# Any other name gets Markdown, as `notes.txt` and `/dev/stdout` should.
DOCUMENTS = ".pdf .ps .doc .docx .odt .rtf .pages .epub .tex .ppt .pptx .xhtml .mht .mhtml"
IMAGES = ".jpg .jpeg .gif .webp .bmp .tif .tiff .avif .heic .ico .eps .svgz"
DATA = ".json .jsonl .yaml .yml .xml .csv .tsv .xls .xlsx .zip .gz"
SLUG = 40  # characters of the question in a file's name


def export(
    reading: Reading,
    words: Words,
    target: str | Path,
    *,
    force: bool = False,
    picture: bool = False,
    options: Sequence[str] = (),
    markdown: str | None = None,
    notes: Sequence[tuple[str, Sequence[str]]] = (),
) -> list[Path]:
    """Write a file, or Markdown under a dated name in a folder. No cards, no files.

    `picture` adds an SVG beside the Markdown, and `markdown` is a page to write in place of a
    fresh one. `notes`, each a day and its lines, go on an HTML page. Gives the paths written.
    """
    if not reading.deals:
        return []
    check_export(target, force=force, picture=picture)
    path = _dated(Path(target), reading) if is_folder(target) else Path(target)
    beside = _beside(path) if picture else None
    content: str | bytes
    if (kind := format_of(path)) == "md" and markdown is not None:
        content = markdown
    else:
        link = beside.name if beside else None
        content = rendered(reading, words, kind, picture=link, options=options, notes=notes)
    if beside is None:
        _write(path, content, force)
        return [path]

    fresh = not beside.exists()
    # The picture goes first, so that a page never links to one that is not there.
    _write(beside, rendered(reading, words, "svg"), force)
    try:
        _write(path, content, force)
    except BaseException:
        if fresh:
            beside.unlink(missing_ok=True)
        raise
    return [path, beside]


def rendered(
    reading: Reading,
    words: Words,
    kind: Format,
    *,
    picture: str | None = None,
    options: Sequence[str] = (),
    notes: Sequence[tuple[str, Sequence[str]]] = (),
) -> str | bytes:
    """What a file of this format holds. Each view is imported only if it is needed."""
    if kind == "md":
        from divination.views import markdown

        return markdown.page(reading, words, picture=picture, options=options)
    if kind == "html":
        from divination.views import html

        return html.page(reading, words, options=options, notes=notes)
    from divination.views import png, svg

    drawn = svg.picture(reading, words)
    return png.png(drawn) if kind == "png" else drawn


def check_format(target: str | Path, *, picture: bool = False) -> None:
    """Refuse a format that cannot be written. It needs no reading, so can come before the deal."""
    if is_folder(target):
        return
    kind = format_of(Path(target))
    if picture and kind != "md":
        raise BadInput(tr("--picture goes beside a Markdown page, so it needs -o FILE.md."))
    if kind == "png":
        from divination.views.png import require_resvg

        require_resvg()


def check_export(target: str | Path, *, force: bool = False, picture: bool = False) -> None:
    """`check_format`, and then refuse a name that is taken or a folder that is not there."""
    check_format(target, picture=picture)
    if is_folder(target):
        return
    path = Path(target)
    for each in [path, _beside(path)] if picture else [path]:
        with write_errors(each):
            check_target(each, replace=force)
            each.parent.stat()


def format_of(path: Path) -> Format:
    suffix = path.suffix.lower()
    if suffix in DOCUMENTS.split():
        message = tr(
            "A reading cannot be written as {suffix}. Write {page}, open it in a browser, "
            "and print it to paper or to a PDF.",
            suffix=suffix,
            page=path.with_suffix(".html"),
        )
    elif suffix in IMAGES.split():
        message = tr(
            "A reading cannot be written as {suffix}. For a picture use .png or .svg, "
            "or write .html and print it from a browser.",
            suffix=suffix,
        )
    elif suffix in DATA.split():
        message = tr(
            "A reading cannot be written as {suffix}. Use .md, .html, .svg or .png, "
            "or --json for the data.",
            suffix=suffix,
        )
    else:
        return FORMATS.get(suffix, "md")
    raise BadInput(message)


def is_folder(target: str | Path) -> bool:
    """A folder that exists, or a name typed with a slash at its end."""
    return str(target).endswith(("/", os.sep)) or os.path.isdir(target)  # noqa: PTH112 (never raises)


def dated_name(reading: Reading, suffix: str) -> str:
    return f"{reading.date.isoformat()}-{slug(reading.question)}".rstrip("-") + suffix


def slug(question: str) -> str:
    """Letters, their marks, digits and hyphens, so that it is safe on any disk and in any link."""
    encoding = sys.getfilesystemencoding()
    text = unicodedata.normalize("NFC", re.sub("['’]", "", question.lower()))
    text = text.encode(encoding, "ignore").decode(encoding)
    kept = (letter if _is_in_words(letter) else " " for letter in text)
    name = "-".join("".join(kept).split())
    return name if len(name) <= SLUG else name[: SLUG + 1].rpartition("-")[0] or name[:SLUG]


def _is_in_words(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" and letter != "\ufe0f"  # an emoji's own mark


def _dated(folder: Path, reading: Reading) -> Path:
    """A name in the folder that no page and no picture has yet."""
    with write_errors(folder):
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / dated_name(reading, f"-{n}.md" if n > 1 else ".md") for n in count(1))
        return next(path for path in paths if not (path.exists() or _beside(path).exists()))


def _beside(path: Path) -> Path:
    with write_errors(path):
        stream = is_stream(path)
    if stream:
        raise BadInput(tr("A picture goes beside its page, and '{path}' is not a file.", path=path))
    return path.with_suffix(".svg")


def _write(path: Path, content: str | bytes, force: bool) -> None:
    with write_errors(path):
        write_atomically(path, content, replace=force)
