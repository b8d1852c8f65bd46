"""The other person in a question: their pronoun, and what the reading may call them."""

from collections.abc import Iterator
from typing import NamedTuple

from divination.question.asking import Asking
from divination.question.patterns import Section, Text, words_in
from divination.question.spelling import entries, folded
from divination.question.topic import belongs


class Person(NamedTuple):
    pronoun: str = ""  # "he" or "she", where the question shows it
    name: str = ""  # as people.yaml spells it: "Jake", "your husband"


def find_person(text: Text, people: Section, asking: Asking, subject: str) -> Person:
    """The first in the words that ask. A pronoun takes a name only if one alone can be meant."""
    mentions = _mentions(text, people, subject)
    if not any(each.name for each in mentions.values()):
        # A relation from outside the subject is meant if the words that ask name nobody else.
        anywhere = _mentions(text, people, None)
        if len(anywhere) == 1 and asking.words >= anywhere.keys():
            mentions = anywhere
    if not mentions:
        return Person()
    meant = mentions[min(mentions, key=lambda place: (place not in asking.words, place))]
    if meant.name:
        same = (each.pronoun for each in mentions.values() if each.name in ("", meant.name))
        return Person(meant.pronoun or next(filter(None, same), ""), meant.name)
    names = {each.name for each in mentions.values() if each.pronoun in ("", meant.pronoun)} - {""}
    return Person(meant.pronoun, names.pop() if len(names) == 1 else "")


def named_people(text: Text, people: Section) -> list[int]:
    """Where each person who has a first name is first mentioned."""
    places = {person: place for place, person in reversed([*_names(text, people)])}
    return sorted(places.values())


def name_places(text: Text, people: Section) -> set[int]:
    return {place for place, _ in _names(text, people)}


def _mentions(text: Text, people: Section, subject: str | None) -> dict[int, Person]:
    hidden = words_in(text.find(people["unless"]))
    found = {
        end - 1: Person(pronoun)
        for pronoun, patterns in people["pronouns"].items()
        for _, end in text.find(patterns, hidden)
    }
    for name, relation in people["relations"].items():
        possible = subject is None or belongs(subject, relation)
        for _, end in text.signs(relation, hidden=hidden) if possible else ():
            shown = found.get(end - 1, Person()).pronoun  # "my ex wife"
            found[end - 1] = Person(relation.get("is", shown), name)
    for place, person in _names(text, people):
        if place not in hidden and not found.get(place, Person()).name:  # "жене" is not Женя
            # "My boyfriend Sam" is one person.
            before = found.pop(place - 1) if found.get(place - 1, Person()).name else Person()
            found[place] = Person(person.pronoun or before.pronoun, person.name)
    return dict(sorted(found.items()))


def _names(text: Text, people: Section) -> Iterator[tuple[int, Person]]:
    """`endings` gives, for a name's last letter, what may stand in its place."""
    known: dict[str, Person] = {}
    # Only a name that begins like one of the words is worth declining.
    starts = {word[:2].title() for word in text.spelt.values()}
    starts |= {start[0] + letter for start in starts for letter in "ёй"}
    for pronoun, lines in people["names"].items():
        for name in (each for each in ", ".join(lines).split(", ") if each[:2] in starts):
            plain, person = folded(name), Person("" if pronoun == "either" else pronoun, name)
            last = plain[-1] if plain[-1] in people["endings"] else ""
            for ending in entries(people["endings"].get(last or "other")):
                known.setdefault(plain.removesuffix(last) + ending, person)
            known[plain] = person
    return ((place, known[word]) for place, word in text.spelt.items() if word in known)
