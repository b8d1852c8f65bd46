"""A table, or the two pictures of a game, in characters. The look follows from the declaration."""

from collections.abc import Iterable

from rich.text import Text

from divination.cards.card import Card
from divination.game.record import Game
from divination.language.words import Words
from divination.rules.spread import Spread
from divination.rules.table import Table
from divination.views import summary
from divination.views.scene import Scene, scene_of
from divination.views.terminal import course
from divination.views.terminal.canvas import Canvas, stack
from divination.views.terminal.cards import CardDrawer
from divination.views.terminal.piles import draw_groups, sized_for
from divination.views.terminal.tiles import tile_legend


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
    drawer = CardDrawer(words, frozenset(marked), width, "ascii" if ascii else "utf-8")
    return _first(drawer, spread, scene_of(spread, table, marked))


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
    drawer = CardDrawer(words, frozenset(marked), width, "ascii" if ascii else "utf-8")
    return [
        (words.say("labels.dealt"), draw_dealt(drawer, spread, game)),
        (words.say("labels.ended"), draw_ended(drawer, spread, game)),
    ]


def draw_dealt(drawer: CardDrawer, spread: Spread, game: Game) -> Text:
    return _first(drawer, spread, summary.as_dealt(spread, game, drawer.marked))


def draw_ended(drawer: CardDrawer, spread: Spread, game: Game) -> Text:
    ended = summary.as_ended(spread, game, drawer.marked)
    return _drawn(sized_for(drawer, spread), ended, tidy=True).text() if ended else Text()


def _first(drawer: CardDrawer, spread: Spread, picture: summary.Dealt) -> Text:
    """The first picture on a page carries the legend."""
    drawer = sized_for(drawer, spread)
    legend = tile_legend(drawer) if spread.declared.deck.tiles else Canvas()
    return stack([_drawn(drawer, picture), legend], gap=1).text()


def _drawn(
    drawer: CardDrawer, picture: summary.Dealt | summary.Ended, tidy: bool = False
) -> Canvas:
    match picture:
        case Scene():
            return draw_groups(drawer, picture, tidy=tidy)
        case summary.Arrivals():
            return course.draw_arrivals(drawer, picture)
        case summary.Couple():
            return course.draw_couple(drawer, picture)
        case summary.FirstPass(cards, ranks):
            return course.draw_first_pass(drawer, cards, ranks)
        case summary.Rounds(laid):
            return course.draw_rounds(drawer, laid)
        case summary.Answers(passes):
            return course.draw_passes(drawer, passes)
        case summary.Cleared(built, departures, stayed):
            parts = [draw_groups(drawer, stayed, tidy=True)]
            if departures:
                parts.insert(0, course.draw_departures(drawer, departures))
            if built:
                note = drawer.note(drawer.words.say("labels.played"))
                parts.insert(0, stack([*(drawer.fan(pile.cards) for pile in built), note]))
            return stack(parts, gap=1)
