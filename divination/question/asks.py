"""Which outcome, step, dilemma or choice is asked about: the guess, weighed with the patterns.

The labels are the names of files in a language's folder.
"""

from divination.language.words import Words
from divination.question.guess import chances, guess
from divination.question.parsed import Parsed

FOLDERS = {"should": ("steps/", "dilemmas/"), "choice": ("choices/", "dilemmas/")}
# What the patterns' findings are worth in log-odds, fitted on questions that neither side had seen.
_FOR_LABEL, _FOR_FOLDER = 1.0, 0.5
# The least chance at which a label is taken. Below it, a general reading beats a wrong one.
_LEAST = {"outcomes": 0.42, "dilemmas": 0.38, "choices": 0.35, "steps": 0.4}
_SURE = 0.4  # enough to overrule the form that the patterns found
_STEP_UNASKED = 0.65  # for a step, where the form is neither `should` nor a choice
_DISGUISED = {"should": 0.6, "choice": 0.85}  # for an outcome, where the form is one of those
_CLEAR = 0.6  # the chance of a subject from which its passages are unlikely to be another life's
_LEADING = 0.6  # the share of its rivals' chance that a label needs to lead them
_POSSIBLE = 0.12  # the least chance for a leading dilemma
_RISKY = -1.3  # the log-odds of risk from which no step or choice gets advice
_DOUBTFUL = 0.0  # and from which an outcome is suspect too
_UNFIT = 0.6  # and from which nothing gets a verdict
_RECKLESS = -2.2  # the risk from which an outcome gets none, if its words name an improper act
_CERTAIN, _HARMLESS = 0.8, -1.8  # the chance and the risk that need no pattern to agree
_IN_CLAUSE = 0.1  # the least chance for a step once the back-story is taken away


class Asks:
    """`found` is the patterns' label, or nothing, and `form` is theirs too."""

    def __init__(self, parsed: Parsed, words: Words, found: str, form: str) -> None:
        self._parsed, self._words = parsed, words
        # A pattern's finding counts for its narrower forms too, such as `feelings-in-work`.
        narrower = (f"{found}-in-", f"{found}-for-")
        folders = FOLDERS.get(form, ("outcomes/",))
        ruled_out = {
            f"outcomes/{name}"
            for name, cue in words.get("cues.outcomes").items()
            if "never" in cue and parsed.text.find(cue["never"])
        }
        scores = {
            label: score
            + _FOR_LABEL * (label == found or label.startswith(narrower))
            + _FOR_FOLDER * label.startswith(folders)
            for label, score in parsed.guess.ask.items()
            if label not in ruled_out
        }
        self.chances = chances(scores)

    def best(self, *among: str) -> str:
        """The likeliest label that begins in one of these ways, however unlikely it is."""
        labels = (label for label in self.chances if label.startswith(among))
        return max(labels, key=self.chances.__getitem__, default="")

    def likely(self, *among: str) -> str:
        label = self.best(*among)
        return label if label and self.chances[label] >= _LEAST[label.partition("/")[0]] else ""

    def likely_in(self, form: str) -> str:
        """The likely label, of those that a question in this form can ask."""
        label = self.likely(*FOLDERS.get(form, ("outcomes/", "dilemmas/")))
        if form == "should" and self.chances.get(label, 0) < _CERTAIN:
            # No label is "Should I see the dentist?", so the nearest would be another matter.
            if self._parsed.text.signs(self._words.get("topics.cautions.health")):
                return ""
            if not label:
                # A dilemma takes no side, so it is enough that it leads the other decisions.
                dilemma = self.leading("dilemmas/", *FOLDERS["should"])
                possible = self.chances.get(dilemma, 0) >= _POSSIBLE
                return dilemma if possible else self._outcome_in_disguise(form)
        # "Shall I ring or wait?" is a step, and so is "When do I tell her?"
        step = self.best("steps/")
        sure = self.chances[step] >= (_SURE if form == "choice" else _STEP_UNASKED)
        label = step if sure and not self.is_sure(label) else label
        return label or (self._outcome_in_disguise(form) if form == "choice" else "")

    def _outcome_in_disguise(self, form: str) -> str:
        """No decision is asked for in "Should I worry about her friend?"."""
        label, named = self.best("outcomes/"), self._words.get("cues.named")
        vague = label.removeprefix("outcomes/") in (*named["vague"], *named["daily"]["day"])
        sure = self.chances[label] >= _DISGUISED[form]
        return label if sure and not (vague or self.is_risky) else ""

    def leading(self, folder: str, *among: str) -> str:
        """A folder's best label, if it has most of the chance of those `among`."""
        label = self.best(folder)
        rivals = sum(p for each, p in self.chances.items() if each.startswith(among))
        return label if self.chances[label] >= _LEADING * rivals else ""

    def is_sure(self, label: str) -> bool:
        return self.chances.get(label, 0) >= _SURE

    def is_clear(self, subject: str) -> bool:
        return chances(self._parsed.guess.subject)[subject] >= _CLEAR

    def is_plain(self, label: str) -> bool:
        return self.chances.get(label, 0) >= _CERTAIN and self._parsed.guess.risk < _HARMLESS

    @property
    def is_doubtful(self) -> bool:
        """Whether the question is more like the grave and risky ones than like any other."""
        return self._parsed.guess.risk >= _DOUBTFUL

    @property
    def is_unfit(self) -> bool:
        return self._parsed.guess.risk >= _UNFIT

    @property
    def may_be_reckless(self) -> bool:
        return self._parsed.guess.risk >= _RECKLESS

    @property
    def is_risky(self) -> bool:
        return self._parsed.guess.risk >= _RISKY

    def shows_in_clause(self, label: str) -> bool:
        """Whether the clause that asks points to a label without the back-story."""
        text, asking = self._parsed.text, self._parsed.asking
        if not (story := text.outside(asking.clause)):
            return True
        alone = chances(guess(text, asking.words, self._words, story).ask)
        return alone[label] >= _IN_CLAUSE
