"""The move that a typed line means: `7H 7S`, `KD`, `7H home`, `table1 table3`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from divination.cards.card import Card
from divination.cards.scanner import scan
from divination.errors import BadInput
from divination.play.choices import STOCK_VERBS, Choices
from divination.play.refusals import Refusals, Refused
from divination.play.wording import Wording
from divination.rules.table import Move
from divination.views.scene import Spot

Piles = tuple[int, ...]  # one pile, or all of a group's
Term = Card | Piles


class Ambiguous(Refused):
    def __init__(self, message: str, moves: list[Move]) -> None:
        super().__init__(message)
        self.moves = moves


class Vocabulary:
    """The names of a spread's piles and cards: those of the JSON, and those that the game says."""

    def __init__(self, wording: Wording) -> None:
        spread, words = wording.spread, wording.words
        self.wording = wording
        self.names: dict[str, Term] = {}
        cases = words.get("grammar.cases")
        for card in dict.fromkeys(card.face for card in spread.cards):
            self.names |= {_plain(words.card(card, case)): card for case in cases}
        for group, piles in spread.groups.items():
            for form in ("name", "from", "to", "in"):
                self.names[_plain(wording.pile(piles[0], form).removesuffix(" 1"))] = piles
                self.names |= {_plain(wording.pile(at, form)): (at,) for at in piles}
            self.names[_plain(group)] = piles
            self.names |= {_plain(f"{group} {n}"): (at,) for n, at in enumerate(piles, 1)}
        self.names |= {_plain(pile.name): (at,) for at, pile in enumerate(spread.piles)}
        self.names |= {_plain(wording.place(at)): (at,) for at in range(len(spread.piles))}
        self.numbered = spread.groups.get("table") or max(spread.groups.values(), key=len)
        self.joiners = set(map(_plain, words.get("play.lines.joiners")))
        choices = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)({choices})(?!\w)")

    def terms(self, line: str) -> list[Term]:
        parts = self._pattern.split(_plain(line))
        return [
            term
            for n, part in enumerate(parts)
            for term in ([self.names[part]] if n % 2 else self._scanned(part))
        ]

    def _scanned(self, text: str) -> Iterator[Term]:
        try:
            pieces = scan(text)
        except BadInput as error:
            raise Refused(str(error)) from None
        numbers = {str(n): at for n, at in enumerate(self.numbered, 1)}
        for piece in pieces:
            if piece.card:
                yield piece.card
            elif piece.text in numbers:
                yield (numbers[piece.text],)
            elif piece.text not in self.joiners:
                raise Refused(self.wording.say("lines.unknown", word=piece.text[:30]))


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("ё", "е").split())


def move_meant(terms: Sequence[Term], choices: Choices, wording: Wording) -> Move:
    """The one legal move that the terms can mean. Raises Refused, or Ambiguous."""
    line = _Line(choices, wording)
    match terms:
        case []:
            raise Refused(wording.say("lines.nothing"))
        case [Card() as card, source, target] if not any(
            isinstance(term, Card) for term in (source, target)
        ):
            spots = [spot for spot in line.spots(card) if spot.pile in source]
            if not spots:
                where = wording.pile(line.spots(source)[0].pile, "in")
                raise Refused(
                    wording.say("refused.elsewhere", card=wording.card(card), where=where)
                )
            return line.between(spots, False, target)
        case [one]:
            return line.removal(terms) or line.lone(one)
        case [first, second]:
            whole = not isinstance(first, Card)
            sources = line.spots(first)
            # Two cards are removed if they can be, but a pile is first taken as a place to go.
            moved = None if isinstance(second, Card) else line.moved(sources, whole, second)
            return moved or line.removal(terms) or line.between(sources, whole, second)
    if move := line.removal(terms):
        return move
    raise Refused(line.refusals.together(line.likeliest(terms)))


