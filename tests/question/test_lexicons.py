"""Whatever can be recognised has words, in both languages."""

import pytest

from divination.question import guess
from divination.question.classifier import SUBJECTS
from divination.question.weights import weight_table
from tests.question.hearing import WORDS, asked_files

CASES = {"en": {"nom"}, "ru": {"nom", "gen", "dat", "acc", "ins", "about"}}

pytestmark = pytest.mark.parametrize("lang", WORDS)


def test_every_id_has_words_and_is_shared(lang):
    words, files = WORDS[lang], set(asked_files(lang))
    for cues in (each.get("cues") for each in WORDS.values()):
        assert set(cues["matters"]) == set(words.get("matters")["things"])
        assert {f"{kind}/{name}" for kind in ("outcomes", "steps") for name in cues[kind]} <= files


def test_the_model_knows_exactly_the_files_that_there_are(lang):
    labels = weight_table(lang, guess.SPARSE_FILE).columns
    assert set(labels) - {guess.NONE} == set(asked_files(lang)) == set(asked_files("en"))


def test_cues_name_real_subjects_and_matters(lang):
    cues = WORDS[lang].get("cues")
    assert set(cues["subjects"]) <= set(SUBJECTS)
    for section in ("matters", "outcomes", "ties", "steps"):
        for name, entry in cues[section].items():
            assert set(entry.get("in", "").split()) <= set(SUBJECTS), name
            assert "of" not in entry or entry["of"] in cues["matters"], name


def test_nouns_have_every_case(lang):
    matters = WORDS[lang].get("matters")
    assert set(matters["subjects"]) == set(SUBJECTS) - {"general", "lost", "outside"}
    for name, noun in [*matters["subjects"].items(), *matters["things"].items()]:
        assert set(noun) - {"many"} == CASES[lang], name
