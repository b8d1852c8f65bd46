"""What a question asks. The patterns are in a language's topics.yaml and cues.yaml."""

from dataclasses import dataclass

from divination.language.words import Words
from divination.question.asks import Asks
from divination.question.choice import between_people, find_options
from divination.question.form import FORMS, find_form, first_named
from divination.question.matter import find_matter, find_outcome
from divination.question.opinion import ALARM, DOUBT
from divination.question.parsed import has_own_patterns, parse
from divination.question.person import find_person, named_people
from divination.question.step import Steps
from divination.question.topic import SUBJECTS, TOPIC_OF, TOPICS, subject_for

__all__ = ["FORMS", "SUBJECTS", "TOPICS", "TOPIC_OF", "Classification", "classify"]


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


def classify(question: str, words: Words) -> Classification:
    """Understand a question, given the words of the language that it is written in."""
    lexicon, cues = words.get("topics"), words.get("cues")
    text, asking, opinion, subject, other = parsed = parse(question, words)
    steps = Steps(text, cues, asking, subject)
    options = find_options(text, cues["choice"], asking, steps, lexicon["form"]["fillers"])
    if not options.texts and text.find(cues["choice"]["invitations"]):
        options = between_people(text, named_people(text, words.get("people")), steps)
    outcome = find_outcome(text, cues, asking, subject, other)
    form = "choice" if options.texts else find_form(text, cues, asking, steps.asked, bool(outcome))
    step, step_kind = steps.taken(form)
    if form in ("should", "choice", "day"):
        outcome, other = None, False
    by_patterns = bool(outcome) or step_kind == "ordinary"

    asks = Asks(parsed, words.lang, has_own_patterns(words, "cues.outcomes", "cues.steps"))
    choice_kind, safe = None, False
    if step_kind == "tie" or (steps.unnamed and not step):
        outcome = None
    elif form == "choice":
        choice_kind, safe = asks.choice(options)
    elif form == "should" or step or (form == "yes-no" and not outcome and asks.is_step):
        step = None if steps.ominous else asks.step(step)
        step_kind = step and "ordinary"
        form = "should" if step and form == "yes-no" else form
    elif outcome := asks.outcome(outcome):
        subject = subject_for(cues["outcomes"].get(outcome, {}), subject)
        # A reading for the day must be new each day, so it is told from the cards' own passages.
        if outcome in words.get("cues.named.daily").get(form, ()):
            form, outcome = "day", None

    # Only the patterns and the model together can lessen a suspicion.
    everyday = by_patterns and bool(outcome or step) and not asks.is_doubtful
    suspect = opinion.concern >= (ALARM if everyday and outcome else DOUBT)
    hinted = not step and (steps.unnamed or (steps.ominous and not everyday))
    if (step or form == "choice") and text.signs(words.get("improper")):
        hinted, everyday = True, False

    matter = find_matter(text, cues, asking, subject) or cues["outcomes"].get(outcome, {}).get("of")
    person = find_person(text, words.get("people"), asking, subject)
    return Classification(
        topic=TOPIC_OF[subject],
        subject=subject,
        form=form,
        feared=form not in ("should", "choice", "day")
        and any(end - 1 in asking.words for _, end in text.signs(lexicon["feared"])),
        whose="other" if other else "own",
        person=person.pronoun,
        name=person.name,
        matter=matter,
        outcome=outcome,
        step=step,
        step_kind=step_kind,
        unclear_step=suspect or hinted,
        everyday=everyday,
        options=options.texts,
        options_safe=safe and not steps.ominous,
        choice_kind=choice_kind,
        blame=(form in ("who", "yes-no", "choice") and bool(text.signs(cues["blame"])))
        or (form == "who" and outcome in words.get("cues.named.blaming")),
        trifle=subject == "general" and bool(text.signs(cues["trifles"])),
        wants=first_named(text, cues["wants"], asking.words) if form == "open" else "",
        period=(first_named(text, cues["periods"]) or "today") if form == "day" else "",
    )
