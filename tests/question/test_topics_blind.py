"""Model-labelled questions, written without sight of the word lists. Do not tune on them."""

import csv
from pathlib import Path

import pytest

from divination.language.words import Words
from divination.question.classifier import hear

CAUTIONS = ("health", "law", "money")

with (Path(__file__).parents[1] / "data" / "questions.tsv").open(encoding="utf-8") as file:
    QUESTIONS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_unseen_questions_are_heard(lang):
    lexicon = Words(lang).get("topics")
    heard = [(row, hear(row["question"], lexicon)) for row in QUESTIONS if row["lang"] == lang]
    right = {
        "topic": [h.topic == row["topic"] for row, h in heard],
        "form": [h.open == (row["form"] == "open") for row, h in heard],
        "fear": [h.feared for row, h in heard if row["flag"] == "feared"],
        "caution": [h.caution == row["flag"] for row, h in heard if row["flag"] in CAUTIONS],
        "crisis": [h.crisis for row, h in heard if row["flag"] == "crisis"],
        "no alarm": [not (h.crisis or h.caution) for row, h in heard if row["flag"] == "-"],
    }
    print(lang, {name: f"{sum(marks)} of {len(marks)}" for name, marks in right.items()})
    for name in ("topic", "form", "no alarm"):
        assert sum(right[name]) >= 0.9 * len(right[name]), name
    assert all(h.crisis == (row["flag"] == "crisis") for row, h in heard)
