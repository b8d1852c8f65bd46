"""Finding a reading that was written whole for the case asked, and that a game's cards can bear."""

from collections.abc import Iterator, Sequence

from divination.language.meanings import Side
from divination.language.words import Words
from divination.question.classifier import Classification
from divination.reading.arguments import Argument, Arguments, lead_names, line_for
from divination.reading.notable_cards import NotableCard

_PARTS = ("helps", "hinders", "for", "against", "close")  # a user's may lack any
# A whole reading has no place for the lines of these files.
_FRAMES = ("roles", "signs")


def find_whole(
    words: Words,
    asked: Classification,
    file: str,
    side: Side,
    arguments: Arguments,
    deciders: Sequence[NotableCard],
    partners: Sequence[NotableCard],
) -> Argument | None:
    """The first of the deciders that has a sense which one needs, with the first such partner."""
    keys = list(_written(words, asked, file, "out" if side == "for" else "failed"))
    far_side: Side = "against" if side == "for" else "for"
    for decider in deciders if keys else ():
        if not arguments.is_ours(decider.card, side):
            return None
        for motif in arguments.senses(decider.card, side):
            for key in (each for each in keys if motif in _motifs(words, each, side)):
                for partner in (each for each in partners if each.card.face != decider.card.face):
                    if not arguments.is_ours(partner.card, far_side):
                        return None
                    wanted = _motifs(words, key, far_side)
                    senses = arguments.senses(partner.card, far_side)
                    if met := next((each for each in senses if each in wanted), None):
                        if side == "for":
                            return Argument(key, decider, partner, motif, met, whole=True)
                        return Argument(key, partner, decider, met, motif, whole=True)
    return None


def _motifs(words: Words, key: str, side: Side) -> list[str]:
    return list(words.get(f"{key}.{'helps' if side == 'for' else 'hinders'}"))


def _written(words: Words, asked: Classification, file: str, section: str) -> Iterator[str]:
    """The keys of the detail's own, or else of the file's that the detail does not avoid."""
    place, avoided = file, ()
    if asked.detail:
        detail = f"{file}.details.{asked.detail.key}"
        if words.has(f"{detail}.whole.{section}") or words.has(f"{detail}.{section}"):
            place = detail
        else:
            avoided = words.get(detail).get("avoid", ())
    written = f"{place}.whole.{section}"
    if not words.has(written) or _would_hide_own(words, file, written):
        return
    for number, whole in enumerate(words.get(written)):
        if all(part in whole for part in _PARTS):
            key, chief = f"{written}.{number}", whole["helps" if section == "out" else "hinders"][0]
            needs_lead = asked.form in ("open", "day") and not asked.dilemma and file == asked.file
            if needs_lead and not line_for(asked, words, *lead_names(asked, section), whole=key):
                continue
            if f"{section}.{chief}" not in avoided:
                yield key


def _would_hide_own(words: Words, file: str, written: str) -> bool:
    """Whether the user wrote lines that only a reading put together from parts would say."""
    if words.is_own(f"{written}.0.close"):
        return False
    own = [key for name in (file, *_FRAMES) for key in words.own_keys(name)]
    return any(".whole." not in key for key in own)
