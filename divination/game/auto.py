"""A deal played from start to end by the auto-player."""

from divination.cards.card import Deck
from divination.game.judge import judge
from divination.game.record import Game
from divination.game.session import Session
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import play_fairly


def play(spread: Spread, deck: Deck, budget: int | None = None) -> Game:
    """Play a deck that holds the spread's cards. `budget` limits the solver, not the player."""
    engine = engine_for(spread)
    steps, _ = play_fairly(engine, engine.deal(deck))
    return judge(Session(spread, deck, steps), budget=budget)
