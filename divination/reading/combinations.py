"""What cards say together: a named pair that met, or a group of one rank."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from divination.cards.card import RANKS, Card
from divination.language.grammar import Phraser, sentences
from divination.language.meanings import tone
from divination.language.words import Words
from divination.reading.card_history import CardHistory
from divination.reading.plan import Plan

_SIZES = {2: "two", 3: "three", 4: "four"}


class Combination(NamedTuple):
    """`deed` is the key in roles.yaml that tells of it, and `lore` the key of its meaning."""

    deed: str
    lore: str
    cards: tuple[Card, ...]


def tell_combination(phraser: Phraser, history: CardHistory, plan: Plan) -> str:
    """One that suits the subject and agrees with the answer, if the table has one."""
    if plan.approach not in ("yes-no", "when") or plan.short or history.spread.declared.deck.tiles:
        return ""
    words, named = phraser.words, {each.card.face for each in plan.cards}
    for found in (*_pairs(history, words), *_groups(history)):
        if named.isdisjoint(card.face for card in found.cards) and _fits(words, found, plan):
            first = found.cards[0]
            deed = phraser.say(
                f"roles.{found.deed}",
                card=phraser.card(first),
                other=phraser.card(found.cards[1]),
                count=phraser.count(len(found.cards)),
                rank=words.get(f"grammar.several.{RANKS[first.rank - 1]}"),
                suit=words.get(f"grammar.suits.{first.suit}.name"),
            )
            return sentences(deed, phraser.say(f"lore.{found.lore}"))
    return ""


def _fits(words: Words, found: Combination, plan: Plan) -> bool:
    if not words.has(f"lore.{found.lore}"):
        return False
    name = found.lore.partition(".")[2].replace(".", " ")
    if told := words.get("lore.told").get(name):
        suits = plan.passages in told.get("subjects", ()) or plan.asked.outcome in told.get(
            "outcomes", ()
        )
        return suits and plan.answer in told.get("answers", ()) and not plan.asked.feared
    # Nothing says when a user's own pair is told, so its cards must agree with the ending.
    hard = any(tone(words, card) == "ill" for card in found.cards)
    return found.lore.startswith("pairs.") and hard != (plan.answer == "yes")


def _pairs(history: CardHistory, words: Words) -> Iterator[Combination]:
    met = [("together", move.cards) for move in history.game.moves if move.verb == "remove"]
    for at in history.layout:
        for card in history.end.piles[at]:
            if card not in history.end.down:
                touching = history.touching(history.end, card)
                met += [("touching", (card, other)) for other in touching]
    known = words.get("lore.pairs")
    for how, cards in met:
        for name in (" ".join(map(str, cards)), " ".join(map(str, cards[::-1]))):
            if name in known:
                yield Combination(f"pair.{how}", f"pairs.{name}", cards)


def _groups(history: CardHistory) -> Iterator[Combination]:
    where, cards = "showing", history.showing
    if history.manner == "call":
        where, cards = "answered", list(history.freed)
    # Two of a rank are worth a word only where very few cards show.
    fewest = 2 if len(cards) <= 4 else 3
    for rank, count in Counter(card.rank for card in cards).items():
        if count >= fewest and count in _SIZES:
            group = tuple(card for card in cards if card.rank == rank)
            yield Combination(f"group.{where}", f"groups.{RANKS[rank - 1]}.{_SIZES[count]}", group)
