"""Each move of a game, told in words."""

from collections.abc import Iterable

from divination.cards.card import RANKS, Card
from divination.game.record import Game
from divination.language.words import Words
from divination.rules.referee import Referee
from divination.rules.schema import CallRule, CoverRule, DiscardRule, DrawRule, RemoveRule
from divination.rules.spread import Spread
from divination.rules.table import Move, Table
from divination.views.captions import outcome, pile_name, place_name
from divination.views.scene import has_twins, removed_from, turned_by


def told(spread: Spread, game: Game, words: Words) -> list[str]:
    return [tell(spread, game, index, words) for index in range(len(game.moves))]


def tell(spread: Spread, game: Game, index: int, words: Words) -> str:
    return tell_move(spread, game.moves[index], game.tables[index], words)


def tell_move(spread: Spread, move: Move, before: Table, words: Words, turned: bool = True) -> str:
    """A legal move from this table, and unless `turned` is off, the cards that it turns face up.

    A move from the stock names its cards, so one that is not yet made must not be told this way.
    """
    after = Referee(spread).play(before, move)
    key, facts = _facts(spread, move, before, after, words)
    said = words.say(f"labels.moves.{key}", cards=_names(move.cards, words), **facts)
    if turned and (cards := turned_by(move, before, after)):
        said += " " + words.say("labels.moves.turned", cards=_names(cards, words))
    return said


def tell_line(spread: Spread, table: Table, moves: Iterable[Move], words: Words) -> list[str]:
    """Each move of a legal line from this table."""
    referee, said = Referee(spread), []
    for move in moves:
        said.append(tell_move(spread, move, table, words))
        table = referee.play(table, move)
    return said


def missed_move(spread: Spread, game: Game, words: Words) -> str:
    """The move that would have kept the deal alive, or nothing if none is proved."""
    if not game.crossroads:
        return ""
    at, (better, *_) = game.crossroads
    said = tell_move(spread, better, game.tables[at], words, turned=False).removesuffix(".")
    if better.verb == "remove" and has_twins(spread):
        places = (place_name(spread, pile, words) for pile in removed_from(spread, better))
        said += f" ({'; '.join(places)})"
    return words.say("labels.missed", n=at + 1, move=said[:1].lower() + said[1:])


def factual_line(spread: Spread, game: Game, words: Words, facts: str = "") -> str:
    """What goes under the layout: the count, a reading's `facts`, and the move that was missed."""
    parts = [outcome(spread, game, words), facts, missed_move(spread, game, words)]
    return " ".join(filter(None, parts))


def _names(cards: Iterable[Card], words: Words) -> list[str]:
    return [words.card(card, words.get("labels.moves.case")) for card in cards]


def _facts(
    spread: Spread, move: Move, before: Table, after: Table, words: Words
) -> tuple[str, dict[str, object]]:
    """The template that tells a move, and what it needs besides the cards."""
    number, *where = move.step
    rule = spread.rules[number]

    def pile(at: int, form: str) -> str:
        return pile_name(spread, at, words, form)

    match rule:
        case _ if move.verb == "redeal":
            return "shuffle" if isinstance(rule, CallRule) and rule.shuffle else "redeal", {}
        case _ if move.verb == "move":
            source, target, _ = where
            facts: dict[str, object] = {"source": pile(source, "from")}
            if under := before.piles[target][-1:]:
                facts |= {"under": _names(under, words)[0], "target": pile(target, "in")}
                return "build", facts
            return "place", facts | {"target": pile(target, "to")}
        case DiscardRule():
            left, count = where
            ends = (before.piles[at][-1] for at in (left, left + count + 1))
            case = words.get("labels.moves.between_case")
            return "discard", {"ends": [words.card(card, case) for card in ends]}
        case RemoveRule() if rule.run and rule.count > 2:
            return "run", {"source": pile(where[0], "from")}
        case RemoveRule() if rule.count == 2 and move.cards[0].face == move.cards[1].face:
            return "twins", {}
        case DrawRule() if len(spread.groups[rule.to]) == 1:
            return "draw", {"target": pile(spread.groups[rule.to][0], "to")}
        case DrawRule():
            return "extend" if spread.declared.piles[rule.to].row else "deal", {}
        case CoverRule():
            piles = spread.groups[rule.cover]
            under = tuple(before.piles[n][-1] for n in piles if before.piles[n] != after.piles[n])
            return "cover", {"under": _names(under, words)}
        case CallRule() if move.called:
            called = words.get(f"grammar.ranks.{RANKS[move.called - 1]}.nom")
            return "hit" if move.hit else "miss", {"called": called}
    return move.verb, {}
