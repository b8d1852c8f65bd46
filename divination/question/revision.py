"""Revising what the patterns found: by the models' guess, and then by any sign of harm."""

from divination.language.words import Words
from divination.question.asks import FOLDERS, Asks
from divination.question.choice import Options
from divination.question.classification import Classification
from divination.question.form import FORMS, likeliest_form
from divination.question.opinion import ALARM, CALM, DOUBT
from divination.question.parsed import Parsed, has_own_patterns
from divination.question.step import TIES, Steps
from divination.question.topic import TOPIC_OF, subject_for

_BOTH = -0.5  # the mean of the two models' log-odds from which a known outcome gets no verdict


def with_guess(
    found: Classification, parsed: Parsed, asks: Asks, words: Words, steps: Steps, options: Options
) -> Classification:
    form = likeliest_form(parsed.guess.form, found.form, bool(options.texts))
    if has_own_patterns(words, "topics.form", "cues.forms", "cues.should"):
        form = found.form
    if found.dilemma:
        # No guess may turn a decision about a person into a step that the cards advise on.
        tie = _name(asks.best(*(f"dilemmas/{each}" for each in TIES)))
        return found._replace(dilemma=tie, form=form if form in FOLDERS else found.form)
    if steps.unnamed and not found.step:
        return found._replace(outcome=None, options_safe=False)
    label = asks.likely_in(form)
    folder, name = label.partition("/")[0], _name(label)
    heard = Classification(subject=found.subject, whose=found.whose, form=form)
    deciding = found.form in FOLDERS
    # An answer about an outcome that may hide any trouble could be taken as advice on a step.
    overrules = asks.is_sure(label) and not (deciding and name in words.get("cues.named.vague"))
    if folder == "outcomes" and (overrules or not (deciding or asks.is_doubtful)):
        if form in FOLDERS:
            # If both the patterns and the model took it for a decision, it gets no verdict.
            guessed = max(FORMS, key=parsed.guess.form.__getitem__)
            heard = heard._replace(form="open" if guessed in FOLDERS else guessed)
        return _about_outcome(heard, name, words)
    if folder == "dilemmas" and (name in TIES or not asks.is_unfit):
        return heard._replace(dilemma=name, options=found.options)
    ordinary = not (steps.ominous or asks.is_risky)
    # "Shall I get the grey kitten or the ginger one?" does not ask whether to get a kitten.
    step = folder == "steps" and (options.vague or not options.safe)
    if step and ordinary and (name == found.step or asks.shows_in_clause(label)):
        return heard._replace(form="when" if form == "when" else "should", step=name)
    if options.texts:
        kind = asks.likely("choices/")
        plain = bool(kind) and not options.vague
        safe = ordinary and (options.safe or (plain and asks.shows_in_clause(kind)))
        kind = kind or asks.leading("choices/", "choices/")
        return found._replace(choice_kind=_name(kind), options_safe=safe and form in FOLDERS)
    if ordinary and (between := _unnamed_pair(parsed, asks, words)):
        pair = tuple(words.get("cues.choice.pair.options"))
        return heard._replace(form="choice", choice_kind=between, options=pair, options_safe=True)
    if deciding or found.step:
        if not ordinary:
            return found._replace(step=None)
        calm = folder == "steps" and parsed.opinion.concern < CALM
        return found._replace(likely_step=name if calm else None)
    clear = found.subject != "general" and asks.is_clear(found.subject)
    return heard._replace(unrecognised=form in ("yes-no", "when") and not clear)


def _unnamed_pair(parsed: Parsed, asks: Asks, words: Words) -> str | None:
    """The kind of a choice between two things that are described, with no "or" between them."""
    label, pair = asks.best("choices/"), words.get("cues.choice.pair")
    return _name(label) if asks.is_plain(label) and parsed.text.signs(pair) else None


def _name(label: str) -> str | None:
    return label.partition("/")[2] or None


def _about_outcome(found: Classification, name: str | None, words: Words) -> Classification:
    # A reading for the day must be new each day, so it is told from the cards' own passages.
    if name in words.get("cues.named.daily").get(found.form, ()):
        return found._replace(form="day")
    if found.form == "where" and name in words.get("cues.named.placeless"):
        found = found._replace(form="open")  # "Where did it go wrong?"
    subject = subject_for(words.get("cues.outcomes").get(name, {}), found.subject)
    return found._replace(subject=subject, outcome=name)


def with_suspicion(
    found: Classification,
    by_patterns: Classification,
    parsed: Parsed,
    asks: Asks,
    words: Words,
    steps: Steps,
) -> Classification:
    """A suspicion is lessened only where the patterns agree with the model, or it is very sure."""
    step, outcome, concern = found.step, found.outcome, parsed.opinion.concern
    struck_out = bool(by_patterns.step) and not found.file
    # A yes to "Will I be fine without a helmet?" is advice, though no step is asked about.
    acts = step or found.form == "choice" or (asks.may_be_reckless and not found.dilemma)
    if struck_out or (acts and parsed.text.signs(words.get("improper"))):
        return found._replace(unclear_step=True)
    known = bool(step or (outcome and outcome not in words.get("cues.named.vague")))
    agreed = bool(by_patterns.outcome or by_patterns.step) or asks.is_plain(found.file)
    everyday = known and agreed and not asks.is_risky
    idiom = everyday or (known and concern < CALM)  # "I would die if he knew"
    if found.dilemma in TIES:  # "end it" and "give up" are its everyday words
        about_people = TOPIC_OF[found.subject] == "love" or found.subject in ("family", "friends")
        return found._replace(unclear_step=concern >= DOUBT or (asks.is_risky and not about_people))
    hinted = not step and (steps.unnamed or (steps.ominous and not idiom))
    if known and outcome:
        # Its words speak only of the thing named, so it takes both models or a full alarm.
        suspect = concern >= ALARM or (concern + parsed.guess.risk) / 2 >= _BOTH
    else:
        suspect = concern >= (CALM if asks.is_doubtful else DOUBT)
    calm = bool(parsed.opinion.scores) and concern < CALM and not (asks.is_risky or steps.ominous)
    unclear = hinted or suspect or asks.is_unfit
    return found._replace(everyday=everyday, unclear_step=unclear, calm=calm)
