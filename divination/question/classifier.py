"""What a question asks. The patterns are in a language's topics.yaml and cues.yaml."""

from dataclasses import dataclass

from divination.language.words import Words, load_words
from divination.question.asking import find_asking
from divination.question.choice import find_options
from divination.question.form import FORMS, find_form, first_named
from divination.question.matter import find_matter, find_outcome, find_person, is_anothers
from divination.question.opinion import ALARM, DOUBT, opinion_of
from divination.question.patterns import Text
from divination.question.step import Steps
from divination.question.topic import SUBJECTS, TOPIC_OF, TOPICS, find_subject

__all__ = ["FORMS", "SUBJECTS", "TOPICS", "TOPIC_OF", "Classification", "classify"]


@dataclass(frozen=True)
class Classification:
    """What was understood. `matter`, `outcome` and `step` are keys in the files of those names."""

    topic: str = "general"
    subject: str = "general"
    form: str = "yes-no"
    feared: bool = False  # it names an outcome that the asker dreads
    whose: str = "own"  # or "other"
    person: str = ""  # "he" or "she", where the question shows whom it is about
    matter: str | None = None
    outcome: str | None = None
    step: str | None = None
    step_kind: str | None = None  # "ordinary", or "tie" for keeping or ending a bond with someone
    unclear_step: bool = False  # it turns on an act that is unnamed, or that hints at harm
    options: tuple[str, ...] = ()  # as typed
    options_safe: bool = False  # all are plain things or ordinary steps
    blame: bool = False
    trifle: bool = False
    wants: str = ""  # of an open question: "why", "feelings", "how" or "what-ahead"
    period: str = ""  # of the day form: "today", "tomorrow", "week", "month" or "year"


def classify(question: str, words: Words) -> Classification:
    """Understand a question, given the words of the language that it is written in."""
    lexicon, cues = words.get("topics"), words.get("cues")
    text = Text(question, lexicon, cues)
    asking = find_asking(text, lexicon["form"])
    opinion = opinion_of(question, words)
    subject = find_subject(
        text, lexicon, cues["subjects"], asking.words, opinion.scores, _has_own_patterns(words)
    )
    steps = Steps(text, cues, asking, subject)
    options = find_options(text, cues["choice"], asking, steps, lexicon["form"]["fillers"])
    other = is_anothers(text, cues["whose"], asking, subject)
    outcome = find_outcome(text, cues, asking, subject, other)
    form = "choice" if options.texts else find_form(text, cues, asking, steps.asked, bool(outcome))
    step, step_kind = steps.taken(form)
    if form in ("should", "choice", "day"):
        outcome, other = None, False
    matter = find_matter(text, cues, asking, subject) or cues["outcomes"].get(outcome, {}).get("of")
    suspect = opinion.concern >= (ALARM if outcome else DOUBT)
    unclear = step is None and (steps.unnamed or (steps.ominous and outcome is None))
    return Classification(
        topic=TOPIC_OF[subject],
        subject=subject,
        form=form,
        feared=form not in ("should", "choice", "day")
        and any(end - 1 in asking.words for _, end in text.signs(lexicon["feared"])),
        whose="other" if other else "own",
        person=find_person(text, cues["persons"], asking),
        matter=matter,
        outcome=outcome,
        step=step,
        step_kind=step_kind,
        unclear_step=unclear or suspect,
        options=options.texts,
        options_safe=options.safe and step_kind != "tie",
        blame=form in ("who", "yes-no", "choice") and bool(text.signs(cues["blame"])),
        trifle=subject == "general" and bool(text.signs(cues["trifles"])),
        wants=first_named(text, cues["wants"], asking.words) if form == "open" else "",
        period=(first_named(text, cues["periods"]) or "today") if form == "day" else "",
    )


def _has_own_patterns(words: Words) -> bool:
    """The weights know nothing of a user's patterns for subjects, so must not outvote them."""
    keys = ("topics.topics", "topics.classes", "cues.subjects", "cues.classes")
    return words.own is not None and any(
        words.get(key) != load_words(words.lang).get(key) for key in keys
    )
