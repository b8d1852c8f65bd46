"""The options of a choice, and whether the cards may choose among them."""

from itertools import pairwise
from typing import NamedTuple

from divination.language.words import Words
from divination.question.asking import Asking
from divination.question.patterns import Section, Text, words_in
from divination.question.person import named_people
from divination.question.step import Steps

MOST_OPTIONS = 4
_LISTED = 3  # the most words in an option that only a comma sets apart


class Options(NamedTuple):
    texts: tuple[str, ...] = ()
    safe: bool = False
    vague: bool = False  # one is only a time, or a bare "wait"


def find_options(text: Text, words: Words, asking: Asking, steps: Steps, guessed: bool) -> Options:
    """`guessed`: the model takes it for a choice, which counts as words that invite one would."""
    choice = words.get("cues.choice")
    options = _either_or(text, choice, asking, steps, words.get("topics.form.fillers"), guessed)
    if options.texts or not (guessed or text.find(choice["invitations"])):
        return options
    # No "or": "Ben is funny and Arjun is steady, which one?"
    places = named_people(text, words.get("people"))
    names = tuple(text.quote(range(place, place + 1)) for place in places)
    return Options(names, not steps.ominous) if 2 <= len(names) <= MOST_OPTIONS else options


def _either_or(
    text: Text, choice: Section, asking: Asking, steps: Steps, fillers: object, guessed: bool
) -> Options:
    ors = sorted({start for start, _ in text.signs(choice, "or")})
    if not ors:
        return Options()
    invited = text.find(choice["invitations"])
    ors = [place for place in ors if invited or guessed or place in asking.words]
    sentence = next((each for each in text.sentences[::-1] if set(ors) & set(each)), None)
    if sentence is None:
        return Options()
    ors = [place for place in ors if place in sentence]
    leads = [end for start, end in steps.leads if start in sentence and end <= ors[0]]
    if not (leads or invited or guessed) and text.find(choice["facts"], text.outside(sentence)):
        return Options()
    openings = [end for start, end in invited if start in sentence and end <= ors[0]]
    start = max(leads + openings, default=None)
    closings = [first for first, _ in invited + steps.leads if first > ors[-1] + 1]
    stop = min([text.clause_at(ors[-1]).stop, *closings])
    idle = words_in(text.find(choice["trimmed"]) + steps.leads + invited)
    tags = words_in(
        each for each in text.find(fillers) if each[1] == stop and each[0] > ors[-1] + 1
    )
    parts = _listed(text, ors[0], sentence.start if start is None else start, idle)
    parts += [range(before + 1, after) for before, after in pairwise([*ors, stop])]
    kept = words_in(text.find(choice["kept"]))
    parts = [part for each in parts if (part := _trimmed(each, (idle | tags) - kept))]
    if not 2 <= len(parts) <= MOST_OPTIONS:
        return Options()
    tails = [start for start, _ in text.find(choice["tails"]) if start not in kept]
    parts[-1] = _without_tail(parts[-1], parts[0], tails)
    kinds = [_kind(text, choice, steps, part) for part in parts]
    safe = not steps.ominous and _are_safe(text, choice, kinds, bool(leads))
    parts[0] = _without_stem(text, choice, parts[0], parts[1])
    return Options(tuple(map(text.quote, parts)), safe, "vague" in kinds)


def _listed(text: Text, first_or: int, start: int, idle: set[int]) -> list[range]:
    """The options before the first "or": one, or a few short ones with commas between."""
    if first_or <= start:
        return []
    parts = [range(max(start, text.clause_at(first_or - 1).start), first_or)]
    while parts[0].start > start and len(parts[0]) <= _LISTED:
        clause = text.clause_at(parts[0].start - 1)
        part = range(max(start, clause.start), clause.stop)
        led = start > clause.start
        if not text.after_comma(clause.stop) or idle.issuperset(part):
            break
        if len(part) > (_LISTED if led else len(parts[0])) + led:
            break
        parts.insert(0, part)
    return parts


def _trimmed(part: range, idle: set[int]) -> range:
    kept = [place for place in part if place not in idle]
    return range(kept[0], kept[-1] + 1) if kept else range(0)


def _without_tail(last: range, first: range, tails: list[int]) -> range:
    """In "piano or pottery for my free evening", the last words belong to both options."""
    cuts = [place for place in tails if last.start < place <= last.start + len(first) + 1]
    alike = any(place in first for place in tails)
    return last if alike else range(last.start, min([last.stop, *cuts]))


def _without_stem(text: Text, choice: Section, first: range, second: range) -> range:
    """In "do it at the beach or at home", the first words belong to both options."""
    for preposition in choice["prepositions"]:
        places = [start for start, _ in text.find([preposition])]
        if second.start in places and (within := [each for each in places if each in first[:-1]]):
            return range(within[-1], first.stop)
    return first


def _kind(text: Text, choice: Section, steps: Steps, part: range) -> str:
    hidden = text.outside(part)
    if steps.starting({part.start}, hidden) or text.find(choice["picking"], hidden):
        return "step"
    if words_in(text.find(choice["vague"], hidden)).issuperset(part):
        return "vague"
    return "unknown" if text.signs(choice["acts"], hidden=hidden) else "thing"


def _are_safe(text: Text, choice: Section, kinds: list[str], led: bool) -> bool:
    """A time or a bare "wait" is safe only beside a step that says what it is about."""
    if "unknown" in kinds:
        return False
    if "step" in kinds or text.find(choice["harmless"]):
        return True
    # After "should I" comes a verb, and this one was not recognised.
    return "vague" not in kinds and not led
