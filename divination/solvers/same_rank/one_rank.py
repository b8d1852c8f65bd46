"""One rank's share of a game in which cards move only onto their own rank.

A *site* is a run of the rank as it was dealt. Cards of the rank can be shuffled among its
uncovered sites and back again; only two things cannot be undone: leaving a site bare, and going
home. Other ranks matter only through *facts*, kept as bits: this site is bare, this card is home.
More facts never take an option away.
"""

from typing import NamedTuple

HOME = -1
Cards = tuple[bytes, ...]  # what lies on each of the rank's sites
Shift = tuple[int, int]  # a top card goes from one site to another, or HOME
Ways = dict["Knot", tuple[Shift, ...]]


class Options(NamedTuple):
    """Where one step that cannot be undone may lead. A harmless step is the only one given."""

    ways: Ways
    harmless: bool = False


class Site(NamedTuple):
    pile: int
    room: int
    cover: int  # the fact that uncovers it; 0 if nothing lies on it
    bare: int  # the fact of its being left; 0 if nothing lies under it


class Rank:
    """`after` gives, for each card, the fact that lets it go home. A card's own fact is its bit."""

    def __init__(self, sites: list[Site], after: dict[int, int]) -> None:
        self.sites, self.after = sites, after
        self.covers = sum(site.cover for site in sites)
        self.needs = sum(after.values()) | self.covers
        self._knots: dict[Cards, Knot] = {}

    def knot(self, cards: Cards) -> "Knot":
        if cards not in self._knots:
            self._knots[cards] = Knot(self, cards)
        return self._knots[cards]


class Knot:
    """One arrangement of a rank's cards."""

    def __init__(self, rank: Rank, cards: Cards) -> None:
        self.rank, self.cards, self.needs = rank, cards, rank.needs
        present = b"".join(cards)
        self.facts = sum(1 << card for card in rank.after if card not in present) | sum(
            site.bare for site, there in zip(rank.sites, cards, strict=True) if not there
        )
        self._shuffles: dict[int, Ways] = {}
        self._options: dict[int, Options] = {}
        self._waiting: dict[int, Knot] = {}
        self.hopes: dict[int, int] = {}

    def shuffles(self, facts: int) -> Ways:
        """The arrangements that are as good as this one, and how to reach each."""
        opened = self.rank.covers & facts
        if opened not in self._shuffles:
            ways: Ways = {self: ()}
            queue, in_use = [self], self._open(opened)
            for knot in queue:
                for shift in knot._shifts([n for n in in_use if len(knot.cards[n]) > 1], in_use):
                    if (new := knot._after(shift)) not in ways:
                        ways[new] = (*ways[knot], shift)
                        queue.append(new)
            self._shuffles[opened] = ways
        return self._shuffles[opened]

    def options(self, facts: int) -> Options:
        facts &= self.needs
        if facts not in self._options:
            self._options[facts] = self._find_options(facts)
        return self._options[facts]

    def hope(self, facts: int) -> int:
        """Every fact that this rank could bring about, each perhaps by a different line."""
        facts &= self.needs
        if facts not in self.hopes:
            hope = self.facts
            for knot in self.options(facts).ways:
                hope |= knot.hope(facts)
            self.hopes[facts] = hope
        return self.hopes[facts]

    def waiting(self, facts: int) -> "Knot":
        """The same cards, with the steps that these facts allow barred."""
        facts &= self.needs
        if facts not in self._waiting:
            self._waiting[facts] = Waiting(self.rank.knot(self.cards), facts)
        return self._waiting[facts]

    def _find_options(self, facts: int) -> Options:
        sites = self.rank.sites
        due = {card for card in b"".join(self.cards) if not self.rank.after[card] & ~facts}
        all_due = len(due) == sum(map(len, self.cards))
        ways: Ways = {}
        alike: set[Knot] = set()
        for knot, way in self.shuffles(facts).items():
            in_use = knot._open(facts)
            homeward = [(n, HOME) for n in in_use if knot.cards[n][-1] in due]
            for shift in homeward:
                # Harmless if the site stays in use, or if no card will need a site again.
                if all_due or len(knot.cards[shift[0]]) > 1:
                    return Options({knot._after(shift): (*way, shift)}, harmless=True)
            # A site with nothing under it is never worth leaving for another.
            lone = [n for n in in_use if len(knot.cards[n]) == 1 and sites[n].bare]
            for shift in homeward + knot._shifts(lone, in_use):
                if (new := knot._after(shift)) not in alike:
                    ways[new] = (*way, shift)
                    alike.update(new.shuffles(facts))
        return Options(ways)

    def _open(self, facts: int) -> list[int]:
        sites = self.rank.sites
        return [n for n, cards in enumerate(self.cards) if cards and not sites[n].cover & ~facts]

    def _shifts(self, sources: list[int], targets: list[int]) -> list[Shift]:
        roomy = [n for n in targets if len(self.cards[n]) < self.rank.sites[n].room]
        return [(source, target) for source in sources for target in roomy if source != target]

    def _after(self, shift: Shift) -> "Knot":
        source, target = shift
        cards = list(self.cards)
        if target != HOME:
            cards[target] += cards[source][-1:]
        cards[source] = cards[source][:-1]
        return self.rank.knot(tuple(cards))


class Waiting(Knot):
    """A knot that goes on only by a step which `barred` facts did not yet allow."""

    def __init__(self, knot: Knot, barred: int) -> None:
        super().__init__(knot.rank, knot.cards)
        self._knot, self._barred = knot, knot.options(barred).ways.keys()

    def _find_options(self, facts: int) -> Options:
        options = self._knot.options(facts)
        if options.harmless:  # it stands for every other step, so it cannot be barred
            return options
        ways = options.ways.items()
        return Options({k: way for k, way in ways if self._barred.isdisjoint(k.shuffles(facts))})
