"""The commands on offer, and what is said when a command line fits none of them."""

import re
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from divination.cli import ask, card, chain, check, journal, odds, solve, spreads
from divination.errors import BadInput, DivinationError, did_you_mean
from divination.version import __version__

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,
    epilog='Start with: divination ask "Will the new job work out?"',
)
app.command()(ask.ask)
app.command()(spreads.spreads)
app.command()(card.card)
app.command()(solve.solve)
app.command()(odds.odds)
app.command()(check.check)
app.command()(chain.chain)
app.add_typer(journal.app, name="journal")


@app.callback(invoke_without_command=True)
def divination(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Put a question to a game of patience, and get an honest game and its reading.

    With no command, on a terminal, it asks for your question.
    """
    if version:
        print(f"divination {__version__}")
        raise typer.Exit
    if ctx.invoked_subcommand:
        return
    if sys.stdin.isatty() and sys.stdout.isatty():
        ask.ask([ask.prompted()])
    else:
        print(ctx.get_help())


def run(argv: Sequence[str]) -> int:
    """Parse a command line and run it. One that cannot be parsed raises BadInput."""
    try:
        status = typer.main.get_command(app).main(
            argv, "divination", standalone_mode=False, windows_expand_args=False
        )
    except typer.TyperException as error:
        raise BadInput(_explained(error, argv)) from None
    except typer.Abort as abort:  # a prompt that got Ctrl-C or the end of input
        if isinstance(abort.__context__, KeyboardInterrupt):
            raise abort.__context__ from None
        raise DivinationError("The input ended before an answer was given.") from None
    except SystemExit as leaving:  # how Typer ends after completion, or on a closed pipe
        status = 0 if isinstance(leaving.__context__, BrokenPipeError) else leaving.code
    return status or 0


def _explained(error: typer.TyperException, argv: Sequence[str]) -> str:
    """Typer's complaint, and the likeliest way out. Its error classes are private: so getattr."""
    message = error.format_message()
    message = re.sub("Input should be a valid integer.*", "give a whole number", message)
    message = message.replace("Input should be greater than or equal to", "the least is")
    message = message.replace("Input should be less than or equal to", "the limit is")
    ctx = getattr(error, "ctx", None)
    if ctx is None or "Did you mean" in message or message.startswith("Usage:"):
        return message
    if hasattr(error, "possibilities"):  # its own guesses count the dashes, so all look alike
        option = getattr(error, "option_name", "")
        message = f"There is no option '{option}'."
        known = [name for param in ctx.command.get_params(ctx) for name in param.opts]
        bare = [name[2:] for name in known if name.startswith("--")]
        if hint := did_you_mean(option.lstrip("-"), bare):
            return message + hint.replace("'", "'--", 1)
    message = message.rstrip(".") + "."
    if ctx.parent is None:
        return f'{message} To put a question: divination ask "..." (see divination --help).'
    if ctx.info_name == "ask" and any(map(_mistaken_for_option, argv)):
        return f"{message} If the question has a word that starts with a dash, put -- before it."
    return f"{message} See {ctx.command_path} --help."


def _mistaken_for_option(word: str) -> bool:
    name = word.partition("=")[0]
    return name.startswith("-") and bool(set(name) & set(" ?0123456789"))
