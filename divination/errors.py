"""The errors that are meant for a person to read."""

import errno
from collections.abc import Iterable, Sequence

from divination.messages import deferred, tr

# Python gives the system's causes in English whatever the locale. These are the ones people meet.
_SYSTEM_CAUSES = {
    errno.EACCES: deferred("Permission denied"),
    errno.EPERM: deferred("Operation not permitted"),
    errno.ENOENT: deferred("No such file or directory"),
    errno.EEXIST: deferred("File exists"),
    errno.EISDIR: deferred("Is a directory"),
    errno.ENOTDIR: deferred("Not a directory"),
    errno.ENOSPC: deferred("No space left on device"),
    errno.EROFS: deferred("Read-only file system"),
    errno.ENAMETOOLONG: deferred("File name too long"),
    errno.ELOOP: deferred("Too many levels of symbolic links"),
    errno.EFBIG: deferred("File too large"),
    errno.EIO: deferred("Input/output error"),
    errno.EINVAL: deferred("Invalid argument"),
    errno.ENOTSUP: deferred("Operation not supported"),
}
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


def system_cause(error: OSError) -> str:
    """Why the operating system refused, in the language of messages, with no full stop."""
    known = _SYSTEM_CAUSES.get(error.errno or 0)
    return tr(known) if known else error.strerror or str(error)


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
