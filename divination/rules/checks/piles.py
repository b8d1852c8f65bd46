"""Whether a spread's deck and piles make a table that can be dealt."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import ceil

from divination.cards.card import Card
from divination.files.faults import Flaw, quoted
from divination.messages import tr, trn
from divination.rules.schema import MAX_CARDS, DeckRule, Model, PileGroup
from divination.rules.spread import STOCK, Spread, named, places_of

MAX_PLAIN_PILES = 64
MAX_NAME = 40
SHAPES = ("pyramid", "layers", "row")

Cause = tuple[str, str]  # a key, and what is wrong with it


def table_flaws(spread: Spread) -> Iterator[Flaw]:
    flaws = [Flaw(("deck", key), cause) for key, cause in _deck_causes(spread)]
    for name, group in spread.declared.piles.items():
        if cause := bad_name(name):
            flaws.append(Flaw(("piles", name), cause))
        causes = (*_misplaced_keys(name, group), *_group_causes(spread, group))
        flaws += [Flaw(("piles", name, key), cause) for key, cause in causes]
    yield from flaws
    if not any(flaw.path[0] == "deck" or flaw.path[-1] in ("count", "start") for flaw in flaws):
        yield from (Flaw(("piles",), cause) for cause in _deal_causes(spread))


def bad_name(name: str) -> str | None:
    """Ids and pile names go into commands, file names and the keys of wording."""
    if name.replace("-", "").isalnum() and len(name) <= MAX_NAME:
        return None
    return tr(
        "{name} will not do: use up to {limit} letters, digits and hyphens.",
        name=quoted(name),
        limit=MAX_NAME,
    )


def is_shape(group: PileGroup) -> bool:
    return bool(group.pyramid or group.layers)


def pile_count(spread: Spread, group: PileGroup) -> int:
    if rows := group.pyramid:
        return rows * (rows + 1) // 2
    if group.layers:
        return sum(row.count for layer in group.layers for row in layer)
    return len(spread.cards) if group.row else group.count or len(group.deal) or 1


def given_keys(model: Model) -> list[str]:
    """The keys that are not at their defaults."""
    return [key for key, value in model if value != type(model).model_fields[key].default]


def _each(amounts: tuple[int, ...], count: int) -> tuple[int, ...]:
    return amounts if len(amounts) > 1 else (amounts or (0,)) * count


def _cards_named(spread: Spread, names: tuple[str, ...]) -> list[Card]:
    return [card for card in spread.cards if named(card, names)]


def _deck_causes(spread: Spread) -> Iterator[Cause]:
    deck: DeckRule = spread.declared.deck
    for key, listed in (("ranks", deck.ranks), ("suits", deck.suits)):
        if deck.tiles and key in given_keys(deck):
            yield key, tr("A deck of tiles is the whole set, so it takes no `{key}`.", key=key)
        for twice in (name for name, times in Counter(listed).items() if times > 1):
            cause = tr("'{name}' is listed twice. For more of each card, use `copies`.", name=twice)
            yield key, cause
    if len(spread.cards) > MAX_CARDS:
        cause = tr(
            "That is {cards} cards; the limit is 8 decks, {limit}.",
            cards=len(spread.cards),
            limit=MAX_CARDS,
        )
        yield "copies", cause


def _misplaced_keys(name: str, group: PileGroup) -> Iterator[Cause]:
    given = [key for key in given_keys(group) if key not in ("show", "order")]
    shape = next((key for key in SHAPES if key in given), None)
    for key in given:
        if name == STOCK:
            if key not in ("open", "bottom") and (key, group.count) != ("count", 1):
                cause = tr(
                    "The stock is one pile of what is not dealt, so it takes no `{key}`.", key=key
                )
                yield key, cause
        elif key == "open":
            yield key, tr("Only the stock can be open. Other piles show their top card anyway.")
        elif key == "bottom":
            cause = tr("Only the stock takes `bottom`. To begin a pile with a card, use `start`.")
            yield key, cause
        elif (shape, key) == ("row", "start"):
            continue
        elif shape and key != shape and not (is_shape(group) and key == "hidden"):
            cause = tr(
                "`{shape}` settles the piles and their cards, so `{key}` cannot go with it.",
                shape=shape,
                key=key,
            )
            yield key, cause
        elif key == "hidden" and shape and group.hidden != "covered":
            yield key, tr("A shape has one card to a place, so it takes only `hidden: covered`.")


def _group_causes(spread: Spread, group: PileGroup) -> Iterator[Cause]:
    for key in ("start", "collect", "bottom"):
        names = getattr(group, key)
        if names and spread.declared.deck.tiles:
            yield key, tr("`{key}` names cards, and the deck is of tiles.", key=key)
            continue
        for name in dict.fromkeys(names):
            if not _cards_named(spread, (name,)):
                cause = tr(
                    "The deck has no {name}. Name a rank (A) or a card (QH).", name=quoted(name)
                )
                yield key, cause
    count = pile_count(spread, group)
    if group.layers:
        yield from _layer_causes(group, count)
    elif not (group.pyramid or group.row):
        yield from _amount_causes(spread, group, count)


def _layer_causes(group: PileGroup, count: int) -> Iterator[Cause]:
    if not all(group.layers):
        yield "layers", tr("A layer has no places.")
    for a, b in combinations(places_of(group) if count <= MAX_CARDS else (), 2):
        if a.z == b.z and abs(a.x - b.x) < 2 and abs(a.y - b.y) < 2:
            one, other = (f"x {place.x}, y {place.y}" for place in (a, b))
            cause = tr(
                "In layer {layer}, {one} and {other} overlap. A place is 2 by 2.",
                layer=a.z + 1,
                one=one,
                other=other,
            )
            yield "layers", cause
            return


def _amount_causes(spread: Spread, group: PileGroup, count: int) -> Iterator[Cause]:
    deals = _each(group.deal, count)
    hidden = _each(() if group.hidden == "covered" else group.hidden, count)
    if len(deals) != count:
        cause = tr(
            "There are {count} piles, but `deal` has {given} numbers.",
            count=count,
            given=len(deals),
        )
        yield "count", cause
        return
    if len(hidden) != count:
        cause = tr(
            "There are {count} piles, but `hidden` has {given} numbers.",
            count=count,
            given=len(hidden),
        )
        yield "hidden", cause
        return
    for pile, (dealt, down) in enumerate(zip(deals, hidden, strict=True), 1):
        if down and down >= dealt:
            cause = tr(
                "Pile {pile} is dealt {dealt} and hides {down}: its top must show.",
                pile=pile,
                dealt=dealt,
                down=down,
            )
            yield "hidden", cause
            break
    brought = [len(_cards_named(spread, names)) for names in (group.start, group.collect)]
    most = max(n + sum(ceil((b - at) / count) for b in brought) for at, n in enumerate(deals))
    if group.holds and most > group.holds:
        cause = tr(
            "A pile holds {holds}, but can begin with {most} cards.", holds=group.holds, most=most
        )
        yield "holds", cause


def _deal_causes(spread: Spread) -> Iterator[str]:
    groups = spread.declared.piles
    counts = {name: pile_count(spread, group) for name, group in groups.items()}
    plain = [name for name, group in groups.items() if not (is_shape(group) or group.row)]
    if (piles := sum(counts[name] for name in plain)) > MAX_PLAIN_PILES:
        yield tr(
            "There are {piles} piles; the limit is {limit}, shapes apart.",
            piles=piles,
            limit=MAX_PLAIN_PILES,
        )
    if sum(group.row for group in groups.values()) > 1:
        yield tr("Only one group can be a row.")

    starts = tuple(name for group in groups.values() for name in group.start + group.bottom)
    dealt = len(_cards_named(spread, starts))
    for name, group in groups.items():
        dealt += counts[name] if is_shape(group) else sum(_each(group.deal, counts[name]))
    cards = len(spread.cards)
    if dealt > cards or (dealt < cards and STOCK not in groups):
        yield _misdeal(dealt, cards, any(group.start for group in groups.values()))
    elif piles <= MAX_PLAIN_PILES:
        names = Counter(
            f"{name}{n + 1}" if count > 1 or name not in plain else name
            for name, count in counts.items()
            for n in range(count)
        )
        if twice := next((name for name, times in names.items() if times > 1), None):
            yield tr(
                "Two piles would both be called '{name}'. Rename one of their groups.", name=twice
            )


def _misdeal(dealt: int, cards: int, starts: bool) -> str:
    """`starts` says whether some of the cards dealt are laid by `start`."""
    if dealt > cards and starts:
        return trn(
            "The deal takes {n} card, counting `start`, and the deck has only {cards}.",
            "The deal takes {n} cards, counting `start`, and the deck has only {cards}.",
            dealt,
            cards=cards,
        )
    if dealt > cards:
        return trn(
            "The deal takes {n} card and the deck has only {cards}.",
            "The deal takes {n} cards and the deck has only {cards}.",
            dealt,
            cards=cards,
        )
    advice = tr("Deal the other {rest}, or add `stock: {{}}` to hold them.", rest=cards - dealt)
    if starts:
        takes = trn(
            "The deal takes {n} card, counting `start`, and the deck has {cards}.",
            "The deal takes {n} cards, counting `start`, and the deck has {cards}.",
            dealt,
            cards=cards,
        )
    else:
        takes = trn(
            "The deal takes {n} card and the deck has {cards}.",
            "The deal takes {n} cards and the deck has {cards}.",
            dealt,
            cards=cards,
        )
    return f"{takes} {advice}"
