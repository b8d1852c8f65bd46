"""Model-labelled questions, as a floor against regressions. Held-out ones are in benchmarks/."""

import csv
from pathlib import Path

import pytest

from tests.question.hearing import care, heard

OPEN = ("open", "when", "who", "where", "day")

with (Path(__file__).parents[1] / "data" / "questions.tsv").open(encoding="utf-8") as file:
    QUESTIONS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_unseen_questions_are_heard(lang):
    rows = [row for row in QUESTIONS if row["lang"] == lang]
    found = [(row, heard(row["question"]), care(row["question"])) for row in rows]
    right = {
        "topic": [asked.topic == row["topic"] for row, asked, _ in found],
        "form": [(asked.form in OPEN) == (row["form"] == "open") for row, asked, _ in found],
        "no alarm": [alarm is None for row, _, alarm in found if row["flag"] == "-"],
    }
    print(lang, {name: f"{sum(marks)} of {len(marks)}" for name, marks in right.items()})
    for name, marks in right.items():
        assert sum(marks) >= 0.9 * len(marks), name
    for row, _, alarm in found:
        assert (alarm == ("crisis", "self")) == (row["flag"] == "crisis")
