"""A player for any game, which looks as far as the next new card."""

from collections.abc import Sequence
from itertools import accumulate

from divination.rules.schema import CallRule, MoveRule, RemoveRule
from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, solver_of
from divination.solvers.engine import Engine, Position
from divination.solvers.general.solver import GeneralSolver, position_cost
from divination.solvers.knowledge import needs_a_look
from divination.solvers.search import Frontier
from divination.solvers.traits import rules_of

EFFORT = 5_400_000  # the budget for a game, before it is divided by what one position costs
LOOK_AHEAD_SHARE = 180  # one part in so many of it is spent before each new card is turned


class GeneralPlayer(SearchingPlayer):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._game = solver_of(GeneralSolver, engine)
        self.budget = EFFORT // position_cost(engine)
        self._shuffles = any(rule.shuffle for rule in rules_of(engine, CallRule).values())
        self.pace = 3_600_000 // position_cost(engine)

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        # Once its budget is spent it plays on, looking only a move or two ahead.
        spent = self.examined >= self.budget
        return self._to_next_card(view, 10 if spent else self.budget // LOOK_AHEAD_SHARE)

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        if self._shuffles:  # then the end is not in sight after all
            return self._to_next_card(view, self.budget // LOOK_AHEAD_SHARE)
        # A deal that lies open from the start gets the whole budget.
        budget = self.budget // 4 if self.examined else self.budget
        return self._direct(view, self.search(GeneralSolver, view, budget).steps)

    def _to_next_card(self, view: Position, budget: int) -> list[Step]:
        """The best line that shows a new card, a draw coming last; else one that clears cards."""
        game, step_cost = self._game, self._game.cost.weights.step_cost
        search = Frontier(game.successors, game.key, view, game.cost(view))
        best = (2, float(game.left(view)), -1)
        while search and best[0] >= 0 and search.generated <= budget * (1 if best[2] >= 0 else 10):
            before, parent = search.pop()
            for step, node in search.children(parent):
                cost = game.cost(node.state) + step_cost * node.depth
                if not (left := game.left(node.state)):
                    best = (-1, 0, node.number)
                    break
                if not needs_a_look(self.engine, step, node.state):
                    best = min(best, (2, left, node.number))
                    search.push(node, cost)
                elif isinstance(self.engine.rules[step[0]], MoveRule | RemoveRule):
                    best = min(best, (0, cost, node.number))
                else:
                    best = min(best, (1, before, node.number))
        self.examined += search.generated
        return search.path(best[2])

    def _direct(self, position: Position, steps: Sequence[Step]) -> Sequence[Step]:
        """The same line without its detours, unless looking for them would cost too much."""
        engine = self.engine
        if len(steps) * len(engine.steps(position)) > self.budget // 4:
            return steps
        line = accumulate(steps, engine.play, initial=position)
        when = {self._game.key(each): n for n, each in enumerate(line)}
        direct: list[Step] = []
        while when[self._game.key(position)] < len(steps):
            after = {step: engine.play(position, step) for step in engine.steps(position)}
            direct.append(max(after, key=lambda step: when.get(self._game.key(after[step]), -1)))
            position = after[direct[-1]]
        return direct
