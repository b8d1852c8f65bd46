"""Small rule sets, made by mutating our small games, on which every verdict can be checked.

`python -m tests.solvers.generated_rules FIRST COUNT` is the long form of the test.
"""

import random
import sys
from collections import Counter
from copy import deepcopy

import yaml

from divination.errors import BadInput
from divination.files.yaml_loader import parse_document
from divination.rules.referee import Referee
from divination.rules.spreads_file import spreads_in
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide, play_fairly, solver_for
from tests.small_games import SMALL, random_walk

MOST_POSITIONS = 3_000  # beyond these, brute force gives up and the position is skipped


def relation(rng):
    rank = rng.choice(["up", "down", "down", "same", "adjacent", "any"])
    suit = rng.choice(["same", "same", "other", "colour", "alternate", "any"])
    return {"rank": rank, "suit": suit} | ({"wrap": True} if rng.random() < 0.15 else {})


def some(rng, names):
    return rng.sample(names, rng.randint(1, min(3, len(names))))


def mutate(game, rng):
    """Change one thing. The result need not be a valid game."""
    groups, ranks = list(game["piles"]), list(game["deck"]["ranks"])
    name = rng.choice(list(game["moves"]))
    rule, group = game["moves"][name], game["piles"][rng.choice(groups)]
    lifts, passes = ["one", "any", relation(rng)], [1, 2, "unlimited"]
    by_verb = {
        "move": {
            "move": some(rng, groups),
            "to": rng.choice(groups),
            "fit": [relation(rng) for _ in range(rng.choice([1, 1, 2]))],
            "empty": rng.choice([[], "any", ranks[-1], rng.choice(ranks)]),
            "lift": rng.choice(lifts),
        },
        "remove": {"remove": some(rng, groups), "match": relation(rng), "sum": rng.randint(3, 8)},
        "draw": {"count": rng.randint(1, 3), "passes": rng.choice(passes), "needs": "filled"},
        "call": {"passes": rng.choice(passes), "shuffle": rng.random() < 0.5, "idle": 2},
        "fold": {"gap": rng.randrange(2), "match": relation(rng)},
        "discard": {"most": rng.randint(1, 3), "match": relation(rng)},
        "cover": {"match": relation(rng)},
    }
    verb = next(verb for verb in by_verb if verb in rule)
    deals = [rng.randint(0, 4) for _ in range(rng.randint(2, 6))]
    choices = [
        *[(rule, key, value) for key, value in by_verb[verb].items()] * 2,
        (rule, "forced", not rule.get("forced")),
        (group, "hidden", rng.choice([[], "covered", 1])),
        (group, "holds", rng.randint(1, 5)),
        (group, "open", not group.get("open")),
        (group, rng.choice(["start", "collect"]), rng.choice(ranks[:2])),
        (group, "deal", deals),
        (group, "deal", [*group.get("deal", ()), 0]),
        (game["deck"], "suits", rng.choice([["H", "S"], ["H", "D"], ["C", "H", "S"]])),
        (game["deck"], "copies", rng.randint(1, 2)),
        (game["win"], "empty", some(rng, groups)),
        (game["moves"], "extra", deepcopy(by_verb["move"])),
    ]
    holder, key, value = rng.choice(choices)
    holder[key] = value
    if key == "deal":
        group.pop("count", None)


def generated(rng):
    """A spread that `check` accepts, up to three changes away from one of the small games."""
    _, base = SMALL[rng.choice(list(SMALL))]
    keys = {"deck", "piles", "moves", "win"}
    game = base.declared.model_dump(mode="json", include=keys, exclude_defaults=True)
    spread, changes = base, rng.randrange(4)
    for _ in range(12 * changes):
        changed = deepcopy(game)
        mutate(changed, rng)
        try:
            spread = checked(changed)
        except BadInput:
            continue
        game, changes = changed, changes - 1
        if not changes:
            break
    return spread


def checked(game):
    text = yaml.safe_dump({"version": 1, "spreads": {"mutant": game}}, sort_keys=False)
    return spreads_in(parse_document("mutant.yaml", text.encode()), {}).spreads["mutant"].spread


def brute_force(engine, start):
    """Every legal move, and no shortcut at all."""
    stack, seen = [start], {start}
    while stack and len(seen) < MOST_POSITIONS:
        position = stack.pop()
        if not engine.left(position):
            return "found"
        children = (engine.play(position, step) for step in engine.steps(position))
        new = [child for child in dict.fromkeys(children) if child not in seen]
        seen.update(new)
        stack += sorted(new, key=engine.left, reverse=True)
    return "unknown" if stack else "none"


def check(seed):
    """Check one rule set on a few deals, at the start and deep in. Gives what was compared."""
    rng = random.Random(seed)
    spread = generated(rng)
    engine, referee, compared = engine_for(spread), Referee(spread), Counter()

    def left_after(steps):
        return referee.left(referee.replay(deck, steps)[1][-1])

    for depth in (0, 0, 4, 12, 40):
        deck = spread.shuffle(rng.randrange(10**6))
        before, position = random_walk(engine, engine.deal(deck), rng.randint(0, depth), rng)
        if not engine.left(position):
            continue
        way, steps, _ = decide(engine, position, 10 * MOST_POSITIONS)
        if way == "found":
            assert left_after([*before, *steps]) == 0, seed
        elif way == "none":
            truth = brute_force(engine, position)
            assert truth != "found", seed
            way = truth
        compared[type(solver_for(engine)).__name__, way] += 1
    if way != "unknown":
        steps, left = play_fairly(engine, position)
        assert left_after([*before, *steps]) == left, seed
    return compared


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    print(sorted(sum(map(check, range(first, first + count)), Counter()).items()))
