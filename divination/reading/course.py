"""How the game went, and how rare such an ending is."""

from collections import Counter
from math import floor, log10

from divination.language.grammar import Voice
from divination.odds.statistics import Odds
from divination.odds.stored import shipped
from divination.reading.card_history import Fates
from divination.reading.grade import Standing, grade
from divination.rules.spread import Spread

RARE = 0.1  # a smaller share of deals coming out makes long odds
ENOUGH = 20  # with fewer cases than this, give the bare count instead of a ratio


def tally(fates: Fates) -> dict[str, int]:
    """The counts that any template may use. accounts.yaml says what each one means."""
    game, spread, end = fates.game, fates.spread, fates.end
    verbs = Counter(move.verb for move in game.moves)
    sizes = Counter(len(move.cards) for move in game.moves if move.verb == "remove")
    dealt = [at for at in fates.layout if game.tables[0].piles[at]]
    return {
        "total": len(game.deck),
        "moves": len(game.moves),
        "freed": len(fates.freed),
        "left": sum(len(end.piles[at]) for at in spread.to_clear),
        "standing": sum(len(end.piles[at]) for at in dealt),
        "emptied": sum(not end.piles[at] for at in dealt),
        "piles": sum(bool(end.piles[at]) for at in fates.layout),
        "hidden": sum(card in end.down for at in fates.layout for card in end.piles[at]),
        "stock": 0 if spread.stock is None else len(end.piles[spread.stock]),
        "pairs": sizes[2],
        "runs": sum(count for size, count in sizes.items() if size > 2),
        "folds": verbs["fold"],
        "rounds": verbs["cover"],
        "calls": verbs["call"],
        "passes": verbs["redeal"] + 1,
    }


def account(voice: Voice, fates: Fates) -> str:
    """What happened, in the spread's own terms if it has any."""
    if fates.game.came_out:
        stage = "out" if fates.game.moves else "dealt"
    elif not fates.game.moves:
        stage = "still" if fates.still else "idle"
    else:
        stage = "stopped" if any(going.move for going in fates.freed.values()) else "barren"
    owners = [f"manners.{fates.manner}", "manners.clear"]
    by_id = f"spreads.{fates.spread.id}"
    if _as_shipped(fates.spread) or voice.words.is_own(f"accounts.{by_id}.{stage}"):
        owners.insert(0, by_id)
    return _first(voice, owners, "", [stage])


def image(voice: Voice, fates: Fates, standing: Standing) -> str:
    """A figure of speech for the ending. These hold for any variant of a spread."""
    stages = ["near", "stopped"] if standing == "near" else ["stopped"]
    if fates.still or standing == "out":
        stages = ["still" if fates.still else "out"]
    family = [f"spreads.{name}" for name in (fates.spread.id, *fates.spread.lineage)]
    return _first(voice, [*family, "manners.clear"], "images", stages)


def _first(voice: Voice, owners: list[str], section: str, stages: list[str]) -> str:
    """The words of the first owner that has any for one of these stages."""
    for owner in owners:
        kind, name = owner.split(".", 1)
        entry = voice.words.get(f"accounts.{kind}").get(name, {})
        for stage in stages:
            known = stage in (entry.get(section, {}) if section else entry)
            path = ".".join(filter(None, ["accounts", owner, section, stage]))
            if known and (said := voice.say(path)):
                return said
    return ""


def _as_shipped(spread: Spread) -> bool:
    """False for a spread that has one of our ids and other rules, which our account may not fit."""
    return bool(shipped().get(spread.id, {}).get("rules", spread.fingerprint) == spread.fingerprint)


def rarity(voice: Voice, left: int, odds: Odds) -> str:
    """How this ending stands among the measured deals."""
    if not left:
        if not odds.came_out:
            return voice.say("chances.out.unheard", deals=voice.count(odds.deals))
        kind = "rare" if odds.share < RARE else "fair" if odds.share <= 0.6 else "usual"
        return voice.say(f"chances.out.{kind}", chance=_measured(voice, odds))
    nearer, level, further = odds.failures(left)
    failed = nearer + level + further
    if failed < ENOUGH:
        return voice.say("chances.failed.few", deals=voice.count(odds.deals))
    if grade(left, "unknown", odds) == "almost":
        return voice.say("chances.failed.ahead", tenths=voice.count(min(9, 10 * further // failed)))
    kind = "above" if 2 * further > failed else "behind" if 2 * nearer > failed else "middle"
    return voice.say(f"chances.failed.{kind}")


def long_odds(voice: Voice, odds: Odds) -> str:
    """For a failure in a spread that seldom comes out: that it is no doom."""
    if not odds.came_out:
        return voice.say("chances.never", deals=voice.count(odds.deals))
    return voice.say("chances.long", chance=_measured(voice, odds)) if odds.share < RARE else ""


def retries(voice: Voice, came_out: bool, used: int, allowed: int, odds: Odds) -> list[str]:
    """Which try this was, and what allowing so many does to the odds."""
    kind = "spent" if not came_out else "first" if used == 1 else "later"
    counts = {"used": voice.count(used), "allowed": voice.count(allowed)}
    which = voice.say(f"chances.tries.{kind}", **counts)
    if not odds.came_out:
        return [which, voice.say("chances.tries.unmeasured", deals=voice.count(odds.deals))]
    single = _ratio(voice, odds.share, odds.came_out)
    together = _ratio(voice, 1 - (1 - odds.share) ** allowed, odds.came_out)
    kind = "same" if single == together else "rough" if odds.came_out < ENOUGH else "odds"
    return [which, voice.say(f"chances.tries.{kind}", chance=single, together=together, **counts)]


def _measured(voice: Voice, odds: Odds) -> str:
    if min(odds.came_out, odds.deals - odds.came_out) >= ENOUGH:
        return _ratio(voice, odds.share, odds.came_out)
    wins, deals = voice.count(odds.came_out), voice.count(odds.deals)
    return voice.say("chances.ratio.counted", wins=wins, deals=deals)


def _ratio(voice: Voice, share: float, wins: int) -> str:
    """A share in round figures: two of them only where a hundred wins were seen."""
    if share >= 0.95:
        return voice.say("chances.ratio.always")
    if share > 0.35:
        return voice.say("chances.ratio.tenths", tenths=voice.count(round(10 * share)))
    figures = 2 if wins >= 100 or share > 0.05 else 1
    one_in = round(round(1 / share, figures - 1 - floor(log10(1 / share))))
    return voice.say("chances.ratio.one_in", deals=voice.count(one_in))
