"""Searches that the families share. Each keeps a transposition table and counts positions."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from divination.rules.table import Step

State = TypeVar("State")
Edge = TypeVar("Edge")
Edge_co = TypeVar("Edge_co", covariant=True)
Way = Literal["found", "none", "unknown"]

FIRST_BURST, BURST = 300, 100  # states expanded before `mixed_search` turns to another stage


class Verdict(NamedTuple):
    """`steps` win if the way was found; otherwise they are the furthest line met, if any."""

    way: Way
    steps: Sequence[Step] = ()
    spent: int = 0


class LimitReached(Exception):
    """A recursive search has used its allowance."""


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
) -> SearchResult[Edge]:
    """Look for a win, cheapest state first. Each edge adds `step_cost`, which keeps lines short."""
    return mixed_search(puzzle, start, cost, None, budget, step_cost)


def mixed_search(
    puzzle: Puzzle[State, Edge],
    start: State,
    cost: Callable[[State], float],
    stage: Callable[[State], Hashable] | None,
    budget: int,
    step_cost: float = 0,
) -> SearchResult[Edge]:
    """Best first in short bursts, each from the best waiting state of the next stage in turn.

    A plain best-first search wins quickly or not at all, since it never goes back on an early
    mistake. This one soon does, and still meets no state twice. Without stages it is the plain one.
    """
    successors, key_of, left_of = puzzle.successors, puzzle.key, puzzle.left
    trail: list[tuple[int, Edge]] = []
    heap: list[tuple[float, int, int, State]] = [(0, 1, 0, start)]
    shelved: dict[Hashable, list[tuple[float, int, int, State]]] = {}
    seen = {key_of(start)}
    least, nearest, spent = left_of(start), -1, 0
    burst = FIRST_BURST
    while least and (heap or shelved):
        if stage and not (heap and burst):
            for entry in heap:
                heappush(shelved.setdefault(stage(entry[3]), []), entry)
            turn = next(iter(shelved))
            waiting = shelved.pop(turn)
            heap, burst = [heappop(waiting)], BURST
            if waiting:
                shelved[turn] = waiting
        burst -= 1
        _, newest, depth, state = heappop(heap)
        for edge, child in successors(state):
            if spent >= budget:
                return SearchResult("unknown", path_to(nearest, trail), spent)
            spent += 1
            if (key := key_of(child)) in seen:
                continue
            seen.add(key)
            at = len(trail)
            trail.append((-newest, edge))
            if (left := left_of(child)) < least:
                least, nearest = left, at
                if not left:
                    break
            heappush(heap, (cost(child) + step_cost * depth, -at, depth + 1, child))
    return SearchResult("none" if least else "found", path_to(nearest, trail), spent)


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
