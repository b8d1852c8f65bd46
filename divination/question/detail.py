"""The particular case that a question describes, among those listed for the thing asked."""

from typing import NamedTuple

from divination.language.words import Words
from divination.question.encoding import Scores, encoded
from divination.question.guess import chances
from divination.question.parsed import Parsed
from divination.question.patterns import Section, Text

PLAIN = "-"  # the models' label for none of a file's details
_LEAST = 0.25  # the least chance at which one is taken that no pattern found


class _Worth(NamedTuple):
    """What each finding is worth in log-odds, fitted on questions that no model had seen."""

    vectors: float
    encoder: float
    shown: float  # one of the detail's patterns occurs


_QUICK, _FULL = _Worth(1.1, 0, 2.6), _Worth(0.78, 0.3, 2.4)


class Detail(NamedTuple):
    key: str  # under `details`, in the file of the thing asked
    name: str = ""  # what its lines call the thing mentioned, if it has `names`
    warns: bool = False  # no answer should encourage it, so it has a `warning` for a headline


def find_detail(parsed: Parsed, file: str, words: Words) -> Detail | None:
    """A user's patterns go first, then the warnings. The models choose among the rest."""
    details: Section = words.get(file).get("details", {}) if file else {}
    shown = shown_details(parsed.text, details)
    own = {key for key in details if _has_own_patterns(file, key, words)} if words.own else set()
    first = min(shown.values(), key=lambda e: (e.key not in own, not e.warns), default=None)
    guessed = parsed.guess.details(file)
    if not guessed or (first and (first.warns or first.key in own)):
        return first
    # The encoder adds too little here to be worth loading for this alone.
    labels = encoded(parsed.question, words.lang)["detail"] if parsed.guess.by_encoder else {}
    heard = {key: labels[label] for key in guessed if (label := f"{file}.{key}") in labels}
    odds = _chances(_FULL if heard else _QUICK, guessed, heard, shown)
    # A detail with `names` cannot be said without one, and only its patterns give that.
    nameless = (key for key, each in details.items() if not each.keys() & {"names", "warning"})
    likely = {key: Detail(key) for key in nameless if odds.get(key, 0) >= _LEAST and key not in own}
    candidates = {PLAIN: None, **likely, **shown}
    best = max(candidates, key=lambda key: odds.get(key, 0))
    # One that the models were never taught adds only a note, so its patterns are enough.
    return candidates[best] or next((shown[key] for key in shown if key not in odds), None)


def shown_details(text: Text, details: Section) -> dict[str, Detail]:
    """Those whose patterns occur anywhere, back-story included, in the order listed."""
    shown = {}
    for key, detail in details.items():
        for name, patterns in (detail.get("names") or {"": detail.get("signs")}).items():
            if text.signs({"signs": patterns, "unless": detail.get("unless")}):
                shown[key] = Detail(key, name, "warning" in detail)
                break
    return shown


def _chances(worth: _Worth, guessed: Scores, heard: Scores, shown: dict[str, Detail]) -> Scores:
    least = min(heard.values(), default=0)
    scores = {
        key: worth.vectors * score
        + worth.encoder * heard.get(key, least)
        + worth.shown * (key in shown)
        for key, score in guessed.items()
    }
    return chances(scores)


def _has_own_patterns(file: str, key: str, words: Words) -> bool:
    detail = f"{file}.details.{key}"
    names = (f"names.{name}" for name in words.get(detail).get("names", ()))
    return any(words.is_own(f"{detail}.{place}") for place in ("signs", "unless", *names))
