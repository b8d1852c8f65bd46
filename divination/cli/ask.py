"""`divination ask`: play a patience for a question, then show, export and save the reading."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from divination.cli import options, streams
from divination.cli.streams import STANDARD
from divination.errors import BadInput

if TYPE_CHECKING:
    from divination.language.words import Words
    from divination.reading.result import Reading
    from divination.rules.spread import Spread


def ask(
    question: Annotated[
        list[str],
        Argument(metavar="QUESTION", help="In quotes or not; - reads it from standard input."),
    ],
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    deck_file: Annotated[
        str | None, Option(metavar="FILE", help="A file that lists the deck you shuffled.")
    ] = None,
    tries: Annotated[
        int | None, Option(metavar="N", help="Lay the cards up to N times, until they come out.")
    ] = None,
    topic: options.Topic = None,
    me: Annotated[
        str | None, Option(metavar="CARD", help="The king or queen that stands for you.")
    ] = None,
    lang: options.Lang = None,
    export: Annotated[
        str | None,
        Option("--export", "-o", metavar="FILE", help="Write Markdown; - is standard output."),
    ] = None,
    force: Annotated[bool, Option("--force", help="Let the export replace a file.")] = False,
    picture: Annotated[bool, Option("--picture", help="Export an SVG as well.")] = False,
    as_json: options.AsJson = False,
    plain: Annotated[bool, Option("--plain", help="Linear text, for a screen reader.")] = False,
    watch: Annotated[bool, Option("--watch", help="Watch the game being played.")] = False,
    no_journal: Annotated[bool, Option("--no-journal", help="Do not save the reading.")] = False,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Play a patience for a question, and read it."""
    to_file = None if export is None or export == STANDARD else _page_path(export)
    options.at_most_one({"--seed": seed, "--deck": deck, "--deck-file": deck_file})
    options.at_most_one({"--json": as_json or None, "-o -": export == STANDARD or None})
    streams.share_input(
        {"the question": " ".join(question), "--deck-file": deck_file, "--spreads": spreads}
    )
    if tries is not None and (deck, deck_file) != (None, None):
        raise BadInput("A deck of your own is one try, so --tries cannot go with it.")
    options.not_a_file(deck, instead="--deck-file")
    if picture and not to_file:
        raise BadInput("--picture is written beside the Markdown, so it needs -o FILE.md.")

    from divination.arguments import deck_reader, own_options
    from divination.cards.notation import read_card, read_deck_file
    from divination.cli.journal import keep
    from divination.language.words import Words
    from divination.reading.consult import consult
    from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue

    catalogue = load_catalogue(spreads)
    chosen = catalogue.find(DEFAULT_SPREAD if spread is None else spread)
    typed = deck
    if deck_file is not None:
        typed = read_deck_file(options.path_named("--deck-file", deck_file))
    cards = None if typed is None else deck_reader(chosen, catalogue)(typed)
    asked = _piped_question() if question == [STANDARD] else " ".join(question)
    with _playing(chosen) as progress:
        reading = consult(
            asked,
            chosen,
            seed=seed,
            deck=cards,
            tries=1 if tries is None else tries,
            topic=topic,
            me=None if me is None else read_card(me),
            lang=lang,
            readings=readings,
            progress=progress,
        )
    words, again = Words(reading.lang, readings), own_options(spreads, readings)

    if reading.answer is None:  # it got no cards, and leaves no trace
        _show(reading, words, as_json=as_json, plain=plain, watch=False)
        return
    # These run even if the showing fails, as it does on a closed pipe, and if the other fails.
    with ExitStack() as afterwards:
        if to_file:
            afterwards.callback(_export, reading, words, to_file, force, picture, again)
        if not no_journal:
            afterwards.callback(keep, reading, words, options=again)
        if export == STANDARD:
            from divination.views.markdown import page

            streams.print_utf8(page(reading, words, options=again))
        else:
            _show(reading, words, as_json=as_json, plain=plain, watch=watch)


def prompted() -> str:
    """A question typed at the terminal."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        return input("What would you like to ask? ")
    except KeyboardInterrupt:
        print()  # so that the shell's prompt starts on a line of its own
        raise


def _page_path(typed: str) -> Path:
    path = options.path_named("-o", typed)
    if typed.endswith(("/", os.sep)):
        raise BadInput(f"-o needs the name of a file, such as {path / 'reading.md'}.")
    return path


def _piped_question() -> str:
    from divination.cards.notation import decode
    from divination.reading.enquiry import MAX_QUESTION

    # No encoding spends more than four bytes on a character; the rest is room for white space.
    most = 8 * MAX_QUESTION
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise BadInput(f"The question is too long: the limit is {MAX_QUESTION:,} characters.")
    try:
        return decode(data)
    except BadInput:
        raise BadInput("The question on standard input is not text. Send it in UTF-8.") from None


@contextmanager
def _playing(spread: "Spread") -> Iterator[Callable[[int, int], None] | None]:
    """A spinner for the game, after a progress bar if the spread's odds must be measured."""
    from divination.cli.waiting import progress_bar, spinner
    from divination.odds.stored import known_odds

    with ExitStack() as showing:

        def progress(done: int, total: int) -> None:
            advance(done, total)
            if done == total:
                showing.close()
                showing.enter_context(spinner("Playing"))

        if known_odds(spread):
            showing.enter_context(spinner("Playing"))
            yield None
        else:
            advance = showing.enter_context(progress_bar("Measuring the odds"))
            yield progress


def _show(reading: "Reading", words: "Words", *, as_json: bool, plain: bool, watch: bool) -> None:
    from divination.views.safe import console

    if as_json:
        from divination.views.json import reading_json

        streams.print_json(reading_json(reading))
    elif plain:
        from divination.views.plain import linear

        console().print(linear(reading, words).rstrip("\n"), soft_wrap=True)
    else:
        from divination.views.terminal.reading import show

        if watch:
            from divination.views.terminal import watch as replay

            replay.watch(reading, words, console())
        show(reading, words, console())


def _export(
    reading: "Reading", words: "Words", path: Path, force: bool, picture: bool, again: list[str]
) -> None:
    from divination.export import export, write_errors
    from divination.journal.store import spare_journal

    with write_errors(path):
        spare_journal(path)
    written = export(reading, words, path, force=force, picture=picture, options=again)
    streams.notice(f"Wrote {' and '.join(map(str, written))}.")
