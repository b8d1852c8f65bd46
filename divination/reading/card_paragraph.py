"""One notable card's paragraph: what it did, and what that means for the question."""

from divination.cards.card import BY_CODE, Card
from divination.language.grammar import Phraser, led, sentences
from divination.language.meanings import passage_key
from divination.language.words import Words
from divination.reading.card_history import CardHistory
from divination.reading.notable_cards import NotableCard
from divination.reading.result import Paragraph


def special(words: Words, name: str) -> Card:
    """The language's `wish` card, or the card of `disappointment`."""
    return BY_CODE.get(words.get(f"lore.{name}"), BY_CODE["9H"])


def portrait(
    phraser: Phraser, history: CardHistory, omen: NotableCard, topic: str, turn: str
) -> Paragraph:
    """`turn` is a "yet" to begin with, where this card pulls against the paragraph before."""
    freed = omen.card in history.freed
    facts = _facts(phraser, history, omen)
    pieces = [led(turn, phraser.say(f"roles.{omen.deed}", **facts))]
    if omen.role == "significator":
        pieces += _own(phraser, history, omen, topic, facts)
    else:
        if omen.role != "wish" and omen.card.face == special(phraser.words, "wish"):
            pieces.append(phraser.say("roles.wish.also", **facts))
        keys = [passage_key(phraser.words, omen.card, topic, freed)]
        if omen.role == "crossroads" and freed:
            keys = ["roles.crossroads.itself", *keys, "roles.crossroads.moral"]
        pieces += [phraser.say(key, **facts) for key in keys]
    text = sentences(*pieces)
    return Paragraph("card", text, _stress(text, phraser.names(omen.card)))


def _own(
    phraser: Phraser, history: CardHistory, omen: NotableCard, topic: str, facts: dict[str, object]
) -> list[str]:
    """The significator loses its usual meaning, and is read by its fate and its company."""
    pieces = []
    if not omen.deed.startswith("significator"):
        pieces.append(phraser.say("roles.significator.also", **facts))
    fate = "never"
    if going := history.freed.get(omen.card):
        fate = "early" if 2 * going.move <= len(history.game.moves) else "late"
    pieces.append(phraser.say(f"roles.significator.{fate}.{topic}"))
    company = history.beside(omen.card)
    for name in ("wish", "disappointment"):
        for other in company:
            if other.face == special(phraser.words, name):
                facts = facts | {"other": phraser.card(other)}
                return [*pieces, phraser.say(f"roles.significator.{name}", **facts)]
    if company:
        facts = facts | {"other": phraser.card(company[0])}
        pieces.append(phraser.say("roles.significator.beside", **facts))
    return pieces


def _facts(phraser: Phraser, history: CardHistory, omen: NotableCard) -> dict[str, object]:
    card = phraser.card(omen.card)
    going = history.freed.get(omen.card)
    fate = f"went.{going.how}" if going else f"stayed.{history.manner}"
    return {
        "card": card,
        "other": phraser.card(omen.other) if omen.other else None,
        "count": phraser.count(omen.count),
        "fate": phraser.say(f"roles.{fate}", card=card),
        "when": _when(phraser, history, omen),
    }


def _when(phraser: Phraser, history: CardHistory, omen: NotableCard) -> str:
    """The omen's moment, by the clock that its game keeps: moves, rounds, calls or cards dealt."""
    moves = history.game.moves[: omen.move]
    clock, number = "move" if moves else "deal", len(moves)
    if moves and moves[-1].verb in ("cover", "call"):
        clock = moves[-1].verb
        number = sum(move.verb == clock for move in moves)
    elif moves and moves[-1].verb == "draw" and history.manner == "fold":
        clock, number = "arrival", sum(len(move.cards) for move in moves if move.verb == "draw")
    return phraser.say(f"roles.when.{clock}", n=number, nth=phraser.nth(number))


def _stress(text: str, names: dict[str, str]) -> str:
    """The card's name as this paragraph first spells it."""
    spellings = {each for name in names.values() for each in (name, sentences(name))}
    return min((each for each in spellings if each in text), key=text.index, default="")
