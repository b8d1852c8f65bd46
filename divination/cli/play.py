"""`divination play`: deal a game for the person to play, or go back to one that was kept."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from divination.cli import deck_input, options, streams
from divination.cli.deliver import Output
from divination.cli.language import follow_question
from divination.cli.streams import STANDARD
from divination.errors import BadInput
from divination.messages import deferred, message_language, tr

if TYPE_CHECKING:
    from divination.play.kept import KeptGame

# These make a new game, so they cannot go with one that is kept.
OF_THE_DEAL = (
    "seed", "deck", "deck_file", "by", "topic", "subject", "me", "them", "time_limit", "winnable",
    "replay",
)  # fmt: skip
OF_A_READING = ("topic", "subject", "export", "picture")


def play(
    ctx: Context,
    question: Annotated[
        list[str] | None,
        Argument(metavar="QUESTION", help=deferred("With none, it is a game with no reading.")),
    ] = None,
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    deck_file: options.DeckFile = None,
    by: deck_input.By = None,
    time_limit: Annotated[
        str | None, Option(metavar="M:SS", help=deferred("End the game when this time runs out."))
    ] = None,
    winnable: Annotated[
        bool, Option("--winnable", help=deferred("Deal only a game that is proved to have a way."))
    ] = False,
    resume: Annotated[
        bool, Option("--resume", help=deferred("Go on with the game that was last put away."))
    ] = False,
    discard: Annotated[
        bool, Option("--discard", help=deferred("Throw away the game that was last put away."))
    ] = False,
    replay: Annotated[
        str | None,
        Option(metavar="MOVES", help=deferred("A recorded game, as an exported page gives it.")),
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
    """Lay the cards yourself, for a question or just for the game.

    With --plain, --json or piped input, it reads one command a line.
    """
    output = Output(
        export=export,
        force=force,
        picture=picture,
        as_json=as_json,
        plain=plain,
        brief=brief,
        watch=watch and _was_typed(ctx, "watch"),  # the setting is for games that they did not see
        journal=journal,
        spreads=spreads,
        readings=readings,
    )
    asked = " ".join(question) if question else None
    typed = {name for name in ctx.params if _was_typed(ctx, name)}
    _check(ctx, typed, asked)

    from divination.arguments import own_options
    from divination.cli import play_start
    from divination.cli.play_run import run
    from divination.play.clock import read_limit
    from divination.play.kept import Options

    if resume or discard:
        kept = play_start.last_kept(spread if "spread" in typed else None, spreads)
        if discard:
            play_start.discard(kept)
        else:
            run(kept, _as_kept(kept, output, typed, lang))
        return

    files = own_options(spreads, readings)
    paths = dict(zip(files[::2], files[1::2], strict=True))
    said = Options(
        lang=lang if asked is not None else lang or message_language(),
        seed=seed,
        time_limit=None if time_limit is None else read_limit(time_limit),
        question=asked,
        topic=topic,
        subject=subject,
        me=me,
        them=them,
        journal=journal,
        brief=brief,
        export=_absolute(export),
        force=force,
        picture=picture,
        spreads=paths.get("--spreads"),
        readings=paths.get("--readings"),
    )
    deal = play_start.Deal(spread, deck, deck_file, by, winnable, replay)
    if dealt := play_start.new_game(deal, said, output):
        run(dealt, output)


def _absolute(export: str | None) -> str | None:
    """Where -o points, for a game that may be resumed from another folder."""
    if export is None or export == STANDARD:
        return None
    slash = os.sep if export.endswith(("/", os.sep)) else ""  # it makes a folder of a new name
    return f"{options.path_named('-o', export).absolute()}{slash}"


def _was_typed(ctx: Context, name: str) -> bool:
    """As against a default, or a setting."""
    source = ctx.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def _check(ctx: Context, typed: set[str], asked: str | None) -> None:
    flags = {str(param.name): param.opts[0] for param in ctx.command.params}

    def at_most_one(*names: str) -> None:
        options.at_most_one({flags[name]: name in typed or None for name in names})

    at_most_one("seed", "deck", "deck_file")
    at_most_one("replay", "winnable")
    for name in OF_THE_DEAL:
        at_most_one("resume", "discard", name)
    if STANDARD in (asked, str(ctx.params["spreads"])) or (
        ctx.params["deck_file"] == STANDARD and not streams.is_interactive()
    ):
        raise BadInput(tr("Standard input brings the moves of a game, so `-` cannot be used here."))
    if typed & {"resume", "discard"}:
        if asked is not None:
            raise BadInput(tr("A kept game has its own question, so it cannot be given another."))
    elif asked is None and (needless := [name for name in OF_A_READING if name in typed]):
        message = tr(
            "{option} is for a reading, so it needs a question.", option=flags[needless[0]]
        )
        raise BadInput(message)
    if asked is not None and "winnable" in typed:
        raise BadInput(
            tr("--winnable cannot go with a question: choosing the deal would rig the answer.")
        )
    if "replay" in typed and not typed & {"seed", "deck", "deck_file"}:
        raise BadInput(tr("--replay needs the deal that was played: give its --seed or --deck."))


def _as_kept(kept: "KeptGame", output: Output, typed: set[str], lang: str | None) -> Output:
    """The options that the game was begun with, under any that have been typed now."""
    from divination.cli.play_start import amended

    if kept.options.question is None and output.export is not None:
        raise BadInput(tr("{option} is for a reading, so it needs a question.", option="--export"))
    said = amended(kept, lang if "lang" in typed else None, output.readings)
    follow_question(said.question or "", said.lang)
    if output.export is None:
        output = replace(
            output, export=said.export, force=said.force or output.force, picture=said.picture
        )
    return replace(
        output,
        journal=output.journal and (said.journal or "journal" in typed),
        brief=output.brief or said.brief,
        spreads=output.spreads or (Path(said.spreads) if said.spreads else None),
        readings=Path(said.readings) if said.readings else None,
    )
