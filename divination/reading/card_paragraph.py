"""One notable card's paragraph: what it did, and what that means for the question."""

from divination.cards.card import BY_CODE, Card
from divination.language.grammar import Voice, led, sentences
from divination.language.meanings import passage_key
from divination.language.words import Words
from divination.reading.card_history import Fates
from divination.reading.notable_cards import Omen
from divination.reading.result import Paragraph


def special(words: Words, name: str) -> Card:
    """The language's `wish` card, or the card of `disappointment`."""
    return BY_CODE.get(words.get(f"lore.{name}"), BY_CODE["9H"])


def portrait(voice: Voice, fates: Fates, omen: Omen, topic: str, turn: str) -> Paragraph:
    """`turn` is a "yet" to begin with, where this card pulls against the paragraph before."""
    freed = omen.card in fates.freed
    facts = _facts(voice, fates, omen)
    pieces = [led(turn, voice.say(f"roles.{omen.deed}", **facts))]
    if omen.role == "significator":
        pieces += _own(voice, fates, omen, topic, facts)
    else:
        if omen.role != "wish" and omen.card.face == special(voice.words, "wish"):
            pieces.append(voice.say("roles.wish.also", **facts))
        keys = [passage_key(voice.words, omen.card, topic, freed)]
        if omen.role == "crossroads" and freed:
            keys = ["roles.crossroads.itself", *keys, "roles.crossroads.moral"]
        pieces += [voice.say(key, **facts) for key in keys]
    text = sentences(*pieces)
    return Paragraph("card", text, _stress(text, voice.names(omen.card)))


def _own(voice: Voice, fates: Fates, omen: Omen, topic: str, facts: dict[str, object]) -> list[str]:
    """The significator loses its usual meaning, and is read by its fate and its company."""
    pieces = []
    if not omen.deed.startswith("significator"):
        pieces.append(voice.say("roles.significator.also", **facts))
    fate = "never"
    if going := fates.freed.get(omen.card):
        fate = "early" if 2 * going.move <= len(fates.game.moves) else "late"
    pieces.append(voice.say(f"roles.significator.{fate}.{topic}"))
    company = fates.beside(omen.card)
    for name in ("wish", "disappointment"):
        for other in company:
            if other.face == special(voice.words, name):
                facts = facts | {"other": voice.card(other)}
                return [*pieces, voice.say(f"roles.significator.{name}", **facts)]
    if company:
        facts = facts | {"other": voice.card(company[0])}
        pieces.append(voice.say("roles.significator.beside", **facts))
    return pieces


def _facts(voice: Voice, fates: Fates, omen: Omen) -> dict[str, object]:
    card = voice.card(omen.card)
    going = fates.freed.get(omen.card)
    fate = f"went.{going.how}" if going else f"stayed.{fates.manner}"
    return {
        "card": card,
        "other": voice.card(omen.other) if omen.other else None,
        "count": voice.count(omen.count),
        "fate": voice.say(f"roles.{fate}", card=card),
        "when": _when(voice, fates, omen),
    }


def _when(voice: Voice, fates: Fates, omen: Omen) -> str:
    """The omen's moment, by the clock that its game keeps: moves, rounds, calls or cards dealt."""
    moves = fates.game.moves[: omen.move]
    clock, number = "move" if moves else "deal", len(moves)
    if moves and moves[-1].verb in ("cover", "call"):
        clock = moves[-1].verb
        number = sum(move.verb == clock for move in moves)
    elif moves and moves[-1].verb == "draw" and fates.manner == "fold":
        clock, number = "arrival", sum(len(move.cards) for move in moves if move.verb == "draw")
    return voice.say(f"roles.when.{clock}", n=number, nth=voice.nth(number))


def _stress(text: str, names: dict[str, str]) -> str:
    """The card's name as this paragraph first spells it."""
    spellings = {each for name in names.values() for each in (name, sentences(name))}
    return min((each for each in spellings if each in text), key=text.index, default="")
