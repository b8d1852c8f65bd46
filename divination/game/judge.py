"""Judging a finished session: whether there was a way, and which move lost it."""

from collections.abc import Sequence
from itertools import accumulate

from divination.game.record import Crossroads, Ending, Game
from divination.game.session import Session
from divination.rules.referee import IllegalMove
from divination.rules.spread import Spread
from divination.rules.table import Move, Step
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide, solver_budget
from divination.solvers.search import Way


def judge(session: Session, ended: Ending = "stuck", budget: int | None = None) -> Game:
    """`ended` is why play stopped, unless the patience came out."""
    if not session.left:
        return recorded(session, way="found", solution=tuple(session.moves))
    engine = engine_for(session.spread)
    budget = solver_budget(engine) if budget is None else budget
    way, steps, spent = decide(engine, engine.deal(session.deck), budget)
    if way != "found":
        return recorded(session, ended, way=way)
    # The crossroads shares the solver's budget, so that the two never make a long wait.
    crossroads = _crossroads(session, steps, min(budget // 2, budget - spent))
    solution = winning_line(session, 0, steps)
    return recorded(session, ended, way=way, solution=solution, crossroads=crossroads)


def recorded(
    session: Session,
    ended: Ending = "stuck",
    *,
    way: Way = "unknown",
    solution: tuple[Move, ...] | None = None,
    crossroads: Crossroads | None = None,
) -> Game:
    """The Game of a session whose verdict is known already, as a saved one's is."""
    return Game(
        deck=session.deck,
        moves=tuple(session.moves),
        tables=tuple(session.tables),
        left=session.left,
        score=score_of(session.spread, session.moves),
        by=session.by,
        ended=ended if session.left else "out",
        undos=session.undos,
        hints=session.hints,
        peeked=session.peeked,
        way=way,
        solution=solution,
        crossroads=crossroads,
    )


def score_of(spread: Spread, moves: Sequence[Move]) -> int | None:
    if (score := spread.declared.score) is None:
        return None
    points = (score.remove if move.verb == "remove" else score.move for move in moves)
    return score.start + sum(points)


def winning_line(session: Session, at: int, steps: Sequence[Step]) -> tuple[Move, ...]:
    """Steps that win from before the move with this index, checked by the referee."""
    referee, table, line = session.referee, session.tables[at], []
    for step in steps:
        line.append(move := referee.judge(table, step))
        table = referee.play(table, move)
    if referee.left(table):
        raise IllegalMove(f"The referee refused the solver's way through {session.spread.id}.")
    return tuple(line)


def _crossroads(session: Session, way_through: Sequence[Step], budget: int) -> Crossroads | None:
    """The move that lost the deal, where both sides of it can be proved."""
    engine = engine_for(session.spread)
    played = (move.step for move in session.moves)
    positions = list(accumulate(played, engine.play, initial=engine.deal(session.deck)))
    # A lost position never becomes winnable again, so the turning point can be bisected.
    alive, dead = 0, len(positions)
    while dead - alive > 1:
        middle = (alive + dead) // 2
        way, steps, spent = decide(engine, positions[middle], max(budget, 1))
        budget -= spent
        if way == "unknown":
            return None
        if way == "found":
            alive, way_through = middle, steps
        else:
            dead = middle
    if dead == len(positions):
        return None
    return Crossroads(alive, winning_line(session, alive, way_through))
