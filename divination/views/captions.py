"""The short lines around a reading: what was laid, how it ended, and the names of piles."""

from divination.cards.card import Card
from divination.game.record import Game
from divination.language.words import Words
from divination.reading.result import Paragraph, Reading
from divination.rules.couple import couple_of
from divination.rules.spread import Spread
from divination.views.safe import printable
from divination.views.scene import look_of
from divination.views.text import long_date


def particulars(reading: Reading, words: Words) -> list[str]:
    """The spread, the subject, the seed, and which try is read."""
    source = "own_deck" if reading.seed is None else "seed"
    found = [
        printable(words.about(reading.spread)["name"]),
        words.say("labels.topic", topic=subject_name(reading.subject or reading.topic, words)),
        words.say(f"labels.{source}", seed=reading.seed),
    ]
    if reading.tries > 1:
        found.append(words.say("labels.try", n=len(reading.deals), tries=reading.tries))
    return found


def byline(reading: Reading, words: Words) -> str:
    """The day, and what was laid."""
    return " · ".join([long_date(reading.date, words), *particulars(reading, words)])


def subject_name(subject: str, words: Words) -> str:
    """A topic is a subject too."""
    section = "topics" if subject in words.get("labels.topics") else "subjects"
    return words.say(f"labels.{section}.{subject}")


def paragraphs(reading: Reading) -> list[Paragraph]:
    """The reading with any caution first. The first release saved it last."""
    return sorted(reading.paragraphs, key=lambda paragraph: paragraph.part != "caution")


def roles(reading: Reading, words: Words) -> dict[Card, str]:
    """Each notable card once, with the names of its roles."""
    found: dict[Card, list[str]] = {}
    for each in reading.notable:
        theirs = each.role == "significator" and each.card.face == reading.them
        name = words.say("labels.roles.them" if theirs else f"labels.roles.{each.role}")
        found.setdefault(each.card, []).append(name)
    return {card: ", ".join(names) for card, names in found.items()}


def outcome(spread: Spread, game: Game, words: Words) -> str:
    """Whether it came out, in how many moves, what was left, and any score."""
    moves = len(game.moves)
    if game.came_out:
        said = words.say("labels.outcome.out", moves=moves)
    else:
        key = game.ended if game.cut_short else "stuck" if moves else "still"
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
    counts = {
        "tiles" if spread.declared.deck.tiles else "cards": cards,
        "between" if not cards and couple_of(spread) else "piles": game.left - cards,
    }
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


def place_name(spread: Spread, at: int, words: Words) -> str:
    """A pile's name, or for a place in layers its layer, its row and its number in that row."""
    here, group = spread.piles[at].place, spread.piles[at].group
    if here is None or look_of(spread, group) != "layers":
        return pile_name(spread, at, words)
    places = (spread.piles[other].place for other in spread.groups[group])
    layer = [place for place in places if place and place.z == here.z]
    row = len({place.y for place in layer if place.y <= here.y})
    n = sum(place.y == here.y and place.x <= here.x for place in layer)
    return words.say("labels.place", layer=here.z + 1, row=row, n=n)


def _kind(spread: Spread, group: str) -> str:
    if group in ("table", "row"):
        kinds = {"column": "column", "pyramid": "place", "layers": "place"}
        return kinds.get(look_of(spread, group), "pile")
    return group if group in ("stock", "waste", "home", "cell") else "other"
