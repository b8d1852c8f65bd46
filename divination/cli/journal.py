"""`divination journal`, and the saving of each reading. Imported on every run, so kept light."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from divination.cli.options import AsJson, Lang, Picture, Plain, topics
from divination.cli.streams import STANDARD, notice
from divination.errors import DivinationError
from divination.messages import deferred, message_language, tr

if TYPE_CHECKING:
    from divination.language.words import Words
    from divination.reading.result import Reading

app = typer.Typer(help=deferred("Look back at past readings, and note what came of them."))

# Free text may start with a dash, and so may a mistaken ID: neither is an option.
FREE_TEXT = {"ignore_unknown_options": True}

Id = Annotated[str, typer.Argument(metavar="ID", help=deferred("A reading's number, or 'last'."))]
Pending = Annotated[
    bool, typer.Option("--pending", help=deferred("Only readings with no outcome yet."))
]
Topic = Annotated[
    str | None,
    typer.Option(
        "--topic",
        metavar="TOPIC",
        help=deferred("Only readings on this topic."),
        autocompletion=topics,
    ),
]
Since = Annotated[
    str | None,
    typer.Option("--since", metavar="DATE", help=deferred("Only from this day on: 2026-03-01.")),
]


def keep(
    reading: "Reading", words: "Words", *, options: Sequence[str] = (), daily: bool = False
) -> None:
    """Save a reading. Whatever goes wrong costs one warning, and never the reading.

    Of the `daily` readings of one date, only the first is saved.
    """
    if reading.answer is None:
        return
    try:
        from divination.journal.snapshot import snapshot_of
        from divination.journal.store import opened

        snapshot = snapshot_of(reading, words, options)
        with opened("create") as journal:
            if daily and journal.has_daily(snapshot["date"]):
                return
            earlier = None if daily else journal.first_asked(reading.question, snapshot["date"])
            number = journal.add(snapshot, daily=daily)
    except Exception as error:
        cause = error if isinstance(error, DivinationError) else repr(error)
        notice(tr("Warning: this reading was not saved. {cause}", cause=cause))
        return
    with suppress(DivinationError):  # a fault in the user's own wording of these notices
        if message_language() not in ("en", words.lang):
            from divination.language.words import Words

            words = Words(message_language(), words.own)
        if number == 1:
            notice(words.say("journal.saved", path=str(journal.path)))
        if earlier:
            answer = words.say(f"labels.answers.{earlier.answer}")
            notice(words.say("journal.again", answer=answer, id=earlier.id))


@app.callback(invoke_without_command=True)
def journal(ctx: typer.Context) -> None:
    if ctx.invoked_subcommand is None:
        list_()


@app.command("list")
def list_(
    everything: Annotated[
        bool,
        typer.Option("--all", help=deferred("On a terminal, go back further than the latest ten.")),
    ] = False,
    pending: Pending = False,
    topic: Topic = None,
    since: Since = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """List the readings."""
    from divination.cli import journal_read

    only = journal_read.filter_of(pending, topic, since)
    journal_read.list_entries(only, everything, lang, as_json)


@app.command(context_settings=FREE_TEXT)
def show(
    id: Id,
    replay: Annotated[
        bool, typer.Option("--watch", help=deferred("Replay the game first."))
    ] = False,
    lang: Lang = None,
    plain: Plain = False,
    as_json: AsJson = False,
) -> None:
    """Show a reading as it was given, with your notes."""
    from divination.cli import journal_read

    journal_read.show(id, replay, lang, plain, as_json)


@app.command()
def search(
    words: Annotated[
        list[str], typer.Argument(metavar="WORDS", help=deferred("Words, or parts of words."))
    ],
    pending: Pending = False,
    topic: Topic = None,
    since: Since = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Find readings by words in their question, text or notes."""
    from divination.cli import journal_read

    only = journal_read.filter_of(pending, topic, since)
    journal_read.search(only, " ".join(words), lang, as_json)


@app.command(context_settings={**FREE_TEXT, "help_option_names": ["--help"]})  # "- he rang"
def note(
    id: Id,
    text: Annotated[
        list[str], typer.Argument(metavar="TEXT", help=deferred("'-' reads standard input."))
    ],
    lang: Lang = None,
) -> None:
    """Add a note to a reading."""
    from divination.cli import journal_write

    journal_write.note(id, " ".join(text), lang)


@app.command(context_settings=FREE_TEXT)
def outcome(
    id: Id,
    result: Annotated[
        list[str],
        typer.Argument(
            metavar="RESULT", help=deferred("yes, partly or no; 'unknown' takes it back.")
        ),
    ],
    lang: Lang = None,
) -> None:
    """Record whether the matter went as you hoped."""
    from divination.cli import journal_write

    journal_write.outcome(id, " ".join(result), lang)


@app.command()
def export(
    id: Annotated[
        str | None,
        typer.Argument(
            metavar="ID", help=deferred("A reading's number, or 'last'. Without it, all.")
        ),
    ] = None,
    output: Annotated[
        str,
        typer.Option(
            "--export",
            "-o",
            metavar="PATH",
            help=deferred("A .md, .html, .svg or .png file for one; a folder for all."),
        ),
    ] = STANDARD,
    force: Annotated[
        bool, typer.Option("--force", help=deferred("Replace files that exist."))
    ] = False,
    new: Annotated[
        bool,
        typer.Option(
            "--new", help=deferred("Write only the missing pages, and refresh the index.")
        ),
    ] = False,
    picture: Picture = False,
    lang: Lang = None,
) -> None:
    """Write one reading to a file, or all of them to a folder."""
    from divination.cli.journal_export import Export

    Export(output, force, new, picture, lang).run(id)


@app.command(context_settings=FREE_TEXT)
def delete(id: Id, lang: Lang = None) -> None:
    """Erase a reading and its notes for good."""
    from divination.cli import journal_write

    journal_write.delete(id, lang)


@app.command()
def stats(lang: Lang = None, plain: Plain = False, as_json: AsJson = False) -> None:
    """Set the answers beside what really happened."""
    from divination.cli import journal_read

    journal_read.stats(lang, plain, as_json)
