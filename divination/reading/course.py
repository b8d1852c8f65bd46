"""How the game went, and how rare such an ending is."""

from collections import Counter
from math import floor, log10

from divination.language.grammar import Phraser
from divination.odds.statistics import Odds
from divination.odds.stored import shipped
from divination.reading.card_history import CardHistory
from divination.reading.grade import Standing, grade
from divination.rules.spread import Spread

RARE = 0.1  # a smaller share of deals coming out makes long odds
ENOUGH = 20  # with fewer cases than this, give the bare count instead of a ratio


def tally(history: CardHistory) -> dict[str, int]:
    """The counts that any template may use. accounts.yaml says what each one means."""
    game, spread, end = history.game, history.spread, history.end
    verbs = Counter(move.verb for move in game.moves)
    sizes = Counter(len(move.cards) for move in game.moves if move.verb == "remove")
    dealt = [at for at in history.layout if game.tables[0].piles[at]]
    return {
        "total": len(game.deck),
        "moves": len(game.moves),
        "freed": len(history.freed),
        "left": sum(len(end.piles[at]) for at in spread.to_clear),
        "standing": sum(len(end.piles[at]) for at in dealt),
        "emptied": sum(not end.piles[at] for at in dealt),
        "piles": sum(bool(end.piles[at]) for at in history.layout),
        "hidden": sum(card in end.down for at in history.layout for card in end.piles[at]),
        "stock": 0 if spread.stock is None else len(end.piles[spread.stock]),
        "pairs": sizes[2],
        "runs": sum(count for size, count in sizes.items() if size > 2),
        "folds": verbs["fold"],
        "rounds": verbs["cover"],
        "calls": verbs["call"],
        "passes": verbs["redeal"] + 1,
    }


def account(phraser: Phraser, history: CardHistory) -> str:
    """What happened, in the spread's own terms if it has any."""
    if history.game.came_out:
        stage = "out" if history.game.moves else "dealt"
    elif not history.game.moves:
        stage = "still" if history.still else "idle"
    else:
        stage = "stopped" if any(going.move for going in history.freed.values()) else "barren"
    owners = [f"manners.{history.manner}", "manners.clear"]
    by_id = f"spreads.{history.spread.id}"
    if _as_shipped(history.spread) or phraser.words.is_own(f"accounts.{by_id}.{stage}"):
        owners.insert(0, by_id)
    return _first(phraser, owners, "", [stage])


def image(phraser: Phraser, history: CardHistory, standing: Standing) -> str:
    """A figure of speech for the ending. These hold for any variant of a spread."""
    stages = ["near", "stopped"] if standing == "near" else ["stopped"]
    if history.still or standing == "out":
        stages = ["still" if history.still else "out"]
    family = [f"spreads.{name}" for name in (history.spread.id, *history.spread.lineage)]
    return _first(phraser, [*family, "manners.clear"], "images", stages)


def _first(phraser: Phraser, owners: list[str], section: str, stages: list[str]) -> str:
    """The words of the first owner that has any for one of these stages."""
    for owner in owners:
        kind, name = owner.split(".", 1)
        entry = phraser.words.get(f"accounts.{kind}").get(name, {})
        for stage in stages:
            known = stage in (entry.get(section, {}) if section else entry)
            path = ".".join(filter(None, ["accounts", owner, section, stage]))
            if known and (said := phraser.say(path)):
                return said
    return ""


def _as_shipped(spread: Spread) -> bool:
    """False for a spread that has one of our ids and other rules, which our account may not fit."""
    return bool(shipped().get(spread.id, {}).get("rules", spread.fingerprint) == spread.fingerprint)


def rarity(phraser: Phraser, left: int, odds: Odds) -> str:
    """How this ending stands among the measured deals."""
    if not left:
        if not odds.came_out:
            return phraser.say("chances.out.unheard", deals=phraser.count(odds.deals))
        kind = "rare" if odds.share < RARE else "fair" if odds.share <= 0.6 else "usual"
        return phraser.say(f"chances.out.{kind}", chance=_measured(phraser, odds))
    nearer, level, further = odds.failures(left)
    failed = nearer + level + further
    if failed < ENOUGH:
        return phraser.say("chances.failed.few", deals=phraser.count(odds.deals))
    if grade(left, "unknown", odds) == "almost":
        return phraser.say(
            "chances.failed.ahead", tenths=phraser.count(min(9, 10 * further // failed))
        )
    kind = "above" if 2 * further > failed else "behind" if 2 * nearer > failed else "middle"
    return phraser.say(f"chances.failed.{kind}")


def long_odds(phraser: Phraser, odds: Odds) -> str:
    """For a failure in a spread that seldom comes out: that it is no doom."""
    if not odds.came_out:
        return phraser.say("chances.never", deals=phraser.count(odds.deals))
    return phraser.say("chances.long", chance=_measured(phraser, odds)) if odds.share < RARE else ""


def retries(phraser: Phraser, came_out: bool, used: int, allowed: int, odds: Odds) -> list[str]:
    """Which try this was, and what allowing so many does to the odds."""
    kind = "spent" if not came_out else "first" if used == 1 else "later"
    counts = {"used": phraser.count(used), "allowed": phraser.count(allowed)}
    which = phraser.say(f"chances.tries.{kind}", **counts)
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
