"""What a card means in a subject, from our passages or from the user's own."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from divination.cards.card import Card

if TYPE_CHECKING:
    from divination.language.words import Words

Side = Literal["for", "against"]
_FILES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class Meaning(NamedTuple):
    """`motif` is the key under which reasons/ and joins.yaml carry on what `text` says."""

    motif: str  # empty for a user's own passage, which may say anything
    text: str
    counsel: str


MOTIFS = {
    "for": ("steadiness", "warmth", "clarity", "support", "openness"),
    "against": ("haste", "delay", "doubt", "silence", "others", "strain", "ideal", "means", "past"),
}
FAR_SIDE: dict[Side, Side] = {"for": "against", "against": "for"}
MOTIF_LISTS = {"for": "helps", "against": "hinders"}  # their keys in a whole reading


def card_file(card: Card) -> str:
    return f"cards/{_FILES.get(card.suit, 'tiles')}"


def entry_key(card: Card) -> str:
    """The key of a card's `tone`, `keywords` and `essence`."""
    return f"{card_file(card)}.{card}"


def tone(words: "Words", card: Card) -> str:
    return str(words.get(f"{entry_key(card)}.tone"))


def meaning(words: "Words", card: Card, subject: str, topic: str, side: Side) -> Meaning:
    """A card's meaning for the asker or against them. A tile has one, whatever the subject."""
    key = f"{_subject_key(card, subject)}.{side}"
    found = Meaning(*(words.say(f"{key}.{part}") for part in Meaning._fields))
    if not words.is_own(f"{key}.text") and (text := own_passage(words, card, topic, side)):
        found = found._replace(motif="", text=text)
    if not words.is_own(f"{key}.counsel") and (text := own_passage(words, card, "counsel", side)):
        found = found._replace(counsel=text)
    return found


def has_own_words(words: "Words", card: Card, subject: str, topic: str, side: Side) -> bool:
    """Whether the user wrote any of what this card says on this side."""
    key = _subject_key(card, subject)
    parts = (f"{side}.text", f"{side}.counsel", *(["passing"] if side == "against" else []))
    if any(words.is_own(f"{key}.{part}") for part in parts):
        return True
    return any(own_passage(words, card, each, side) for each in (topic, "counsel"))


def passing(words: "Words", card: Card, subject: str, topic: str) -> str:
    """A hard card's trouble as something that is easing; empty for any other card."""
    key = f"{_subject_key(card, subject)}.passing"
    if words.is_own(key):
        return words.say(key)
    if tone(words, card) != "ill":
        return ""
    return own_passage(words, card, topic, "for") or (words.say(key) if words.has(key) else "")


def own_passage(words: "Words", card: Card, topic: str, side: Side) -> str:
    """What the user wrote for a whole topic, or as `counsel`, in cards/. It outranks ours."""
    topic = "general" if card.is_tile and topic != "counsel" else topic
    key = f"{entry_key(card)}.{topic}.{'freed' if side == 'for' else 'held'}"
    return words.say(key) if words.is_own(key) else ""


def staying_key(card: Card, side: Side) -> str:
    """The key of what a card says for keeping a tie with a person, or against."""
    return f"subjects/staying.{card}.{'stay' if side == 'for' else 'leave'}"


def _subject_key(card: Card, subject: str) -> str:
    return f"subjects/{'tiles' if card.is_tile else subject}.{card}"
