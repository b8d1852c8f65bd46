"""Games that are better shown by their course than by a table: folds, rounds, passes, pairs."""

from dataclasses import replace

from divination.cards.card import Card, Deck
from divination.views.summary import Arrivals, Couple
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.cards import ACCENT, BOX, FAINT, SIGN, CardDrawer
from divination.views.terminal.piles import ROOMY, side_by_side

LONG = 4  # cards that leave together in a greater number are drawn as one pile


def draw_arrivals(drawer: CardDrawer, arrivals: Arrivals) -> Canvas:
    """A fan to each block, with its folds or discards under the card that caused them."""
    arrow = "←" if drawer.unicode else "<"
    fans = []
    for cards, count in arrivals.blocks:
        fan, sign = drawer.fan(cards), f"{arrow}{count}" if count else ""
        if drawer.boxed:
            fan.write(fan.end() - 2 - len(sign), fan.height - 1, sign, ACCENT)
        else:
            fan = flow(
                [*map(drawer.small, cards), Canvas(SIGN).write(0, 0, sign, ACCENT)], drawer.width, 0
            )
        fans.append(fan)
    key = drawer.note(drawer.words.say(f"labels.{arrivals.counts}", arrow=arrow))
    return stack([flow(fans, drawer.width, gap=int(drawer.boxed)), key])


def draw_couple(drawer: CardDrawer, couple: Couple) -> Canvas:
    """The two as whole cards, and what parts them as a fan."""
    first, last = (
        drawer.card(card, tall=not couple.between) for card in (couple.first, couple.last)
    )
    between = [drawer.fan(couple.between)] if couple.between else []
    row = flow([first, *between, last], drawer.width, gap=2 if between else 0)
    return stack([row, drawer.note(drawer.words.say(couple.label))])


def draw_rounds(drawer: CardDrawer, rounds: list[list[Card | None]]) -> Canvas:
    """A line to each round. A card runs on down its column until it is covered."""
    numbers = Canvas()
    for n in range(1, len(rounds)):
        numbers.write(0, n, f"{n:>2}", FAINT)
    columns = []
    for laid in zip(*rounds, strict=True):
        lines, top = [], None
        for card in laid:
            top = card or top
            lines.append(drawer.edge(card) if card else drawer.sides(top) if top else Canvas(0, 1))
        column = stack(lines)
        if top and drawer.boxed:
            column = stack([column, drawer.sides(top), drawer.foot(top)])
        columns.append(column)
    return stack(
        [side_by_side(drawer, [*columns, numbers]), drawer.note(drawer.words.say("labels.rounds"))]
    )


def draw_first_pass(drawer: CardDrawer, turned: Deck, ranks: int) -> Canvas:
    """A line to each count from the lowest rank to the highest, if there is room."""
    lines = [drawer.fan(turned[at : at + ranks]) for at in range(0, len(turned), ranks)]
    if ranks * SIGN + BOX > drawer.width:
        lines = [replace(drawer, boxed=False).fan(turned)]
    return stack([*lines, drawer.note(drawer.words.say("labels.turned"))])


def draw_passes(drawer: CardDrawer, passes: list[Deck]) -> Canvas:
    fans = [
        stack([drawer.note(drawer.words.say("labels.pass", n=n), indent=1), drawer.fan(answered)])
        for n, answered in enumerate(passes, 1)
    ]
    return stack(
        [flow(fans, drawer.width, gap=2), drawer.note(drawer.words.say("labels.answered"))]
    )


def draw_departures(drawer: CardDrawer, departures: list[Deck]) -> Canvas:
    drawer = replace(drawer, boxed=drawer.boxed and drawer.width >= ROOMY)
    groups = flow(
        (_together(drawer, cards) for cards in departures), drawer.width, 1 if drawer.boxed else 2
    )
    return stack([groups, drawer.note(drawer.words.say("labels.departed"))])


def _together(drawer: CardDrawer, cards: Deck) -> Canvas:
    if len(cards) > LONG:
        return drawer.card(cards[0], len(cards))
    if drawer.boxed:
        return drawer.fan(cards)
    group = drawer.label(cards[0])
    for card in cards[1:]:
        group.write(group.width, 0, "+", FAINT).paste(group.width, 0, drawer.label(card))
    return group
