"""A spread drawn in characters. What is drawn follows from its declaration alone."""

from collections.abc import Iterable

from rich.text import Text

from divination.cards.card import TILE_SUITS, Card
from divination.game.record import Game
from divination.language.words import Words
from divination.rules.schema import MoveRule
from divination.rules.spread import Spread
from divination.rules.table import Table
from divination.views import story
from divination.views.terminal import course
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.pen import Pen
from divination.views.terminal.piles import draw_table, suited


def lay_out(
    spread: Spread,
    table: Table,
    words: Words,
    *,
    marked: Iterable[Card] = frozenset(),
    width: int = 80,
    ascii: bool = False,
) -> Text:
    """The table at one moment."""
    pen = suited(Pen(words, frozenset(marked), width, "ascii" if ascii else "utf-8"), spread)
    return stack([draw_table(pen, spread, table), _legend(pen, spread)], gap=1).text()


def pictures(
    spread: Spread,
    game: Game,
    words: Words,
    *,
    marked: Iterable[Card] = frozenset(),
    width: int = 80,
    ascii: bool = False,
) -> list[tuple[str, Text]]:
    """A heading and a picture for the spread as dealt, and for how it ended."""
    pen = Pen(words, frozenset(marked), width, "ascii" if ascii else "utf-8")
    return [
        (words.say("labels.dealt"), as_dealt(pen, spread, game)),
        (words.say("labels.ended"), as_ended(pen, spread, game)),
    ]


def as_dealt(pen: Pen, spread: Spread, game: Game) -> Text:
    """Where nothing is laid out beforehand, the cards in the order in which they were turned."""
    pen = suited(pen, spread)
    if blocks := story.arrivals(spread, game):
        drawn = course.draw_arrivals(pen, blocks)
    elif passes := story.passes(spread, game):
        drawn = course.draw_first_pass(pen, passes[0][0], len(spread.ranks))
    else:
        drawn = draw_table(pen, spread, game.tables[0])
    return stack([drawn, _legend(pen, spread)], gap=1).text()


def as_ended(pen: Pen, spread: Spread, game: Game) -> Text:
    """What is left. Where a win leaves little to see, the order in which the cards went."""
    pen, table = suited(pen, spread), game.tables[-1]
    if len(rounds := story.rounds(spread, game)) > 1:
        return course.draw_rounds(pen, rounds).text()
    if passes := story.passes(spread, game):
        return course.draw_passes(pen, passes).text()
    drawn = draw_table(pen, spread, table, tidy=True)
    if game.came_out and (gone := story.departures(game)):
        return stack([course.draw_departures(pen, gone), drawn], gap=1).text()
    targets = spread.among(rule.to for rule in spread.rules if isinstance(rule, MoveRule))
    if game.came_out and len(targets) == 1:
        pile = [None if card in table.down else card for card in table.piles[targets[0]]]
        return stack([pen.fan(pile), pen.note(pen.words.say("labels.played"))]).text()
    return drawn.text()


def _legend(pen: Pen, spread: Spread) -> Canvas:
    """What the signs of tiles stand for."""
    if not spread.declared.deck.tiles:
        return Canvas()
    entries = [pen.words.say(f"labels.tiles.{suit}.legend") for suit in TILE_SUITS]
    return flow(map(pen.note, entries), pen.width, gap=3)
