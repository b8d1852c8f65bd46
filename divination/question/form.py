"""The form of a question: what kind of answer it wants."""

from collections.abc import Mapping, Set

from divination.question.asking import Asking
from divination.question.patterns import Section, Text

FORMS = ("yes-no", "should", "choice", "when", "who", "where", "open", "day")
_FOUND = 1.8  # what the patterns' form is worth in log-odds


def find_form(text: Text, cues: Section, asking: Asking, of_step: bool, of_outcome: bool) -> str:
    """Any form but a choice, which its options show."""
    forms = cues["forms"]
    elsewhere = text.outside(asking.clause)
    if text.signs(forms["day"]):
        return "day"
    for form in ("open", "when", "who", "where"):
        if text.signs(forms[form], hidden=elsewhere):
            return form
    if of_step:
        return "should"
    if asking.evident:
        return "open" if asking.open else "yes-no"
    # What is left is a statement or a few bare words.
    return "yes-no" if of_outcome or text.signs(forms["yes-no"]) else "open"


def likeliest_form(guessed: Mapping[str, float], found: str, has_options: bool) -> str:
    forms = (form for form in FORMS if has_options or form != "choice")
    return max(forms, key=lambda form: guessed[form] + _FOUND * (form == found))


def first_named(text: Text, named: Section, within: Set[int] | None = None) -> str:
    """The first name that has a pattern in the question, or in those words of it."""
    hidden = set() if within is None else text.outside(within)
    return next((name for name, patterns in named.items() if text.find(patterns, hidden)), "")
