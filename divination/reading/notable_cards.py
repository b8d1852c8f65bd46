"""The notable cards of a game, each found from the moves."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from divination.cards.card import Card
from divination.reading.card_history import Fates, pile_of
from divination.reading.result import Role
from divination.rules.table import Move

FEWEST, MOST = 3, 5


@dataclass(frozen=True)
class Omen:
    """A notable card. `deed` is the key in roles.yaml that tells what it did."""

    card: Card
    role: Role
    deed: str
    move: int = 0
    count: int = 0
    other: Card | None = None


def find_omens(fates: Fates, lost_at: int | None, me: Card | None, wish: Card) -> list[Omen]:
    """Three to five omens with different faces, the weightiest first.

    `lost_at` is the index of the move proved to have lost the deal.
    """
    found: dict[Card, Omen] = {}

    def take(candidates: Iterable[Omen], wanted: int = 1) -> None:
        for omen in islice((each for each in candidates if each.card.face not in found), wanted):
            found[omen.card.face] = omen

    take(_crossroads(fates, lost_at))
    take(_blockers(fates))
    # Of equal keys, take the one nearest the middle of the game: its ends have their own roles.
    take(sorted(_keys(fates), key=lambda key: abs(2 * key.move - len(fates.game.moves) - 1)))
    take(_openings(fates))
    take(_lasts(fates))
    take(_wishes(fates, wish))
    if me:
        # The asker's card keeps any deed that it has done, under its own role.
        own = found.get(me.face) or _significator(fates, me)
        found[me.face] = replace(own, role="significator")
    # Where nothing moved, or cards only answer to their names, the others are all there is to read.
    wanted = FEWEST + (fates.still or fates.manner == "call")
    take(_others(fates), max(0, wanted - len(found)))
    weight = ("significator", "crossroads", "blocker", "key", "wish", "opening", "last")
    return sorted(found.values(), key=lambda omen: weight.index(omen.role))[:MOST]


def _crossroads(fates: Fates, lost_at: int | None) -> Iterator[Omen]:
    if lost_at is None or not (move := fates.game.moves[lost_at]).cards:
        return
    card, number = move.cards[0], lost_at + 1
    if _is_pair(move):
        yield Omen(card, "crossroads", "crossroads.pair", number, other=move.cards[1])
    else:
        deed = {"move": "moved", "fold": "moved", "remove": "taken"}.get(move.verb, "drawn")
        yield Omen(card, "crossroads", f"crossroads.{deed}", number)


def _is_pair(move: Move) -> bool:
    """Whether two cards left together that can be told apart by name."""
    return move.verb == "remove" and len(move.cards) == len({c.face for c in move.cards}) == 2


def _blockers(fates: Fates) -> Iterator[Omen]:
    if fates.game.came_out or fates.manner == "call":
        return
    held = [card for card in fates.showing if card not in fates.freed]
    if fates.manner == "cover":
        # All the top cards bar the stock alike: blame the one that has lain there longest.
        moves = fates.game.moves
        laid = {card: number for number, move in enumerate(moves, 1) for card in move.cards}
        for card, rounds in _most({card: len(moves) - laid.get(card, 0) for card in held}):
            yield Omen(card, "blocker", "blocker.lingered", count=rounds)
        return
    deed = "blocker.row" if fates.manner == "fold" else "blocker.over"
    for card, count in _most({card: len(fates.beneath(fates.end, card)) for card in held}):
        yield Omen(card, "blocker", deed, count=count)


def _keys(fates: Fates) -> Iterator[Omen]:
    goings = {card: going.move for card, going in fates.freed.items() if going.move}
    if fates.folds:
        deed, worth = "key.folds", dict(fates.folds)
    elif fates.manner == "cover":
        widths = Counter(goings.values())
        deed, worth = "key.round", {card: widths[move] for card, move in goings.items()}
    elif fates.manner == "call":
        calls = [move for move in fates.game.moves if move.verb == "call"]
        hits = [number for number, move in enumerate(calls) if move.hit]
        deed = "key.silence"
        worth = {calls[hit].cards[0]: hit - before - 1 for before, hit in pairwise([-1, *hits])}
    else:
        deed, worth = "key.under", {}
        for card, move in goings.items():
            under = fates.beneath(fates.game.tables[move - 1], card)
            # The cards of a run leave together, so only the lowest uncovers anything.
            if not set(under) & set(fates.game.moves[move - 1].cards):
                worth[card] = sum(goings.get(other, 0) > move for other in under)
    for card, count in _most(worth):
        yield Omen(card, "key", deed, goings[card], count)


def _openings(fates: Fates) -> Iterator[Omen]:
    goings = (going.move for going in fates.freed.values() if going.move)
    shifts = (n for n, move in enumerate(fates.game.moves, 1) if move.verb == "move")
    if not (first := min(chain(goings, islice(shifts, 1)), default=0)):
        return
    if gone := list(_gone_at(fates, first, "opening")):
        yield from gone
    else:
        card = fates.game.moves[first - 1].cards[0]
        deed = "opening.moved" if card in fates.freed else "opening.stayed"
        yield Omen(card, "opening", deed, first)


def _lasts(fates: Fates) -> Iterator[Omen]:
    if fates.manner in ("fold", "cover") and not fates.game.came_out:
        laid = [move.cards[-1] for move in fates.game.moves if move.verb in ("draw", "cover")]
        if laid and laid[-1] not in fates.freed:
            yield Omen(laid[-1], "last", "last.laid")
            return
    if final := max((going.move for going in fates.freed.values()), default=0):
        yield from reversed(list(_gone_at(fates, final, "last")))


def _gone_at(fates: Fates, number: int, role: Role) -> Iterator[Omen]:
    """The cards freed by one move. Of a larger company, the one at its head speaks for all."""
    cards = [card for card, going in fates.freed.items() if going.move == number]
    if _is_pair(fates.game.moves[number - 1]):
        for card, other in (cards, cards[::-1]):
            yield Omen(card, role, f"{role}.pair", number, other=other)
    else:
        deed = "alone" if len(cards) == 1 else "among"
        yield from (Omen(card, role, f"{role}.{deed}", number) for card in cards)


def _wishes(fates: Fates, wish: Card) -> Iterator[Omen]:
    """The wish card, if it did what few others did. A wish with a twin has no one fate."""
    if [card for card in fates.game.deck if card.face == wish] != [wish]:
        return
    gone = [card for card, going in fates.freed.items() if going.move]
    cards = len(fates.game.deck)
    if wish in gone and 4 * len(fates.freed) <= cards:
        yield Omen(wish, "wish", "wish.few", fates.freed[wish].move)
    elif wish in gone[: len(gone) // 8]:
        yield Omen(wish, "wish", "wish.early", fates.freed[wish].move)
    elif wish not in fates.freed and 4 * len(fates.freed) >= 3 * cards:
        yield Omen(wish, "wish", "wish.stranded")


def _significator(fates: Fates, me: Card) -> Omen:
    """Of twins, the first to be freed stands for the asker; failing that, one that was seen."""
    ever_seen = (card for card in fates.game.deck if not _unseen(fates, card))
    card = next(each for each in chain(fates.freed, ever_seen, [me]) if each.face == me.face)
    if going := fates.freed.get(card):
        return Omen(card, "significator", "significator.freed", going.move)
    deed = "showing" if card in fates.showing else "unseen" if _unseen(fates, card) else "held"
    return Omen(card, "significator", f"significator.{deed}")


def _unseen(fates: Fates, card: Card) -> bool:
    turned = any(card in move.cards for move in fates.game.moves)
    return not turned and all(card in table.down for table in fates.game.tables)


def _others(fates: Fates) -> Iterator[Omen]:
    """Cards to make up the number: those left showing, and the latest to go."""
    held = [card for card in fates.showing if card not in fates.freed]
    held.sort(key=lambda card: -len(fates.beneath(fates.end, card)))
    showing = (Omen(card, "last", "last.showing") for card in held)
    late = (
        Omen(card, "last", "last.late", going.move) for card, going in reversed(fates.freed.items())
    )
    by_going = fates.game.came_out or fates.manner == "call"
    yield from chain(late, showing) if by_going else chain(showing, late)
    left = (card for card in fates.game.deck if pile_of(fates.end, card) is not None)
    for card in sorted(left, key=lambda card: card in fates.end.down):
        yield Omen(card, "last", "last.left")


def _most(worth: dict[Card, int]) -> list[tuple[Card, int]]:
    """The cards that tie for the most, unless that is nothing."""
    most = max(worth.values(), default=0)
    return [(card, count) for card, count in worth.items() if count == most > 0]
