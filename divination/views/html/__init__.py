"""A reading as one HTML file that needs no network, with the game replayed on it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from divination.cards.card import Card
from divination.language.words import Words
from divination.reading.result import Paragraph, Reading
from divination.views import captions, plain, summary
from divination.views.html.replay import replay_of
from divination.views.moves import factual_line, missed_move, tell_line, told
from divination.views.replay_command import command
from divination.views.safe import printable
from divination.views.scene import Scene
from divination.views.svg.canvas import Figure, use
from divination.views.svg.defs import definitions
from divination.views.svg.faces import face, large_index
from divination.views.svg.layout import Layout
from divination.views.text import long_date

# A note's day, or "" for none, and its lines.
Notes = Sequence[tuple[str, Sequence[str]]]


class Picture(NamedTuple):
    title: str
    figure: Figure
    in_words: list[str]


def page(reading: Reading, words: Words, *, options: Sequence[str] = (), notes: Notes = ()) -> str:
    """`options` join the command, without their paths. `notes` follow the reading."""
    facts: dict[str, object] = {
        "reading": reading,
        "say": words.say,
        "paragraphs": [(each.part, *_stressed(each)) for each in captions.paragraphs(reading)],
        "notes": notes,
        "style": Markup(_file("page.css")),
    }
    if reading.deals:
        facts |= _game(reading, words)
        facts["command"] = command(reading, _without_paths(options))
    return _template().render(facts)


def _game(reading: Reading, words: Words) -> dict[str, object]:
    spread, game = reading.spread, reading.deals[-1]
    layout = Layout.of(reading, words)
    dealt, ended = summary.as_dealt(spread, game), summary.as_ended(spread, game)
    pictures = [
        Picture(words.say(f"labels.{title}"), layout.draw(shown), list(lines))
        for title, shown, lines in (
            ("dealt", dealt, plain.dealt_in_words(dealt, words)),
            ("ended", ended, plain.ended_in_words(ended, words)),
        )
    ]
    key = [
        (layout.drawer.heap((card,)), roles, words.card(card))
        for card, roles in captions.roles(reading, words).items()
    ]
    replay = replay_of(spread, game, words, layout.drawer)
    drawn = [
        *(picture.figure.markup for picture in pictures),
        *(figure.markup for figure, *_ in key),
        *(use(name) for name, _ in replay.data["cards"]),
        replay.board.cloth,
    ]
    missed = game.crossroads
    return {
        "byline": [long_date(reading.date, words), *captions.particulars(reading, words)],
        "key": key,
        "pictures": pictures,
        "replay": replay if game.moves else None,
        # The replay takes the place of the first picture that is a plain table, or else comes last.
        "replaces": [isinstance(dealt, Scene), isinstance(ended, Scene), True].index(True),
        "tries": captions.earlier_tries(reading, words),
        "facts": factual_line(spread, game, words, reading.facts),
        "moves": told(spread, game, words),
        "missed": missed,
        "missed_move": missed_move(spread, game, words),
        "missed_line": missed and tell_line(spread, game.tables[missed.at], missed.line, words),
        "defs": Markup(definitions("".join(drawn), lambda card: _both_faces(card, words))),
        "script": Markup(_file("replay.js")),
    }


def _both_faces(card: Card, words: Words) -> str:
    """The stylesheet shows the second on a narrow screen."""
    if card.is_tile:
        return face(card, words)
    return f'<g class="full">{face(card, words)}</g><g class="large">{large_index(card, words)}</g>'


def _stressed(paragraph: Paragraph) -> tuple[str, str, str]:
    """The text before the stress, the stress, and the text after it."""
    text, stress = paragraph.text, paragraph.stress
    return text.partition(stress) if stress else (text, "", "")


def _without_paths(options: Sequence[str]) -> list[str]:
    """A page is sent to other people, so `--spreads /home/anna/s.yaml` becomes `--spreads PATH`."""
    return [word.partition("=")[0] if word.startswith("--") else "PATH" for word in options]


def _file(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_file("page.html"))
