"""The sentence that says, in the spread's own image, whether the patience came out."""

from divination.language.grammar import Phraser, sentences
from divination.reading.card_history import CardHistory
from divination.reading.grade import Standing
from divination.rules.catalogue import is_bundled


def tell_ending(phraser: Phraser, history: CardHistory, standing: Standing, rare: bool) -> str:
    game = history.game
    if game.cut_short:
        return phraser.say(f"accounts.endings.{game.ended}")
    stage: str = standing if standing in ("out", "near") else "failed"
    if history.still:
        stage = "still"
    own = _own_account(phraser, history, stage) if phraser.words.own else ""
    said = phraser.own(f"answers.ending.{_own_ending(history, standing, rare)}")
    if not said:
        image = "" if stage == "still" else _image(phraser, history, stage)
        # A hopeful answer after a failure needs its grounds.
        hopeful = stage == "failed" and standing in ("better", "reach")
        said = phraser.say(f"accounts.endings.{standing if hopeful else stage}", image=image)
    return sentences(said, own)


def _image(phraser: Phraser, history: CardHistory, stage: str) -> str:
    """Our images of a spread are true of our rules, so a user's variant does not inherit them."""
    spread, words = history.spread, phraser.words
    images, family = words.get("accounts.images"), (spread.id, *spread.lineage)
    ours = is_bundled(spread)
    owner, stage = next(
        (owner, each)
        for owner in (*family, f"any-{history.manner}", "any-clear")
        for each in (stage, "failed" if stage == "near" else stage)
        if each in images.get(owner, {})
        and (ours or owner not in family or words.is_own(f"accounts.images.{owner}.{each}"))
    )
    return phraser.say(f"accounts.images.{owner}.{stage}")


def _own_ending(history: CardHistory, standing: Standing, rare: bool) -> str:
    game = history.game
    if game.came_out:
        return "rare" if rare else "out"
    if game.way == "found":
        return "missed"
    if standing == "near":
        return "near"
    choices = not all(rule.forced for rule in history.spread.rules)
    return "closed" if game.way == "none" and choices and game.moves else "failed"


def _own_account(phraser: Phraser, history: CardHistory, stage: str) -> str:
    """The user's account of the game, and their image for it, where they wrote either."""
    game, spread = history.game, history.spread
    if game.came_out:
        course = "out" if game.moves else "dealt"
    elif not game.moves:
        course = "still" if history.still else "idle"
    else:
        course = "stopped" if any(going.move for going in history.freed.values()) else "barren"
    owners = (f"spreads.{spread.id}", f"manners.{history.manner}", "manners.clear")
    accounts = (phraser.own(f"accounts.{owner}.{course}") for owner in owners)
    family = (*(f"spreads.{name}" for name in (spread.id, *spread.lineage)), "manners.clear")
    stages = {"near": ("near", "stopped"), "failed": ("stopped",)}.get(stage, (stage,))
    images = (phraser.own(f"accounts.{owner}.images.{each}") for owner in family for each in stages)
    return sentences(next(filter(None, accounts), ""), next(filter(None, images), ""))
