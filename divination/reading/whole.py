"""Finding a reading that was written whole for the case asked, and that a game's cards can bear."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from divination.language.meanings import MOTIF_LISTS, Side
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.arguments import Arguments, lead_names, line_for
from divination.reading.notable_cards import NotableCard

_FULL = ("helps", "hinders", "for", "against", "close")
_FRAMES = ("roles", "signs")  # files whose lines a whole reading does not use


class Whole(NamedTuple):
    key: str
    decider: NotableCard
    partner: NotableCard | None  # none in a short reading


class WholeReadings:
    """Those in `file` that a card on this `side` can decide, in the `short` form or the full."""

    def __init__(
        self, words: Words, asked: Classification, file: str, side: Side, *, short: bool
    ) -> None:
        self._words, self._asked, self._file, self._short = words, asked, file, short
        self._side: Side = side
        self._section = "out" if side == "for" else "failed"

    def find(
        self, arguments: Arguments, deciders: Sequence[NotableCard], partners: Sequence[NotableCard]
    ) -> Whole | None:
        """The first decider with a sense that one of them needs, and the first such partner.

        A user's own passage for a card outranks any of them.
        """
        side, keys = self._side, list(self._written())
        far_side: Side = "against" if side == "for" else "for"
        for decider in deciders if keys else ():
            if not arguments.is_ours(decider.card, side):
                return None
            senses = arguments.senses(decider.card, side)
            for key in (k for sense in senses for k in keys if sense in self._motifs(k, side)):
                if self._short:
                    return Whole(key, decider, None)
                for partner in (each for each in partners if each.card.face != decider.card.face):
                    if not arguments.is_ours(partner.card, far_side):
                        return None
                    if self._motifs(key, far_side) & set(arguments.senses(partner.card, far_side)):
                        return Whole(key, decider, partner)
        return None

    def _motifs(self, key: str, side: Side) -> set[str]:
        return set(self._words.get(f"{key}.{MOTIF_LISTS[side]}"))

    def _written(self) -> Iterator[str]:
        """The keys of the detail's own, or else of the file's that the detail does not avoid."""
        words, section, place, avoided = self._words, self._section, self._file, ()
        if self._asked.detail:
            detail = f"{place}.details.{self._asked.detail.key}"
            if words.has(f"{detail}.whole.{section}") or words.has(f"{detail}.{section}"):
                place = detail
            else:
                avoided = words.get(detail).get("avoid", ())
        listed, motifs = f"{place}.whole.{section}", MOTIF_LISTS[self._side]
        if not words.has(listed) or self._would_hide_own_lines(listed):
            return
        parts = (motifs, "short") if self._short else _FULL  # a user's may lack any
        for number, whole in enumerate(words.get(listed)):
            key = f"{listed}.{number}"
            usable = all(part in whole for part in parts) and self._can_lead(key)
            if usable and f"{section}.{whole[motifs][0]}" not in avoided:
                yield key

    def _can_lead(self, key: str) -> bool:
        """An open question takes no verdict, so it needs another first line."""
        asked = self._asked
        if asked.form not in ("open", "day") or not self._file.startswith("outcomes/"):
            return True
        return bool(line_for(asked, self._words, *lead_names(asked, self._section), whole=key))

    def _would_hide_own_lines(self, listed: str) -> bool:
        """Whether the user wrote lines that only a reading put together from parts would say."""
        own = [key for file in (self._file, *_FRAMES) for key in self._words.own_keys(file)]
        if any(key.startswith(f"{listed}.") for key in own):
            return False
        return any(".whole." not in key for key in own)
