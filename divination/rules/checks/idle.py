"""Keys that can have no effect on a spread that is otherwise sound.

The game is well defined with them, so only `divination check` reports them. Each is proved idle
from the declaration alone, and a key left at its default is never reported.
"""

from collections.abc import Iterator
from itertools import permutations

from divination.files.faults import Flaw
from divination.messages import tr
from divination.rules.checks.piles import Cause, given_keys, is_shape
from divination.rules.schema import (
    CallRule,
    DiscardRule,
    DrawRule,
    MoveRule,
    PileGroup,
    Relation,
    RemoveRule,
    Rule,
)
from divination.rules.spread import STOCK, Spread, named
from divination.rules.table import deal


def idle_keys(spread: Spread) -> Iterator[Flaw]:
    declared = spread.declared
    for name, group in declared.piles.items():
        yield from (Flaw(("piles", name, key), why) for key, why in _in_group(spread, name, group))
    for name, rule in declared.moves.items():
        causes = (*_in_rule(spread, rule), *_in_relations(spread, rule))
        yield from (Flaw(("moves", name, key), why) for key, why in causes)
    for name, most in declared.win.piles.items():
        if most >= len(spread.groups[name]):
            cause = tr("This is always so: '{group}' has no more piles than that.", group=name)
            yield Flaw(("win", "piles"), cause)
    leave = any(isinstance(rule, RemoveRule | DiscardRule) for rule in spread.rules)
    if declared.score and declared.score.remove and not leave:
        yield Flaw(("score", "remove"), tr("This does nothing, since no move removes cards."))


def _in_group(spread: Spread, name: str, group: PileGroup) -> Iterator[Cause]:
    piles = [spread.piles[at] for at in spread.groups[name]]
    dealt = [pile.deal for pile in piles if pile.deal]
    if group.order != "rows" and (len(dealt) < 2 or max(dealt[:-1]) < 2):
        yield "order", tr("This does nothing: the cards fall the same by rows as by piles.")
    if group.hidden == "covered" and not any(pile.hidden or pile.above for pile in piles):
        yield "hidden", tr("This does nothing, since no card here is dealt under another.")
    if group.holds and (not _is_laid_on(spread, name) or group.holds >= len(spread.cards)):
        yield "holds", tr("This does nothing, since no pile here could ever have more.")
    if group.show and (is_shape(group) or group.row):
        yield "show", tr("This does nothing, since a shape or a row is always drawn as itself.")
    if group.open and not _ever_holds(spread, name):
        yield "open", tr("This does nothing, since the deal leaves no card for the stock.")
    names = list(spread.declared.piles)
    for key, before in (("start", names[: names.index(name)]), ("bottom", names)):
        taken = [card for other in before for card in spread.declared.piles[other].start]
        cards = [card for card in spread.cards if named(card, getattr(group, key))]
        if cards and all(named(card, taken) for card in cards):
            yield key, tr("This does nothing, since another group starts with those cards.")


def _in_rule(spread: Spread, rule: Rule) -> Iterator[Cause]:
    for key in ("move", "remove", "draw", "fold", "discard", "cover", "call"):
        names = getattr(rule, key, ())
        for name in (names,) if isinstance(names, str) else names:
            if not _ever_holds(spread, name):
                yield key, tr("No card is ever in '{group}'.", group=name)
    match rule:
        case MoveRule():
            yield from _in_move(spread, rule)
        case RemoveRule():
            yield from _in_removal(spread, rule)
        case DrawRule() if rule.needs and not _ever_empty(spread, rule.to):
            yield "needs", _never_empty(rule.to)
        case CallRule() if rule.passes == 1:
            for key in {"shuffle", "restart", "idle"}.intersection(given_keys(rule)):
                yield key, tr("This does nothing with one pass. Give `passes`.")
        case CallRule(idle=int(idle), passes=int(passes)) if idle >= passes:
            yield "idle", tr("This does nothing, since the passes run out first.")


