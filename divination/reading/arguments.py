"""Finding the argument, of those written for the very thing asked, that a game's cards make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from divination.cards.card import Card
from divination.language.meanings import Side, has_own_words
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.notable_cards import NotableCard


class Argument(NamedTuple):
    key: str  # of its `why`, `for`, `against` and `close`
    ally: NotableCard
    obstacle: NotableCard
    helps: str  # the motif that the ally is read by
    hinders: str


def file_for(asked: Classification) -> str:
    """The file of words for what was asked, or nothing if only its subject is known."""
    if asked.form == "choice":
        return f"choices/{asked.choice_kind or 'any'}"
    if asked.step and asked.step_kind == "ordinary":
        return f"steps/{asked.step}"
    return f"outcomes/{asked.outcome}" if asked.outcome else ""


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
            return not has_own_words(self.words, card, passages, self.asked.topic, its_side)

        far_side: Side = "against" if side == "for" else "for"
        section = f"{file_for(self.asked)}.{'out' if side == 'for' else 'failed'}"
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
