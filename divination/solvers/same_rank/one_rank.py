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
Ways = dict["Arrangement", tuple[Shift, ...]]
Line = list[tuple["Rank", tuple[Shift, ...]]]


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
        self.all_facts = sum(1 << card for card in after) + sum(site.bare for site in sites)
        self._states: dict[Cards, Arrangement] = {}

    def state(self, cards: Cards) -> "Arrangement":
        if cards not in self._states:
            self._states[cards] = Arrangement(self, cards)
        return self._states[cards]


class Arrangement:
    """One arrangement of a rank's cards."""

    def __init__(self, rank: Rank, cards: Cards) -> None:
        self.rank, self.cards = rank, cards
        after, facts, covers, needs = rank.after, rank.all_facts, 0, 0
        # For each site in use: its number, its cover, the facts that its cards need to go home,
        # and the facts that their going would bring about.
        self._in_use: list[tuple[int, int, int, int]] = []
        for n, there in enumerate(cards):
            if there:
                _, _, cover, gains = rank.sites[n]
                wants = 0
                for card in there:
                    wants, gains = wants | after[card], gains | 1 << card
                self._in_use.append((n, cover, wants, gains))
                facts, covers, needs = facts ^ gains, covers | cover, needs | wants
        self.facts, self._covers = facts, covers
        # Only these facts can matter from here on, and the fewer, the more often the caches hit.
        self.needs = covers | needs
        self._shifted: dict[Shift, Arrangement] = {}
        self._equivalents: dict[int, Ways] = {}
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
                    if (new := state.after(shift)) not in ways:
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
        if (reachable := self.reachable_by.get(facts)) is None:
            reachable = self.reachable_by[facts] = self._find_reachable(facts)
        return reachable

    def waiting(self, facts: int) -> "Arrangement":
        """The same cards, with the steps that these facts allow barred."""
        facts &= self.needs
        if facts not in self._waiting:
            self._waiting[facts] = Waiting(self.rank.state(self.cards), facts)
        return self._waiting[facts]

    def allows(self, shift: Shift, facts: int) -> bool:
        """Whether the other ranks have done all that this shift waits for."""
        (source, target), sites = shift, self.rank.sites
        wanted = self.rank.after[self.cards[source][-1]] if target == HOME else sites[target].cover
        return not (sites[source].cover | wanted) & ~facts

    def _find_reachable(self, facts: int) -> int:
        """Most of the search's time goes here, so it looks at steps only where it has to."""
        heeded, most = 0, self.facts
        for _, cover, wants, gains in self._in_use:
            if not cover & ~facts:
                heeded, most = heeded | cover | wants, most | gains
        if not heeded & ~facts:  # every uncovered card can go straight home
            return most
        if facts & ~heeded:  # it makes no difference that a covered card is due
            return self.reachable(facts & heeded)
        for card, wanted in self.rank.after.items():
            if wanted & ~facts:
                most &= self.facts | ~(1 << card)
        return self._gathered(facts, most)

    def _gathered(self, facts: int, most: int) -> int:
        """The facts reachable after each step, stopping once there can be no more."""
        reachable = self.facts
        for state in self.options(facts).ways:
            if (reachable := reachable | state.reachable(facts)) == most:
                break
        return reachable

    def _find_options(self, facts: int) -> Options:
        sites, after = self.rank.sites, self.rank.after
        all_due = not self.needs & ~self._covers & ~facts
        ways: Ways = {}
        alike: set[Arrangement] = set()
        in_use = self._open(facts)  # the same for every equivalent
        for state, way in self.equivalents(facts).items():
            homeward = [(n, HOME) for n in in_use if not after[state.cards[n][-1]] & ~facts]
            for shift in homeward:
                # Harmless if the site stays in use, or if no card will need a site again.
                if all_due or len(state.cards[shift[0]]) > 1:
                    return Options({state.after(shift): (*way, shift)}, harmless=True)
            # A site with nothing under it is never worth leaving for another.
            lone = [n for n in in_use if len(state.cards[n]) == 1 and sites[n].bare]
            for shift in homeward + state._shifts(lone, in_use):
                if (new := state.after(shift)) not in alike:
                    ways[new] = (*way, shift)
                    alike.update(new.equivalents(facts))
        return Options(ways)

    def _open(self, facts: int) -> list[int]:
        return [n for n, cover, _, _ in self._in_use if not cover & ~facts]

    def _shifts(self, sources: list[int], targets: list[int]) -> list[Shift]:
        roomy = [n for n in targets if len(self.cards[n]) < self.rank.sites[n].room]
        return [(source, target) for source in sources for target in roomy if source != target]

    def after(self, shift: Shift) -> "Arrangement":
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

    def _find_reachable(self, facts: int) -> int:
        return self._gathered(facts, -1)  # the shortcuts would take steps that are barred

    def _find_options(self, facts: int) -> Options:
        options = self._state.options(facts)
        if options.harmless:  # it stands for every other step, so it cannot be barred
            return options
        ways = options.ways.items()
        return Options({k: way for k, way in ways if self._barred.isdisjoint(k.equivalents(facts))})
