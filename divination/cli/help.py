"""A command's help page. Typer's own is in English only, and needs 50 columns."""

import shutil
from collections.abc import Iterator, Sequence
from textwrap import wrap

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from divination.messages import deferred, tr

WIDEST = 80
SIDE_BY_SIDE = 60  # in a narrower window, each description goes under its name
NAMES = 24  # the widest column of names

# The catalogue has these under the same words as in usage lines and beside options.
PLACEHOLDERS = {
    "CARD": deferred("CARD"),
    "CARDS": deferred("CARDS"),
    "DATE": deferred("DATE"),
    "DIR": deferred("DIR"),
    "FILE": deferred("FILE"),
    "FILE|DIR": deferred("FILE|DIR"),
    "KEY": deferred("KEY"),
    "LANG": deferred("LANG"),
    "M:SS": deferred("M:SS"),
    "MOVES": deferred("MOVES"),
    "PATH": deferred("PATH"),
    "QUESTION": deferred("QUESTION"),
    "RESULT": deferred("RESULT"),
    "SUBJECT": deferred("SUBJECT"),
    "TEXT": deferred("TEXT"),
    "TOPIC": deferred("TOPIC"),
    "VALUE": deferred("VALUE"),
    "WAY": deferred("WAY"),
    "WORDS": deferred("WORDS"),
}

Row = tuple[str, str]


def paragraphs(help_text: str | None) -> list[str]:
    """A docstring's paragraphs, each on one line. Each is a message in the catalogue."""
    return [" ".join(each.split()) for each in (help_text or "").split("\n\n") if each.strip()]


def placeholder(param: TyperArgument | TyperOption) -> str:
    name = param.metavar or param.name.upper()
    return tr(PLACEHOLDERS[name]) if name in PLACEHOLDERS else name


def help_page(ctx: typer.Context) -> str:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    params = ctx.command.get_params(ctx)
    arguments = [each for each in params if isinstance(each, TyperArgument)]
    options = [each for each in params if isinstance(each, TyperOption) and not each.hidden]
    commands = list(_commands(ctx))

    usage = [ctx.command_path, tr("[OPTIONS]"), *map(_in_usage, arguments)]
    usage += [tr("COMMAND")] if commands else []
    blocks = [_wrapped(tr("Usage: {command}", command=" ".join(usage)), width, "", "    ")]
    blocks += [_wrapped(tr(each), width) for each in paragraphs(ctx.command.help)]
    tables = {
        tr("Commands:"): commands,
        tr("Arguments:"): [(placeholder(each), _about(each.help)) for each in arguments],
        tr("Options:"): [_option(each, ctx) for each in options],
    }
    blocks += [[title, *_table(rows, width)] for title, rows in tables.items() if rows]
    blocks += [_wrapped(tr(each), width) for each in paragraphs(ctx.command.epilog)]
    return "\n\n".join("\n".join(block) for block in blocks)


def _commands(ctx: typer.Context) -> Iterator[Row]:
    if isinstance(group := ctx.command, TyperGroup):
        for name in group.list_commands(ctx):
            if (command := group.get_command(ctx, name)) and not command.hidden:
                yield name, _about(command.help)


def _about(help_text: str | None) -> str:
    return "".join(map(tr, paragraphs(help_text)[:1]))


def _in_usage(argument: TyperArgument) -> str:
    return placeholder(argument) if argument.required else f"[{placeholder(argument)}]"


def _option(option: TyperOption, ctx: typer.Context) -> Row:
    names = ", ".join([*sorted(option.opts, key=len), *option.secondary_opts])
    if option is ctx.command.get_help_option(ctx):
        return names, tr("Show this help.")
    return names if option.is_flag else f"{names} {placeholder(option)}", _about(option.help)


def _table(rows: Sequence[Row], width: int) -> Iterator[str]:
    longest = max((len(name) for name, _ in rows if len(name) <= NAMES), default=0)
    indent = " " * (longest + 4 if width >= SIDE_BY_SIDE else 6)
    for name, about in rows:
        if width >= SIDE_BY_SIDE and len(name) <= longest and about:
            yield from _wrapped(about, width, f"  {name}".ljust(len(indent)), indent)
        else:
            yield from _wrapped(name, width, "  ", "    ")
            yield from _wrapped(about, width, indent, indent)


def _wrapped(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    return wrap(text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)
