"""Running a player. This is the only place where it comes near the real position.

A game is a series of *turns*. Each is planned whole on a view, and ends with the first step that
shows something new, so nothing in it can depend on a card not yet seen.
"""

from collections.abc import Iterator

from divination.rules.table import Step
from divination.solvers.base import MAX_MOVES, Player
from divination.solvers.cleanup import cleaned
from divination.solvers.engine import Engine, Position
from divination.solvers.knowledge import needs_a_look, unseen_cards


def turns(player: Player, position: Position) -> Iterator[tuple[list[Step], Position]]:
    """Each turn's steps and the position that they reach, until the player stops."""
    engine, room, goes_on = player.engine, MAX_MOVES, True
    while goes_on and room and engine.left(position) and player.examined <= player.allowance:
        view = engine.view(position)
        steps, goes_on = _turn(player, view, unseen_cards(position), room)
        if engine.has_choices:
            steps = cleaned(engine, view, steps, goes_on)
        position, room = engine.after(position, steps), room - len(steps)
        yield steps, position


def _turn(player: Player, view: Position, unseen: bytes, room: int) -> tuple[list[Step], bool]:
    """At most `room` steps, and whether the last of them shows something new."""
    engine = player.engine
    steps: list[Step] = []
    while plan := player.plan(view, unseen) or _plain_gain(engine, view):
        for step in plan:
            steps.append(step)
            view = engine.play(view, step)
            if needs_a_look(engine, step, view):
                return steps, True
            if len(steps) == room or not engine.left(view):
                return steps, False
    return steps, False


def _plain_gain(engine: Engine, view: Position) -> list[Step]:
    """Whatever its search has missed, no player stops while one step would leave less."""
    left = engine.left(view)
    return [step for step in engine.steps(view) if engine.left(engine.play(view, step)) < left][:1]
