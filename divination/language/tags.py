"""Languages as people and systems name them: `ru`, `ru-RU`, `en_US.UTF-8`, `русский`."""

import re
from collections.abc import Collection

_NAMES = {"english": "en", "английский": "en", "russian": "ru", "русский": "ru"}


def language_named(tag: str, offered: Collection[str]) -> str | None:
    """The closest language on offer: `pt-br` for `pt_BR` if there is one, or else `pt`."""
    by_parts = {_parts(each): each for each in offered}
    parts = _parts(tag)
    closest_first = (parts[:length] for length in range(len(parts), 0, -1))
    return next((by_parts[each] for each in closest_first if each in by_parts), None)


def is_mostly_cyrillic(text: str) -> bool:
    """Counted by words. Latin names and brands turn up in Russian too, so they count for half."""
    initials = [found[0] for word in text.split() if (found := re.search(r"[^\W\d_]", word))]
    cyrillic = sum("\u0400" <= initial <= "\u04ff" for initial in initials)
    return 2 * cyrillic > len(initials) - cyrillic


def _parts(tag: str) -> tuple[str, ...]:
    """The language and then its region, without a locale's encoding or modifier."""
    language, *region = re.split("[-_]", re.split("[.@]", tag.strip().casefold())[0])
    return (_NAMES.get(language, language), *region)
