"""A person's game as one line of text, which `play --replay` takes and a kept game holds.

    hand stopped undos=2 hints=1 peeked 1.0.4.1 3 3 0.8.9.1

That is who played, how it ended (left out while it goes on), any counts, and then each move as
its Step. Exported pages hold these lines, so what they mean may never change.
"""

import re
from typing import get_args

from divination.cards.card import Deck
from divination.errors import BadInput
from divination.game.record import Ending, Game, PlayedBy
from divination.game.session import Session
from divination.messages import tr
from divination.rules.referee import IllegalMove
from divination.rules.spread import Spread

_STEP = re.compile(r"[0-9]{1,3}(\.-?[0-9]{1,3})*")
_COUNT = re.compile(r"(undos|hints)=([0-9]{1,9})")


def needs_transcript(game: Game) -> bool:
    """Whether a person had a part in it, so that the deal alone does not give this game again."""
    return game.by != "auto" or game.cut_short or bool(game.undos or game.hints)


def transcript(game: Game | Session) -> str:
    parts: list[str] = [game.by, game.ended] if isinstance(game, Game) else [game.by]
    parts += [f"{name}={n}" for name, n in (("undos", game.undos), ("hints", game.hints)) if n]
    parts += ["peeked"] * game.peeked
    return " ".join(parts + [".".join(map(str, move.step)) for move in game.moves])


def replayed(spread: Spread, deck: Deck, text: str) -> tuple[Session, Ending | None]:
    """The session that a transcript tells of, checked by the referee, and how it ended."""
    session = Session(spread, deck)
    by, ended = "hand", None
    for word in text.split():
        if word in get_args(PlayedBy):
            by = word
        elif word in get_args(Ending):
            ended = next(each for each in get_args(Ending) if each == word)
        elif word == "peeked":
            session.peeked = True
        elif count := _COUNT.fullmatch(word):
            setattr(session, count[1], int(count[2]))
        else:
            # The auto-player only ever takes over to the end, so of two players it came second.
            _apply(session, word, by_hand=by == "hand" or (by == "both" and not session.moves))
    session.dealt_to_person = by != "auto"
    if ended == "out" and session.left:
        raise BadInput(tr("The recorded game says that it came out, but on this deal it does not."))
    return session, ended


def _apply(session: Session, word: str, by_hand: bool) -> None:
    if not _STEP.fullmatch(word):
        raise BadInput(tr("The recorded game has {word}, which is no move.", word=repr(word[:30])))
    step = tuple(map(int, word.split(".")))
    try:
        if step[0] >= len(session.spread.rules):
            raise IllegalMove
        session.apply(step, by_hand=by_hand)
    except IllegalMove:
        message = tr(
            "Move {n} of the recorded game is not legal. It was played on another deal or spread.",
            n=len(session.moves) + 1,
        )
        raise BadInput(message) from None
