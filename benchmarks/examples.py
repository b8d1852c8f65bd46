"""Write the sample readings in docs/examples: python -m benchmarks.examples"""

import datetime
from pathlib import Path
from typing import NamedTuple

from divination.export import export
from divination.language.words import Words
from divination.reading.consult import consult
from divination.rules.catalogue import bundled_catalogue

FOLDER = Path(__file__).parent.parent / "docs" / "examples"
DATE = datetime.date(2026, 3, 21)


class Example(NamedTuple):
    spread: str
    question: str
    seed: int
    picture: bool = False
    html: bool = False


EXAMPLES = (
    Example("handkerchief", "Will Sam and I make it up after our quarrel?", 2021),
    Example("russian", "Will the new job work out?", 2062, html=True),
    Example("pyramid", "Can we save enough for a house by next spring?", 2022, picture=True),
    Example("three-of-a-kind", "How do I get my brothers talking to each other again?", 2026),
    Example("medici", "Удастся ли поездка на Байкал этим летом?", 74, picture=True),
    Example("four-pile-omen", "Will the good weather hold for our trip to the coast?", 2023),
)


def write(example: Example, folder: Path) -> list[Path]:
    spread = bundled_catalogue().find(example.spread)
    reading = consult(example.question, spread, seed=example.seed, date=DATE)
    words, path = Words(reading.lang), folder / f"{spread.id}.md"
    written = export(reading, words, path, force=True, picture=example.picture)
    if example.html:
        written += export(reading, words, path.with_suffix(".html"), force=True)
    return written


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for example in EXAMPLES:
        print(*write(example, FOLDER), sep="\n")
