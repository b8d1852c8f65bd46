"""The commands on offer. Each is imported when it is first wanted, which keeps start-up short."""

from collections.abc import Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from divination.cli import settings, streams
from divination.cli.language import choose_message_language
from divination.cli.routing import route
from divination.errors import BadInput, DivinationError
from divination.messages import deferred, tr
from divination.version import __version__

if TYPE_CHECKING:
    from typer._click import Command

# Each is a module of this package, with a function of the same name or else a Typer `app`.
COMMANDS = (
    "ask",
    "play",
    "today",
    "spreads",
    "card",
    "journal",
    "config",
    "solve",
    "odds",
    "chain",
    "check",
)
GIVE_READINGS = ("ask", "play", "today")
EVERY_COMMANDS_SETTINGS = ("lang", "plain")


class Context(typer.Context):
    """Gives every command our help page, and the user's settings as its defaults."""

    def get_help(self) -> str:
        from divination.cli.help import help_page

        return streams.spelled_lines(help_page(self))

    def lookup_default(self, name: str, call: bool = True) -> Any:
        applies = name in EVERY_COMMANDS_SETTINGS or (
            name in settings.READERS and self.info_name in GIVE_READINGS
        )
        return self._settings.get(name) if applies and not self.resilient_parsing else None

    @cached_property
    def _settings(self) -> dict[str, settings.Value]:
        return settings.load()


class LazyGroup(TyperGroup):
    context_class = Context

    def list_commands(self, ctx: object) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: object, cmd_name: str) -> "Command | None":
        return _command(cmd_name) if cmd_name in COMMANDS else None


@cache
def _command(name: str) -> "Command":
    module = import_module(f"divination.cli.{name}")
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    if hasattr(module, "app"):
        holder.add_typer(module.app, name=name)
    else:
        holder.command(name)(getattr(module, name))
    command = typer.main.get_group(holder).commands[name]
    for each in (command, *getattr(command, "commands", {}).values()):
        each.context_class = Context
    return command


app = typer.Typer(
    cls=LazyGroup,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,
    epilog=deferred('Start with: divination "Will the new job work out?"'),
)


@app.callback(invoke_without_command=True)
def divination(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=deferred("Show the version."))] = False,
    install: Annotated[
        bool,
        typer.Option("--install-completion", help=deferred("Set up completion in this shell.")),
    ] = False,
    show: Annotated[
        bool, typer.Option("--show-completion", help=deferred("Print the script for completion."))
    ] = False,
) -> None:
    """Put a question to a game of patience, and get an honest game and its reading.

    A question needs no command before it. With neither, on a terminal, it asks for your question.
    """
    if version:
        print(f"divination {__version__}")
    elif install or show:
        from divination.cli.completion import install_completion, show_completion

        install_completion() if install else show_completion()
    elif ctx.invoked_subcommand:
        return
    else:
        print(ctx.get_help())
    raise typer.Exit


def root() -> TyperGroup:
    from typer.completion import completion_init  # type: ignore[attr-defined]

    completion_init()  # as `add_completion` would, were its two options wanted
    return typer.main.get_group(app)


def run(argv: Sequence[str]) -> int:
    """Parse a command line and run it. One that cannot be parsed raises BadInput."""
    group = root()
    routed = route(group, argv, on_words=lambda words: choose_message_language(argv, words))
    if not routed.argv and streams.is_interactive():
        routed = route(group, ["ask", *argv], on_words=lambda words: None)
    try:
        status = group.main(
            routed.argv, "divination", standalone_mode=False, windows_expand_args=False
        )
    except typer.TyperException as error:
        from divination.cli.usage_errors import explained

        raise BadInput(explained(error, argv, routed.command_path)) from None
    except typer.Abort as abort:  # a prompt that got Ctrl-C or the end of input
        if isinstance(abort.__context__, KeyboardInterrupt):
            raise abort.__context__ from None
        raise DivinationError(tr("The input ended before an answer was given.")) from None
    except SystemExit as leaving:  # how Typer ends after completion, or on a closed pipe
        status = 0 if isinstance(leaving.__context__, BrokenPipeError) else leaving.code
    return status or 0
