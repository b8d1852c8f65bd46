"""`divination ask`: play a patience for a question, and read it."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from divination.cli import deck_input, options, streams
from divination.cli.deliver import Output, deliver
from divination.cli.language import follow_question
from divination.cli.streams import STANDARD
from divination.errors import BadInput
from divination.messages import deferred, tr

if TYPE_CHECKING:
    from divination.cards.card import Deck
    from divination.reading.result import Reading


def ask(
    question: Annotated[
        list[str] | None,
        Argument(
            metavar="QUESTION",
            help=deferred("In quotes or not; - reads standard input. A terminal asks for it."),
        ),
    ] = None,
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    deck_file: options.DeckFile = None,
    by: deck_input.By = None,
    tries: Annotated[
        int | None,
        Option(metavar="N", help=deferred("Lay the cards up to N times, until they come out.")),
    ] = None,
    topic: options.Topic = None,
    subject: options.Subject = None,
    me: options.Me = None,
    them: options.Them = None,
    lang: options.Lang = None,
    export: options.Export = None,
    force: options.Force = False,
    picture: options.Picture = False,
    as_json: options.AsJson = False,
    brief: options.Brief = False,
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
        brief=brief,
        plain=plain,
        watch=watch,
        journal=journal,
        spreads=spreads,
        readings=readings,
    )
    options.at_most_one({"--seed": seed, "--deck": deck, "--deck-file": deck_file})
    streams.share_input(
        {"ask": " ".join(question or ()), "--deck-file": deck_file, "--spreads": spreads}
    )
    options.not_a_file(deck, instead="--deck-file")
    if tries is not None and (deck, deck_file) != (None, None):
        raise BadInput(tr("A deck of your own is one try, so --tries cannot go with it."))
    if not question and not streams.is_interactive():
        raise BadInput(tr("The QUESTION is missing. If it starts with a dash, put -- before it."))

    from divination.cli.thinking import Thinking
    from divination.reading.consult import consult
    from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue

    asked = question_of(question, lang) if question else None
    catalogue = load_catalogue(spreads)
    chosen = catalogue.find(DEFAULT_SPREAD if spread is None else spread)
    consult_with_options = partial(
        consult,
        tries=(allowed := 1 if tries is None else tries),
        topic=topic,
        subject=subject,
        me=options.court_card(me),
        them=options.court_card(them),
        lang=lang,
        readings=readings,
    )

    def answer(asked: str, seed: int | None = None, cards: "Deck | None" = None) -> "Reading":
        with Thinking(asked, lang, output, allowed) as thinking:
            reading = consult_with_options(
                asked,
                chosen,
                seed=seed,
                deck=cards,
                progress=thinking.progress,
                on_deal=thinking.on_deal,
            )
        deliver(reading, output)
        return reading

    asked = prompted_question(lang) if asked is None else asked
    cards = deck_input.given_deck(chosen, catalogue, deck=deck, deck_file=deck_file, by=by)
    reading = answer(asked, seed, cards)
    if not question and export is None and not as_json:
        from divination.cli.next_step import offer_next_steps

        offer_next_steps(reading, output, lang, ask_again=answer)


def question_of(words: list[str], lang: str | None = None) -> str:
    """The question that these arguments give, which for `-` is on standard input."""
    if words != [STANDARD]:
        return " ".join(words)
    from divination.files.encoding import decode
    from divination.reading.enquiry import MAX_QUESTION

    # No encoding spends more than four bytes on a character; the rest is room for white space.
    most = 8 * MAX_QUESTION
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise BadInput(
            tr("The question is too long: the limit is {most:,} characters.", most=MAX_QUESTION)
        )
    question = decode(data)
    follow_question(question, lang)
    return question


def prompted_question(lang: str | None) -> str:
    question = streams.prompt(tr("What would you like to ask?"))
    follow_question(question, lang)
    return question
