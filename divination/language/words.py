"""One language's words: YAML files whose strings are small Jinja templates."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from divination.cards.card import RANKS, Card
from divination.errors import BadInput
from divination.files.faults import Fault, FaultyFile
from divination.files.parsed_cache import read_cached
from divination.files.yaml_loader import laid_over
from divination.language.folder import Files, our_file, our_languages, own_folder
from divination.language.shortcut import filled_directly
from divination.messages import tr
from divination.rules.catalogue import is_bundled
from divination.rules.spread import Spread

if TYPE_CHECKING:
    from divination.language.overlay import Overlay
    from divination.language.sandbox import Sandbox

FALLBACK = "en"
# Each language has these files in its own shape, so a line that one lacks is not sought in English.
ASKED_FOLDERS = ("outcomes/", "steps/", "choices/", "dilemmas/")


def languages(own: Path | None = None) -> list[str]:
    """The languages on offer: one for each folder of readings."""
    return sorted({*our_languages(), *_own_files(own)})


def _own_files(own: Path | None) -> dict[str, Files]:
    if own is None:
        return {}
    folder = own_folder(own)
    if folder.faults:
        raise FaultyFile(folder.faults)
    return folder.languages


def load_words(lang: str = FALLBACK, own: Path | None = None) -> "Words":
    """A language's words, parsed once for as long as the user's files stay as they are."""
    files = _own_files(own).get(lang, {}).values()
    return _loaded(lang, own, tuple(map(_version_of, files)))


@lru_cache(16)
def _loaded(lang: str, own: Path | None, versions: tuple[object, ...]) -> "Words":
    return Words(lang, own)


def _version_of(path: Path) -> object:
    try:
        return path.resolve(), path.read_bytes()  # a clock is too coarse to tell two edits apart
    except OSError:
        return None  # the loader says what is wrong


class Words:
    """A key such as `labels.dealt` names a file in the language's folder, then a path in it.

    The user's words lie over ours, and English serves for whatever a language lacks.
    """

    def __init__(self, lang: str = FALLBACK, own: Path | None = None) -> None:
        self.lang = lang
        self.own = own
        self._filters: dict[str, Callable[..., str]] = {
            "plural": self.plural,
            "listed": self.listed,
            "capital": capital,
        }
        self._files: dict[str, Any] = {}
        self._overlays: dict[str, Overlay] = {}
        if files := _own_files(own).get(lang):
            from divination.language.overlay import read_overlays

            self._overlays, faults = read_overlays(files, lang, self.sandbox)
            if faults:
                raise FaultyFile(faults)

    @cached_property
    def sandbox(self) -> "Sandbox":
        from divination.language.sandbox import Sandbox

        return Sandbox(**self._filters)

    def get(self, key: str) -> Any:
        """The plain data under a key. A number in the key indexes a list."""
        file, *path = key.split(".")
        if file not in self._files:
            theirs = self._overlays[file].data if file in self._overlays else {}
            self._files[file] = laid_over(_our_words(self.lang, file), theirs)
        try:
            return _under(self._files[file], path)
        except KeyError:
            # A user may have rewritten part of an argument that only English has.
            if file.startswith(ASKED_FOLDERS) and path[0] not in ("out", "failed"):
                raise
            return _under(_our_words(FALLBACK, file), path)

    def has(self, key: str) -> bool:
        try:
            self.get(key)
        except LookupError:
            return False
        return True

    def is_own(self, key: str) -> bool:
        """Whether the user wrote the text, or the list of variants, under a key."""
        overlay = self._overlays.get(key.partition(".")[0])
        return overlay is not None and (key in overlay.texts or f"{key}.0" in overlay.texts)

    def own_keys(self, start: str) -> list[str]:
        """The keys that begin so, of all that the user wrote in one file."""
        overlay = self._overlays.get(start.partition(".")[0])
        return [key for key in overlay.texts if key.startswith(start)] if overlay else []

    def say(self, key: str, /, **facts: object) -> str:
        """The template under a key, filled with plain data."""
        source: str = self.get(key)
        try:
            return self._filled(source, facts) if "{" in source else source
        except BadInput:
            raise
        except Exception as error:
            if not self._overlays:
                raise
            raise self._fault(key, tr("The template failed: {error}.", error=error)) from None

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
        if is_bundled(spread):
            about |= _our_words(self.lang, "spreads").get(spread.id, {})
        if "spreads" in self._overlays:
            about |= self._overlays["spreads"].data.get(spread.id, {})
        return about

    def plural(self, number: int, *forms: str) -> str:
        """The form that goes with a number: `{{ n }} {{ n | plural('card', 'cards') }}`."""
        return forms[min(int(self.say("grammar.plural", n=number)), len(forms) - 1)]

    def listed(self, things: Sequence[str]) -> str:
        *most, last = things
        return f"{', '.join(most)} {self.get('grammar.and')} {last}" if most else last

    def _filled(self, source: str, facts: dict[str, object]) -> str:
        text = None if self._overlays else filled_directly(source, facts, self._filters)
        return self.sandbox.fill(source, facts) if text is None else text

    def _fault(self, key: str, cause: str) -> FaultyFile:
        """One of our templates can fail too, on the user's grammar."""
        overlay = self._overlays.get(key.partition(".")[0])
        if overlay and key in overlay.texts:
            return FaultyFile([Fault(overlay.file, overlay.texts[key].line, f"{key}: {cause}")])
        return FaultyFile(
            [
                Fault(
                    str(self.own),
                    0,
                    tr("With these words, our {key} fails. {cause}", key=key, cause=cause),
                )
            ]
        )


@lru_cache(128)
def _our_words(lang: str, file: str) -> Any:
    """Shared between callers, so never to be changed in place."""
    path = our_file(lang, file) or our_file(FALLBACK, file)
    return read_cached(path) if path else {}


def _under(data: Any, path: list[str]) -> Any:
    for part in path:
        if isinstance(data, list) and part.isdecimal():
            data = data[int(part)]
        elif isinstance(data, dict):
            data = data[part]
        else:
            raise KeyError(part)
    return data


def capital(text: str) -> str:
    """Unlike Jinja's `capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def _inflected(forms: dict[str, str], case: str) -> str:
    return forms.get(case, forms["nom"])
