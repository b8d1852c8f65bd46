"""The journal commands that only look: list, search, show and stats."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from divination.cli.streams import notice, print_json
from divination.errors import BadInput, one_of
from divination.journal.entry import Entry, Filter, read_date, read_id, read_words
from divination.journal.listing import Listing
from divination.journal.store import EVERYTHING, Journal, opened
from divination.language.words import Words, languages
from divination.messages import message_language, tr
from divination.views.safe import console

SCREENFUL = 10


def labels(asked: str | None, own: str | None) -> Words:
    """The language asked for, else the journal's own, which may have come from `--readings`."""
    if asked is None:
        own = own or message_language()
        return Words(own if own in languages() else "en")
    if asked.lower() not in languages():
        message = tr(
            "There is no language '{lang}'. Choose from: {languages}.",
            lang=asked,
            languages=", ".join(languages()),
        )
        raise BadInput(message)
    return Words(asked.lower())


def notice_words(asked: str | None, own: str | None) -> Words:
    """As `labels`, but a notice also follows the locale, as every other message does."""
    return labels(asked, own if message_language() == "en" else None)


def filter_of(pending: bool, topic: str | None, since: str | None) -> Filter:
    if topic is not None:
        from divination.cli.options import topics

        topic = one_of("topic", topic, topics())
    return Filter(pending, topic, None if since is None else read_date(since))


def list_entries(only: Filter, everything: bool, lang: str | None, as_json: bool) -> None:
    with opened() as journal:
        words = labels(lang, journal.usual_language())
        # Rich takes a pipe for a terminal under FORCE_COLOR, so ask the stream itself.
        on_terminal = sys.stdout.isatty() and not as_json
        entries: Iterator[Entry] = journal.entries(only, oldest_first=on_terminal and everything)
        earlier = 0
        if on_terminal and not everything:
            latest = list(islice(entries, SCREENFUL))
            entries, earlier = reversed(latest), journal.count(only) - len(latest)
        if as_json:
            _print_array(entries)
        elif first := next(entries, None):
            Listing(words, console(), journal.last_id()).show(chain([first], entries), earlier)
        else:
            notice(_why_none(journal, only, lang))


def search(only: Filter, text: str, lang: str | None, as_json: bool) -> None:
    list_entries(only._replace(words=read_words(text)), True, lang, as_json)


def show(id: str, replay: bool, lang: str | None, plain: bool, as_json: bool) -> None:
    from divination.journal import screen
    from divination.journal.restore import entry_json, restored

    with opened() as journal:
        entry = journal.find(read_id(id))
        snapshot = journal.snapshot(entry)
    own, words = labels(None, entry.lang), labels(lang, entry.lang)
    if as_json:
        print_json(entry_json(entry, snapshot, own))
        return
    reading = restored(snapshot, own)
    if plain:
        console().print(screen.linear_entry(entry, reading, own, words), soft_wrap=True)
    else:
        if replay and reading:
            from divination.views.terminal.watch import watch

            watch(reading, own, console())
        screen.show_entry(entry, snapshot, reading, own, words, console())
    if reading is None:
        notice(notice_words(lang, entry.lang).say("journal.no_layout", id=entry.id))


def stats(lang: str | None, plain: bool, as_json: bool) -> None:
    from divination.journal import screen
    from divination.journal.stats import tally

    with opened() as journal:
        counts, words = tally(journal.outcomes()), labels(lang, journal.usual_language())
    if as_json:
        print_json(counts)
    elif not counts["readings"]:
        notice(words.say("journal.empty"))
    elif plain:
        console().print(screen.linear_stats(counts, words), soft_wrap=True)
    else:
        screen.show_stats(counts, words, console())


def _why_none(journal: Journal, only: Filter, lang: str | None) -> str:
    words = notice_words(lang, journal.usual_language())
    if journal.is_empty():
        return words.say("journal.empty")
    filtered = only._replace(words=()) != EVERYTHING
    return words.say("journal.none_such" if filtered else "journal.no_match")


def _print_array(entries: Iterable[Entry]) -> None:
    """One line of JSON, written as the readings are fetched."""
    encoding = sys.stdout.encoding
    sys.stdout.write("[")
    for n, entry in enumerate(entries):
        line = json.dumps(entry.summary(), ensure_ascii=encoding != "utf-8")
        if not line.isprintable():
            line = json.dumps(entry.summary())
        sys.stdout.write(f", {line}" if n else line)
    sys.stdout.write("]\n")
