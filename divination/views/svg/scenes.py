"""What the picture shows of a game. It goes by how the spread is declared, never by its name."""

from dataclasses import replace
from math import ceil

from divination.cards.card import Card, Deck
from divination.game.record import Game
from divination.language.words import Words
from divination.rules.schema import MoveRule
from divination.rules.spread import STOCK, Spread
from divination.rules.table import Table
from divination.views import captions, story
from divination.views.svg.canvas import Figure, beside, fitted, flowed, prose, stacked, tag
from divination.views.svg.piles import Dealer, captioned

WIDTH = 960
GAP = 16  # between piles
APART = 44  # between groups of piles


class Scenes:
    def __init__(self, spread: Spread, game: Game, words: Words, dealer: Dealer) -> None:
        self.spread = spread
        self.game = game
        self.words = words
        self.dealer = dealer  # for cards that were seen as they were played

    def dealt(self) -> Figure:
        """Where nothing is laid out beforehand, the cards as they were turned."""
        if blocks := story.arrivals(self.spread, self.game):
            return self._arrivals(blocks)
        if passes := story.passes(self.spread, self.game):
            return self._noted(self._long(passes[0][0], most=len(self.spread.ranks)), "turned")
        return self._table(self.game.tables[0])

    def ended(self) -> Figure:
        """What is left; or, since a win leaves little, where the cards went."""
        if not self.game.moves:
            return Figure()
        table = self.game.tables[-1]
        if passes := story.passes(self.spread, self.game):
            course = self._answers([answered for _, answered in passes])
        elif len(rounds := story.rounds(self.spread, self.game)) > 1:
            course = self._rounds(rounds)
        else:
            return self._harvest(table) if self.game.came_out else self._table(table)
        return stacked([course, self._table(table, self._held(table))], 28)

    def _table(self, table: Table, groups: list[str] | None = None) -> Figure:
        """Stock, waste and the like in a row, over the piles that are spread out."""
        groups = list(self.spread.groups) if groups is None else groups
        heaps = [name for name in groups if story.look_of(self.spread, name) == "top"]
        spread_out = [self._group(table, name) for name in groups if name not in heaps]
        if heaps == [STOCK] and STOCK not in self._held(table):
            heaps = []
        heaps.sort(key=lambda name: name != STOCK)
        row = flowed((self._heaps(table, name) for name in heaps), WIDTH, APART, centred=True)
        return stacked([row, *spread_out], 22)

    def _heaps(self, table: Table, name: str) -> Figure:
        piles = self._piles(table, name)
        caption = captions.group_name(self.spread, name, self.words)
        if len(piles) == 1 and piles[0]:
            caption += f" · {len(piles[0])}"
        dealer = replace(self.dealer, down=table.down)
        return captioned(flowed(map(dealer.heap, piles), WIDTH, 10), caption)

    def _group(self, table: Table, name: str) -> Figure:
        piles, dealer = self._piles(table, name), replace(self.dealer, down=table.down)
        match story.look_of(self.spread, name):
            case "pyramid" | "layers" if any(piles):
                places = [self.spread.piles[at].place for at in self.spread.groups[name]]
                return fitted(dealer.shape([place for place in places if place], piles), WIDTH)
            case "row":
                row = (captioned(dealer.heap(pile), self._count(pile)) for pile in piles if pile)
                return flowed(row, WIDTH, GAP)
            case "fan":
                # Every fan gets the same room, so that a pile is found where it was dealt.
                fans = [self._long(pile, dealer) for pile in piles]
                dealt = [self._long(pile) for pile in self._piles(self.game.tables[0], name)]
                room = max(fan.width for fan in fans + dealt)
                return flowed((replace(fan, width=room) for fan in fans), WIDTH, 14)
            case "column":
                columns = [dealer.column(pile) for pile in piles]
                if len(columns) <= 13:
                    return fitted(beside(columns, GAP), WIDTH)
                return flowed(columns, WIDTH, GAP)
        return Figure()

    def _harvest(self, table: Table) -> Figure:
        """The piles that were built, spread out; the cards that were taken; and whatever stayed."""
        targets = {rule.to for rule in self.spread.rules if isinstance(rule, MoveRule)}
        held = self._held(table)
        built = [n for n in held if n in targets and story.look_of(self.spread, n) == "top"]
        piles = [pile for name in built for pile in self._piles(table, name) if pile]
        dealer = replace(self.dealer, down=table.down)
        fans = flowed((self._long(pile, dealer) for pile in piles), WIDTH, GAP * 2)
        gone = flowed(map(self._long, story.departures(self.game)), WIDTH, GAP, centred=True)
        stayed = self._table(table, [name for name in held if name not in built])
        return stacked([self._noted(fans, "played"), self._noted(gone, "departed"), stayed], 26)

    def _arrivals(self, blocks: list[tuple[Deck, int]]) -> Figure:
        fans = [(self._long(cards), folds) for cards, folds in blocks]
        row = [
            captioned(fan, self.words.say("labels.plain.folds", n=folds), last=self.dealer.size[0])
            if folds
            else fan
            for fan, folds in fans
        ]
        return stacked([flowed(row, WIDTH, GAP), self._note("page.arrivals")], 14)

    def _rounds(self, rounds: list[list[Card | None]]) -> Figure:
        """A line of tops for each round. Those that it left uncovered are faded."""
        lines, tops = [], rounds[0]
        for n, laid in enumerate(rounds[1:], 1):
            tops = [new or old for old, new in zip(tops, laid, strict=True)]
            cards = [self.dealer.heap((top,) if top else ()) for top in tops]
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

    def _long(self, cards: Deck, dealer: Dealer | None = None, most: int = 21) -> Figure:
        """A fan, in even lines of at most so many cards."""
        dealer = dealer or self.dealer
        if not cards:
            return dealer.space()
        each = ceil(len(cards) / ceil(len(cards) / most))
        lines = (cards[at : at + each] for at in range(0, len(cards), each))
        return fitted(stacked(map(dealer.fan, lines), 12, centred=False), WIDTH)

    def _piles(self, table: Table, name: str) -> list[Deck]:
        return [table.piles[at] for at in self.spread.groups[name]]

    def _held(self, table: Table) -> list[str]:
        return [name for name in self.spread.groups if any(self._piles(table, name))]

    def _count(self, pile: Deck) -> str:
        return self.words.say("page.tiles" if self.dealer.tiles else "page.cards", n=len(pile))

    def _noted(self, figure: Figure, label: str) -> Figure:
        return stacked([figure, self._note(f"labels.{label}")], 14) if figure.height else figure

    def _note(self, key: str) -> Figure:
        return prose(self.words.say(key), 15, WIDTH, font_style="italic", opacity=0.8)
