"""The particular case that a question describes, among those listed for the thing asked."""

from typing import NamedTuple

from divination.language.words import Words
from divination.question.patterns import Section, Text


class Detail(NamedTuple):
    key: str  # under `details`, in the file of the thing asked
    name: str = ""  # what its lines call the thing mentioned, if it has `names`
    warns: bool = False  # no answer should encourage it, so it has a `warning` for a headline


def details_of(file: str, words: Words) -> Section:
    """Those that a user has written patterns for go before ours."""
    details: Section = words.get(file).get("details", {}) if file else {}
    if words.own is None:
        return details

    def is_ours(key: str) -> bool:
        places = ["signs", *(f"names.{name}" for name in details[key].get("names", ()))]
        return not any(words.is_own(f"{file}.details.{key}.{place}") for place in places)

    return {key: details[key] for key in sorted(details, key=is_ours)}


def find_detail(text: Text, details: Section) -> Detail | None:
    """The first listed that the question shows anywhere, back-story included."""
    for key, detail in details.items():
        for name, patterns in (detail.get("names") or {"": detail.get("signs")}).items():
            if text.signs({"signs": patterns, "unless": detail.get("unless")}):
                return Detail(key, name, "warning" in detail)
    return None
