"""Which command a line means. Words that are not one, nor a slip for one, are a question."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

import typer
from typer.core import TyperGroup, TyperOption

from divination.cli.language import lang_option
from divination.errors import BadInput, did_you_mean, one_of
from divination.language.tags import language_named
from divination.messages import message_languages, tr

if TYPE_CHECKING:
    from typer._click import Command

HELP_WORDS = ("help", "справка", "помощь")
# What people try first. Alone, none of these is taken for a question.
GUESSES = {
    "history": "journal",
    "list": "journal",
    "log": "journal",
    "settings": "config",
    "version": "--version",
}
DEFAULT_SUBCOMMAND = "list"
TAKE_A_QUESTION = ("ask", "play")
TAKE_PATHS = ("check",)  # whose words are no sign of the user's language


class Routed(NamedTuple):
    argv: list[str]  # for the parser
    command_path: str


def route(root: TyperGroup, argv: Sequence[str], on_words: Callable[[str], None]) -> Routed:
    """Put the command's name first. `on_words` gets the user's own words before any refusal."""
    ctx, path, rest = typer.Context(root), list[str](), list(argv)
    if rest and rest[0].casefold() in HELP_WORDS:
        on_words(rest[0])
        if len(rest) == 1 or (len(rest) <= 3 and rest[1] in root.list_commands(ctx)):
            rest = [*rest[1:], "--help"]

    command: Command = root
    while isinstance(group := command, TyperGroup):
        names = group.list_commands(ctx)
        bare = _without_lang(rest)
        if (bare or not path) and set(bare) <= {"-h", "--help", *_option_names(group)}:
            return _routed(path, bare)
        if rest and rest[0] in names:
            name = rest.pop(0)
        else:
            default = DEFAULT_SUBCOMMAND if path else "ask"
            places = _places_of_words(group.get_command(ctx, default), rest)
            words = [rest[at] for at in places]
            if not words or "--" in rest[: places[0]]:
                name = default
            elif words[0] in names:
                name = rest.pop(places[0])
            else:
                on_words(" ".join(words))
                _refuse_slip(words, names, path)
                name = default
        command = group.get_command(ctx, name) or root
        path.append(name)

    if path[0] not in TAKE_PATHS:
        on_words(" ".join(rest[at] for at in _places_of_words(command, rest)))
    if "--lang" not in _option_names(command):  # but it may be told the language of its messages
        _check_message_language(lang_option(rest))
        rest = _without_lang(rest)
    return _routed(path, rest)


def _check_message_language(typed: str | None) -> None:
    if typed is not None and not language_named(typed, offered := message_languages()):
        one_of("language", typed, offered)


def _routed(path: list[str], rest: list[str]) -> Routed:
    return Routed([*path, *rest], " ".join(["divination", *path]))


def _refuse_slip(words: list[str], names: list[str], path: list[str]) -> None:
    word = words[0]
    if path:
        message = tr("There is no command '{name}'.", name=word)
        see = tr("See {command} --help.", command=_routed(path, []).command_path)
        raise BadInput(message + (did_you_mean(word, names) or f" {see}"))
    meant = _command_meant(word.casefold(), names, alone=len(words) == 1)
    # "car or bike?" is a question, since `card` would have no use for one.
    if meant and (meant in TAKE_A_QUESTION or not words[-1].endswith("?")):
        raise BadInput(
            tr(
                "There is no command '{name}'. Did you mean '{command}'? "
                "If it is a question, put ask before it.",
                name=word,
                command=meant,
            )
        )


def _command_meant(word: str, names: Collection[str], *, alone: bool) -> str | None:
    if not word.isalpha():  # it has a space or a question mark
        return None
    if alone and word in GUESSES:
        return GUESSES[word]
    if len(word) < 3 and not alone:  # "as things stand, ..."
        return None
    if alone and len(word) > 2 and (begun := [each for each in names if each.startswith(word)]):
        return begun[0]
    # A long name may have two slips in it, if no sentence follows.
    near = [each for each in names if _slips(word, each) <= 1 + (alone and len(each) > 5)]
    return min(near, key=lambda each: _slips(word, each), default=None)


def _slips(typed: str, name: str) -> int:
    """How many letters were added, dropped, changed or swapped with a neighbour; 3 for more."""

    def count(one: str, other: str, most: int) -> int:
        while one and other and one[0] == other[0]:
            one, other = one[1:], other[1:]
        if one == other or not most:
            return 0
        ways = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
        if one[:2] == other[1::-1]:
            ways.append((one[2:], other[2:]))
        return 1 + min(count(*way, most - 1) for way in ways)

    return count(typed, name, 3)


def _option_names(command: "Command | None", *, with_value: bool = False) -> set[str]:
    options = [each for each in getattr(command, "params", ()) if isinstance(each, TyperOption)]
    return {name for each in options if not (with_value and each.is_flag) for name in each.opts}


def _places_of_words(command: "Command | None", argv: Sequence[str]) -> list[int]:
    """Where the arguments are that are neither options nor their values."""
    take_values, places = {"--lang", *_option_names(command, with_value=True)}, list[int]()
    remaining = iter(enumerate(argv))
    for at, word in remaining:
        if word == "--":
            places += [at for at, _ in remaining]
        elif word in take_values:
            next(remaining, None)
        elif not word.startswith("-") or word == "-":
            places.append(at)
    return places


def _without_lang(argv: Sequence[str]) -> list[str]:
    kept, remaining = [], iter(argv)
    for word in remaining:
        if word == "--":
            kept += [word, *remaining]
        elif word == "--lang":
            next(remaining, None)
        elif not word.startswith("--lang="):
            kept.append(word)
    return kept
