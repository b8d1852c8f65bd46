"""One language's words: YAML files whose strings are small Jinja templates."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from divination.cards.card import RANKS, Card
from divination.places import bundled
from divination.rules.catalogue import is_bundled
from divination.rules.document import read_bundled
from divination.rules.spread import Spread


def languages(own: Path | None = None) -> list[str]:
    """The languages on offer: one for each folder of readings."""
    roots = [bundled("readings"), *([own] if own else [])]
    return sorted({folder.name for root in roots for folder in root.iterdir() if folder.is_dir()})


class Words:
    """A key such as `labels.dealt` names a file in the language's folder, then a path in it."""

    def __init__(self, lang: str = "en", own: Path | None = None) -> None:
        self.lang = lang
        self.own = own
        self._files: dict[str, Any] = {}
        self._jinja = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
        self._jinja.filters.update(plural=self.plural, listed=self.listed)
        self._template = cache(self._compile)

    def get(self, key: str) -> Any:
        """The plain data under a key."""
        file, *path = key.split(".")
        if file not in self._files:
            self._files[file] = read_bundled(bundled("readings") / self.lang / f"{file}.yaml")
        found = self._files[file]
        for part in path:
            found = found[int(part)] if isinstance(found, list) else found[part]
        return found

    def has(self, key: str) -> bool:
        try:
            self.get(key)
        except (LookupError, TypeError, ValueError, FileNotFoundError):
            return False
        return True

    def say(self, key: str, /, **facts: object) -> str:
        """The template under a key, filled with plain data."""
        source: str = self.get(key)
        return self._template(source).render(facts) if "{" in source else source

    def card(self, card: Card, case: str = "nom") -> str:
        """A card's or tile's name with no article: `Queen of Hearts`, `даму червей`."""
        if card.is_tile:
            return _inflected(self.get(f"grammar.tiles.{card}"), case)
        rank = _inflected(self.get(f"grammar.ranks.{RANKS[card.rank - 1]}"), case)
        return f"{rank} {self.get(f'grammar.suits.{card.suit}.of')}"

    def sign(self, card: Card) -> str:
        """The rank as a card's corner shows it: `Q`, `Д`."""
        return str(self.get(f"grammar.ranks.{RANKS[card.rank - 1]}.sign"))

    def about(self, spread: Spread) -> dict[str, Any]:
        """A spread's `name`, `good_for`, `rules` and `rulings`, in this language if we have it."""
        about = spread.declared.model_dump(include={"name", "good_for", "rules", "rulings"})
        if is_bundled(spread) and self.has(f"spreads.{spread.id}"):
            about |= self.get(f"spreads.{spread.id}")
        return about

    def plural(self, number: int, *forms: str) -> str:
        """The form that goes with a number: `{{ n }} {{ n | plural('card', 'cards') }}`."""
        return forms[int(self.say("grammar.plural", n=number))]

    def listed(self, things: Sequence[str]) -> str:
        *most, last = things
        return f"{', '.join(most)} {self.get('grammar.and')} {last}" if most else last

    def _compile(self, source: str) -> Template:
        return self._jinja.from_string(source)


def _inflected(forms: dict[str, str], case: str) -> str:
    return forms.get(case, forms["nom"])
