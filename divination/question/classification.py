"""What was understood of a question, as plain data."""

from typing import NamedTuple

from divination.question.detail import Detail


class Classification(NamedTuple):
    """What was understood. `outcome`, `step`, `dilemma` and `choice_kind` name files."""

    topic: str = "general"
    subject: str = "general"
    form: str = "yes-no"
    feared: bool = False  # it names an outcome that the asker dreads
    whose: str = "own"  # or "other"
    person: str = ""  # "he" or "she", where the question shows whom it is about
    name: str = ""  # what the answer may call them
    matter: str | None = None
    outcome: str | None = None
    step: str | None = None
    dilemma: str | None = None  # a weighty decision, on which the cards show both sides
    unclear_step: bool = False  # it turns on an act that is unnamed, or that hints at harm
    likely_step: str | None = None  # an ordinary one, which only the back-story shows
    calm: bool = False  # neither the word lists nor the models suspect any harm in it
    everyday: bool = False  # the patterns and the model agree on an outcome or an ordinary step
    options: tuple[str, ...] = ()  # as typed
    options_safe: bool = False  # all are plain things or ordinary steps
    choice_kind: str | None = None
    blame: bool = False
    trifle: bool = False
    unrecognised: bool = False  # a "will" or "when" question of which not even the subject is clear
    wants: str = ""  # of an open question: "why", "feelings", "how" or "what-ahead"
    period: str = ""  # of the day form, such as "today", "friday" or "year"
    detail: Detail | None = None

    @property
    def detail_key(self) -> str:
        """The key of the detail's words, or nothing."""
        return f"{self.file}.details.{self.detail.key}" if self.detail else ""

    @property
    def file(self) -> str:
        """The file of words for what was asked, or nothing if only its subject is known."""
        if self.dilemma:
            return f"dilemmas/{self.dilemma}"
        if self.form == "choice":
            return f"choices/{self.choice_kind or 'any'}"
        if self.step:
            return f"steps/{self.step}"
        return f"outcomes/{self.outcome}" if self.outcome else ""
