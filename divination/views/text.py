"""Dates and wrapped lines, the same in every view."""

import datetime
from collections.abc import Callable

from rich.cells import cell_len

from divination.language.words import Words


def long_date(day: datetime.date, words: Words) -> str:
    month = words.get("page.months")[day.month - 1]
    return words.say("page.date", day=day.day, month=month, year=day.year)


def wrapped(text: str, width: float, measure: Callable[[str], float] = cell_len) -> list[str]:
    """Lines no wider than `width`, broken at spaces, or inside a word that fills a line."""
    lines, line = [], ""
    for word in filter(None, text.split(" ")):
        longer = f"{line} {word}" if line else word
        if measure(longer) <= width:
            line = longer
            continue
        if line:
            lines.append(line)
        line = ""
        for letter in word:
            if line and measure(line + letter) > width:
                lines.append(line)
                line = ""
            line += letter
    return [*lines, line] if line else lines
