"""One rank's share of a game in which cards move only onto their own rank.

A *site* is a run of the rank as it was dealt. Cards of the rank can be shuffled among its
uncovered sites and back again; only two things cannot be won: leaving a site bare, and going
home. Other ranks matter only through *facts*, kept as bits: this site is bare, this card is home.
More facts never take an option away.
"""

from collections.abc import Callable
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
        self.prunes = False
        self.needs = sum(after.values()) | sum(site.cover for site in sites)
        self._states: dict[Cards, Arrangement] = {}
        self._bounds: dict[int, int] = {}

    def bound(self, own: int) -> int:
        """The most that can be true of the facts it needs, while its own facts are just these."""
        bound = self.needs
        for more, facts in self._bounds.items():
            if not own & ~more:
                bound &= facts
        return bound

    def tighten(self, possible: Callable[[int], int]) -> bool:
        """Learn what facts are `possible` given its own. Says whether that changed anything.

        From then on it offers no step to an arrangement that cannot send all its cards home.
        """
        for own in {state.facts for state in self._states.values()}:
            self._bounds[own] = possible(own)
        bounds = {own: self.bound(own) for own in self._bounds}
        if self.prunes and all(s.bound == s.needs & bounds[s.facts] for s in self._states.values()):
            return False
        self.prunes = True
        for state in self._states.values():
            state.restrict(bounds[state.facts])
        return True

    def forget_bounds(self) -> None:
        if self.prunes:
            self.prunes, self._bounds = False, {}
            for state in self._states.values():
                state.restrict(self.needs)

    def state(self, cards: Cards) -> "Arrangement":
        if cards not in self._states:
            self._states[cards] = Arrangement(self, cards)
        return self._states[cards]


class Arrangement:
    """One arrangement of a rank's cards."""

    def __init__(self, rank: Rank, cards: Cards) -> None:
        self.rank, self.cards = rank, cards
        self._present = b"".join(cards)
        self.facts = sum([1 << card for card in rank.after if card not in self._present])
        self._covers = 0
        for site, there in zip(rank.sites, cards, strict=True):
            if there:
                self._covers |= site.cover
            else:
                self.facts |= site.bare
        # Only these facts can matter from here on, and the fewer, the more often the caches hit.
        self.needs = self._covers | sum([rank.after[card] for card in self._present])
        self._shifted: dict[Shift, Arrangement] = {}
        self._equivalents: dict[int, Ways] = {}
        self.restrict(rank.bound(self.facts))

    def restrict(self, bound: int) -> None:
        """Heed no facts but these, and forget what was worked out from others."""
        self.bound = bound & self.needs
        self._options: dict[int, Options] = {}
        self._waiting: dict[int, Arrangement] = {}
        self.reachable_by: dict[int, int] = {}

    def equivalents(self, facts: int) -> Ways:
        """The arrangements that are as good as this one, and how to reach each."""
        opened = self._covers & facts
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
        facts &= self.bound
        if facts not in self._options:
            options = self._find_options(facts)
            if self.rank.prunes:
                ways = {state: way for state, way in options.ways.items() if state.can_finish()}
                options = Options(ways, options.harmless and bool(ways))
            self._options[facts] = options
        return self._options[facts]

    def can_finish(self) -> bool:
        return not self._present or bool(self.options(self.bound).ways)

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
        due = {card for card in self._present if not self.rank.after[card] & ~facts}
        all_due = len(due) == len(self._present)
        ways: Ways = {}
        alike: set[Arrangement] = set()
        in_use = self._open(facts)  # the same for every equivalent
        for state, way in self.equivalents(facts).items():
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
        if known := self._shifted.get(shift):
            return known
        source, target = shift
        cards = list(self.cards)
        if target != HOME:
            cards[target] += cards[source][-1:]
        cards[source] = cards[source][:-1]
        self._shifted[shift] = known = self.rank.state(tuple(cards))
        return known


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
