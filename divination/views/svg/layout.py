"""A table, or the course of a game, in SVG. The look follows from the spread's declaration."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from divination.cards.card import Card, Deck
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.spread import STOCK
from divination.views import captions, summary
from divination.views.scene import Face, GroupView, Scene, scene_of
from divination.views.svg.canvas import Figure, beside, fitted, flowed, prose, stacked, tag
from divination.views.svg.piles import PileDrawer, captioned

WIDTH = 960
GAP = 16  # between piles
APART = 44  # between groups of piles


class Layout:
    def __init__(self, first: Scene, words: Words, drawer: PileDrawer) -> None:
        """`first` is the table as dealt, which fixes the room that each fan gets."""
        self.first, self.words, self.drawer = first, words, drawer

    @classmethod
    def of(cls, reading: Reading, words: Words) -> "Layout":
        """For the game that was read, with its notable cards numbered."""
        marks = {card: n for n, card in enumerate(captions.roles(reading, words), 1)}
        drawer = PileDrawer(marks, tiles=reading.spread.declared.deck.tiles)
        return cls(scene_of(reading.spread, reading.deals[-1].tables[0]), words, drawer)

    def draw(self, picture: summary.Dealt | summary.Ended | None) -> Figure:
        match picture:
            case Scene():
                return self._table(picture)
            case summary.Arrivals():
                return self._arrivals(picture)
            case summary.Couple():
                return self._couple(picture)
            case summary.FirstPass(cards, ranks):
                return self._noted(self._long(cards, most=ranks), "turned")
            case None:
                return Figure()
            case summary.Rounds(laid):
                return self._rounds(laid)
            case summary.Answers(passes):
                return self._answers(passes)
            case summary.Cleared():
                return self._cleared(picture)

    def _table(self, scene: Scene) -> Figure:
        """Stock, waste and the like in a row, over the piles that are spread out."""
        tops = [group for group in scene.groups if group.look == "top"]
        spread_out = [self._group(group) for group in scene.groups if group.look != "top"]
        if [group.name for group in tops] == [STOCK] and tops[0].is_empty:
            tops = []
        tops.sort(key=lambda group: group.name != STOCK)
        row = flowed(map(self._tops, tops), WIDTH, APART, centred=True)
        return stacked([row, *spread_out], 22)

    def _tops(self, group: GroupView) -> Figure:
        piles = [pile.cards for pile in group.piles]
        caption = captions.group_name(self.first.spread, group.name, self.words)
        if len(piles) == 1 and piles[0]:
            caption += f" · {len(piles[0])}"
        if group.fanned > 1:
            return captioned(self.drawer.fan(piles[0][-group.fanned :]), caption)
        return captioned(flowed(map(self.drawer.heap, piles), WIDTH, 10), caption)

    def _group(self, group: GroupView) -> Figure:
        piles, drawer = [pile.cards for pile in group.piles], self.drawer
        match group.look:
            case "pyramid" | "layers" if any(piles):
                places = [pile.place for pile in group.piles if pile.place]
                return fitted(drawer.shape(places, piles), WIDTH)
            case "row":
                row = (captioned(drawer.heap(pile), self._count(pile)) for pile in piles if pile)
                return flowed(row, WIDTH, GAP)
            case "fan":
                # Every fan gets the same room, so that a pile is found where it was dealt.
                fans = [self._long(pile) for pile in piles]
                first = self.first.piles
                dealt = [self._long(first[pile.at].cards) for pile in group.piles]
                room = max(fan.width for fan in fans + dealt)
                return flowed((replace(fan, width=room) for fan in fans), WIDTH, 14)
            case "column":
                columns = [drawer.column(pile) for pile in piles]
                if len(columns) <= 13:
                    return fitted(beside(columns, GAP), WIDTH)
                return flowed(columns, WIDTH, GAP)
        return Figure()

    def _cleared(self, cleared: summary.Cleared) -> Figure:
        fans = flowed((self._long(pile.cards) for pile in cleared.built), WIDTH, GAP * 2)
        gone = flowed(map(self._long, cleared.departures), WIDTH, GAP, centred=True)
        stayed = self._table(cleared.stayed)
        return stacked([self._noted(fans, "played"), self._noted(gone, "departed"), stayed], 26)

    def _arrivals(self, arrivals: summary.Arrivals) -> Figure:
        def block(cards: Deck, n: int) -> Figure:
            caption = self.words.say(f"labels.plain.{arrivals.counts}", n=n)
            fan = self._long(cards)
            return captioned(fan, caption, last=self.drawer.size[0]) if n else fan

        note = self._note("page.arrivals" if arrivals.counts == "folds" else "page.discards")
        return stacked([flowed((block(*each) for each in arrivals.blocks), WIDTH, GAP), note], 14)

    def _couple(self, couple: summary.Couple) -> Figure:
        first, last = self.drawer.heap((couple.first,)), self.drawer.heap((couple.last,))
        between = [self._long(couple.between, most=17)] if couple.between else []
        row = beside([first, *between, last], APART if between else 4)
        return stacked([fitted(row, WIDTH), self._note(couple.label)], 14)

    def _rounds(self, rounds: list[list[Card | None]]) -> Figure:
        """A line of tops for each round. Those that it left uncovered are faded."""
        lines, tops = [], rounds[0]
        for n, laid in enumerate(rounds[1:], 1):
            tops = [new or old for old, new in zip(tops, laid, strict=True)]
            cards = [self.drawer.heap((top,) if top else ()) for top in tops]
            cards = [
                card if new else replace(card, markup=tag("g", card.markup, opacity=0.35))
                for card, new in zip(cards, laid, strict=True)
            ]
            line = beside(cards, 6)
            line = fitted(line, min(line.width * 0.7, WIDTH))
            lines.append(captioned(line, self.words.say("labels.plain.round", n=n)))
        return stacked([flowed(lines, WIDTH, 30), self._note("page.rounds")], 14)

    def _answers(self, passes: list[Deck]) -> Figure:
        calls = [
            captioned(self._long(cards), self.words.say("labels.pass", n=n))
            for n, cards in enumerate(passes, 1)
            if cards
        ]
        return self._noted(flowed(calls, WIDTH, GAP * 2, centred=True), "answered")

    def _long(self, cards: Sequence[Face], most: int = 21) -> Figure:
        """A fan, in even lines of at most so many cards."""
        if not cards:
            return self.drawer.space()
        each = ceil(len(cards) / ceil(len(cards) / most))
        lines = (cards[at : at + each] for at in range(0, len(cards), each))
        return fitted(stacked(map(self.drawer.fan, lines), 12, centred=False), WIDTH)

    def _count(self, pile: Sequence[Face]) -> str:
        return self.words.say("page.tiles" if self.drawer.tiles else "page.cards", n=len(pile))

    def _noted(self, figure: Figure, label: str) -> Figure:
        return stacked([figure, self._note(f"labels.{label}")], 14) if figure.height else figure

    def _note(self, key: str) -> Figure:
        return prose(self.words.say(key), 15, WIDTH, font_style="italic", opacity=0.8)
