"""Games that are better shown by their course than by a table: folds, rounds, passes, pairs."""

from dataclasses import replace

from divination.cards.card import Card, Deck
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.pen import ACCENT, BOX, FAINT, SIGN, Pen
from divination.views.terminal.piles import ROOMY, side_by_side

LONG = 4  # cards that leave together in a greater number are drawn as one pile


def draw_arrivals(pen: Pen, blocks: list[tuple[Deck, int]]) -> Canvas:
    """A fan to each block, with its folds under the card that caused them."""
    arrow = "←" if pen.unicode else "<"
    fans = []
    for cards, folds in blocks:
        fan, sign = pen.fan(cards), f"{arrow}{folds}" if folds else ""
        if pen.boxed:
            fan.write(fan.end() - 2 - len(sign), fan.height - 1, sign, ACCENT)
        else:
            fan = flow(
                [*map(pen.small, cards), Canvas(SIGN).write(0, 0, sign, ACCENT)], pen.width, 0
            )
        fans.append(fan)
    key = pen.note(pen.words.say("labels.folds", arrow=arrow))
    return stack([flow(fans, pen.width, gap=int(pen.boxed)), key])


def draw_rounds(pen: Pen, rounds: list[list[Card | None]]) -> Canvas:
    """A line to each round. A card runs on down its column until it is covered."""
    numbers = Canvas()
    for n in range(1, len(rounds)):
        numbers.write(0, n, f"{n:>2}", FAINT)
    columns = []
    for laid in zip(*rounds, strict=True):
        lines, top = [], None
        for card in laid:
            top = card or top
            lines.append(pen.edge(card) if card else pen.sides(top) if top else Canvas(0, 1))
        column = stack(lines)
        if top and pen.boxed:
            column = stack([column, pen.sides(top), pen.foot(top)])
        columns.append(column)
    return stack([side_by_side(pen, [*columns, numbers]), pen.note(pen.words.say("labels.rounds"))])


def draw_first_pass(pen: Pen, turned: Deck, ranks: int) -> Canvas:
    """A line to each count from the lowest rank to the highest, if there is room."""
    lines = [pen.fan(turned[at : at + ranks]) for at in range(0, len(turned), ranks)]
    if ranks * SIGN + BOX > pen.width:
        lines = [replace(pen, boxed=False).fan(turned)]
    return stack([*lines, pen.note(pen.words.say("labels.turned"))])


def draw_passes(pen: Pen, passes: list[tuple[Deck, Deck]]) -> Canvas:
    fans = [
        stack([pen.note(pen.words.say("labels.pass", n=n), indent=1), pen.fan(answered)])
        for n, (_, answered) in enumerate(passes, 1)
    ]
    return stack([flow(fans, pen.width, gap=2), pen.note(pen.words.say("labels.answered"))])


def draw_departures(pen: Pen, departures: list[Deck]) -> Canvas:
    pen = replace(pen, boxed=pen.boxed and pen.width >= ROOMY)
    groups = flow((_together(pen, cards) for cards in departures), pen.width, 1 if pen.boxed else 2)
    return stack([groups, pen.note(pen.words.say("labels.departed"))])


def _together(pen: Pen, cards: Deck) -> Canvas:
    if len(cards) > LONG:
        return pen.card(cards[0], len(cards))
    if pen.boxed:
        return pen.fan(cards)
    group = pen.label(cards[0])
    for card in cards[1:]:
        group.write(group.width, 0, "+", FAINT).paste(group.width, 0, pen.label(card))
    return group
