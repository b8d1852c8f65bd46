"""One deal played to its end by the fair player, judged by the solver, checked by the referee."""

from dataclasses import dataclass, field
from itertools import accumulate

from divination.cards.card import Deck
from divination.rules.referee import IllegalMove, Referee
from divination.rules.spread import Spread
from divination.rules.table import Move, Step, Table
from divination.solvers.engine import Engine, Position, engine_for
from divination.solvers.method import MAX_MOVES
from divination.solvers.registry import method_for
from divination.solvers.search import Verdict, Way


@dataclass(frozen=True)
class Game:
    """A deal as the player played it, and what was possible with every card known."""

    deck: Deck
    moves: tuple[Move, ...]
    left: int
    way: Way
    solution: tuple[Move, ...] | None
    score: int | None  # where the spread keeps one
    tables: tuple[Table, ...] = field(repr=False)  # as dealt, then after each move

    @property
    def came_out(self) -> bool:
        return self.left == 0


def play_fairly(engine: Engine, position: Position) -> tuple[list[Step], int]:
    """The player's steps and what they leave. It is handed views, and nothing else."""
    player = method_for(engine).player()
    steps: list[Step] = []
    while engine.left(position) and (plan := player(engine.view(position))):
        for step in plan:
            if len(steps) == MAX_MOVES or not engine.left(position):
                return steps, engine.left(position)
            position = engine.play(position, step)
            steps.append(step)
    return steps, engine.left(position)


def decide(engine: Engine, position: Position, budget: int | None = None) -> Verdict:
    method = method_for(engine)
    return method.verdict(position, method.budget if budget is None else budget)


def play(spread: Spread, deck: Deck, budget: int | None = None) -> Game:
    """Play a deck that holds the spread's cards. `budget` limits the solver, not the player."""
    engine, referee = engine_for(spread), Referee(spread)
    start = engine.deal(deck)
    moves, tables = referee.replay(deck, play_fairly(engine, start)[0])
    left = referee.left(tables[-1])
    way: Way = "found"
    solution = tuple(moves)
    if left:
        way, steps, _ = decide(engine, start, budget)
        if way == "found":
            line, after = referee.replay(deck, steps)
            if referee.left(after[-1]):
                raise IllegalMove(f"The referee refused the solver's way through {spread.id}.")
            solution = tuple(line)
    return Game(
        deck=deck,
        moves=tuple(moves),
        left=left,
        way=way,
        solution=solution if way == "found" else None,
        score=score_of(spread, moves),
        tables=tuple(tables),
    )


def score_of(spread: Spread, moves: list[Move]) -> int | None:
    if (score := spread.declared.score) is None:
        return None
    return score.start + sum(score.remove if m.verb == "remove" else score.move for m in moves)


def crossroads(spread: Spread, game: Game) -> int | None:
    """The index of the move that lost a winnable deal, where both sides of it can be proved."""
    if game.came_out or game.way != "found":
        return None
    engine = engine_for(spread)
    steps = (move.step for move in game.moves)
    positions = list(accumulate(steps, engine.play, initial=engine.deal(game.deck)))
    # It shares a budget with the verdict on the deal, so that the two never make a long wait.
    whole = method_for(engine).budget
    budget = min(whole // 2, whole - decide(engine, positions[0]).spent)
    # A lost position never becomes winnable again, so the turning point can be bisected.
    alive, dead = 0, len(positions)
    while dead - alive > 1:
        middle = (alive + dead) // 2
        way, _, spent = decide(engine, positions[middle], max(budget, 1))
        budget -= spent
        if way == "unknown":
            return None
        alive, dead = (middle, dead) if way == "found" else (alive, middle)
    return alive if dead < len(positions) else None
