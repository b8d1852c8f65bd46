"""One rank's share of a game in which cards move only onto their own rank.

A *site* is a run of the rank as it was dealt. Cards of the rank can be shuffled among its
uncovered sites and back again; only two things cannot be won: leaving a site bare, and going
home. Other ranks matter only through *facts*, kept as bits: this site is bare, this card is home.
More facts never take an option away.
"""

from typing import NamedTuple

HOME = -1
Cards = tuple[bytes, ...]  # what lies on each of the rank's sites
Shift = tuple[int, int]  # a top card goes from one site to another, or HOME
Ways = dict["Arrangement", tuple[Shift, ...]]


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
        self._states: dict[Cards, Arrangement] = {}

    def state(self, cards: Cards) -> "Arrangement":
        if cards not in self._states:
            self._states[cards] = Arrangement(self, cards)
        return self._states[cards]


class Arrangement:
    """One arrangement of a rank's cards."""

    def __init__(self, rank: Rank, cards: Cards) -> None:
        self.rank, self.cards, self.needs = rank, cards, rank.needs
        present = b"".join(cards)
        self.facts = sum(1 << card for card in rank.after if card not in present) | sum(
            site.bare for site, there in zip(rank.sites, cards, strict=True) if not there
        )
        self._equivalents: dict[int, Ways] = {}
        self._options: dict[int, Options] = {}
        self._waiting: dict[int, Arrangement] = {}
        self.reachable_by: dict[int, int] = {}

    def equivalents(self, facts: int) -> Ways:
        """The arrangements that are as good as this one, and how to reach each."""
        opened = self.rank.covers & facts
        if opened not in self._equivalents:
            ways: Ways = {self: ()}
            queue, in_use = [self], self._open(opened)
            for state in queue:
                for shift in state._shifts([n for n in in_use if len(state.cards[n]) > 1], in_use):
                    if (new := state._after(shift)) not in ways:
                        ways[new] = (*ways[state], shift)
                        queue.append(new)
            self._equivalents[opened] = ways
        return self._equivalents[opened]

    def options(self, facts: int) -> Options:
        facts &= self.needs
        if facts not in self._options:
            self._options[facts] = self._find_options(facts)
        return self._options[facts]

    def reachable(self, facts: int) -> int:
        """Every fact that this rank could bring about, each perhaps by a different line."""
        facts &= self.needs
        if facts not in self.reachable_by:
            reachable = self.facts
            for state in self.options(facts).ways:
                reachable |= state.reachable(facts)
            self.reachable_by[facts] = reachable
        return self.reachable_by[facts]

    def waiting(self, facts: int) -> "Arrangement":
        """The same cards, with the steps that these facts allow barred."""
        facts &= self.needs
        if facts not in self._waiting:
            self._waiting[facts] = Waiting(self.rank.state(self.cards), facts)
        return self._waiting[facts]

    def _find_options(self, facts: int) -> Options:
        sites = self.rank.sites
        due = {card for card in b"".join(self.cards) if not self.rank.after[card] & ~facts}
        all_due = len(due) == sum(map(len, self.cards))
        ways: Ways = {}
        alike: set[Arrangement] = set()
        for state, way in self.equivalents(facts).items():
            in_use = state._open(facts)
            homeward = [(n, HOME) for n in in_use if state.cards[n][-1] in due]
            for shift in homeward:
                # Harmless if the site stays in use, or if no card will need a site again.
                if all_due or len(state.cards[shift[0]]) > 1:
                    return Options({state._after(shift): (*way, shift)}, harmless=True)
            # A site with nothing under it is never worth leaving for another.
            lone = [n for n in in_use if len(state.cards[n]) == 1 and sites[n].bare]
            for shift in homeward + state._shifts(lone, in_use):
                if (new := state._after(shift)) not in alike:
                    ways[new] = (*way, shift)
                    alike.update(new.equivalents(facts))
        return Options(ways)

    def _open(self, facts: int) -> list[int]:
        sites = self.rank.sites
        return [n for n, cards in enumerate(self.cards) if cards and not sites[n].cover & ~facts]

    def _shifts(self, sources: list[int], targets: list[int]) -> list[Shift]:
        roomy = [n for n in targets if len(self.cards[n]) < self.rank.sites[n].room]
        return [(source, target) for source in sources for target in roomy if source != target]

    def _after(self, shift: Shift) -> "Arrangement":
        source, target = shift
        cards = list(self.cards)
        if target != HOME:
            cards[target] += cards[source][-1:]
        cards[source] = cards[source][:-1]
        return self.rank.state(tuple(cards))


class Waiting(Arrangement):
    """An arrangement that has declined the steps open under the `barred` facts.

    It offers only the steps that later facts make possible.
    """

    def __init__(self, state: Arrangement, barred: int) -> None:
        super().__init__(state.rank, state.cards)
        self._state, self._barred = state, state.options(barred).ways.keys()

    def _find_options(self, facts: int) -> Options:
        options = self._state.options(facts)
        if options.harmless:  # it stands for every other step, so it cannot be barred
            return options
        ways = options.ways.items()
        return Options({k: way for k, way in ways if self._barred.isdisjoint(k.equivalents(facts))})
