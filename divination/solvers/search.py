"""Searches that the families share. Each keeps a transposition table and counts positions."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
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
    """A game as a search sees it, in whatever form of state is fastest."""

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
    """A direct search first. It wins quickly or not at all, so the rest is spent stage by stage."""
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


class Node(NamedTuple, Generic[State]):
    state: State
    depth: int
    number: int  # in the order met; the start is -1


class Frontier(Generic[State, Edge]):
    """The bookkeeping of a search whose caller decides what to keep and when to stop.

    The cheapest node is popped first, and among equals the newest. With no costs that is depth
    first, or with `oldest_first` breadth first.
    """

    def __init__(
        self,
        successors: Callable[[State], Iterable[tuple[Edge, State]]],
        key: Callable[[State], Hashable],
        start: State,
        cost: float = 0,
        oldest_first: bool = False,
    ) -> None:
        self._successors, self._key = successors, key
        self._order = 1 if oldest_first else -1
        self._heap = [(cost, 0, Node(start, 0, -1))]
        self._seen = {key(start)}
        self._trail: list[tuple[int, Edge]] = []
        self.generated = 0  # repeats included

    def __bool__(self) -> bool:
        return bool(self._heap)

    @property
    def size(self) -> int:
        """How many different states have been met, besides the start."""
        return len(self._trail)

    def push(self, node: Node[State], cost: float = 0) -> None:
        heappush(self._heap, (cost, self._order * node.number, node))

    def pop(self) -> tuple[float, Node[State]]:
        cost, _, node = heappop(self._heap)
        return cost, node

    def children(self, parent: Node[State]) -> Iterator[tuple[Edge, Node[State]]]:
        """The successors that have not been met before."""
        seen, trail, depth = self._seen, self._trail, parent.depth + 1
        for edge, state in self._successors(parent.state):
            self.generated += 1
            if (key := self._key(state)) not in seen:
                seen.add(key)
                trail.append((parent.number, edge))
                yield edge, Node(state, depth, len(trail) - 1)

    def path(self, number: int) -> list[Edge]:
        return path_to(number, self._trail)
