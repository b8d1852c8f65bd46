"""The drawings that a picture calls for by id: the art in art.svg, and the faces made from it."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from divination.cards.card import BY_CODE, Card
from divination.views.svg.canvas import tag


def definitions(markup: str, face: Callable[[Card], str]) -> str:
    """Each drawing that the markup calls for, and those that they call for in turn."""
    found: dict[str, str] = {}
    waiting = [markup]
    while waiting:
        # Inside tags alone, since a question may spell anything.
        for name in re.findall(r'<[^<>]*(?:href="|url\()#([\w-]+)', waiting.pop()):
            if name not in found:
                card = BY_CODE.get(name.removeprefix("face-")) if "face-" in name else None
                found[name] = tag("g", face(card), id=name) if card else _art()[name]
                waiting.append(found[name])
    return "".join(f"\n{found[name]}" for name in sorted(found))


@cache
def _art() -> dict[str, str]:
    """The drawings by id. In the file each starts a line, indented once."""
    source = Path(__file__).with_name("art.svg").read_text(encoding="utf-8")
    drawings = re.finditer(r'^  <(\w+) id="([\w-]+)"[^>]*(?:/>|>.*?^  </\1>)', source, re.M | re.S)
    return {found[2]: re.sub(r"\n\s*", "", found[0].strip()) for found in drawings}
