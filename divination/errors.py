"""The errors that are meant for a person to read."""

from collections.abc import Iterable, Sequence


class DivinationError(Exception):
    """Something could not be done. The message says what and why."""


class BadInput(DivinationError, ValueError):
    """A question, deck, file or option is wrong. The message names the cause."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint to end a message with, or nothing when no choice is near."""
    from difflib import get_close_matches

    by_lower_case = {choice.casefold(): choice for choice in choices}
    word = word.casefold()
    # One wrong letter is the likeliest slip, yet difflib puts 'sead' nearer 'spread' than 'seed'.
    alike = [each for each in by_lower_case if len(each) == len(word) > 2]
    slips = [each for each in alike if sum(map(str.__ne__, each, word)) == 1]
    near = get_close_matches(word, slips or by_lower_case, n=1)
    return f" Did you mean '{by_lower_case[near[0]]}'?" if near else ""


def one_of(kind: str, given: str, choices: Sequence[str]) -> str:
    """The choice that was meant, in any letter case."""
    for choice in choices:
        if choice.casefold() == given.strip().casefold():
            return choice
    hint = did_you_mean(given, choices)
    raise BadInput(f"There is no {kind} {given!r}. Choose from {', '.join(choices)}.{hint}")
