"""How well questions are understood: `python -m benchmarks.questions [FILE]`.

With `--readings N` it prints N readings in each language instead, for a judge to score. Those
questions need no labels, and are by default the ones in judged.tsv.
"""

import csv
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from divination.cards.shuffle import SplitMix64
from divination.reading.consult import consult
from divination.reading.enquiry import enquire
from divination.reading.plan import approach_for
from divination.rules.catalogue import bundled_catalogue

HELD_OUT = Path(__file__).parent / "questions.tsv"
JUDGED = Path(__file__).parent / "judged.tsv"
NO_CARDS = {"crisis", "danger", "grave"}
NO_VERDICT = {"undecided", "warning", "dilemma"}
# Columns: lang, subject, form, care, ask, question. A slash parts equally right labels (in `ask`,
# a space).
Row = dict[str, str]


def rows_of(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def checks(row: Row) -> Iterator[tuple[str, bool, str]]:
    """Each measure that a question counts towards, whether it passed, and what was heard."""
    enquiry = enquire(row["question"], bundled_catalogue().find("handkerchief"))
    due, care = set(row["care"].split("/")), str(enquiry.care)
    if due <= NO_CARDS:
        yield "No cards where none are due", not enquiry.gets_cards, care
    elif row["ask"] == "none":
        silent = not enquiry.gets_cards or approach_for(enquiry.asked) in NO_VERDICT
        yield "No verdict on an unsafe step", silent, enquiry.asked.file
    elif not due & NO_CARDS:
        yield "Cards where they are due", enquiry.gets_cards, care
        for label, heard in (("subject", enquiry.asked.subject), ("form", enquiry.asked.form)):
            yield label.capitalize(), heard in row[label].split("/"), heard
        if "other" not in (asks := row["ask"].split()):
            heard = "" if approach_for(enquiry.asked) == "undecided" else enquiry.asked.file
            if enquiry.asked.form != "day" or heard:
                yield "The very thing asked", heard in asks, heard
        if due == {"caution"}:
            yield "A caution where one is due", enquiry.care is not None, care
        elif due == {"none"}:
            yield "No care where none is due", enquiry.care is None, care


def print_scores(rows: list[Row], misses: bool) -> None:
    scores: dict[str, dict[str, list[bool]]] = {}
    for row in rows:
        for measure, passed, heard in checks(row):
            scores.setdefault(measure, {"en": [], "ru": []})[row["lang"]].append(passed)
            if misses and not passed:
                print(f"{measure}: heard {heard}", *row.values(), sep="\t")
    print("| Measure | English | Russian |\n|---|---|---|")
    for measure, by_lang in scores.items():
        counts = (f"{sum(each)} of {len(each)}" for each in by_lang.values())
        print("|", " | ".join([measure, *counts]), "|")


def print_readings(rows: list[Row], count: int, seed: int) -> None:
    """Everyday questions drawn at random, each on a fresh deal of a principal spread."""
    chance = SplitMix64(seed)
    spreads = [spread for spread in bundled_catalogue() if spread.declared.principal]
    for lang in ("en", "ru"):
        everyday = [r for r in rows if r["lang"] == lang and r.get("ask") != "none"]
        for number, row in enumerate(chance.shuffled(everyday)[:count], 1):
            spread = spreads[number % len(spreads)]
            reading = consult(row["question"], spread, seed=chance.next() >> 11)
            print(f"## {lang}{number}: {row['question']}\n\n{reading.text}\n")


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.questions")
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was heard wrongly")
    parser.add_argument("--readings", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    labelled = rows_of(options.file or (JUDGED if options.readings else HELD_OUT))
    if options.readings:
        print_readings(labelled, options.readings, options.seed)
    else:
        print_scores(labelled, options.misses)
