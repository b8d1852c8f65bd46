"""The step that a question asks about taking.

The cards advise on a step only if it is recognised, so this errs towards recognising nothing: a
step must follow the words that ask about it, and nothing in the question may hint at harm.
"""

from collections.abc import Set

from divination.question.asking import Asking
from divination.question.patterns import Section, Text, words_in
from divination.question.topic import belongs

TIES = (
    "stay",
    "return",
    "peace",
    "keep",
    "wait",
    "red-flag",
)  # the dilemmas that are about a person
_DILEMMAS = {"go-back": "return", "another-chance": "return", "forgive": "peace"}  # by pattern


class Steps:
    def __init__(self, text: Text, cues: Section, asking: Asking, subject: str) -> None:
        self._text, self._cues, self._subject = text, cues, subject
        should = cues["should"]
        self._elsewhere = text.outside(asking.words)
        self._between = words_in(text.find(should["between"]))
        self.leads = text.signs(should, "leads", self._elsewhere)
        inverted = text.signs(should, "inverted", self._elsewhere)
        self._heads = {end for _, end in self.leads} | {start for start, _ in inverted}
        self.ominous = bool(text.signs(cues["ominous"]))
        self.unnamed = bool(text.signs(cues["unnamed"], hidden=self._elsewhere))
        bare = text.signs(should, "signs", self._elsewhere)
        self.asked = bool(bare or self._heads) and not (asking.open and not bare)

    def dilemma(self, form: str) -> str | None:
        """The decision that is asked about, if it is whether to keep or end a tie with a person."""
        if form in ("should", "choice") or (form == "when" and self._heads):
            for name, tie in self._cues["ties"].items():
                if belongs(self._subject, tie) and self._text.signs(tie, hidden=self._elsewhere):
                    kin = self._subject in ("friends", "family")
                    return _DILEMMAS.get(name, "keep" if kin else "stay")
        return None

    def taken(self, form: str) -> str | None:
        return self.starting(self._heads, self._elsewhere) if form in ("should", "when") else None

    def starting(self, heads: Set[int], hidden: Set[int]) -> str | None:
        """The ordinary step that begins at one of these words, little words aside."""
        if self.ominous or not heads:
            return None
        starts = set(heads)
        for place in sorted(self._between):
            if place in starts:
                starts.add(place + 1)
        found = [
            (start, rank, name)
            for rank, (name, step) in enumerate(self._cues["steps"].items())
            if belongs(self._subject, step)
            for start, _ in self._text.signs(step, hidden=hidden)
            if start in starts
        ]
        return min(found)[-1] if found else None
