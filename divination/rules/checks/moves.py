"""Refusing a spread that the referee and the engine could not play rightly, or within bounds.

Each check is a cause for a person to read. The parts are checked by arithmetic on the declaration,
so that nothing is built until it is known to be small.
"""

from collections.abc import Iterator
from math import comb

from divination.errors import did_you_mean
from divination.files.faults import Flaw, quoted
from divination.messages import tr
from divination.rules.checks.piles import Cause, is_shape, pile_count, table_flaws
from divination.rules.referee import Referee
from divination.rules.schema import (
    CallRule,
    CoverRule,
    DiscardRule,
    DrawRule,
    FoldRule,
    MoveRule,
    PileGroup,
    Relation,
    RemoveRule,
    Rule,
    verb_of,
)
from divination.rules.spread import STOCK, Spread
from divination.rules.table import deal

MAX_CHOICES = 20_000


def flaws_in_parts(spread: Spread) -> Iterator[Flaw]:
    """The deck, each group, the deal, each move and the win, every one by itself."""
    declared = spread.declared
    yield from table_flaws(spread)
    for name, rule in declared.moves.items():
        for key, cause in (*_use_of_piles(spread, rule), *_use_of_cards(spread, rule)):
            yield Flaw(("moves", name, key), cause)
    redealing = [name for name, rule in declared.moves.items() if _redeals(rule)]
    for name in redealing[1:]:
        cause = tr("Only one move may have several passes, and '{move}' has.", move=redealing[0])
        yield Flaw(("moves", name, "passes"), cause)
    for key, group in _to_win(spread):
        if group not in declared.piles:
            yield Flaw(("win", key), _no_such(spread, group))


def flaws_in_win(spread: Spread) -> Iterator[Flaw]:
    """Whether the moves could ever bring the win about."""
    if not _to_win(spread):
        yield Flaw(("win",), tr("Say when it has come out, as in {empty: table}."))
    for key, group in _to_win(spread):
        emptied = key == "empty" or not spread.declared.win.piles[group]
        lessened = any(_lessens(rule, group, emptied) for rule in spread.rules)
        if group in spread.declared.piles and not lessened:
            cause = tr(
                "No move can take cards out of '{group}', so this can never be brought about.",
                group=group,
            )
            yield Flaw(("win", key), cause)


def flaws_in_whole(spread: Spread) -> Iterator[Flaw]:
    """What can be asked only of a spread whose parts are sound."""
    choices = {name: _choices(spread, rule) for name, rule in spread.declared.moves.items()}
    if sum(choices.values()) > MAX_CHOICES:
        cause = tr(
            "There are too many ways to pick the piles for a turn: the limit is {limit}, "
            "or {less} for three cards or more.",
            limit=f"{MAX_CHOICES:,}",
            less=f"{MAX_CHOICES // 10:,}",
        )
        yield Flaw(("moves", max(choices, key=choices.__getitem__)), cause)
    leave = any(isinstance(rule, RemoveRule | DiscardRule | CallRule) for rule in spread.rules)
    if not leave and len(spread.to_clear) == len(spread.piles):
        yield Flaw(("win", "empty"), tr("Every pile is to be empty, but no move takes cards away."))
    if not any(Referee(spread).left(deal(spread, spread.shuffle(seed))) for seed in range(5)):
        yield Flaw(("win",), tr("This is true as soon as the cards are dealt."))


def _to_win(spread: Spread) -> list[Cause]:
    win = spread.declared.win
    return [("empty", group) for group in win.empty] + [("piles", group) for group in win.piles]


def _no_such(spread: Spread, group: str) -> str:
    piles = spread.declared.piles
    hint = did_you_mean(group, piles) or " " + tr("The piles are {piles}.", piles=", ".join(piles))
    if group == STOCK:
        hint = " " + tr("Add `stock: {}` to the piles.")
    elif "," in group:
        hint = " " + tr("A list goes in [square brackets].")
    return tr("There is no pile {name}.", name=quoted(group)) + hint


def _groups_in(rule: Rule) -> Iterator[tuple[str, str]]:
    """Each group that a move names, after the key that names it."""
    for key in (str(verb_of(rule)), "to"):
        names = getattr(rule, key, ())
        yield from ((key, name) for name in ((names,) if isinstance(names, str) else names))


def _redeals(rule: Rule) -> bool:
    return isinstance(rule, DrawRule | CallRule) and rule.passes != 1


def _use_of_piles(spread: Spread, rule: Rule) -> Iterator[Cause]:
    piles = spread.declared.piles
    if isinstance(rule, CoverRule) and STOCK not in piles:
        yield "cover", _no_such(spread, STOCK)
    for key, name in _groups_in(rule):
        if name not in piles:
            yield key, _no_such(spread, name)
        elif key in ("fold", "discard") and not piles[name].row:
            cause = tr("Only a row folds or discards, and '{name}' lacks `row: true`.", name=name)
            yield key, cause
        elif piles[name].row and not isinstance(rule, FoldRule | DiscardRule | DrawRule):
            cause = tr(
                "'{name}' is a row, which can only be drawn onto, folded and discarded from.",
                name=name,
            )
            yield key, cause
        elif key in ("to", "cover"):
            yield from _as_target(spread, rule, key, name)
        elif name == STOCK and isinstance(rule, MoveRule | RemoveRule):
            if not piles[name].open:
                yield key, tr("The stock lies face down. Draw from it, or give it `open: true`.")
            if isinstance(rule, MoveRule) and rule.lift != "one":
                cause = tr("Only one card can be lifted from the stock. Give it its own move.")
                yield "lift", cause
            if isinstance(rule, RemoveRule) and rule.run:
                yield "run", tr("Only the top of the stock is seen, so it cannot hold a run.")
    if isinstance(rule, CallRule) and rule.shuffle and rule.passes == "unlimited":
        yield "shuffle", tr("A game that shuffles between passes needs a limit on them.")


