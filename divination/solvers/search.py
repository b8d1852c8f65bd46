"""Best-first search with a table of positions seen, and a budget counted in positions."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from heapq import heappop, heappush
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from divination.rules.table import Step

State = TypeVar("State")
Edge = TypeVar("Edge")
Edge_co = TypeVar("Edge_co", covariant=True)
Way = Literal["found", "none", "unknown"]


class Verdict(NamedTuple):
    """`steps` win if the way was found; otherwise they are the furthest line met, if any."""

    way: Way
    steps: Sequence[Step] = ()
    spent: int = 0


class SearchResult(NamedTuple, Generic[Edge]):
    way: Way
    path: list[Edge]
    spent: int


class Puzzle(Protocol[State, Edge_co]):
    def successors(self, state: State, /) -> Iterable[tuple[Edge_co, State]]:
        """Where play can go next. A `none` is a proof only if no winning line is left out."""

    def key(self, state: State, /) -> Hashable:
        """Equal for states that are as good as each other."""

    def left(self, state: State, /) -> int:
        """0 for a win."""


def best_first(
    puzzle: Puzzle[State, Edge],
    start: State,
    cost: Callable[[State], float],
    budget: int,
    step_cost: float = 0,
    stage: Callable[[State], int] | None = None,
) -> SearchResult[Edge]:
    """Look for a win, cheapest state first. Each edge adds `step_cost`, which keeps lines short.

    States of different stages, such as before and after a draw, are not compared: the stages take
    turns, so that none starves the others.
    """
    trail: list[tuple[int, Edge]] = []
    frontiers: dict[int, list[tuple[float, int, int, State]]] = {0: [(0, 1, 0, start)]}
    seen = {puzzle.key(start)}
    least, nearest, spent = puzzle.left(start), -1, 0
    while frontiers and least:
        turn = next(iter(frontiers))
        frontiers[turn] = frontier = frontiers.pop(turn)
        _, newest, depth, state = heappop(frontier)
        for edge, child in puzzle.successors(state):
            if spent >= budget:
                return SearchResult("unknown", path_to(nearest, trail), spent)
            spent += 1
            if (key := puzzle.key(child)) in seen:
                continue
            seen.add(key)
            at = len(trail)
            trail.append((-newest, edge))
            if (left := puzzle.left(child)) < least:
                least, nearest = left, at
                if not left:
                    break
            queue = frontiers.setdefault(stage(child), []) if stage else frontier
            heappush(queue, (cost(child) + step_cost * depth, -at, depth + 1, child))
        if not frontier:
            del frontiers[turn]
    return SearchResult("none" if least else "found", path_to(nearest, trail), spent)


def direct_then_staged(
    puzzle: Puzzle[State, Edge],
    start: State,
    cost: Callable[[State], float],
    stage: Callable[[State], int],
    budget: int,
    step_cost: float = 0,
) -> SearchResult[Edge]:
    """A direct search first. It wins quickly or gets mired, so the rest is spent stage by stage."""
    direct = best_first(puzzle, start, cost, budget // 8, step_cost)
    if direct.way != "unknown":
        return direct
    way, path, spent = best_first(puzzle, start, cost, budget - direct.spent, step_cost, stage)
    return SearchResult(way, path, direct.spent + spent)


def path_to(at: int, trail: Sequence[tuple[int, Edge]]) -> list[Edge]:
    """Read a line back from a list of (parent's index, edge), where the start is -1."""
    path = []
    while at >= 0:
        at, edge = trail[at]
        path.append(edge)
    return path[::-1]
