"""Choosing among a key's variants, and putting cards and numbers into a language's words."""

from collections import Counter
from typing import Any
from zlib import crc32

from divination.cards.card import RANKS, Card, Deck
from divination.cards.shuffle import SplitMix64, seed_of
from divination.language.meanings import entry_key
from divination.language.words import Words


class Phraser:
    """The words for one deal. The deck fixes every choice, so a reading always reads the same."""

    def __init__(self, words: Words, deck: Deck) -> None:
        self.words = words
        self.facts: dict[str, Any] = {"tiles": deck[0].is_tile}  # given to every template
        self._seed = seed_of(deck)
        self._copies = Counter(card.face for card in deck)
        self._said: Counter[str] = Counter()

    def begin(self) -> None:
        """Start a fresh draft."""
        self._said.clear()

    def choose(self, key: str, among: int) -> list[int]:
        """An order for so many choices. Asked again, it starts from the next of them."""
        order = SplitMix64(self._seed ^ crc32(key.encode())).shuffled(range(among))
        start = self._said[key] % among if among else 0
        self._said[key] += 1
        return order[start:] + order[:start]

    def say(self, key: str, /, **facts: object) -> str:
        """One variant of a key, filled in. A variant that comes out empty is passed over."""
        variants = self.words.get(key)
        keys = [key]
        if not isinstance(variants, str):
            keys = [f"{key}.{number}" for number in self.choose(key, len(variants))]
        filled = (self.words.say(each, **self.facts | facts).strip() for each in keys)
        return next(filter(None, filled), "")

    def names(self, card: Card) -> dict[str, str]:
        """A card's name in each case that the language has."""
        return {case: self.words.card(card, case) for case in self.words.get("grammar.cases")}

    def card(self, card: Card, *, again: bool = False) -> dict[str, str]:
        """A card as templates get it: its name by case, the words that agree with it, its gist.

        One of twins is "a Seven of Spades" at first, and "the" when it is named `again`.
        """
        entry = f"tiles.{card}" if card.is_tile else f"ranks.{RANKS[card.rank - 1]}"
        gender = self.words.get(f"grammar.{entry}").get("gender", "n")
        twin = self._copies[card.face] > 1 and not again
        return {
            **self.words.get("grammar.genders").get(gender, {}),
            **{
                case: self.words.say("grammar.mention", name=name, twin=twin)
                for case, name in self.names(card).items()
            },
            "essence": self.words.say(f"{entry_key(card)}.essence"),
        }

    def count(self, number: int) -> dict[str, Any]:
        """A number as templates get it: `n`, and a phrase for each thing that can be counted."""
        form = int(self.words.say("grammar.plural", n=number))
        numerals = self.words.get("grammar.numerals")
        digits = f"{number:,}".replace(",", self.words.get("grammar.thousands"))
        phrases: dict[str, Any] = {"n": number}
        for name, thing in self.words.get("grammar.counted").items():
            parts = []
            if "numerals" in thing:
                spelled = numerals[thing["numerals"]]
                parts.append(spelled[number] if number < len(spelled) else digits)
            if forms := (self.facts["tiles"] and thing.get("tiles")) or thing.get("forms"):
                parts.append(forms[min(form, len(forms) - 1)])
            phrases[name] = " ".join(parts)
        return phrases

    def nth(self, number: int) -> str:
        spelled = self.words.get("grammar.ordinals")
        if 0 < number <= len(spelled):
            return str(spelled[number - 1])
        return self.words.say("grammar.nth", n=number)


def led(turn: str, sentence: str) -> str:
    """A sentence after its turn, which is a word such as "But" or a short sentence itself."""
    return sentences(turn, sentence) if turn.endswith(".") else f"{turn} {sentence}".strip()


def sentences(*pieces: str) -> str:
    """Join sentences, giving each its capital: a template may begin with a card's name."""
    return " ".join(piece[0].upper() + piece[1:] for piece in pieces if piece)
