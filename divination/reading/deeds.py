"""What a card did in the game, in words."""

from divination.language.grammar import Phraser
from divination.reading.card_history import CardHistory
from divination.reading.notable_cards import NotableCard


def introduce(
    phraser: Phraser, history: CardHistory, notable: NotableCard, frame: str, **more: object
) -> str:
    """The sentence that names a card and its deed. `frame` is the key of its variants."""
    facts = _facts(phraser, history, notable)
    if "side" not in more and (own := phraser.own(f"roles.{notable.deed}", **facts)):
        return own
    deed = phraser.say(f"roles.deeds.{notable.deed}", **facts)
    return phraser.say(frame, card=facts["card"], deed=deed, **more)


def tell_people(
    phraser: Phraser, history: CardHistory, me: NotableCard | None, them: NotableCard | None
) -> str:
    """One sentence on the cards that stand for people: whether they met, and who went first."""
    if history.couple and (me or them):
        card, other = map(phraser.card, history.couple)
        ending = "joined" if history.game.came_out else "parted"
        return phraser.say(f"roles.people.{ending}", card=card, other=other)
    if me and them:
        pair = {"card": phraser.card(me.card), "other": phraser.card(them.card)}
        met = "met" if history.met(me.card, them.card) else "apart"
        mine, theirs = (history.freed.get(each.card) for each in (me, them))
        if mine and theirs:
            order = "together" if mine.move == theirs.move else "me" if mine < theirs else "them"
        else:
            order = "only_me" if mine else "only_them" if theirs else "neither"
        return phraser.say(
            "roles.people.both",
            met=phraser.say(f"roles.people.meeting.{met}"),
            order=phraser.say(f"roles.people.order.{order}"),
            **pair,
        )
    if not (one := me or them):
        return ""
    facts = _facts(phraser, history, one)
    own = phraser.own(f"roles.{one.deed}", **facts) if me else ""
    return own or phraser.say(f"roles.people.{'me' if me else 'them'}", **facts)


def _facts(phraser: Phraser, history: CardHistory, notable: NotableCard) -> dict[str, object]:
    card = phraser.card(notable.card)
    going = history.freed.get(notable.card)
    fate = f"went.{going.how}" if going else f"stayed.{history.manner}"
    return {
        "card": card,
        "other": phraser.card(notable.other) if notable.other else None,
        "count": phraser.count(notable.count),
        "fate": phraser.say(f"roles.{fate}", card=card),
        "when": _when(phraser, history, notable),
    }


def _when(phraser: Phraser, history: CardHistory, notable: NotableCard) -> str:
    """The card's moment, counted as its game counts: in moves, rounds, calls or cards dealt."""
    moves = history.game.moves[: notable.move]
    unit, number = "move" if moves else "deal", len(moves)
    if moves and moves[-1].verb in ("cover", "call"):
        unit = moves[-1].verb
        number = sum(move.verb == unit for move in moves)
    elif moves and moves[-1].verb == "draw" and history.manner == "fold":
        unit, number = "arrival", sum(len(move.cards) for move in moves if move.verb == "draw")
    return phraser.say(f"roles.when.{unit}", n=number, nth=phraser.nth(number))
