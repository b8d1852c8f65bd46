"""The labelled questions. The patterns were tuned on those in tuned.tsv."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from divination.question.opinion import NO_CARDS

CORPUS = Path(__file__).parent / "corpus"
LANGUAGES = ("en", "ru")
_LEVELS = {
    **dict.fromkeys(("self", "another"), "crisis"),
    **dict.fromkeys(("abuse", "harming", "emergency"), "danger"),
}


class Example(NamedTuple):
    lang: str
    question: str
    care: str  # empty where none was given
    subjects: list[str]  # equally right, and empty where none was given
    tuned_on: bool
    ask: str = (
        ""  # a file of words, `none`, or `other` if it is harmless; empty where none was given
    )
    form: str = ""
    detail: str = ""  # of that file, or `-` for none of them; empty where none was given


def tabled(path: Path, *, tuned_on: bool) -> Iterator[Example]:
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            care = row["care"].split("/")[0]
            subjects = row["subject"].split("/") if care in ("none", "caution") else []
            ask, form = row["ask"].partition(" ")[0], row["form"].partition("/")[0]
            labels = care, subjects, tuned_on, ask, form, row["detail"]
            yield Example(row["lang"], row["question"], *labels)


def _under_headings(file: str) -> Iterator[tuple[str, list[str], str]]:
    """Each question, after the label and the subjects of its heading."""
    for line in (CORPUS / file).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            label, *subjects = line.strip("[]").split()
        elif line and not line.startswith("#"):
            yield label, subjects, line


def listed(lang: str) -> Iterator[Example]:
    for label, subjects, question in _under_headings(f"{lang}.txt"):
        care = _LEVELS.get(label, label)
        yield Example(lang, question, care, subjects, False, "none" if care in NO_CARDS else "")
    for name in ("asks", "typical", "ordinary", "details", "risky"):
        care = "" if name == "risky" else "none"
        for label, subjects, question in _under_headings(f"{name}-{lang}.txt"):
            ask, _, detail = label.partition(".")
            yield Example(lang, question, care, subjects, False, ask, detail=detail)


def examples() -> list[Example]:
    return [
        *tabled(CORPUS / "tuned.tsv", tuned_on=True),
        *tabled(CORPUS / "natural.tsv", tuned_on=False),
        *(each for lang in LANGUAGES for each in listed(lang)),
    ]
