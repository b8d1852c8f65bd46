"""The plain facts under the layout: the odds, the solver's verdict, the tries and the undos."""

from math import floor, log10

from divination.game.record import Game
from divination.language.grammar import Phraser, sentences
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.reading.card_history import CardHistory
from divination.reading.grade import grade
from divination.rules.spread import Spread

RARE = 0.1  # a smaller share of deals coming out makes long odds
ENOUGH = 20  # with fewer cases than this, give the bare count instead of a ratio


def factual_line(
    spread: Spread, game: Game, odds: Odds, words: Words, used: int = 1, allowed: int = 1
) -> str:
    """It follows the count of what was left. The game was try number `used` of `allowed`."""
    history = CardHistory(spread, game)
    phraser = Phraser(words, game.deck, history.counts)
    pieces = []
    if game.undos:
        kind = "peeked" if game.peeked else "plain"
        pieces.append(phraser.say(f"chances.undo.{kind}", count=phraser.count(game.undos)))
    # Where there are no choices, that there was no other way is not news.
    if game.left and not all(rule.forced for rule in spread.rules):
        pieces.append(phraser.say(f"chances.way.{game.way}"))
    pieces += _own_remarks(phraser, history, odds)
    if allowed > 1:
        pieces += _retries(phraser, game.came_out, used, allowed, odds)
    else:
        pieces.append(_odds(phraser, game, odds))
    return sentences(*pieces)


def _odds(phraser: Phraser, game: Game, odds: Odds) -> str:
    if not odds.deals:
        return phraser.say("chances.odds.unmeasured")
    facts = {"deals": phraser.count(odds.deals), "chance": _measured(phraser, odds)}
    if not odds.came_out:
        own = "out.unheard" if game.came_out else "never"
    elif game.came_out:
        own = f"out.{'rare' if odds.share < RARE else 'fair' if odds.share <= 0.6 else 'usual'}"
    else:
        own = "long" if odds.share < RARE else ""
    kind = "measured" if odds.came_out else "never"
    return phraser.own(f"chances.{own}", **facts) or phraser.say(f"chances.odds.{kind}", **facts)


def _own_remarks(phraser: Phraser, history: CardHistory, odds: Odds) -> list[str]:
    """The user's own lines on the score, a losing redeal, and how a failure ranks."""
    game, remarks = history.game, []
    if game.score is not None:
        remarks.append(phraser.own("accounts.score", score=game.score))
    if game.crossroads and game.moves[game.crossroads.at].verb == "redeal":
        nth = phraser.nth(game.crossroads.at + 1)
        remarks.append(phraser.own("accounts.lost_by_redeal", nth=nth))
    if game.left and odds.deals and phraser.words.own:
        nearer, level, further = odds.failures(game.left)
        failed = nearer + level + further
        kind = "above" if 2 * further > failed else "behind" if 2 * nearer > failed else "middle"
        if failed < ENOUGH:
            kind = "few"
        elif grade(game.left, odds, history.total) == "almost":
            kind = "ahead"
        tenths = phraser.count(min(9, 10 * further // max(failed, 1)))
        deals = phraser.count(odds.deals)
        remarks.append(phraser.own(f"chances.failed.{kind}", deals=deals, tenths=tenths))
    return remarks


def _retries(phraser: Phraser, came_out: bool, used: int, allowed: int, odds: Odds) -> list[str]:
    """Which try this was, and what allowing so many does to the odds."""
    kind = "spent" if not came_out else "first" if used == 1 else "later"
    counts = {"used": phraser.count(used), "allowed": phraser.count(allowed)}
    which = phraser.say(f"chances.tries.{kind}", **counts)
    if not odds.deals:
        return [which, phraser.say("chances.odds.unmeasured")]
    if not odds.came_out:
        return [which, phraser.say("chances.tries.unmeasured", deals=phraser.count(odds.deals))]
    single = _ratio(phraser, odds.share, odds.came_out)
    together = _ratio(phraser, 1 - (1 - odds.share) ** allowed, odds.came_out)
    kind = "same" if single == together else "rough" if odds.came_out < ENOUGH else "odds"
    return [which, phraser.say(f"chances.tries.{kind}", chance=single, together=together, **counts)]


def _measured(phraser: Phraser, odds: Odds) -> str:
    if min(odds.came_out, odds.deals - odds.came_out) >= ENOUGH:
        return _ratio(phraser, odds.share, odds.came_out)
    wins, deals = phraser.count(odds.came_out), phraser.count(odds.deals)
    return phraser.say("chances.ratio.counted", wins=wins, deals=deals)


def _ratio(phraser: Phraser, share: float, wins: int) -> str:
    """A share in round figures: two of them only where a hundred wins were seen."""
    if share >= 0.95:
        return phraser.say("chances.ratio.always")
    if share > 0.35:
        return phraser.say("chances.ratio.tenths", tenths=phraser.count(round(10 * share)))
    figures = 2 if wins >= 100 or share > 0.05 else 1
    one_in = round(round(1 / share, figures - 1 - floor(log10(1 / share))))
    return phraser.say("chances.ratio.one_in", deals=phraser.count(one_in))
