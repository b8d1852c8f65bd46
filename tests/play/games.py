"""Games for the tests of playing by hand, and the lines and keys that play them."""

import asyncio
import random
from contextlib import asynccontextmanager
from functools import wraps

from textual import events

from divination.cards.card import from_codes, numbered
from divination.game.session import Session
from divination.play.hand_game import HandGame
from divination.play.lines import LinePlay
from divination.play.table.app import TableApp
from divination.rules.catalogue import bundled_catalogue
from divination.rules.table import deal
from tests.playthroughs import FOLDER, steps_in
from tests.screens import EN

SPREADS = [spread.id for spread in bundled_catalogue()]


def find(name):
    return bundled_catalogue().find(name)


def recorded(name):
    """A spread's recorded game, as a session that has been played to its end."""
    text = (FOLDER / f"{name}.txt").read_text()
    return Session(find(name), from_codes(text.splitlines()[0].split()), steps_in(text))


def begun(spread, deck=1, steps=(), clock=None):
    spread = find(spread) if isinstance(spread, str) else spread
    deck = spread.shuffle(deck) if isinstance(deck, int) else deck
    game = HandGame(Session(spread, deck, steps), clock)
    game.begin()
    return game


def stacked(name, places):
    """A deck that deals each card, given by its code, to a place such as ("table1", -1)."""
    spread = find(name) if isinstance(name, str) else name
    table, names = deal(spread, spread.cards), [pile.name for pile in spread.piles]
    at = {
        spread.cards.index(table.piles[names.index(pile)][height]): code
        for (pile, height), code in places.items()
    }
    rest = [str(card) for card in spread.shuffle(1)]
    for code in at.values():
        rest.remove(code)
    return from_codes(at.get(n) or rest.pop() for n in range(len(spread.cards)))


def twin_of(session):
    """A deck that differs from the session's in every card that it has not yet shown."""
    unseen = frozenset.intersection(*(table.down for table in session.tables))
    unseen -= {card for move in session.moves for card in move.cards}
    fixed = {code for group in session.spread.declared.piles.values() for code in group.bottom}
    hidden = [card for card in session.deck if card in unseen and str(card) not in fixed]
    others = dict(zip(hidden, random.Random(1).sample(hidden, len(hidden)), strict=True))
    return numbered(others.get(card, card) for card in session.deck)


class Talk:
    """A game by lines, with what it says on either stream."""

    def __init__(self, game, words=EN):
        self.game, self.told, self.refused = game, [], []
        self.lines = LinePlay(game, words, self.told.append, self.refused.append)

    def __call__(self, *lines):
        self.told.clear()
        self.refused.clear()
        for line in lines:
            self.lines.obey(line)
        return "\n".join(self.told + self.refused)


def asynchronous(test):
    @wraps(test)
    def run(*args, **named):
        asyncio.run(test(*args, **named))

    return run


class Seat:
    """A person at the table."""

    def __init__(self, pilot):
        self.pilot, self.app, self.screen = pilot, pilot.app, pilot.app.table
        self.state, self.game = self.screen.state, self.screen.game

    def type(self, *keys):
        """Hand keys straight to the screen: the pilot waits some 20 ms for each."""
        for key in keys:
            self.screen.on_key(events.Key(key, {"space": " "}.get(key)))

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settled()

    async def settled(self):
        while self.screen.thinker.pending:
            await asyncio.sleep(0.002)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    def offset(self, spot):
        """Where a card shows on the screen."""
        width, height = self.app.size
        board = self.screen.view.board
        points = ((x, y) for y in range(1, height - 3) for x in range(width))
        return next((x, y) for x, y in points if board.spot_at(x, y - 1) == spot)

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())


@asynccontextmanager
async def seated(game, words=EN, question="", size=(80, 24)):
    app = TableApp(game, words, question)
    async with app.run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settled()
        yield seat
