"""The player of games that build on the same rank, in which every card is face up."""

from divination.solvers.base import OpenPlayer
from divination.solvers.same_rank.solver import SameRankSolver


class SameRankPlayer(OpenPlayer):
    solver = SameRankSolver
    budget = 100_000
    pace = 60_000
