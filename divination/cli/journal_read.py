"""The journal commands that only look: list, search, show and stats."""

from collections.abc import Sequence

from rich.text import Text

from divination.cli.streams import notice, print_json
from divination.errors import BadInput
from divination.journal.book import opened
from divination.journal.entry import Entry, read_id
from divination.journal.stats import tally
from divination.oracle.words import Words, languages
from divination.views import journal as view
from divination.views.safe import console
from divination.views.snapshot import entry_json, restored, summary_json

SCREENFUL = 10


def labels(asked: str | None, own: str) -> Words:
    """The language asked for, else the journal's own, which may have come from `--readings`."""
    if asked is None:
        return Words(own if own in languages() else "en")
    if asked.lower() not in languages():
        raise BadInput(f"There is no language '{asked}'. Choose from: {', '.join(languages())}.")
    return Words(asked.lower())


def list_entries(everything: bool, lang: str | None, as_json: bool) -> None:
    with opened() as journal:
        entries, words = journal.entries(), labels(lang, journal.usual_language())
    screen = console()
    shown = entries[:SCREENFUL] if screen.is_terminal and not (everything or as_json) else entries
    _list(shown, words, as_json, otherwise="journal.empty")
    if hidden := len(entries) - len(shown):
        screen.print()
        view.hang(screen, Text(words.say("journal.more", n=hidden), "dim"))


def search(text: str, lang: str | None, as_json: bool) -> None:
    with opened() as journal:
        found, words = journal.search(text), labels(lang, journal.usual_language())
        otherwise = "journal.empty" if journal.is_empty() else "journal.no_match"
    _list(found, words, as_json, otherwise)


def show(id: str, plain: bool, as_json: bool) -> None:
    with opened() as journal:
        entry = journal.find(read_id(id))
        snapshot = journal.snapshot(entry)
    if as_json:
        print_json(entry_json(entry, snapshot))
        return

    from divination.views import terminal
    from divination.views.plain import linear

    words, screen = labels(None, entry.lang), console()
    screen.no_color |= plain
    view.hang(screen, Text(view.heading(entry, words), "dim"))
    screen.print()
    if (reading := restored(snapshot)) is None:
        view.show_words(entry, snapshot, screen)
        notice(words.say("journal.no_layout", id=entry.id))
    elif plain:
        screen.print(linear(reading, words).rstrip("\n"), soft_wrap=True)
    else:
        terminal.show(reading, words, screen)
    view.show_afterwards(entry, words, screen)


def stats(lang: str | None, plain: bool, as_json: bool) -> None:
    with opened() as journal:
        counts, words = tally(journal.entries()), labels(lang, journal.usual_language())
    if as_json:
        print_json(counts)
    elif counts["readings"]:
        view.show_stats(counts, words, console(), plain=plain)
    else:
        notice(words.say("journal.empty"))


def _list(entries: Sequence[Entry], words: Words, as_json: bool, otherwise: str) -> None:
    if as_json:
        print_json([summary_json(entry) for entry in entries])
    elif entries:
        view.show_list(entries, words, console())
    else:
        notice(words.say(otherwise))
