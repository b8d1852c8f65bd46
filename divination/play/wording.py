"""Cards, piles and moves that are yet to be made, in words that name no unseen card."""

from collections.abc import Iterable, Sequence

from divination.cards.card import RANKS, Card
from divination.game.judge import score_of
from divination.game.session import Session
from divination.language.words import Words, capital
from divination.play.choices import Choices
from divination.rules.schema import CallRule, DrawRule, Relation, RemoveRule
from divination.rules.spread import Spread
from divination.rules.table import Move
from divination.views.captions import pile_name, place_name
from divination.views.scene import Spot, has_twins


class Wording:
    def __init__(self, spread: Spread, words: Words, places: bool = True) -> None:
        """Twins are told apart by their `places`, unless the table points them out."""
        self.spread, self.words = spread, words
        # A user's language may borrow our English templates, which ask for `nom`.
        self._cases = {"nom", *words.get("grammar.cases")}
        self._places = places and has_twins(spread)

    def say(self, key: str, /, **facts: object) -> str:
        """A sentence from play.yaml. A card's name may open it, so it is given its capital here."""
        return capital(self.phrase(key, **facts))

    def phrase(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"play.{key}", tiles=self.spread.declared.deck.tiles, **facts)

    def card(self, card: Card) -> dict[str, str]:
        """A card's name in each case of the language."""
        return {case: self.words.card(card, case) for case in self._cases}

    def cards(self, cards: Iterable[Card]) -> dict[str, list[str]]:
        named = [self.card(card) for card in cards]
        return {case: [each[case] for each in named] for case in self._cases}

    def pile(self, at: int, form: str = "name") -> str:
        return pile_name(self.spread, at, self.words, form)

    def place(self, at: int) -> str:
        return place_name(self.spread, at, self.words)

    def rank(self, rank: int) -> str:
        return str(self.words.get(f"grammar.ranks.{RANKS[rank - 1]}.nom"))

    def either(self, things: Sequence[str]) -> str:
        return self.phrase("or", things=list(things))

    def relation(self, relations: Iterable[Relation], kind: str) -> str:
        """How a card must `fit` another, or how cards must `match`."""
        return self.either([self._relation(each, kind) for each in relations])

    def counts(self, session: Session) -> list[str]:
        """The moves made and what is left, and any pass and score."""
        counts = [
            self.phrase("counts.moves", n=len(session.moves)),
            self.phrase("counts.left", n=session.left),
        ]
        for rule in self.spread.rules:
            if isinstance(rule, DrawRule | CallRule) and rule.passes not in (1, "unlimited"):
                counts.append(
                    self.phrase("counts.pass", n=session.table.redeals + 1, of=rule.passes)
                )
        if (score := score_of(self.spread, session.moves)) is not None:
            counts.append(self.phrase("counts.score", score=score))
        return counts

    def move(self, choices: Choices, move: Move) -> str:
        """A legal move, as an instruction."""
        rule, table = self.spread.rules[move.step[0]], choices.table
        match move.verb:
            case "move":
                _, source, target, count = move.step
                facts = {"card": self.card(move.cards[0]), "source": self.pile(source, "from")}
                if under := choices.card(choices.top(target)):
                    facts |= {"under": self.card(under), "target": self.pile(target, "in")}
                    return self.say("moves.build", more=count - 1, **facts)
                where = self.pile(target, "to")
                return self.say("moves.place", more=count - 1, target=where, **facts)
            case "remove" if isinstance(rule, RemoveRule) and rule.run:
                return self.say("moves.run", source=self.pile(move.step[1], "from"))
            case "redeal":
                shuffles = isinstance(rule, CallRule) and rule.shuffle
                return self.say("moves.shuffle" if shuffles else "moves.redeal")
            case "draw":
                assert isinstance(rule, DrawRule)
                several = len(self.spread.groups[rule.to]) > 1
                deals = several and not self.spread.declared.piles[rule.to].row
                return self.say("moves.deal" if deals else "moves.draw", n=len(move.cards))
            case "cover":
                return self.say("moves.cover")
            case "call":
                assert move.called
                return self.say("moves.call", called=self.rank(move.called))
            case "fold":
                card, under = move.cards
                return self.say("moves.fold", card=self.card(card), under=self.card(under))
        assert table.down.isdisjoint(move.cards)
        names = [self.placed(choices, spot) for spot in choices.taken(move)]
        return self.say("moves.remove", cards=names)

    def placed(self, choices: Choices, spot: Spot, case: str | None = None) -> str:
        """A card, with its place if that is needed."""
        card = choices.card(spot)
        assert card
        name = self.words.card(card, case or self.words.get("play.moves.case"))
        if not self._places:
            return name
        return self.phrase("moves.placed", card=name, where=self.place(spot.pile))

    def _relation(self, relation: Relation, kind: str) -> str:
        parts = [
            self.phrase(f"{kind}.{part}.{value}")
            for part, value in (("rank", relation.rank), ("suit", relation.suit))
            if value != "any"
        ]
        if (relation.rank, relation.suit) == ("same", "same"):
            parts = [self.phrase(f"{kind}.alike")]
        said = self.words.listed(parts or [self.phrase(f"{kind}.any")])
        if relation.wrap:
            low, high = self.rank(self.spread.ranks[0]), self.rank(self.spread.ranks[-1])
            said = self.phrase("wrap", relation=said, low=low, high=high)
        if relation.among:
            suits = [self.phrase(f"suits.{suit}") for suit in relation.among]
            said = self.phrase("among", relation=said, suits=self.either(suits))
        return said
