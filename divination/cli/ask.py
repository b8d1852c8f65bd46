"""`divination ask`: play a patience for a question, then show, export and save the reading."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from divination.cli import options, streams
from divination.cli.deliver import Output, deliver
from divination.cli.streams import STANDARD
from divination.errors import BadInput
from divination.messages import deferred

if TYPE_CHECKING:
    from divination.rules.spread import Spread


def ask(
    question: Annotated[
        list[str],
        Argument(metavar="QUESTION", help="In quotes or not; - reads it from standard input."),
    ],
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    deck_file: options.DeckFile = None,
    tries: Annotated[
        int | None,
        Option(metavar="N", help=deferred("Lay the cards up to N times, until they come out.")),
    ] = None,
    topic: options.Topic = None,
    me: options.Me = None,
    lang: options.Lang = None,
    export: options.Export = None,
    force: options.Force = False,
    picture: options.Picture = False,
    as_json: options.AsJson = False,
    plain: options.Plain = False,
    watch: options.Watch = False,
    journal: options.Journal = True,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Play a patience for a question, and read it."""
    output = Output(
        export=export,
        force=force,
        picture=picture,
        as_json=as_json,
        plain=plain,
        watch=watch,
        journal=journal,
        spreads=spreads,
        readings=readings,
    )
    options.at_most_one({"--seed": seed, "--deck": deck, "--deck-file": deck_file})
    streams.share_input(
        {"the question": " ".join(question), "--deck-file": deck_file, "--spreads": spreads}
    )
    if tries is not None and (deck, deck_file) != (None, None):
        raise BadInput("A deck of your own is one try, so --tries cannot go with it.")
    options.not_a_file(deck, instead="--deck-file")

    from divination.arguments import deck_reader
    from divination.cards.notation import read_deck_file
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
            me=options.court_card(me),
            lang=lang,
            readings=readings,
            progress=progress,
        )
    deliver(reading, output)


def prompted() -> str:
    """A question typed at the terminal."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        return input("What would you like to ask? ")
    except KeyboardInterrupt:
        print()  # so that the shell's prompt starts on a line of its own
        raise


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
