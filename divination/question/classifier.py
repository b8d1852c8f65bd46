"""What a question asks. The patterns, in topics.yaml and cues.yaml, go first; then the model."""

from divination.language.words import Words
from divination.question.asks import Asks
from divination.question.choice import Options, find_options
from divination.question.classification import Classification
from divination.question.detail import find_detail
from divination.question.form import FORMS, find_form, first_named
from divination.question.matter import find_matter, find_outcome
from divination.question.parsed import Parsed, has_own_patterns, parse
from divination.question.patterns import Section
from divination.question.person import find_person
from divination.question.revision import with_guess, with_suspicion
from divination.question.step import Steps
from divination.question.topic import SUBJECTS, TOPIC_OF, TOPICS

__all__ = ["FORMS", "SUBJECTS", "TOPICS", "TOPIC_OF", "Classification", "classify"]

_WITHOUT_OUTCOME = ("should", "choice", "day")


def classify(question: str, words: Words) -> Classification:
    """Understand a question, given the words of the language that it is written in."""
    cues, parsed = words.get("cues"), parse(question, words)
    text, asking = parsed.text, parsed.asking
    steps = Steps(text, cues, asking, parsed.subject)
    options = find_options(text, words, asking, steps, parsed.guess.is_choice)

    found = by_patterns = _by_patterns(parsed, cues, steps, options)
    asks = Asks(parsed, words, found.file, found.form)
    own = (found.outcome or found.step) and has_own_patterns(words, "cues.outcomes", "cues.steps")
    if asks.chances and not own:
        found = with_guess(found, parsed, asks, words, steps, options)
    found = with_suspicion(found, by_patterns, parsed, asks, words, steps)

    form, subject, outcome = found.form, found.subject, found.outcome
    if form == "who" and outcome and text.find(cues["me_or_them"]):
        form = "yes-no"  # a kind of person would be no answer
    matter = find_matter(text, cues, asking, subject) or cues["outcomes"].get(outcome, {}).get("of")
    person = find_person(text, words.get("people"), asking, subject)
    fears = text.signs(words.get("topics.feared")) if form not in _WITHOUT_OUTCOME else []
    detail = find_detail(parsed, found.file, words)
    accuses = form in ("who", "yes-no", "choice") and bool(text.signs(cues["blame"]))
    if form == "yes-no" and detail and text.find(cues["blame"]["own"]):
        accuses = False  # "Was it my fault?" asks for no name, and its detail answers it
    return found._replace(
        topic=TOPIC_OF[subject],
        form=form,
        feared=any(end - 1 in asking.words for _, end in fears),
        person=person.pronoun,
        name=person.name,
        matter=matter,
        blame=accuses or (form == "who" and outcome in words.get("cues.named.blaming")),
        trifle=outcome in words.get("cues.named.trifling")
        or (subject == "general" and bool(text.signs(cues["trifles"]))),
        wants=first_named(text, cues["wants"], asking.words) if form == "open" else "",
        detail=detail,
        period=(first_named(text, cues["periods"]) or "today") if form == "day" else "",
    )


def _by_patterns(parsed: Parsed, cues: Section, steps: Steps, options: Options) -> Classification:
    text, asking, subject, anothers = parsed.text, parsed.asking, parsed.subject, parsed.anothers
    outcome = find_outcome(text, cues, asking, subject, anothers)
    form = "choice" if options.texts else find_form(text, cues, asking, steps.asked, bool(outcome))
    dilemma = steps.dilemma(form)
    if form in _WITHOUT_OUTCOME or dilemma:
        outcome, anothers = None, False
    return Classification(
        subject=subject,
        form=form,
        whose="other" if anothers else "own",
        outcome=outcome,
        step=None if dilemma else steps.taken(form),
        dilemma=dilemma,
        options=options.texts,
        options_safe=options.safe,
    )
