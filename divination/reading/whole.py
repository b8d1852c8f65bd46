"""Finding a reading that was written whole for the case asked, and that a game's cards can bear."""

from collections.abc import Sequence
from typing import NamedTuple

from divination.language.meanings import FAR_SIDE, MOTIF_LISTS, Side
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.arguments import Arguments, is_details_own, lead_names, line_for
from divination.reading.notable_cards import NotableCard

_FULL = ("helps", "hinders", "for", "against", "close")
# The beginnings of keys that only a reading put together from parts would say.
_PARTS = ("roles.", "signs.", "answers.who.", "answers.where.")
_SHORT_PARTS = ("answers.short.", "subjects/outside.", "subjects/lost.")


class Whole(NamedTuple):
    key: str
    decider: NotableCard
    partner: NotableCard | None  # none in a short reading


class WholeReadings(NamedTuple):
    """Those in a file's `section`, `out` or `failed`, that a card on this `side` can decide."""

    words: Words
    asked: Classification
    file: str
    section: str
    side: Side
    short: bool
    no_verdict: bool  # the question is open, so its first line cannot be a headline

    def find(
        self, arguments: Arguments, deciders: Sequence[NotableCard], partners: Sequence[NotableCard]
    ) -> Whole | None:
        """The first decider with a sense that one of them needs, and the first such partner.

        The detail's go before the file's, and a user's own passage for a card outranks them all.
        """
        side, detail = self.side, self.asked.detail_key
        avoided = self.words.get(detail).get("avoid", ()) if detail else ()
        # A detail with its own advice asks something else: "too hot?" is not "will it be sunny?".
        apart = self.short and detail and self.words.has(f"{detail}.advice")
        general = [] if apart else self._written(self.file, avoided)
        for keys in (self._written(detail) if detail else [], general):
            for decider in deciders if keys else ():
                if not arguments.is_ours(decider.card, side):
                    return None
                senses = arguments.senses(decider.card, side)
                for key in (k for sense in senses for k in keys if sense in self._motifs(k, side)):
                    if self.short:
                        return Whole(key, decider, None)
                    others = [each for each in partners if each.card.face != decider.card.face]
                    if partner := self._partner(arguments, key, others):
                        return Whole(key, decider, partner)
        return None

    def _partner(
        self, arguments: Arguments, key: str, partners: Sequence[NotableCard]
    ) -> NotableCard | None:
        side = FAR_SIDE[self.side]
        for partner in partners:
            if not arguments.is_ours(partner.card, side):
                return None
            if self._motifs(key, side) & set(arguments.senses(partner.card, side)):
                return partner
        return None

    def _motifs(self, key: str, side: Side) -> set[str]:
        return set(self.words.get(f"{key}.{MOTIF_LISTS[side]}"))

    def _written(self, place: str, avoided: Sequence[str] = ()) -> list[str]:
        """The keys of those in a file or a detail that can be said."""
        words, section, motifs = self.words, self.section, MOTIF_LISTS[self.side]
        listed = f"{place}.whole.{section}"
        if not words.has(listed) or self._would_hide_own_lines(listed):
            return []
        avoided = () if words.own_keys(f"{listed}.") else avoided
        parts = (motifs, "short") if self.short else _FULL  # a user's may lack any
        return [
            f"{listed}.{number}"
            for number, whole in enumerate(words.get(listed))
            if all(part in whole for part in parts)
            and f"{section}.{whole[motifs][0]}" not in avoided
            and self._can_lead(f"{listed}.{number}")
        ]

    def _can_lead(self, key: str) -> bool:
        leads = lead_names(self.asked, self.section)
        return not self.no_verdict or bool(line_for(self.asked, self.words, *leads, whole=key))

    def _would_hide_own_lines(self, listed: str) -> bool:
        if self.words.own is None or self.words.own_keys(f"{listed}."):
            return False
        parts = (f"{self.file}.", *_PARTS, *(_SHORT_PARTS if self.short else ()))
        if is_details_own(listed) and self.words.own_keys(f"{self.file}.whole.{self.section}."):
            return True
        return any(".whole." not in key for part in parts for key in self.words.own_keys(part))