def _in_move(spread: Spread, rule: MoveRule) -> Iterator[Cause]:
    def single(name: str) -> bool:
        return all(spread.piles[at].holds == 1 for at in spread.groups[name])

    if rule.lift != "one" and (single(rule.to) or all(map(single, rule.move))):
        yield "lift", tr("This does nothing, since these piles hold one card each.")
    if rule.fit and single(rule.to):
        yield "fit", tr("This does nothing: a pile of '{group}' holds one card.", group=rule.to)
    elif rule.fit and not _ever_holds(spread, rule.to):
        cause = tr(
            "'{group}' has no card to fit on, and nothing may start it. Give `empty`.",
            group=rule.to,
        )
        yield "fit", cause
    if rule.empty and not _ever_empty(spread, rule.to):
        yield "empty", _never_empty(rule.to)
    elif "any" in rule.empty and len(set(rule.empty)) > 1:
        yield "empty", tr("The ranks listed beside `any` do nothing.")


def _in_removal(spread: Spread, rule: RemoveRule) -> Iterator[Cause]:
    if rule.count == 1:
        for key in {"match", "run"}.intersection(given_keys(rule)):
            cause = tr(
                "`{key}` does nothing for one card: it compares the cards taken together.", key=key
            )
            yield key, cause
    if rule.sum:
        totals = {(0, 0)}  # how many cards, and what they add up to
        for card in spread.cards:
            totals |= {
                (n + 1, total + card.rank)
                for n, total in totals
                if n < rule.count and total < rule.sum
            }
        if (rule.count, rule.sum) not in totals:
            cause = tr("This deck cannot make that total with `count: {count}`.", count=rule.count)
            yield "sum", cause


def _in_relations(spread: Spread, rule: Rule) -> Iterator[Cause]:
    # Two of each card are enough to find every pair.
    cards = [card for card in spread.cards if card.copy < 2]
    for key, value in rule:
        listed = value if isinstance(value, tuple) else (value,)
        relations = [each for each in listed if isinstance(each, Relation)]
        pairs = [
            {pair for pair in permutations(cards, 2) if spread.relates(*pair, each)}
            for each in relations
        ]
        for n, relation in enumerate(relations):
            if relation.wrap and relation.rank in ("same", "any"):
                yield key, tr("`wrap` does nothing unless `rank` is up, down or adjacent.")
            if not pairs[n]:
                yield key, tr("No two cards of this deck stand in this relation.")
            elif any(pairs[n] <= other for other in pairs[:n] + pairs[n + 1 :]):
                yield key, tr("One of these relations does nothing, since another includes it.")


def _never_empty(name: str) -> str:
    return tr("This does nothing, since no pile of '{group}' is ever empty.", group=name)


def _is_laid_on(spread: Spread, name: str) -> bool:
    return any(name == getattr(rule, "to", getattr(rule, "cover", None)) for rule in spread.rules)


def _as_dealt(spread: Spread, name: str) -> list[int]:
    """How many cards each pile begins with, before any are collected from it."""
    piles = {key: g.model_copy(update={"collect": ()}) for key, g in spread.declared.piles.items()}
    piles[name] = spread.declared.piles[name]
    table = deal(
        Spread(spread.id, spread.declared.model_copy(update={"piles": piles})), spread.cards
    )
    return [len(table.piles[at]) for at in spread.groups[name]]


def _ever_holds(spread: Spread, name: str) -> bool:
    """False only if no card can ever lie in the group."""
    return any(_as_dealt(spread, name)) or any(
        (getattr(rule, "to", None) == name and bool(getattr(rule, "empty", True)))
        or (name == STOCK and getattr(rule, "passes", 1) != 1)
        for rule in spread.rules
    )


def _ever_empty(spread: Spread, name: str) -> bool:
    """False only if every pile of the group always has a card."""
    collects = any(group.collect for group in spread.declared.piles.values())
    emptied = collects and any(spread.piles[at].deal for at in spread.groups[name])
    return (
        emptied
        or not all(_as_dealt(spread, name))
        or any(
            name in getattr(rule, "move", getattr(rule, "remove", ()))
            or (getattr(rule, "passes", 1) != 1 and name == getattr(rule, "to", None))
            for rule in spread.rules
        )
    )
