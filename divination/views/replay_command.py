"""The shell command that gives a reading again."""

import re
import shlex
from collections.abc import Sequence

from divination.game.transcript import needs_transcript, transcript
from divination.reading.result import Reading

# Characters that a page cannot show, or that would act on the terminal they were pasted into.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def command(reading: Reading, options: Sequence[str] = ()) -> str:
    """For a POSIX shell. It names whatever the program might otherwise choose afresh."""
    game = reading.deals[-1]
    flags = ["--spread", reading.spread.id]
    if reading.seed is None:
        flags += ["--deck", " ".join(map(str, game.deck))]
    else:
        flags += ["--seed", str(reading.seed)]
    by_hand = needs_transcript(game)
    if reading.tries > 1 and not by_hand:
        flags += ["--tries", str(reading.tries)]
    flags += ["--me", str(reading.me or "none")]  # or the reader's own setting would stand in
    if reading.them:
        flags += ["--them", str(reading.them)]
    flags += ["--topic", reading.topic]
    if reading.subject:
        flags += ["--subject", reading.subject]
    flags += ["--lang", reading.lang, *options]
    if by_hand:
        flags += ["--replay", transcript(game)]

    # Alone, a dash means standard input. A space keeps it a question, and is trimmed away.
    question = "- " if reading.question == "-" else reading.question
    argv = [*flags, "--", question] if question.startswith("-") else [question, *flags]
    return " ".join(map(_quoted, ["divination", "play" if by_hand else "ask", *argv]))


def _quoted(word: str) -> str:
    if _UNSEEN.search(word):
        spelt = _UNSEEN.sub(_octal, word.replace("\\", "\\\\").replace("%", "%%"))
        spelt = spelt.replace("!", r"\041")  # or an older bash would search its history
        return f'"$(printf -- {shlex.quote(spelt)})"'
    if "'" in word and not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return shlex.quote(word)


def _octal(found: re.Match[str]) -> str:
    undecodable = "\udc80" <= found[0] <= "\udcff"  # a byte of a file's name that was not UTF-8
    data = found[0].encode(errors="surrogateescape" if undecodable else "replace")
    return "".join(f"\\{byte:03o}" for byte in data)
