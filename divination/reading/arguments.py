"""Finding the argument, of those written for the very thing asked, that a game's cards make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from divination.cards.card import Card
from divination.language.meanings import Side, has_own_words, staying_key
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.notable_cards import NotableCard


class Argument(NamedTuple):
    key: str  # of its `why`, `for`, `against` and `close`
    ally: NotableCard
    obstacle: NotableCard
    helps: str  # the motif that the ally is read by
    hinders: str


def line_for(asked: Classification, words: Words, *names: str) -> str:
    """The key of a line for the thing asked, or nothing. A user's line goes before a detail's."""
    places = [f"{asked.file}.details.{asked.detail.key}"] if asked.detail else []
    keys = [f"{place}.{name}" for place in (*places, asked.file) if place for name in names]
    return next(filter(words.is_own, keys), "") or next(filter(words.has, keys), "")


@dataclass(frozen=True)
class Arguments:
    words: Words
    asked: Classification

    def find(
        self, decider: NotableCard, side: Side, partners: Sequence[NotableCard], passages: str
    ) -> Argument | None:
        """The deciding card's argument with the first of the partners that can complete one.

        A user's own passage for a card outranks any argument. `passages` is its subject.
        """

        def is_ours(card: Card, its_side: Side) -> bool:
            if self.asked.step_kind == "tie" and self.words.is_own(staying_key(card, its_side)):
                return False
            return not has_own_words(self.words, card, passages, self.asked.topic, its_side)

        far_side: Side = "against" if side == "for" else "for"
        section = f"{self.asked.file}.{'out' if side == 'for' else 'failed'}"
        if not (partners and self.words.has(section) and is_ours(decider.card, side)):
            return None
        written = self.words.get(section)
        motifs = [motif for motif in self._senses(decider.card, side) if motif in written]
        for partner in partners:
            if not is_ours(partner.card, far_side):
                return None
            for motif in motifs:
                if (met := written[motif]["with"]) in self._senses(partner.card, far_side):
                    key = f"{section}.{motif}"
                    if side == "for":
                        return Argument(key, decider, partner, motif, met)
                    return Argument(key, partner, decider, met, motif)
        return None

    def _senses(self, card: Card, side: Side) -> list[str]:
        return list(self.words.get(f"signs.{card}.{side}"))
