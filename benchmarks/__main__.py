"""`python -m benchmarks [strength|speed|messy|memory] [-s ID]` prints docs/odds.md's tables."""

from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import questions, speed, strength
from divination.rules.catalogue import bundled_catalogue

DEALS = {
    "handkerchief": 2_000,
    "russian": 8_000,
    "three-of-a-kind": 300,
    "pyramid": 300,
    "klondike": 200,
    "klondike-three": 200,
    "golf": 200,
    "freecell": 200,
    "spider-one": 100,
    "spider-two": 100,
    "mahjong": 100,
}


def show(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("|", " | ".join(headings), "|")
    print("|---" * len(headings) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()


def main(home: Path) -> None:
    parser = ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("part", nargs="?", choices=("strength", "speed", "messy", "memory"))
    parser.add_argument("-s", "--spread", action="append", help="only this one; may be repeated")
    parser.add_argument("--seed", type=int, default=2026, help="another seed gives fresh deals")
    options = parser.parse_args()
    catalogue, seed = bundled_catalogue(), options.seed
    chosen = [catalogue.find(name) for name in options.spread or ()]

    if options.part in (None, "strength"):
        names = [spread.id for spread in chosen] or DEALS
        show(strength.HEADINGS, (strength.row(name, DEALS.get(name, 50), seed) for name in names))
    if options.part in (None, "speed"):
        asks = {each.id: 30 if each.declared.principal else 20 for each in chosen or catalogue}
        rows = (speed.row(name, [speed.CLEAR] * n, seed, home) for name, n in asks.items())
        show(speed.HEADINGS, rows)
    if options.part in (None, "messy"):
        name, judged = (
            chosen[0].id if chosen else "handkerchief",
            questions.rows_of(questions.JUDGED),
        )
        asked = {e: [r["question"] for r in judged if r["lang"] == e][:40] for e in ("en", "ru")}
        rows = ((lang, *speed.row(name, each, seed, home)) for lang, each in asked.items())
        show(("Language", *speed.HEADINGS), rows)
    if options.part in (None, "memory"):
        name = chosen[0].id if chosen else "four-pile-omen"
        used = ((name, f"{n:,}", f"{speed.streaming(name, n, home):.1f}") for n in (1_000, 100_000))
        show(("Spread", "Deals through solve --decks", "Most memory, MB"), used)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
