"""What can be told of a position from the cards that have been seen: stuck, or as good as out."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from divination.play.choices import homes_of
from divination.rules.schema import DrawRule, MoveRule
from divination.rules.spread import Spread
from divination.rules.table import Step
from divination.solvers.engine import UNSEEN, Engine, Position, engine_for

BUDGET = 30_000  # positions; a game that is not proved stuck within them is taken to go on
_SEEN_CODES = bytes(range(UNSEEN))


class Outlook(NamedTuple):
    stuck: bool = False  # no line of play turns a new card or comes any nearer to the end
    finish: tuple[Step, ...] = ()  # moves home, and any draws between them, that come out


def outlook(spread: Spread, view: Position) -> Outlook:
    """`view` is the position as the person knows it, with every card never yet seen blank."""
    engine = engine_for(spread)
    if not engine.left(view):
        return Outlook()
    finish = _finish(engine, view)
    return Outlook(not finish and _is_stuck(engine, view), finish)


def unseen(position: Position) -> int:
    return len(b"".join(position[:-1]).translate(None, _SEEN_CODES))


def _is_stuck(engine: Engine, view: Position) -> bool:
    left, hidden = engine.left(view), unseen(view)
    met, queue, spent = {_key(engine.spread, view)}, deque([view]), 0
    while queue:
        position = queue.popleft()
        for step in engine.steps(position):
            after, spent = engine.play(position, step), spent + 1
            if spent > BUDGET or engine.left(after) < left or unseen(after) != hidden:
                return False
            if (key := _key(engine.spread, after)) not in met:
                met.add(key)
                queue.append(after)
    return True


def _key(spread: Spread, position: Position) -> Hashable:
    """The order of a group's piles does not matter where only moves reach them."""
    if not all(isinstance(rule, MoveRule | DrawRule) for rule in spread.rules):
        return position
    fixed = {rule.to for rule in spread.rules if isinstance(rule, DrawRule)}
    piles: list[bytes] = [position[-1]]
    for name, group in spread.groups.items():
        cards = position[group[0] : group[-1] + 1]
        piles += cards if name in fixed or spread.piles[group[0]].place else sorted(cards)
    return tuple(piles)


def _finish(engine: Engine, view: Position) -> tuple[Step, ...]:
    homes = homes_of(engine.spread)
    if not homes or unseen(view):
        return ()
    line: list[Step] = []
    met = set()
    while engine.left(view):
        steps = engine.steps(view)
        moves = [step for step in steps if isinstance(engine.rules[step[0]], MoveRule)]
        home = [step for step in moves if step[2] in homes and step[1] not in homes]
        draws = [step for step in steps if isinstance(engine.rules[step[0]], DrawRule)]
        if view in met or not (home or draws):
            return ()
        met.add(view)
        line.append((home or draws)[0])
        view = engine.play(view, line[-1])
    return tuple(line)
