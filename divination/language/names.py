"""A person's name in each case of a language, and the words that change before it."""

from divination.language.words import Words, capital


def declined(name: str, words: Words) -> dict[str, str]:
    """By the longest ending that the language lists. Without a rule, every case is the name."""
    cases, declension = words.get("grammar.cases"), words.get("matters.declension")
    endings = {} if name in declension["unchanged"] else declension["endings"]
    ending = max((each for each in endings if name.endswith(each)), key=len, default="")
    forms = [
        name.removesuffix(ending) + each for each in endings.get(ending or "other", "").split()
    ]
    return dict.fromkeys(cases, name) | dict(zip(cases[1:], forms, strict=False))


def with_liaisons(text: str, words: Words) -> str:
    """Russian says "об Олеге" and "со Стасом"."""
    for plain, joined in words.get("matters.liaisons").items():
        text = text.replace(f" {plain}", f" {joined}")
        if text.startswith(capital(plain)):
            text = capital(joined) + text[len(plain) :]
    return text
