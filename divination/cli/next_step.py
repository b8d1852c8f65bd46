"""After a reading that was asked for at a prompt: ask again, play it by hand, or save a page."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from shutil import get_terminal_size
from textwrap import wrap

from typer import Exit

from divination.cli import streams
from divination.cli.ask import prompted_question
from divination.cli.deliver import Output, export
from divination.cli.language import follow_question
from divination.errors import DivinationError
from divination.export import slug
from divination.messages import tr
from divination.reading.result import Reading

ASK = ("1", "a", "ask", "again", "ask again", "спросить", "ещё", "еще")
PLAY = ("2", "p", "play", "играть", "сыграть", "разложить")
SAVE = ("3", "s", "save", "сохранить")
LEAVE = ("", "0", "q", "quit", "exit", "n", "no", "нет", "выход", "выйти")


def offer_next_steps(
    reading: Reading, output: Output, lang: str | None, *, ask_again: Callable[[str], Reading]
) -> None:
    """Until the user leaves. A question that got no cards is followed by no menu."""
    while reading.answer is not None:
        try:
            typed = _choice()
            choice = typed.casefold()
            if choice in LEAVE:
                return
            if choice in PLAY:
                _play(reading, output)
                return
            if choice in SAVE:
                _save(reading, output)
            elif choice in ASK:
                reading = ask_again(prompted_question(lang))
            elif " " in typed or typed.endswith("?"):  # the next question, with no 1 before it
                follow_question(typed, lang)
                reading = ask_again(typed)
        except EOFError:
            print()
            return
        except DivinationError as error:
            streams.notice(tr("Error: {message}", message=error))


def _choice() -> str:
    menu = tr("[1] ask again  [2] play it yourself  [3] save a page  [Enter] leave:")
    *above, last = wrap(menu, max(get_terminal_size().columns - 3, 1))
    for line in above:
        streams.print_text(line)
    return streams.prompt(last).strip()


def _save(reading: Reading, output: Output) -> None:
    stem = f"{reading.date}-{slug(reading.question)}".rstrip("-")
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.html" for n in count(1))
    suggested = next(name for name in names if not Path(name).exists())
    typed = streams.prompt(tr("Save as [{file}]:", file=suggested)).strip().strip("'\"")
    if typed != streams.STANDARD:
        export(reading, replace(output, export=typed or suggested))


def _play(reading: Reading, output: Output) -> None:
    """The same question and spread, on a fresh deal: the reading has shown these cards."""
    from divination.cli.commands import run

    given = {
        "--spread": reading.spread.id,
        "--lang": reading.lang,
        "--subject": reading.subject,
        "--me": reading.me or "none",
        "--them": reading.them,
        "--spreads": output.spreads,
        "--readings": output.readings,
    }
    argv = [f"{option}={value}" for option, value in given.items() if value]
    argv += ["--plain" if output.plain else "--no-plain"]
    argv += ["--journal" if output.journal else "--no-journal"]
    if status := run(["play", *argv, "--", reading.question]):
        raise Exit(status)
