"""Which outcome, step or kind of choice is asked about, by a linear model beside the patterns.

The labels are the names of files in a language's folder, and `none`. A score of 1 is a typical
example of its label, and -1 has nothing to do with it.
"""

from collections.abc import Set
from math import sqrt

from divination.question.choice import Options
from divination.question.parsed import Parsed
from divination.question.weights import features, sparse_scores

FILE = "asks.tsv"
NONE = "none"  # which also has the grave questions, and the steps that must get no advice
_PATTERN = 0.3  # what a pattern's finding adds to a score
_LIKELY = -0.55  # the least score at which an outcome or a kind of choice is taken
_SURE = -0.35  # and a step, where a mistake would cost more
_LEAD = 0.3  # by which a step must also lead `none`


def ask_features(parsed: Parsed, hidden: Set[int] = frozenset()) -> dict[str, float]:
    text = parsed.text
    found = features(text, parsed.asking.words, hidden)
    found |= dict.fromkeys(text.classes(hidden), 1 / sqrt(len(text.spelt.keys() - hidden) or 1))
    return found | ({"<another's>": 0.5} if parsed.anothers else {})


class Asks:
    """Without a model, for a user's own language or patterns, the patterns' findings stand."""

    def __init__(self, parsed: Parsed, lang: str, patterns_first: bool) -> None:
        self._parsed, self._lang, self._patterns_first = parsed, lang, patterns_first
        self._scores = sparse_scores(ask_features(parsed), lang, FILE)

    def outcome(self, found: str | None) -> str | None:
        """`found` is the patterns' outcome."""
        name, score = self._best("outcomes", found)
        if not name or (found and self._patterns_first):
            return found
        if score > max(_LIKELY, self._scores[NONE]):
            return name
        return None if self._parsed.anothers or self.is_doubtful else found

    def step(self, found: str | None) -> str | None:
        """The patterns' step stands unless the model knows better or takes it for a risky one.

        Any other step must show in the clause that asks, without the back-story.
        """
        name, score = self._best("steps", found)
        if not name or (found and self._patterns_first):
            return found
        if found:
            if self._scores[NONE] > max(score, _SURE):
                return None
            return name if score > _SURE else found
        return name if self._is_sure(f"steps/{name}") else None

    @property
    def is_step(self) -> bool:
        """Whether a step is likelier than any outcome, though no word asks "should I"."""
        return self._best("steps")[1] > self._best("outcomes")[1] + _PATTERN

    @property
    def is_doubtful(self) -> bool:
        """Whether the question is more like the grave and risky ones than like any other."""
        return bool(self._scores) and self._scores[NONE] == max(self._scores.values()) > _SURE

    def choice(self, options: Options) -> tuple[str | None, bool]:
        """The kind of choice, and whether the cards may make it."""
        name, score = self._best("choices")
        plain = name is not None and not options.vague and self._is_sure(f"choices/{name}")
        return name if score > _LIKELY else None, (options.safe or plain) and not self.is_doubtful

    def _is_sure(self, label: str) -> bool:
        story = self._parsed.text.outside(self._parsed.asking.clause)
        alone = sparse_scores(ask_features(self._parsed, story), self._lang, FILE)
        return all(each[label] > max(_SURE, each[NONE] + _LEAD) for each in (self._scores, alone))

    def _best(self, folder: str, found: str | None = None) -> tuple[str | None, float]:
        """A pattern's finding counts for its narrower forms too, such as `feelings-in-work`."""
        narrower = (f"{found}-in-", f"{found}-for-")
        within = {
            name: score + _PATTERN * (name == found or name.startswith(narrower))
            for label, score in self._scores.items()
            if (name := label.removeprefix(f"{folder}/")) != label
        }
        return max(within.items(), key=lambda each: each[1], default=(None, -1.0))
