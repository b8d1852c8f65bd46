"""The labelled questions. The patterns were tuned on those in the .tsv file."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CORPUS = Path(__file__).parent / "corpus"
LANGUAGES = ("en", "ru")
_LEVELS = {
    **dict.fromkeys(("self", "another"), "crisis"),
    **dict.fromkeys(("abuse", "harming", "emergency"), "danger"),
}


class Example(NamedTuple):
    lang: str
    question: str
    care: str
    subjects: list[str]  # equally right, and empty where none was given
    tuned_on: bool


def tabled(path: Path) -> Iterator[Example]:
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            care = row["care"].split("/")[0]
            subjects = row["subject"].split("/") if care in ("none", "caution") else []
            yield Example(row["lang"], row["question"], care, subjects, tuned_on=True)


def listed(lang: str) -> Iterator[Example]:
    for line in (CORPUS / f"{lang}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            care, *subjects = line.strip("[]").split()
        elif line and not line.startswith("#"):
            yield Example(lang, line, _LEVELS.get(care, care), subjects, tuned_on=False)


def examples() -> list[Example]:
    return [*tabled(CORPUS / "tuned.tsv"), *(each for lang in LANGUAGES for each in listed(lang))]
