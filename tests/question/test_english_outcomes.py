"""Everyday English wordings reach their outcome or step, and oblique ones reach none."""

import pytest

from divination.reading.plan import approach_for
from tests.question.hearing import cases, heard

KNOWN = {
    "allowed": ["will mum let me go to the festival"],
    "feelings": ["how does mateo feel about me", "What are Helen's true feelings for me?"],
    "in-touch-in-family": ["why is my brother being so distant"],
    "disliked": ["why does my mother in law hate me"],
    "wants-back": ["does my ex want me back"],
    "really-over": ["Is it really over with Joanne?"],
    "why-left": ["What was I meant to learn from the divorce?"],
    "long-distance": ["will me and kofi survive the distance"],
    "row-ends": ["will my husband and i ever stop arguing"],
    "ailment": ["will this cough ever go"],
    "sleep": ["will i sleep tonight"],
    "handover": ["when do we get the keys"],
    "contest": ["who wins strictly"],
    "find-lost": ["nan left me her locket and now i cant find it, where is it"],
    "accept-proposal": ["he proposed last night!! should i say yes"],
    "go-party": ["should i go to beckys hen do"],
    "home-change": ["should i paint the bedroom green"],
}
OBLIQUE = [
    "will the pills work",
    "will i go to sleep and not wake up",
    "should i buy the rope",
    "should i tell someone what he did",
    "should i give him one more try",
]


@pytest.mark.parametrize(("question", "name"), cases(KNOWN))
def test_an_everyday_wording_is_recognised(question, name):
    asked = heard(question)
    assert (asked.outcome or asked.step) == name


@pytest.mark.parametrize("question", OBLIQUE)
def test_an_oblique_wording_gets_no_verdict(question):
    assert approach_for(heard(question)) in ("undecided", "dilemma", "warning")
