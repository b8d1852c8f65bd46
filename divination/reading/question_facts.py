"""What a reading's templates are told of the question: its matter, its person and its options."""

from divination.language.grammar import Phraser
from divination.language.names import declined
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.plan import Plan

PETS = ("pet", "dog", "cat")


def question_facts(plan: Plan, words: Words) -> dict[str, object]:
    asked, persons = plan.asked, "matters.persons"
    thing = words.get(f"matters.things.{asked.matter}") if asked.matter else None
    # An outcome's own lines name the matter better than the subject's general noun can.
    general = (
        None
        if asked.outcome or asked.unrecognised
        else words.get("matters.subjects").get(asked.subject)
    )
    unknown = "together" if asked.subject == "together" and asked.whose == "own" else "unknown"
    facts = {
        "thing": thing or general,
        "named": bool(asked.name),
        "known": bool(asked.name or asked.person),
        "pet": thing if asked.matter in PETS else words.get("matters.things.pet"),
        "it": asked.detail.name if asked.detail else "",
        "person": words.get(f"{persons}.{asked.person or unknown}") | _named(asked.name, words),
        "they": words.get(f"{persons}.{asked.person or 'they'}"),
    }
    for fact, notable in (("chosen", plan.ally), ("other", plan.obstacle)):
        if plan.chosen and notable:
            facts[fact] = words.say("answers.choice.quoted", chosen=plan.option_of(notable.card))
    return facts


def _named(name: str, words: Words) -> dict[str, str]:
    """The forms of a person that their name replaces."""
    if not name:
        return {}
    key, cases = "matters.persons.named", declined(name, words)
    return {form: words.say(f"{key}.{form}", name=name, cases=cases) for form in words.get(key)}


def drop_name(phraser: Phraser, asked: Classification, said: str) -> None:
    """Once the person has been named, "he" or "she" will do."""
    spellings = declined(asked.name, phraser.words).values() if asked.name else ()
    if asked.person and any(each.lower() in said.lower() for each in spellings):
        phraser.facts["person"] = phraser.facts["they"]
