"""Text from a file or a pipe that does not say how it is encoded.

Bytes that are not Unicode are read in each code page that Windows uses for Russian and for the
Western languages. A wrong page gives things that writing seldom has, such as a Cyrillic letter
inside a Latin word, and the page with the fewest is chosen.
"""

import codecs
import re

from divination.errors import BadInput
from divination.messages import tr

CODE_PAGES = ("cp1251", "cp866", "cp1252")
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}
# Words such as `так` and `уже` in code page 866 are also valid UTF-8, for one rare character each.
_SHORT_866 = re.compile(rb"(?:\s*[\xe0-\xe3][\xa0-\xaf]{2}(?:[\s.,!?]++|$)){1,3}")
_SAMPLE = 20_000  # bytes judged, from the first line that is not ASCII

_CYRILLIC = "Ѐ-ӿ"
_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_LETTER = f"A-Za-z{_CYRILLIC}{_ACCENTED}"
_PUNCTUATION = "\xa0«»„“”‘’–—…•№€£°§©®™¿¡ºª×·´²³½"
# What a wrong code page gives, and writing all but never has.
_GARBLED = (
    f"[^\0-\x7fА-яЁёІіЇїЄєҐґЎў{_ACCENTED}{_PUNCTUATION}]",
    f"[a-z][{_CYRILLIC}]|[{_CYRILLIC}][a-z]|[A-Z]{{2}}[{_CYRILLIC}]|[{_CYRILLIC}][A-Z]{{2}}",
    f"[{_LETTER}][«»„“”•№€£°§©®™¿¡×²³½]+(?=[{_LETTER}])",
    f"[{_ACCENTED}]{{3}}",
    "[°€][а-яё]",
    "[а-яё][А-ЯЁ]{2}|[a-zß-ÿ][À-ÖØ-Þ]",
    r"\b[ЪЬъь][а-яА-Я]",
)
# What writing does have, but less often than a wrong code page gives it.
_UNUSUAL = (
    "[ЇїЄєҐґЎўÐðÞþÝýÿŸ§©®™×·´²³½ºª]",
    f"[A-Z][{_CYRILLIC}]|[{_CYRILLIC}][A-Z]|[а-яё][А-ЯЁ]",
    f"(?!ç[ãõ]|ÇÃ|[öü]ß|ää|öö|é[eé])[{_ACCENTED}]{{2}}",
    rf"(?<![^\W\d])(?![àèéóÀÈÉ])[{_ACCENTED}](?![^\W\d])",
    r"(?i)\b(?![вкс]\b)[бвгджзйклмнпрстфхцчшщъыьэёю]\b",
    r"(?i)\b[бвгджзйклмнпрстфхцчшщъь]{2,}\b",
    rf"\b[{_CYRILLIC}]\d|\d ?[АИ]\b",  # what a pound or euro sign turns into
    r"(?i)\bы|[аеиоуыэюя][ыьъ]|[жшчщ][ыяю]",
    f"[{_CYRILLIC}][‘’–—…](?=[{_CYRILLIC}])|(?<!\\S)[’”»…](?=\\w)|\\w[‘„«]|\xa0(?!\\w)",
    f"(?<![\\w.,!?])[‘’„“”«»…•£°](?![\\w ])|[¿¡](?![{_LETTER}¿¡])",
    # Accented letters without any plain one.
    f"^[^A-Za-z{_ACCENTED}]*+[{_ACCENTED}][^A-Za-z]*+$",
)
_OTHER_PAGE = r"\ufffd|\b[а-я][А-Я]{3}"  # an unused byte, or the swapped cases that KOI8-R gives
_BY_FREQUENCY = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
_CLEAR_LEAD = 10  # places in that order, summed over a text
_GARBLED_WEIGHT = 4
_LETTERS_PER_FAULT = 8  # a text with more faults than this allows is in some other encoding


class NotText(BadInput):
    """The bytes are not text, or their encoding cannot be told."""


def decode(data: bytes, *, guess: bool = False) -> str:
    """Unicode, or code page 866, 1251 or 1252. Raises NotText where it cannot tell which.

    With `guess`, doubt gives the likeliest text, for a caller that checks it and does not keep it.
    """
    if _SHORT_866.fullmatch(data):
        return data.decode("cp866")
    marked = next((name for name, marks in _MARKS.items() if data.startswith(marks)), None)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        if not marked and not _mostly_utf8(data):
            text = _in_code_page(data, guess)
        elif guess:
            text = data.decode(marked or "utf-8", "replace")
        else:
            raise NotText(tr("The text is damaged or cut short. Save it again in UTF-8.")) from None
    if "\0" in text:
        raise NotText(
            tr(
                "That is not text in UTF-8, in UTF-16 with a BOM, or in code page 866, 1251 or "
                "1252. Save it as plain text in UTF-8."
            )
        )
    return text


def _mostly_utf8(data: bytes) -> bool:
    """Whether it is UTF-8 with a few broken bytes. Code page 866 can pass for Asian scripts."""
    text = data.decode("utf-8", "replace")
    return len(re.findall("[\xa0-ſЀ-џ\u2010-\u2027♠-♧]", text)) > text.count("\ufffd")


def _in_code_page(data: bytes, guess: bool) -> str:
    first = len(data) - len(data.lstrip(bytes(range(128))))
    sample = data[max(data.rfind(b"\n", 0, first) + 1, first - _SAMPLE // 2) :][:_SAMPLE]
    pages: dict[str, str] = {}  # two pages that give the same text are one candidate
    for page in CODE_PAGES:
        pages.setdefault(sample.decode(page, "replace"), page)
    faults = {
        text: _GARBLED_WEIGHT * _count(_GARBLED, text) + _count(_UNUSUAL, text) for text in pages
    }
    best, second, *_ = sorted(pages, key=lambda text: (faults[text], _rarity(text)))
    # Both Russian pages can give nothing but letters, and then the commoner letters decide.
    lead = _rarity(second) - _rarity(best) if _rarity(best) else 0
    tied = faults[best] == faults[second] and lead < _CLEAR_LEAD
    text = data.decode(pages[best], "replace")
    garbled = _count(_GARBLED, best) * _LETTERS_PER_FAULT > sum(byte > 127 for byte in sample)
    doubtful = garbled or tied or re.search(_OTHER_PAGE, text)
    if doubtful and not guess and "\0" not in text:
        raise NotText(
            tr("The encoding of the text cannot be told for sure. Send or save it in UTF-8.")
        )
    return text


def _rarity(text: str) -> int:
    return sum(_BY_FREQUENCY.find(letter) + 1 for letter in text.lower())


def _count(patterns: tuple[str, ...], text: str) -> int:
    return sum(len(re.findall(pattern, text)) for pattern in patterns)
