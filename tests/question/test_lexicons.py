"""Whatever can be recognised has words, in both languages."""

import pytest

from divination.question.classifier import SUBJECTS
from tests.question.hearing import WORDS

ANSWERS = ("yes", "almost", "not-yet", "no")
CASES = {"en": {"nom"}, "ru": {"nom", "gen", "dat", "acc", "ins", "about"}}

pytestmark = pytest.mark.parametrize("lang", WORDS)


def test_every_id_has_words_and_is_shared(lang):
    words = WORDS[lang]
    for cues in (each.get("cues") for each in WORDS.values()):
        assert set(cues["matters"]) == set(words.get("matters")["things"])
        assert set(cues["outcomes"]) == set(words.get("outcomes"))
        assert {*cues["steps"], *cues["ties"]} == set(words.get("steps"))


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


def test_outcomes_answer_every_way_for_every_person(lang):
    words = WORDS[lang]
    for name, outcome in words.get("outcomes").items():
        assert outcome.keys() == WORDS["en"].get("outcomes")[name].keys(), name
        assert len(outcome["advice"].split()) < 18, name
        for answer in ANSWERS:
            assert len(set(outcome[answer])) == len(outcome[answer]) >= 2, name
            for n in range(len(outcome[answer])):
                for person in words.get("matters.persons").values():
                    said = words.say(f"outcomes.{name}.{answer}.{n}", person=person)
                    assert said[0].isupper(), said
                    assert len(said.split()) <= 14, said


def test_steps_have_a_name_and_advice(lang):
    for name, step in WORDS[lang].get("steps").items():
        assert step.keys() - {"weighty"} == {"doing", "advice"}, name
        assert step.keys() == WORDS["en"].get("steps")[name].keys(), name