class _Line:
    def __init__(self, choices: Choices, wording: Wording) -> None:
        self.choices, self.wording = choices, wording
        self.refusals = Refusals(choices, wording)

    def spots(self, term: Term) -> list[Spot]:
        """What a term may stand for, the easiest to reach first."""
        if not isinstance(term, Card):
            return [self.choices.top(at) for at in term]
        if not (spots := self.choices.find(term)):
            # The same words for a hidden card as for one that has gone, so they give nothing away.
            raise Refused(self.wording.say("refused.unseen", card=self.wording.card(term)))
        return sorted(spots, key=self._buried)

    def removal(self, terms: Sequence[Term]) -> Move | None:
        moves = [move for move in self.choices.legal if move.verb not in (*STOCK_VERBS, "move")]
        if all(isinstance(term, Card) for term in terms):
            faces = Counter(terms)
            return self._one([m for m in moves if Counter(c.face for c in m.cards) == faces])
        if len(terms) > 4:
            return None
        spots = [self.spots(term) for term in terms]
        return self._one([move for move in moves if self._takes(move, spots)])

    def lone(self, term: Term) -> Move:
        spots = self.spots(term)
        best: list[Move] = []
        for spot in spots:
            moves = self.choices.of(spot) if isinstance(term, Card) else self._out_of(spot)
            alone = [move for move in moves if not self.choices.needs_partner(move)]
            if isinstance(term, Card):  # naming the stock's open card does not draw it
                alone = [move for move in alone if move.verb not in STOCK_VERBS]
            best += filter(None, [self.choices.obvious(alone)])
        if move := self._one(best):
            return move
        if term == (self.choices.spread.stock,):
            raise Refused(self.refusals.stock(redeal=False))
        raise Refused(self.refusals.lone(spots[0]))

    def moved(self, sources: list[Spot], whole: bool, goal: Term) -> Move | None:
        """`whole`: a pile was named, so any of its cards may be the one to move."""
        targets, found = self.spots(goal), []
        for spot in sources:
            moves = self._out_of(spot) if whole else self.choices.of(spot)
            moves = [m for m in moves if m.verb != "draw" and self.choices.landing(m) in targets]
            if not isinstance(goal, Card) and len(goal) > 1:  # any pile of the group will do
                moves = list(filter(None, [self.choices.obvious(moves)]))
            found += moves
        return self._one(found)

    def between(self, sources: list[Spot], whole: bool, goal: Term) -> Move:
        if move := self.moved(sources, whole, goal):
            return move
        spot, targets, draw = sources[0], self.spots(goal), self.choices.stock_move
        if spot.pile == self.choices.spread.stock and not isinstance(goal, Card):
            if draw and draw in self.choices.of(spot) and self.choices.landing(draw) in targets:
                return draw
            if not (draw or self.choices.card(spot)):
                raise Refused(self.refusals.stock(redeal=False))
        if isinstance(goal, Card) or (whole and len(goal) == 1 and self.choices.card(targets[0])):
            others = [target for target in targets if target != spot]
            if isinstance(goal, Card) and not others:
                raise Refused(self._only_one(goal))
            if others:
                raise Refused(self.refusals.together([spot, others[0]]))
        raise Refused(self.refusals.move(spot, self._nearest(spot, targets).pile))

    def likeliest(self, terms: Sequence[Term]) -> list[Spot]:
        """A different spot for each term, for the sake of a refusal."""
        chosen: list[Spot] = []
        for term in terms:
            spots = [spot for spot in self.spots(term) if spot not in chosen]
            if not spots and isinstance(term, Card):
                raise Refused(self._only_one(term))
            chosen += spots[:1]
        return chosen

    def _only_one(self, card: Card) -> str:
        return self.wording.say("refused.no_twin", card=self.wording.card(card))

    def _out_of(self, spot: Spot) -> list[Move]:
        return self.choices.out_of(spot.pile)

    def _takes(self, move: Move, spots: list[list[Spot]]) -> bool:
        taken = sorted(self.choices.taken(move))
        narrowed = [[spot for spot in each if spot in taken] for each in spots]
        return any(sorted(picked) == taken for picked in product(*narrowed))

    def _buried(self, spot: Spot) -> tuple[bool, int]:
        depth = len(self.choices.lifted(spot))
        return self.refusals.out_of_reach(spot) is not None, depth

    def _nearest(self, spot: Spot, targets: list[Spot]) -> Spot:
        """Of a group's piles, the one that the person most likely had in mind."""
        card = self.choices.card(spot)

        def distance(target: Spot) -> tuple[bool, ...]:
            top = self.choices.card(target)
            return target.pile == spot.pile, not (card and top and top.suit == card.suit), bool(top)

        return min(targets, key=distance)

    def _one(self, moves: list[Move]) -> Move | None:
        moves = self.choices.distinct(moves)
        if len(moves) > 1:
            raise Ambiguous(self.wording.say("lines.ambiguous"), moves)
        return moves[0] if moves else None
