"""The short lines around a reading: what was laid, how it ended, and the names of piles."""

from divination.game.record import Game
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.spread import Spread
from divination.views.safe import printable
from divination.views.scene import look_of


def particulars(reading: Reading, words: Words) -> list[str]:
    """The spread, the topic taken, the seed, and which try is read."""
    source = "own_deck" if reading.seed is None else "seed"
    found = [
        printable(words.about(reading.spread)["name"]),
        words.say("labels.topic", topic=words.say(f"labels.topics.{reading.topic}")),
        words.say(f"labels.{source}", seed=reading.seed),
    ]
    if reading.tries > 1:
        found.append(words.say("labels.try", n=len(reading.deals), tries=reading.tries))
    return found


def outcome(spread: Spread, game: Game, words: Words) -> str:
    """Whether it came out, in how many moves, what was left, and any score."""
    moves = len(game.moves)
    if game.came_out:
        said = words.say("labels.outcome.out", moves=moves)
    else:
        key = "stuck" if moves else "still"
        said = words.say(f"labels.outcome.{key}", moves=moves, left=_left(spread, game, words))
    if game.score is None:
        return said
    return f"{said} {words.say('labels.outcome.score', score=game.score)}"


def earlier_tries(reading: Reading, words: Words) -> list[str]:
    return [
        words.say("labels.outcome.earlier", n=n, outcome=outcome(reading.spread, game, words))
        for n, game in enumerate(reading.deals[:-1], 1)
    ]


def _left(spread: Spread, game: Game, words: Words) -> str:
    """`left` counts cards to clear and piles too many, and each is called by its name."""
    table = game.tables[-1]
    cards = sum(len(table.piles[at]) for at in spread.to_clear)
    piles = sum(1 for at in spread.among(spread.declared.win.piles) if table.piles[at])
    counts = {"tiles" if spread.declared.deck.tiles else "cards": cards, "piles": game.left - cards}
    return words.listed(
        [words.say(f"labels.left.{of}", n=n, piles=piles) for of, n in counts.items() if n]
    )


def group_name(spread: Spread, group: str, words: Words) -> str:
    kind = _kind(spread, group)
    if len(spread.groups[group]) > 1 and kind in words.get("labels.groups"):
        return words.say(f"labels.groups.{kind}")
    return words.say(f"labels.piles.{kind}.name", group=printable(group))


def pile_name(spread: Spread, at: int, words: Words, form: str = "name") -> str:
    """A pile's `name`, or the words for a card that comes `from` it, goes `to` it or is `in` it."""
    group = spread.piles[at].group
    piles = spread.groups[group]
    said = words.say(f"labels.piles.{_kind(spread, group)}.{form}", group=printable(group))
    return f"{said} {at - piles[0] + 1}" if len(piles) > 1 else said


def _kind(spread: Spread, group: str) -> str:
    if group in ("table", "row"):
        kinds = {"column": "column", "pyramid": "place", "layers": "place"}
        return kinds.get(look_of(spread, group), "pile")
    return group if group in ("stock", "waste", "home", "cell") else "other"
