"""A table on which every pile keeps its place, with room for all that a replay will lay on it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from divination.language.words import Words
from divination.rules.spread import STOCK
from divination.views import captions
from divination.views.scene import Face, GroupView, PileView, Scene
from divination.views.svg.canvas import moved, text
from divination.views.svg.piles import FAN, TUCKED, PileDrawer

WIDEST = 790  # ten piles
GAP = 7  # between piles
APART = 30  # between groups
CAPTION = 26  # the height of a line of words
_STEPS = {"column": 23, "fan": FAN}  # how much shows of a face
PADDING = 6  # for shadows and outlines


class Laid(NamedTuple):
    card: Face
    x: int
    y: int


class Block(NamedTuple):
    """A group of piles from its own top left: where each begins, in the order of drawing."""

    origins: dict[int, tuple[float, float]]
    width: float
    height: float


class Board:
    def __init__(self, scenes: Sequence[Scene], words: Words, drawer: PileDrawer) -> None:
        self.drawer, self.spread = drawer, scenes[0].spread
        groups = scenes[0].groups
        self.looks = {pile.at: group.look for group in groups for pile in group.piles}
        self._fanned = {pile.at: group.fanned for group in groups for pile in group.piles}
        # The furthest that each pile's top card ever lies from its bottom one.
        self._reach: dict[int, int] = {}
        for pile in {pile for scene in scenes for pile in scene.piles if pile.cards}:
            self._reach[pile.at] = max(self._offsets(pile)[-1], self._reach.get(pile.at, 0))

        blocks = {group.name: self._block(group) for group in groups}
        bands = _bands(groups, blocks)
        spans = [sum(blocks[each.name].width + APART for each in band) - APART for band in bands]
        self.width = round(max(spans)) + 2 * PADDING
        self.origins: dict[int, tuple[int, int]] = {}
        self.cloth = ""  # what lies under the cards: empty places, names and numbers
        y: float = PADDING
        for band, span in zip(bands, spans, strict=True):
            x = (self.width - span) / 2
            for group in band:
                self._set_down(group, blocks[group.name], x, y, words)
                x += blocks[group.name].width + APART
            y += max(blocks[group.name].height for group in band) + 2 * GAP
        self.height = round(y)

    def laid(self, pile: PileView) -> list[Laid]:
        """The cards of a pile that show, from the lowest."""
        x, y = self.origins[pile.at]
        cards = zip(pile.cards, self._offsets(pile), strict=False)
        match self.looks[pile.at]:
            case "column":
                return [Laid(card, x, y + offset) for card, offset in cards]
            case "fan":
                return [Laid(card, x + offset, y) for card, offset in cards]
            case "top" if (most := self._fanned[pile.at]) > 1:
                return [Laid(card, x + n * FAN, y) for n, card in enumerate(pile.cards[-most:])]
        # The second card shows while the top one is on its way.
        return [Laid(card, x, y) for card in pile.cards[-2:]]

    def _offsets(self, pile: PileView) -> list[int]:
        look, (width, height) = self.looks[pile.at], self.drawer.size
        if look not in ("column", "fan"):
            return [0]
        steps = {"column": height, "fan": width} if self.drawer.tiles else _STEPS
        return [0, *accumulate(steps[look] if card else TUCKED for card in pile.cards[:-1])]

    def _block(self, group: GroupView) -> Block:
        width, height = self.drawer.size
        if group.look in ("pyramid", "layers"):
            places = {pile.place: pile.at for pile in group.piles if pile.place}
            spots, whole = self.drawer.arranged(list(places))
            origins = {places[place]: spot for place, spot in spots.items()}
            return Block(origins, whole.width, whole.height)
        piles = [pile.at for pile in group.piles if group.look != "row" or pile.at in self._reach]
        reach = max((self._reach.get(at, 0) for at in piles), default=0)
        across = width + GAP + (reach + GAP if group.look == "fan" else (group.fanned - 1) * FAN)
        down = height + CAPTION + (reach if group.look == "column" else 0)
        each = max(min((WIDEST + GAP) // across, len(piles)), 1)
        origins = {
            at: (n % each * across, n // each * down + CAPTION) for n, at in enumerate(piles)
        }
        return Block(origins, each * across - GAP, -(-len(piles) // each) * down)

    def _set_down(self, group: GroupView, block: Block, x: float, y: float, words: Words) -> None:
        def caption(said: str, x: float, y: float) -> str:
            return text(said, round(x), round(y) - 8, font_size=18, text_anchor="middle")

        if group.look == "top":
            name = captions.group_name(self.spread, group.name, words)
            self.cloth += caption(name, x + block.width / 2, y + CAPTION)
        for n, (at, (dx, dy)) in enumerate(block.origins.items(), 1):
            left, top = self.origins[at] = round(x + dx), round(y + dy)
            if group.look in ("column", "fan", "top"):
                self.cloth += moved(self.drawer.space(), left, top)
            if group.look in ("column", "fan") and len(group.piles) > 1:
                self.cloth += caption(str(n), left + self.drawer.size[0] / 2, top)


def _bands(groups: Sequence[GroupView], blocks: dict[str, Block]) -> list[list[GroupView]]:
    """Stock, waste and the like side by side, over the piles that are spread out."""
    bands: list[list[GroupView]] = []
    room = 0.0
    tops = [group for group in groups if group.look == "top"]
    for group in sorted(tops, key=lambda group: group.name != STOCK):
        if blocks[group.name].width > room:
            bands.append([])
            room = WIDEST
        bands[-1].append(group)
        room -= blocks[group.name].width + APART
    return bands + [[group] for group in groups if group.look != "top"]
