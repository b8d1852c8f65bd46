"""Finding the argument, of those written for the very thing asked, that a game's cards make."""

from collections.abc import Sequence
from typing import NamedTuple

from divination.cards.card import Card
from divination.language.meanings import FAR_SIDE, Side, has_own_words, staying_key
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.notable_cards import NotableCard

_PARTS = ("why", "for", "against", "close")


class Argument(NamedTuple):
    key: str  # of its `why`, `for`, `against` and `close`
    partner: NotableCard  # the card that completes it
    helps: str  # the motif that the card for the asker is read by
    hinders: str


def is_details_own(key: str) -> bool:
    return ".details." in key


def line_for(asked: Classification, words: Words, *names: str, whole: str = "") -> str:
    """The key of a line for the thing asked, or nothing. A user's line goes before a detail's.

    `whole` is the key of a whole reading, whose lines go before those of its detail or file.
    """
    detail = asked.detail_key
    places = (whole, detail, asked.file) if is_details_own(whole) else (detail, whole, asked.file)
    keys = [f"{place}.{name}" for place in places if place for name in names]
    return next(filter(words.is_own, keys), "") or next(filter(words.has, keys), "")


def lead_names(asked: Classification, section: str) -> tuple[str, ...]:
    """The lines that can answer an open question. `section` is `out` or `failed`."""
    return "lead", f"open.{asked.wants or 'any'}.{section}", f"open.any.{section}"


class Arguments:
    """Those in `file` that a card on this `side` can decide.

    `passages` is the subject under which a user may have written for a card.
    """

    def __init__(
        self, words: Words, asked: Classification, file: str, side: Side, passages: str
    ) -> None:
        self._words, self._asked, self._passages = words, asked, passages
        self._side: Side = side
        self._choices = self._written(file, "out" if side == "for" else "failed")

    def find(self, decider: NotableCard, partners: Sequence[NotableCard]) -> Argument | None:
        """The deciding card's argument with the first of the partners that can complete one.

        A user's own passage for a card outranks any argument.
        """
        side, far_side = self._side, FAR_SIDE[self._side]
        if not (partners and self.is_ours(decider.card, side)):
            return None
        for written in self._choices:
            motifs = [motif for motif in self.senses(decider.card, side) if motif in written]
            for partner in partners if motifs else ():
                if not self.is_ours(partner.card, far_side):
                    return None
                for motif in motifs:
                    met = self._words.get(f"{written[motif]}.with")
                    if met not in self.senses(partner.card, far_side):
                        continue
                    helps, hinders = (motif, met) if side == "for" else (met, motif)
                    return Argument(written[motif], partner, helps, hinders)
        return None

    def suits(self, card: Card) -> bool:
        """Whether a card has words for this question: the user's, or an argument not avoided."""
        wanted = {motif for written in self._choices[:2] for motif in written}
        senses = self.senses(card, self._side)
        return not self.is_ours(card, self._side) or not wanted.isdisjoint(senses)

    def is_ours(self, card: Card, side: Side) -> bool:
        if self._asked.dilemma and self._words.is_own(staying_key(card, side)):
            return False
        return not has_own_words(self._words, card, self._passages, self._asked.topic, side)

    def _written(self, file: str, section: str) -> list[dict[str, str]]:
        """Keys by motif, best first: the detail's own, those that it does not avoid, and all.

        Where the user has rewritten any of the file's arguments, a detail does not displace them.
        """
        general = self._keys(f"{file}.{section}")
        parts = (f"{key}.{part}" for key in general.values() for part in _PARTS)
        if not self._asked.detail or any(map(self._words.is_own, parts)):
            return [general]
        detail = self._asked.detail_key
        avoided = self._words.get(detail).get("avoid", ())
        fitting = {m: key for m, key in general.items() if f"{section}.{m}" not in avoided}
        return [self._keys(f"{detail}.{section}"), fitting, general]

    def _keys(self, section: str) -> dict[str, str]:
        words = self._words
        written = words.get(section) if words.has(section) else {}
        keys = {motif: f"{section}.{motif}" for motif in written}
        needed = ("with", "for", "against", "close")  # a user's may lack any
        return {m: key for m, key in keys.items() if all(words.has(f"{key}.{p}") for p in needed)}

    def senses(self, card: Card, side: Side) -> list[str]:
        return list(self._words.get(f"signs.{card}.{side}"))
