"""The journal commands that only look: list, search, show and stats."""

from collections.abc import Sequence

from divination.cli.streams import notice, print_json
from divination.errors import BadInput
from divination.journal import screen as view
from divination.journal.entry import Entry, read_id
from divination.journal.snapshot import entry_json, restored, summary_json
from divination.journal.stats import tally
from divination.journal.store import opened
from divination.language.words import Words, languages
from divination.views.safe import console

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
    short = console().is_terminal and not everything
    _list(entries, words, as_json, "journal.empty", most=SCREENFUL if short else None)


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
    words, reading = labels(None, entry.lang), restored(snapshot)
    if plain:
        console().print(view.linear_entry(entry, reading, words), soft_wrap=True)
    else:
        view.show_entry(entry, snapshot, reading, words, console())
    if reading is None:
        notice(words.say("journal.no_layout", id=entry.id))


def stats(lang: str | None, plain: bool, as_json: bool) -> None:
    with opened() as journal:
        counts, words = tally(journal.entries()), labels(lang, journal.usual_language())
    if as_json:
        print_json(counts)
    elif not counts["readings"]:
        notice(words.say("journal.empty"))
    elif plain:
        console().print(view.linear_stats(counts, words), soft_wrap=True)
    else:
        view.show_stats(counts, words, console())


def _list(
    entries: Sequence[Entry], words: Words, as_json: bool, otherwise: str, most: int | None = None
) -> None:
    if as_json:
        print_json([summary_json(entry) for entry in entries])
    elif shown := entries[:most]:
        view.show_list(shown, words, console(), earlier=len(entries) - len(shown))
    else:
        notice(words.say(otherwise))
