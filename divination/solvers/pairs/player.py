"""The player of games of pairs with no stock."""

from collections.abc import Sequence

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer
from divination.solvers.engine import Engine, Position
from divination.solvers.pairs.blocking import BlockingGraph
from divination.solvers.pairs.solver import PairSearch, PairsSolver
from divination.solvers.search import best_first


class PairsPlayer(SearchingPlayer):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.budget = 45_000_000 // len(engine.pack) ** 2 + 200  # once every card is known
        self.pace = 1_500_000 // len(engine.pack)

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        """A sure pair, or else the one that frees most for least risk."""
        from divination.solvers.pairs.rollouts import best_pair

        search = self._search_from(view)
        graph, rules = search.graph, search.graph.rules
        kinds = sorted(rules.kind[card] for card in unseen if card not in rules.single)
        all_seen = [cards for kind, cards in graph.kinds.items() if kind not in kinds]
        pairs = search.choices(graph.all, all_seen)
        self.examined += 20
        if len(pairs) < 2 or not kinds:
            return search.steps(pairs[:1])
        self.examined += 250  # the rollouts take as long as so many positions
        return search.steps([best_pair(graph, kinds, pairs, self.rng)])

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        if (verdict := self.search(PairsSolver, view, self.budget)).way == "found":
            return verdict.steps
        search = self._search_from(view)
        furthest = best_first(search, search.graph.all, search.left, self.budget)
        self.examined += furthest.spent // 4
        return search.steps(furthest.path)

    def _search_from(self, view: Position) -> PairSearch:
        return PairSearch(BlockingGraph(self.engine, view, self.engine.spread.to_clear))
