"""Our spreads cut down to a few cards, so that brute force can check the solvers on them."""

from divination.rules.catalogue import bundled_catalogue
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.solvers.engine import UNSEEN

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def variant(base, ranks=None, deck=None, piles=None, moves=None, win=None):
    """A bundled spread with these parts changed, and its highest rank as king."""
    declared = bundled_catalogue().find(base).declared.model_dump(exclude_defaults=True)
    declared["deck"] = declared.get("deck", {}) | (deck or {})
    if ranks:
        declared["deck"]["ranks"] = RANKS[:ranks]
        for rule in declared["moves"].values():
            if rule.get("empty") == ("K",):
                rule["empty"] = RANKS[ranks - 1]
    declared["piles"] |= piles or {}
    for name, changes in (moves or {}).items():
        declared["moves"][name] = declared["moves"].get(name, {}) | changes
    declared["win"] = win or declared["win"]
    return Spread(f"small {base}", Declaration.model_validate(declared))


def random_walk(engine, position, length, rng):
    """Up to so many legal steps, and the position that they reach."""
    steps = []
    while len(steps) < length and engine.left(position) and (legal := engine.steps(position)):
        steps.append(rng.choice(legal))
        position = engine.play(position, steps[-1])
    return steps, position


def twin(position, rng):
    """The same position with its unseen cards changed round."""
    unseen = [card for pile in position[:-1] for card in pile if card >= UNSEEN]
    rng.shuffle(unseen)
    piles = (bytes(unseen.pop() if c >= UNSEEN else c for c in pile) for pile in position[:-1])
    return (*piles, position[-1])


def pyramid(rows, passes, **more):
    moves = {"king": {"sum": 5}, "pair": {"sum": 5}, "draw": {"passes": passes}}
    return variant("pyramid", 5, piles={"table": {"pyramid": rows}}, moves=moves, **more)


def klondike(ranks, deal, bring=("waste", "home"), **draw):
    table = {"deal": deal, "hidden": "covered"}
    moves = {"draw": draw, "bring": {"move": bring}}
    return variant("klondike", ranks, piles={"table": table}, moves=moves)


def spider(**deck):
    piles = {"table": {"deal": [2, 2, 2], "hidden": "covered"}}
    return variant("spider", 3, deck, piles, {"finish": {"count": 3}})


def open_piles(deal, **build):
    moves = {"build": {"lift": "one"} | build}
    return variant("russian", sum(deal) // 4, piles={"table": {"deal": deal}}, moves=moves)


def optional(base, ranks, *rules, **more):
    return variant(base, ranks, moves={name: {"forced": False} for name in rules}, **more)


def carrying(columns, deal):
    """Any card of the waste may move, with those that were drawn onto it."""
    piles = {"table": {"count": columns, "deal": deal}, "home": {"count": 2}}
    moves = {"build": {"lift": "any", "empty": "5"}}
    return variant("forty-thieves", 5, {"suits": ["H", "S"], "copies": 1}, piles, moves)


MARRIAGE = variant(
    "royal-marriage",
    deck={"ranks": ["9", "10", "J", "Q", "K"], "suits": ["H", "S"]},
    moves={"discard": {"forced": False, "most": 1}, "draw": {"forced": False}},
)
TERRACE = [
    [{"x": 0, "y": 0, "count": 7}, {"x": 0, "y": 2, "count": 5}],
    [{"x": 3, "y": 1, "count": 3}],
    [{"x": 4, "y": 1}],
]
TROIKA = {"deal": [3, 3, 3, 3, 3, 3, 2], "order": "piles", "holds": 3}
CELLS = {"table": {"deal": [8, 8]}, "cell": {"count": 2, "holds": 1}}

# Each with the solver that its rules should get.
SMALL = {
    "columns of pairs": (
        "PairsSolver",
        variant("handkerchief", 5, piles={"table": {"deal": [4] * 5}}),
    ),
    "layers of pairs": (
        "PairsSolver",
        variant("handkerchief", 4, piles={"table": {"layers": TERRACE, "hidden": "covered"}}),
    ),
    "pyramid, two passes": ("PyramidSolver", pyramid(4, 2)),
    "pyramid, endless": ("PyramidSolver", pyramid(5, "unlimited")),
    "pyramid, table only": ("PyramidSolver", pyramid(5, 2, win={"empty": "table"})),
    "pyramid, one pass": ("GeneralSolver", pyramid(4, 1)),
    "golf": ("GolfSolver", variant("golf", 5, piles={"table": {"count": 3, "deal": 5}})),
    "russian": (
        "YukonSolver",
        variant("russian", 5, piles={"table": {"deal": [1, 5, 7, 7], "hidden": [0, 1, 2, 3]}}),
    ),
    "same rank": ("SameRankSolver", variant("three-of-a-kind", 5, piles={"table": TROIKA})),
    "same rank, deep": (
        "SameRankSolver",
        variant("three-of-a-kind", 5, piles={"table": {"count": 5, "deal": 4, "holds": 4}}),
    ),
    "klondike": ("KlondikeSolver", klondike(4, [3, 4, 6])),
    "klondike by threes": ("KlondikeSolver", klondike(4, [4, 6], count=3)),
    "klondike, two passes": ("KlondikeSolver", klondike(4, [4, 5], count=3, passes=2)),
    "klondike, no way back": ("KlondikeSolver", klondike(5, [4, 5, 6], bring="waste", count=2)),
    "spider": ("SpiderSolver", spider(suits=["H", "S"], copies=2)),
    "freecell": ("FreeCellSolver", variant("freecell", 4, piles=CELLS)),
    "castle": ("FreeCellSolver", open_piles([4, 4, 4, 4], fit={"rank": "down"}, empty="any")),
    "fan": ("FanSolver", open_piles([3, 3, 3, 3, 3, 3, 2])),
    "la belle lucie": ("FanSolver", open_piles([2, 2, 2, 2, 3, 3, 3, 3], empty=())),
    "carrying from the waste": ("GeneralSolver", carrying(1, 4)),
    "optional folds": ("GeneralSolver", optional("medici", 3, "fold", "draw")),
    "optional discards": ("GeneralSolver", MARRIAGE),
    "optional calls": ("GeneralSolver", optional("roll-call", 2, "call")),
    "two decks": (
        "GeneralSolver",
        variant(
            "forty-thieves",
            4,
            {"suits": ["H", "S"]},
            {"table": {"count": 2, "deal": 4}, "home": {"count": 4}},
        ),
    ),
    "aces": ("GeneralSolver", variant("four-aces", 5)),
    "neighbours": (
        "NeighboursSolver",
        variant("four-neighbours", 6, {"suits": ["H", "S"]}, {"home": {"deal": 1}}),
    ),
}
