"""The parser's complaints, reworded in the user's language and with the likeliest way out.

Typer's error classes are private, so they are told apart by what they carry.
"""

import re
from collections.abc import Sequence
from typing import Any

import typer
from typer.core import TyperArgument, TyperOption

from divination.cli.help import placeholder
from divination.cli.routing import TAKE_A_QUESTION
from divination.errors import did_you_mean, nearest
from divination.messages import tr


def explained(error: typer.TyperException, argv: Sequence[str], command_path: str) -> str:
    message, ctx = error.format_message(), getattr(error, "ctx", None)
    option = getattr(error, "option_name", None)
    if ctx and option and hasattr(error, "possibilities"):
        message = tr("There is no option '{option}'.", option=option)
        known = [
            name.removeprefix("--")  # or the dashes would make all look alike
            for param in ctx.command.get_params(ctx)
            for name in (*param.opts, *param.secondary_opts)
            if name.startswith("--")
        ]
        if near := nearest(option.lstrip("-"), known):
            return message + did_you_mean(f"--{near}", [f"--{near}"])
        if ctx.info_name in TAKE_A_QUESTION and any(map(_is_not_an_option, argv)):
            way_out = tr("If the question has a word that starts with a dash, put -- before it.")
            return f"{message} {way_out}"
    elif option and "does not take" in message:
        message = tr("The option '{option}' takes no value.", option=option)
    elif option:
        message = tr("The option '{option}' needs a value.", option=option)
    elif param := getattr(error, "param", None):
        message = _bad_value(error, param)
    elif extra := re.fullmatch(r"Got unexpected extra argument\S* \((.*)\)", message, re.DOTALL):
        message = tr("This command has no use for '{words}'.", words=extra[1])
        if len(extra[1].split()) > 1 and command_path.count(" ") == 1:  # "today or tomorrow?"
            return f"{message} {tr('If it is a question, put ask before it.')}"
    return f"{message} {tr('See {command} --help.', command=command_path)}"


def _bad_value(error: typer.TyperException, param: TyperArgument | TyperOption) -> str:
    name = max(param.opts, key=len) if isinstance(param, TyperOption) else placeholder(param)
    if hasattr(error, "param_type"):
        return tr("'{name}' is missing.", name=name)
    # Typer converts values with pydantic, whose errors say which rule was broken.
    fault: dict[str, Any] = next(iter(getattr(error.__cause__, "errors", list)()), {})
    kind, facts = fault.get("type", ""), fault.get("ctx", {})
    if kind.startswith("int_"):
        return tr("Invalid value for '{name}': give a whole number.", name=name)
    if kind == "greater_than_equal":
        return tr("Invalid value for '{name}': the least is {least}.", name=name, least=facts["ge"])
    if kind == "less_than_equal":
        return tr("Invalid value for '{name}': the limit is {most}.", name=name, most=facts["le"])
    if choices := param.type_descriptor.choices:
        listed = ", ".join(str(getattr(each, "value", each)) for each in choices)
        return tr("Invalid value for '{name}': choose from {choices}.", name=name, choices=listed)
    if error.message.endswith("is not readable."):
        return tr("Invalid value for '{name}': you may not read that file.", name=name)
    return tr("Invalid value for '{name}': {cause}.", name=name, cause=error.message.rstrip("."))


def _is_not_an_option(word: str) -> bool:
    name = word.partition("=")[0]
    return name.startswith("-") and bool(set(name) & set(" ?0123456789"))
