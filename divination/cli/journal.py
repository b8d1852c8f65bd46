"""`divination journal`, and the saving of each reading. Imported on every run, so kept light."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from divination.cli.options import AsJson, Lang
from divination.cli.streams import STANDARD, notice
from divination.errors import DivinationError

if TYPE_CHECKING:
    from divination.language.words import Words
    from divination.reading.result import Reading

app = typer.Typer(help="Look back at past readings, and note what came of them.")

# Free text may start with a dash, and so may a mistaken ID: neither is an option.
FREE_TEXT = {"ignore_unknown_options": True}
ID_HELP = "A reading's number, or 'last'."

Id = Annotated[str, typer.Argument(metavar="ID", help=ID_HELP)]
Plain = Annotated[bool, typer.Option("--plain", help="Linear text, for a screen reader.")]


def keep(reading: "Reading", words: "Words", *, options: Sequence[str] = ()) -> None:
    """Save a reading. Whatever goes wrong costs one warning, and never the reading."""
    if reading.answer is None:
        return
    try:
        from divination.journal.snapshot import snapshot_of
        from divination.journal.store import opened

        snapshot = snapshot_of(reading, words, options)
        with opened("create") as journal:
            earlier = journal.first_asked(reading.question, snapshot["date"])
            number = journal.add(snapshot)
    except Exception as error:
        cause = error if isinstance(error, DivinationError) else repr(error)
        notice(f"Warning: this reading was not saved. {cause}")
        return
    with suppress(DivinationError):  # a fault in the user's own wording of these notices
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
        bool, typer.Option("--all", help="On a terminal, go back further than the latest ten.")
    ] = False,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """List the readings, newest first."""
    from divination.cli import journal_read

    journal_read.list_entries(everything, lang, as_json)


@app.command(context_settings=FREE_TEXT)
def show(id: Id, plain: Plain = False, as_json: AsJson = False) -> None:
    """Show a reading as it was given, with your notes."""
    from divination.cli import journal_read

    journal_read.show(id, plain, as_json)


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="Words, or parts of words.")],
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Find readings by words in their question, text or notes."""
    from divination.cli import journal_read

    journal_read.search(" ".join(words), lang, as_json)


@app.command(context_settings={**FREE_TEXT, "help_option_names": ["--help"]})  # "- he rang"
def note(
    id: Id,
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="'-' reads standard input.")],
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
            metavar="RESULT", help="yes or no, in English or Russian; 'unknown' takes it back."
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
        str | None, typer.Argument(metavar="ID", help=f"{ID_HELP} Without it, all of them.")
    ] = None,
    output: Annotated[
        str,
        typer.Option("--export", "-o", metavar="PATH", help="A file for one, a folder for all."),
    ] = STANDARD,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
    lang: Lang = None,
) -> None:
    """Write one reading, or a folder of them all, as Markdown."""
    from divination.cli import journal_write

    if id is None:
        journal_write.export_all(output, force, lang)
    else:
        journal_write.export_one(id, output, force, lang)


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
