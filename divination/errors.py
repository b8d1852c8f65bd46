"""The errors that are meant for a person to read."""

from collections.abc import Iterable, Sequence

from divination.messages import deferred, tr

_NO_SUCH = {
    "language": deferred("There is no language {given}. Choose from {choices}."),
    "topic": deferred("There is no topic {given}. Choose from {choices}."),
    "subject": deferred("There is no subject {given}. Choose from {choices}."),
    "setting": deferred("There is no setting {given}. Choose from {choices}."),
}


class DivinationError(Exception):
    """Something could not be done. The message says what and why."""


class BadInput(DivinationError, ValueError):
    """A question, deck, file or option is wrong. The message names the cause."""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a word is most likely a slip for."""
    from difflib import get_close_matches

    by_lower_case = {choice.casefold(): choice for choice in choices}
    word = word.casefold()
    # One wrong letter is the likeliest slip, yet difflib puts 'sead' nearer 'spread' than 'seed'.
    alike = [each for each in by_lower_case if len(each) == len(word) > 2]
    slips = [each for each in alike if sum(map(str.__ne__, each, word)) == 1]
    near = get_close_matches(word, slips or by_lower_case, n=1)
    return by_lower_case[near[0]] if near else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to end a message with, after a space, or nothing when no choice is near."""
    near = nearest(word, choices)
    return "" if near is None else " " + tr("Did you mean '{choice}'?", choice=near)


def one_of(kind: str, given: str, choices: Sequence[str]) -> str:
    """The choice that was meant, in any letter case."""
    for choice in choices:
        if choice.casefold() == given.strip().casefold():
            return choice
    refusal = _NO_SUCH.get(kind, deferred("{given} is not possible here. Choose from {choices}."))
    message = tr(refusal, given=repr(given), choices=", ".join(choices))
    raise BadInput(message + did_you_mean(given, choices))
