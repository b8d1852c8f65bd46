"""The cards that did something in a game, each found from the moves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from divination.cards.card import Card
from divination.reading.card_history import CardHistory
from divination.reading.result import Role
from divination.rules.couple import between
from divination.rules.schema import RemoveRule
from divination.rules.table import Move


@dataclass(frozen=True)
class NotableCard:
    """`deed` is the key under `deeds` in roles.yaml that tells what the card did."""

    card: Card
    role: Role
    deed: str
    move: int = 0
    count: int = 0
    other: Card | None = None


def workers(history: CardHistory) -> list[NotableCard]:
    """The freed cards that did real work: the keys, then the first and the last to go."""
    moves = len(history.game.moves)
    # Of equal keys, the one nearest the middle of the game leads: its ends have their own roles.
    keys = sorted(_keys(history), key=lambda key: abs(2 * key.move - moves - 1))
    found = (*keys, *_openings(history), *_lasts(history))
    return [each for each in found if each.card in history.freed]


def obstacles(history: CardHistory) -> list[NotableCard]:
    """What stood against a patience that failed, the weightiest first."""
    found = (*_blockers(history), *_lasts(history), *others(history))
    return [*_crossroads(history), *(each for each in found if each.card not in history.freed)]


def _crossroads(history: CardHistory) -> Iterator[NotableCard]:
    game = history.game
    if game.crossroads is None or not (move := game.moves[game.crossroads.at]).cards:
        return
    card, number = move.cards[0], game.crossroads.at + 1
    if _is_pair(history, move):
        yield NotableCard(card, "crossroads", "crossroads.pair", number, other=move.cards[1])
    else:
        deed = {"move": "moved", "fold": "moved", "remove": "taken"}.get(move.verb, "drawn")
        yield NotableCard(card, "crossroads", f"crossroads.{deed}", number)


def _is_pair(history: CardHistory, move: Move) -> bool:
    """Whether two cards left together that can be told apart by name."""
    paired = isinstance(history.spread.rules[move.step[0]], RemoveRule)
    return paired and len(move.cards) == len({c.face for c in move.cards}) == 2


def _blockers(history: CardHistory) -> Iterator[NotableCard]:
    if history.game.came_out or history.manner == "call":
        return
    if history.couple:
        apart = between(history.spread, history.end)
        yield from (NotableCard(c, "blocker", "blocker.between", count=len(apart)) for c in apart)
        return
    held = [card for card in history.showing if card not in history.freed]
    if history.manner == "cover":
        # All the top cards bar the stock alike: blame the one that has lain there longest.
        moves = history.game.moves
        laid = {card: number for number, move in enumerate(moves, 1) for card in move.cards}
        for card, rounds in _most({card: len(moves) - laid.get(card, 0) for card in held}):
            yield NotableCard(card, "blocker", "blocker.lingered", count=rounds)
        return
    deed = "blocker.row" if history.manner == "fold" else "blocker.over"
    for card, count in _most({card: len(history.beneath(history.end, card)) for card in held}):
        yield NotableCard(card, "blocker", deed, count=count)


def _keys(history: CardHistory) -> Iterator[NotableCard]:
    goings = {card: going.move for card, going in history.freed.items() if going.move}
    if history.folds:
        deed, worth = "key.folds", dict(history.folds)
    elif history.manner == "cover":
        widths = Counter(goings.values())
        deed, worth = "key.round", {card: widths[move] for card, move in goings.items()}
    elif history.manner == "call":
        calls = [move for move in history.game.moves if move.verb == "call"]
        hits = [number for number, move in enumerate(calls) if move.hit]
        deed = "key.silence"
        worth = {calls[hit].cards[0]: hit - before - 1 for before, hit in pairwise([-1, *hits])}
    else:
        deed, worth = "key.under", {}
        for card, move in goings.items():
            under = history.beneath(history.game.tables[move - 1], card)
            # The cards of a run leave together, so only the lowest uncovers anything.
            if not set(under) & set(history.game.moves[move - 1].cards):
                worth[card] = sum(goings.get(other, 0) > move for other in under)
    for card, count in _most(worth):
        yield NotableCard(card, "key", deed, goings[card], count)


def _openings(history: CardHistory) -> Iterator[NotableCard]:
    goings = (going.move for going in history.freed.values() if going.move)
    shifts = (n for n, move in enumerate(history.game.moves, 1) if move.verb == "move")
    if not (first := min(chain(goings, islice(shifts, 1)), default=0)):
        return
    if gone := list(_gone_at(history, first, "opening")):
        yield from gone
    else:
        card = history.game.moves[first - 1].cards[0]
        yield NotableCard(card, "opening", "opening.moved", first)


def _lasts(history: CardHistory) -> Iterator[NotableCard]:
    if history.manner in ("fold", "cover") and not history.game.came_out:
        laid = [move.cards[-1] for move in history.game.moves if move.verb in ("draw", "cover")]
        if laid and laid[-1] not in history.freed:
            yield NotableCard(laid[-1], "last", "last.laid")
            return
    if final := max((going.move for going in history.freed.values()), default=0):
        yield from reversed(list(_gone_at(history, final, "last")))


def _gone_at(history: CardHistory, number: int, role: Role) -> Iterator[NotableCard]:
    """The cards freed by one move. Of a larger company, the one at its head speaks for all."""
    cards = [card for card, going in history.freed.items() if going.move == number]
    if _is_pair(history, history.game.moves[number - 1]):
        for card, other in (cards, cards[::-1]):
            yield NotableCard(card, role, f"{role}.pair", number, other=other)
    else:
        deed = "alone" if len(cards) == 1 else "among"
        yield from (NotableCard(card, role, f"{role}.{deed}", number) for card in cards)


def significator(history: CardHistory, me: Card) -> NotableCard:
    """Of twins, the first to be freed stands for the asker; failing that, one that was seen."""
    ever_seen = (card for card in history.game.deck if not _unseen(history, card))
    card = next(each for each in chain(history.freed, ever_seen, [me]) if each.face == me.face)
    if going := history.freed.get(card):
        return NotableCard(card, "significator", "significator.freed", going.move)
    deed = "showing" if card in history.showing else "unseen" if _unseen(history, card) else "held"
    return NotableCard(card, "significator", f"significator.{deed}")


def _unseen(history: CardHistory, card: Card) -> bool:
    turned = any(card in move.cards for move in history.game.moves)
    return not turned and all(card in table.down for table in history.game.tables)


def others(history: CardHistory) -> Iterator[NotableCard]:
    """Every card, for when none with a role will do: those showing and the latest to go first."""
    held = [card for card in history.showing if card not in history.freed]
    held.sort(key=lambda card: -len(history.beneath(history.end, card)))
    showing = (NotableCard(card, "last", "last.showing") for card in held)
    late = (
        NotableCard(card, "last", "last.late", going.move)
        for card, going in reversed(history.freed.items())
    )
    by_going = history.game.came_out or history.manner == "call"
    yield from chain(late, showing) if by_going else chain(showing, late)
    left = (card for card in history.game.deck if card not in history.freed)
    for card in sorted(left, key=lambda card: card in history.end.down):
        yield NotableCard(card, "last", "last.left")


def _most(worth: dict[Card, int]) -> list[tuple[Card, int]]:
    """The cards that tie for the most, unless that is nothing."""
    most = max(worth.values(), default=0)
    return [(card, count) for card, count in worth.items() if count == most > 0]
