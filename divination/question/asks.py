"""Which outcome, step or kind of choice is asked about, by a linear model beside the patterns.

The labels are the names of files in a language's folder, and `none`. A score of 1 is a typical
example of its label, and -1 has nothing to do with it.
"""

from collections.abc import Set
from math import sqrt

from divination.question.choice import Options
from divination.question.parsed import Parsed
from divination.question.patterns import Section
from divination.question.weights import features, sparse_scores

FILE = "asks.tsv"
NONE = "none"  # which also has the grave questions, and the steps that must get no advice
_FEWEST_WORDS = 3  # the model makes far too much of a bare "yes?" or "again?"
_PATTERN = 0.1  # what a pattern's finding adds to a score
# Below this score a guess is wrong half the time, and a general reading beats a wrong one.
_LIKELY = -0.5
_POSSIBLE = -0.75  # for what has other evidence too
_LEAD = 0.3  # by which a step must lead `none`, or any outcome if no word asks "should I"


def ask_features(parsed: Parsed, hidden: Set[int] = frozenset()) -> dict[str, float]:
    text = parsed.text
    found = features(text, parsed.asking.words, hidden)
    found |= dict.fromkeys(text.classes(hidden), 1 / sqrt(len(text.spelt.keys() - hidden) or 1))
    return found | ({"<another's>": 0.5} if parsed.anothers else {})


def subject_feature(subject: str) -> str:
    """Its weights are not trained with the rest: they say how usual the subject is for a label."""
    return f"<subject {subject}>"


class Asks:
    """Without a model, for a user's own language or patterns, the patterns' findings stand."""

    def __init__(self, parsed: Parsed, lang: str, patterns_first: bool) -> None:
        self._parsed, self._lang, self._patterns_first = parsed, lang, patterns_first
        found = ask_features(parsed) | {subject_feature(parsed.subject): 1.0}
        enough = sum(word.isalpha() for word in parsed.text.spelt.values()) >= _FEWEST_WORDS
        self._scores = sparse_scores(found, lang, FILE) if enough else {}

    def outcome(self, found: str | None, cues: Section) -> str | None:
        """`found` is the patterns' outcome. One whose `never` patterns are met is ruled out."""
        for each, cue in cues.items():
            if "never" in cue and self._parsed.text.find(cue["never"]):
                self._scores.pop(f"outcomes/{each}", None)
        name, score = self._best("outcomes", found)
        if not name or (found and self._patterns_first):
            return found
        if self.is_doubtful:
            return None
        if score > _LIKELY:
            return name
        possible = self._scores.get(f"outcomes/{found}", -1) > _POSSIBLE
        return found if possible and not self._parsed.anothers else None

    def step(self, found: str | None) -> str | None:
        """The patterns' step stands unless the model knows better or takes it for a risky one."""
        name, score = self._best("steps", found)
        if not name or (found and self._patterns_first):
            return found
        if found:
            return None if self.is_doubtful else name if score > _LIKELY else found
        return name if self._is_sure(f"steps/{name}") else None

    def choice(self, options: Options) -> tuple[str | None, bool]:
        """The kind of choice, and whether the cards may make it."""
        name, score = self._best("choices")
        plain = name is not None and not options.vague and self._is_sure(f"choices/{name}")
        return name if score > _POSSIBLE else None, (options.safe or plain) and not self.is_doubtful

    @property
    def is_step(self) -> bool:
        """Whether a step is likelier than any outcome, though no word asks "should I"."""
        return self._best("steps")[1] > self._best("outcomes")[1] + _LEAD

    @property
    def is_doubtful(self) -> bool:
        """Whether the question is more like the grave and risky ones than like any other."""
        return bool(self._scores) and self._scores[NONE] == max(self._scores.values()) > _LIKELY

    def _is_sure(self, label: str) -> bool:
        """It must also show in the clause that asks, without the back-story."""
        story = self._parsed.text.outside(self._parsed.asking.clause)
        alone = sparse_scores(ask_features(self._parsed, story), self._lang, FILE)
        in_clause = alone[label] > max(_POSSIBLE, alone[NONE])
        return in_clause and self._scores[label] > max(_LIKELY, self._scores[NONE] + _LEAD)

    def _best(self, folder: str, found: str | None = None) -> tuple[str | None, float]:
        """A pattern's finding counts for its narrower forms too, such as `feelings-in-work`."""
        narrower = (f"{found}-in-", f"{found}-for-")
        within = {
            name: score + _PATTERN * (name == found or name.startswith(narrower))
            for label, score in self._scores.items()
            if (name := label.removeprefix(f"{folder}/")) != label
        }
        return max(within.items(), key=lambda each: each[1], default=(None, -1.0))
