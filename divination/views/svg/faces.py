"""The face of each card and tile, put together from the drawings in art.svg."""

from divination.cards.card import Card
from divination.language.words import Words
from divination.views.svg.canvas import INK, SANS, tag, text, use

RED, GREEN, BLUE, NAVY = "#bd2b35", "#1c7a4b", "#1f4788", "#2c3f6b"
COURTS = {11: "jack", 12: "queen", 13: "king"}

# Pips by rank: the heights of those down each side, and of those down the middle, from -1 to 1.
PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -0.34, 0.34, 1), (0,)),
    10: ((-1, -0.34, 0.34, 1), (-0.67, 0.67)),
}

# Dots and bamboos by rank: rows from the top, a letter for each one's colour, a space for a gap.
DOTS = (
    "g/b",
    "b  / r /  g",
    "bg/gb",
    "b g/ r /g b",
    "gg/rr/rr",
    "ggg/rr/rr",
    "bb/bb/bb/bb",
    "bbb/rrr/ggg",
)
BAMBOOS = (
    "g/b",
    "g/bb",
    "gb/bg",
    "g b/ r /b g",
    "ggg/bbb",
    "r/gbg/gbg",
    "gggg/bbbb",
    "grb/grb/grb",
)
COLOURS = {"r": RED, "g": GREEN, "b": BLUE}


def face(card: Card, words: Words) -> str:
    return _tile(card, words) if card.is_tile else _card(card, words)


def large_index(card: Card, words: Words) -> str:
    """A plainer face for a card, to be read at half its size."""
    drawn = use("blank") + _rank(words.sign(card), 23, 19.5) + use(card.suit, 41, 11.5, 0.8)
    if card.rank in COURTS:
        drawn += tag("g", use(COURTS[card.rank], 0, 12), fill=RED if card.is_red else NAVY)
        drawn += use(card.suit, 12, 33, 0.7)
    else:
        drawn += use(card.suit, 33, 60, 2.3)
    return tag("g", drawn, fill=RED if card.is_red else INK, style=f"font:bold 23px {SANS}")


def _rank(sign: str, size: int, y: float) -> str:
    """Two figures are held to one width, so that in no font do they reach the suit."""
    if len(sign) == 1:
        return text(sign, 5, y)
    return text(sign, 4, y, textLength=size + 1, lengthAdjust="spacingAndGlyphs")


def _card(card: Card, words: Words) -> str:
    sign = words.sign(card)
    index = _rank(sign, 17, 17) + use(card.suit, 31 if len(sign) > 1 else 26, 11, 0.56)
    if card.rank in COURTS:
        middle = tag("g", use(COURTS[card.rank]), fill=RED if card.is_red else NAVY)
    elif card.rank == 1:
        middle = use("wreath") + use(card.suit, 36, 50, 1.5)
    else:
        sides, centre = PIPS[card.rank]
        spots = [(x, y) for y in sides for x in (19, 53)] + [(36, y) for y in centre]
        size = 0.8 if card.rank < 7 else 0.66
        middle = "".join(use(card.suit, x, 50 + 21 * y, size, 180 * (y > 0)) for x, y in spots)
    drawn = use("blank") + index + middle + tag("g", index, transform="rotate(180 36 50)")
    font = f"font:bold 17px {SANS}"
    return tag("g", drawn, fill=RED if card.is_red else INK, style=font)


def _tile(tile: Card, words: Words) -> str:
    index = ""
    match tile.suit:
        case "dot":
            drawn = _counted("dot", DOTS[tile.rank - 2]) if tile.rank > 1 else use("coin")
        case "bamboo":
            drawn = _counted("bamboo", BAMBOOS[tile.rank - 2]) if tile.rank > 1 else use("bird")
        case "character":
            drawn, index = (
                use(f"character{tile.rank}", 1, -17) + use("myriad", 1, 13),
                str(tile.rank),
            )
        case "wind":
            drawn, index = use(str(tile), 0, 4), words.say(f"page.winds.{tile}")
        case _:
            drawn = use(str(tile))
    strokes = "fill:none;stroke-width:2.7;stroke-linecap:round;stroke-linejoin:round"
    drawn = tag("g", drawn, transform="translate(28 36)", stroke=INK, style=strokes)
    corner = text(index, 4, 13, fill=BLUE, style=f"font:bold 11px {SANS}") if index else ""
    return use("tile") + drawn + corner


def _counted(shape: str, pattern: str) -> str:
    rows = pattern.split("/")
    widest = max(map(len, rows))
    across, down = min(22, 46 / widest), min(28, 62 / len(rows))
    size = round(min(across / 15, down / 15) if shape == "dot" else min(across / 9, down / 18), 2)
    return "".join(
        tag(
            "g",
            use(shape, across * (x - (len(row) - 1) / 2), down * (y - (len(rows) - 1) / 2), size),
            stroke=COLOURS[letter],
        )
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != " "
    )
