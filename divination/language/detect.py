"""Which language a text is written in, and which to answer it in."""

import unicodedata
from collections import Counter
from pathlib import Path

from divination.errors import one_of
from divination.language.tags import language_named
from divination.language.words import FALLBACK, Words, languages, load_words


def language_of(question: str, lang: str | None = None, readings: Path | None = None) -> str:
    """The language asked for, or else the one in whose script the question is written."""
    return chosen_language(question, lang, all_words(readings))


def all_words(readings: Path | None) -> dict[str, Words]:
    return {lang: load_words(lang, readings) for lang in languages(readings)}


def chosen_language(question: str, lang: str | None, folders: dict[str, Words]) -> str:
    if lang is None:
        return written_in(question, FALLBACK, folders)
    return language_named(lang, folders) or one_of("language", lang, list(folders))


def may_be_in(text: str, words: Words) -> bool:
    """Whether any letter of a text is of this language's script."""
    script = words.get("grammar.script")
    return any(unicodedata.name(letter, "").startswith(script) for letter in set(text))


def written_in(question: str, likeliest: str, folders: dict[str, Words]) -> str:
    """The language whose script most of the words are in, `likeliest` first among equals."""
    if question.isascii() and likeliest == FALLBACK:
        return likeliest
    initials = (next(filter(str.isalpha, word), "") for word in question.split())
    scripts = Counter(unicodedata.name(each, "?").split()[0] for each in initials if each)
    # Latin names and brands turn up in every language, so they count for less.
    weights = {script: count * (1 if script == "LATIN" else 2) for script, count in scripts.items()}
    return max(
        [likeliest, FALLBACK, *folders],
        key=lambda lang: weights.get(folders[lang].get("grammar.script"), 0),
    )
