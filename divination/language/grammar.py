"""Choosing among a key's variants, and putting cards and numbers into a language's words."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from divination.cards.card import RANKS, Card, Deck
from divination.cards.shuffle import SplitMix64, seed_of
from divination.language.facts import facts_for
from divination.language.meanings import entry_key
from divination.language.names import with_liaisons
from divination.language.words import Words, capital


class Phraser:
    """The words for one deal. The deck fixes every choice, so a reading always reads the same."""

    def __init__(self, words: Words, deck: Deck, counts: Mapping[str, int] | None = None) -> None:
        self.words = words
        self.facts: dict[str, Any] = {"tiles": deck[0].is_tile}  # on offer to every template
        self._counts = counts or {}
        self._seed = seed_of(deck)
        self._copies = Counter(card.face for card in deck)
        self._used: set[str] = set()

    def note(self, *texts: str) -> None:
        """Take these as said, so that later variants keep off their words."""
        self._used |= _stems(" ".join(texts))

    def say(self, key: str, /, **facts: object) -> str:
        """One variant of a key, filled in: the one that repeats least of what has been said.

        A variant that comes out empty is passed over.
        """
        variants = self.words.get(key)
        sources = {key: variants}
        if not isinstance(variants, str):
            order = SplitMix64(self._seed ^ crc32(key.encode())).shuffled(range(len(variants)))
            order.sort(key=lambda number: len(_stems(variants[number]) & self._used))
            sources = {f"{key}.{number}": variants[number] for number in order}
        for each, source in sources.items():
            if said := self.words.say(each, **self._given(key, source, facts)).strip():
                self.note(said)
                return with_liaisons(said, self.words) if "person." in source else said
        return ""

    def own(self, key: str, /, **facts: object) -> str:
        """What the user wrote under a key that we have no words for; otherwise nothing."""
        return self.say(key, **facts) if self.words.is_own(key) else ""

    def _given(self, key: str, source: str, facts: dict[str, object]) -> dict[str, object]:
        """The facts declared for a key. A count is put into words only if it may be wanted."""
        counts = {name: self.count(n) for name, n in self._counts.items() if name in source}
        offered = self.facts | counts | facts
        return {name: offered[name] for name in facts_for(key) if name in offered}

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


def _stems(text: str) -> set[str]:
    """The beginnings of the longer words, outside any template tags."""
    return {word[:5] for word in re.findall(r"[^\W\d]{5,}", re.sub("{.*?}", "", text).lower())}


def sentences(*pieces: str) -> str:
    """Join sentences, giving each its capital: a template may begin with a card's name."""
    return " ".join(capital(piece) for piece in pieces if piece)


def first_sentence(text: str) -> str:
    """A stop inside quotation marks does not end it."""
    return re.split(r"(?<=[.!?])\s(?![^“«]*[”»])", text, maxsplit=1)[0]
