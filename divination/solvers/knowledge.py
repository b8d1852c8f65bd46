"""What a person at the table knows, and when they learn more."""

from divination.rules.schema import CallRule
from divination.rules.table import REDEAL, Step
from divination.solvers.engine import SEEN, TURNED, UNSEEN, Engine, Position

_FACE_UP = bytes(range(UNSEEN))


def unseen_cards(position: Position) -> bytes:
    """The cards yet to be seen. Anyone can count them off; sorting hides where they lie."""
    return bytes(sorted(b"".join(position[:-1]).translate(SEEN, _FACE_UP)))


def shuffles(engine: Engine, step: Step) -> bool:
    rule = engine.rules[step[0]]
    return step[-1] == REDEAL and isinstance(rule, CallRule) and rule.shuffle


def needs_a_look(engine: Engine, step: Step, view_after: Position) -> bool:
    """Whether the result of a step planned on a view is unknown until it is really made."""
    return TURNED in b"".join(view_after) or shuffles(engine, step)