def _as_target(spread: Spread, rule: Rule, key: str, name: str) -> Iterator[Cause]:
    group: PileGroup = spread.declared.piles[name]
    if name == STOCK:
        yield key, tr("Cards cannot be laid on the stock.")
    elif is_shape(group):
        yield key, tr("'{name}' is a shape: cards leave it, and none can be laid on it.", name=name)
    elif isinstance(rule, MoveRule):
        if set(rule.move) == {name} and pile_count(spread, group) == 1:
            yield key, tr("'{name}' is a single pile, so a card has nowhere to move to.", name=name)
    elif group.holds:
        cause = tr(
            "Cards from the stock cannot be refused, so '{name}' cannot have `holds`.", name=name
        )
        yield key, cause
    elif (isinstance(rule, CallRule) or _redeals(rule)) and pile_count(spread, group) > 1:
        cause = tr(
            "A call, or a stock with several passes, needs one pile, and '{name}' has more.",
            name=name,
        )
        yield key, cause
    elif _redeals(rule) and group.hidden:
        cause = tr(
            "'{name}' is turned over to make the stock, so it cannot have hidden cards.", name=name
        )
        yield key, cause
    elif isinstance(rule, DrawRule) and rule.needs and group.row:
        yield "needs", tr("A row is never filled while the stock has cards.")


def _use_of_cards(spread: Spread, rule: Rule) -> Iterator[Cause]:
    deck = spread.declared.deck
    for key, value in rule:
        for relation in value if isinstance(value, tuple) else (value,):
            if isinstance(relation, Relation):
                yield from ((key, cause) for cause in _relation_causes(spread, relation))
    if isinstance(rule, MoveRule):
        if not rule.fit and not rule.empty:
            yield "move", tr("No card could ever land. Say where one may, with `fit` or `empty`.")
        for rank in rule.empty:
            if rank != "any" and (deck.tiles or rank not in deck.ranks):
                yield "empty", tr("The deck has no rank '{rank}'.", rank=rank)
    if isinstance(rule, RemoveRule):
        if rule.sum and deck.tiles:
            yield "sum", tr("Tiles have no values to add up.")
        groups = [spread.declared.piles.get(name) for name in set(rule.remove)]
        piles = sum(pile_count(spread, group) for group in groups if group)
        if all(groups) and not rule.run and rule.count > piles:
            cause = tr(
                "This takes the tops of {count} piles, and there are only {piles}.",
                count=rule.count,
                piles=piles,
            )
            yield "count", cause
    if isinstance(rule, CallRule) and deck.tiles:
        yield "call", tr("Tiles have no order of ranks to call.")


def _relation_causes(spread: Spread, relation: Relation) -> Iterator[str]:
    if spread.declared.deck.tiles:
        if relation.rank not in ("same", "any"):
            yield tr("Tiles have no order of ranks, so '{rank}' means nothing.", rank=relation.rank)
        if relation.suit in ("colour", "alternate"):
            yield tr(
                "Tiles are neither red nor black, so '{suit}' means nothing.", suit=relation.suit
            )
    suits = {card.suit for card in spread.cards}
    yield from (
        tr("The deck has no suit '{suit}'.", suit=suit)
        for suit in relation.among
        if suit not in suits
    )


def _choices(spread: Spread, rule: Rule) -> int:
    """How many sets of piles the engine may have to try for this move in one position."""
    if isinstance(rule, MoveRule):
        return len(spread.among(rule.move)) * len(spread.groups[rule.to])
    if isinstance(rule, RemoveRule):
        groups = spread.declared.piles
        # A pyramid never has more free cards than it has rows.
        free = sum(groups[name].pyramid or len(spread.groups[name]) for name in set(rule.remove))
        # The engine has a pair's verdict by heart; larger sets it mostly works out afresh.
        return free if rule.run else comb(free, rule.count) * (10 if rule.count > 2 else 1)
    return 1


def _lessens(rule: Rule, group: str, to_nothing: bool) -> bool:
    """Whether a move can leave a group with fewer piles in use, or with no card at all."""
    match rule:
        case MoveRule():
            return group in rule.move and not (to_nothing and rule.to == group)
        case RemoveRule():
            return group in rule.remove
        case FoldRule():
            return group == rule.fold and not to_nothing
        case DiscardRule():
            return group == rule.discard and not to_nothing
        case CoverRule():
            return group == STOCK
    return group == STOCK or (group == rule.to and _redeals(rule))
