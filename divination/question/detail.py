"""The particular case that a question describes, among those listed for the thing asked."""

from typing import NamedTuple

from divination.question.patterns import Section, Text, words_in


class Detail(NamedTuple):
    key: str  # under `details`, in the file of the thing asked
    name: str = ""  # what its lines call the thing mentioned, if it has `names`


def find_detail(text: Text, details: Section) -> Detail | None:
    """The first listed that the question shows anywhere, back-story included."""
    for key, detail in details.items():
        hidden = words_in(text.find(detail.get("unless")))
        for name, patterns in (detail.get("names") or {"": detail["signs"]}).items():
            if text.find(patterns, hidden):
                return Detail(key, name)
    return None
