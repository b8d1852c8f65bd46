"""Properties of a spread's rules that more than one family relies on."""

from typing import TypeVar

from divination.rules.schema import DrawRule, MoveRule, Relation, Rule
from divination.rules.table import REDEAL, Step
from divination.solvers.engine import Engine, Position

Kind = TypeVar("Kind", bound=Rule)


def rules_of(engine: Engine, kind: type[Kind]) -> dict[int, Kind]:
    return {number: rule for number, rule in enumerate(engine.rules) if isinstance(rule, kind)}


def is_plain(engine: Engine, *kinds: type[Rule]) -> bool:
    """Only these verbs, none of them forced, and a win that only asks for empty piles."""
    optional = all(isinstance(rule, kinds) and not rule.forced for rule in engine.rules)
    return optional and not engine.spread.declared.win.piles


def only(relations: tuple[Relation, ...], rank: str, suit: str) -> bool:
    """Whether these are just this one relation, without wrap."""
    return [(r.rank, r.suit, r.wrap, r.among) for r in relations] == [(rank, suit, False, ())]


def has_shapes(engine: Engine) -> bool:
    return any(pile.place for pile in engine.spread.piles)


def all_open(engine: Engine) -> bool:
    """Whether no card is dealt face down, outside the stock."""
    return not any(group.hidden for group in engine.spread.declared.piles.values())


def waste_rule(engine: Engine) -> int | None:
    """The only draw, if it turns the stock onto one pile and is never barred."""
    draws = rules_of(engine, DrawRule)
    if len(draws) != 1:
        return None
    [(number, rule)] = draws.items()
    return number if len(engine.spread.groups[rule.to]) == 1 and not rule.needs else None


def home_rule(engine: Engine) -> int | None:
    """The rule that sends cards home, if the game is to get every card there by suit and rank.

    Each card must have a place waiting, to which it can go from wherever it can move at all.
    """
    spread, moves = engine.spread, rules_of(engine, MoveRule)
    homes = [name for name in spread.declared.piles if name not in spread.declared.win.empty]
    inward = [number for number, rule in moves.items() if rule.to in homes]
    if len(homes) != 1 or len(inward) != 1 or not is_plain(engine, MoveRule, DrawRule):
        return None
    rule, deck = moves[inward[0]], spread.declared.deck
    piles, group = spread.groups[rule.to], spread.declared.piles[rule.to]
    lowest = (deck.ranks[0],)
    laid = group.start + group.collect
    sources = {source for each in moves.values() for source in each.move}
    fits = (
        only(rule.fit, "up", "same")
        and rule.lift == "one"
        and (laid == lowest or (not laid and rule.empty == lowest))
        and not any(g.start or g.collect for g in spread.declared.piles.values() if g is not group)
        and len(piles) == len(deck.suits) * deck.copies
        and not any(spread.piles[at].deal or spread.piles[at].holds for at in piles)
        and sources - {rule.to} == set(rule.move)
        and all(draw.to != rule.to for draw in rules_of(engine, DrawRule).values())
    )
    return inward[0] if fits else None


def turn(engine: Engine, position: Position, number: int) -> Step:
    """A draw by that rule, or the redeal when the stock has run out."""
    return (number,) if position[engine.stock] else (number, REDEAL)


def home_step(engine: Engine, position: Position, number: int, source: int) -> Step:
    """The step by which that rule sends this pile's top card home."""
    return next(step for step in engine.steps(position) if step[:2] == (number, source))


def lone_build(engine: Engine) -> tuple[int, int, MoveRule] | None:
    """For one deck with one rule to go home and one to build: their numbers, and the second."""
    spread, going_home, moves = engine.spread, home_rule(engine), rules_of(engine, MoveRule)
    if going_home is None or not len(engine.rules) == len(moves) == len(spread.groups) == 2:
        return None
    [number] = moves.keys() - {going_home}
    plain = spread.declared.deck.copies == 1 and not has_shapes(engine)
    build = moves[number]
    return (going_home, number, build) if plain and build.move == (build.to,) else None
