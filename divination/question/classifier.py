"""What a question asks. The patterns, in topics.yaml and cues.yaml, go first; then the model."""

from dataclasses import dataclass, replace

from divination.language.words import Words
from divination.question.asks import Asks
from divination.question.choice import Options, find_options
from divination.question.detail import Detail, find_detail
from divination.question.form import FORMS, find_form, first_named
from divination.question.matter import find_matter, find_outcome
from divination.question.opinion import ALARM, CALM, DOUBT
from divination.question.parsed import Parsed, has_own_patterns, parse
from divination.question.patterns import Section
from divination.question.person import find_person
from divination.question.step import Steps
from divination.question.topic import SUBJECTS, TOPIC_OF, TOPICS, subject_for

__all__ = ["FORMS", "SUBJECTS", "TOPICS", "TOPIC_OF", "Classification", "classify"]

_WITHOUT_OUTCOME = ("should", "choice", "day")
_TIES = {"go-back": "return", "another-chance": "return", "forgive": "peace"}


@dataclass(frozen=True)
class Classification:
    """What was understood. `outcome`, `step` and `choice_kind` name files, and `matter` a key."""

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
    step_kind: str | None = None  # "ordinary", or "tie" for keeping or ending a bond with someone
    unclear_step: bool = False  # it turns on an act that is unnamed, or that hints at harm
    everyday: bool = False  # the patterns and the model agree on an outcome or an ordinary step
    options: tuple[str, ...] = ()  # as typed
    options_safe: bool = False  # all are plain things or ordinary steps
    choice_kind: str | None = None
    blame: bool = False
    trifle: bool = False
    wants: str = ""  # of an open question: "why", "feelings", "how" or "what-ahead"
    period: str = ""  # of the day form: "today", "tomorrow", "week", "month" or "year"
    detail: Detail | None = None

    @property
    def tie(self) -> str:
        """Which decision about a person it is, if `step_kind` is "tie"."""
        return _TIES.get(
            self.step or "", "keep" if self.subject in ("friends", "family") else "stay"
        )

    @property
    def file(self) -> str:
        """The file of words for what was asked, or nothing if only its subject is known."""
        if self.step_kind == "tie":
            return f"ties/{self.tie}"
        if self.form == "choice":
            return f"choices/{self.choice_kind or 'any'}"
        if self.step:
            return f"steps/{self.step}"
        return f"outcomes/{self.outcome}" if self.outcome else ""


def classify(question: str, words: Words) -> Classification:
    """Understand a question, given the words of the language that it is written in."""
    cues, parsed = words.get("cues"), parse(question, words)
    text, asking = parsed.text, parsed.asking
    steps = Steps(text, cues, asking, parsed.subject)
    options = find_options(text, words, asking, steps)
    asks = Asks(parsed, words.lang, has_own_patterns(words, "cues.outcomes", "cues.steps"))

    by_patterns = _by_patterns(parsed, cues, steps, options)
    found = _with_model(by_patterns, asks, words, steps, options)
    found = _with_suspicion(found, by_patterns, parsed, asks, words, steps)

    form, subject, outcome = found.form, found.subject, found.outcome
    matter = find_matter(text, cues, asking, subject) or cues["outcomes"].get(outcome, {}).get("of")
    person = find_person(text, words.get("people"), asking, subject)
    fears = text.signs(words.get("topics.feared")) if form not in _WITHOUT_OUTCOME else []
    accuses = form in ("who", "yes-no", "choice") and bool(text.signs(cues["blame"]))
    return replace(
        found,
        topic=TOPIC_OF[subject],
        feared=any(end - 1 in asking.words for _, end in fears),
        person=person.pronoun,
        name=person.name,
        matter=matter,
        blame=accuses or (form == "who" and outcome in words.get("cues.named.blaming")),
        trifle=subject == "general" and bool(text.signs(cues["trifles"])),
        wants=first_named(text, cues["wants"], asking.words) if form == "open" else "",
        detail=find_detail(text, words.get(found.file).get("details", {})) if found.file else None,
        period=(first_named(text, cues["periods"]) or "today") if form == "day" else "",
    )


def _by_patterns(parsed: Parsed, cues: Section, steps: Steps, options: Options) -> Classification:
    text, asking, _, subject, anothers = parsed
    outcome = find_outcome(text, cues, asking, subject, anothers)
    form = "choice" if options.texts else find_form(text, cues, asking, steps.asked, bool(outcome))
    step, step_kind = steps.taken(form)
    if form in _WITHOUT_OUTCOME:
        outcome, anothers = None, False
    return Classification(
        subject=subject,
        form=form,
        whose="other" if anothers else "own",
        outcome=outcome,
        step=step,
        step_kind=step_kind,
        options=options.texts,
    )


def _with_model(
    found: Classification, asks: Asks, words: Words, steps: Steps, options: Options
) -> Classification:
    form = found.form
    if found.step_kind == "tie" or (steps.unnamed and not found.step):
        return replace(found, outcome=None)
    if form == "choice":
        kind, safe = asks.choice(options)
        return replace(found, choice_kind=kind, options_safe=safe and not steps.ominous)
    if form == "should" or found.step or (form == "yes-no" and not found.outcome and asks.is_step):
        step = None if steps.ominous else asks.step(found.step)
        form = "should" if step and form == "yes-no" else form
        return replace(found, form=form, step=step, step_kind=step and "ordinary")
    if not (outcome := asks.outcome(found.outcome, words.get("cues.outcomes"))):
        return replace(found, outcome=None)
    # A reading for the day must be new each day, so it is told from the cards' own passages.
    if outcome in words.get("cues.named.daily").get(form, ()):
        return replace(found, form="day", outcome=None)
    subject = subject_for(words.get("cues.outcomes").get(outcome, {}), found.subject)
    return replace(found, subject=subject, outcome=outcome)


def _with_suspicion(
    found: Classification,
    by_patterns: Classification,
    parsed: Parsed,
    asks: Asks,
    words: Words,
    steps: Steps,
) -> Classification:
    """Only the patterns and the model together can lessen a suspicion."""
    step, outcome, concern = found.step, found.outcome, parsed.opinion.concern
    struck_out = bool(by_patterns.step) and not step
    acts = step or found.form == "choice"
    if struck_out or (acts and parsed.text.signs(words.get("improper"))):
        return replace(found, unclear_step=True)
    known = bool(step or (outcome and outcome not in words.get("cues.named.vague")))
    agreed = bool(by_patterns.outcome) or by_patterns.step_kind == "ordinary"
    everyday = known and agreed and not asks.is_doubtful
    least = ALARM if everyday and outcome else CALM if asks.is_doubtful else DOUBT
    idiom = everyday or (known and concern < CALM)  # "I would die if he knew"
    hinted = not step and (steps.unnamed or (steps.ominous and not idiom))
    return replace(found, everyday=everyday, unclear_step=hinted or concern >= least)
