"""The keys of earlier releases' readings that ours no longer have, and a user's folder may."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from divination.cards.card import CARDS, TILES
from divination.files.yaml_loader import read_bundled
from divination.language.meanings import card_file


def former_keys(file: str, kind: Literal["used", "unused"]) -> dict[str, Any]:
    """Their shape in one file: those that are still said, or those that have no place."""
    shapes = _shapes()[kind]
    if not file.startswith("cards/"):
        return dict(shapes.get(file, {}))
    passages = shapes.get("card", {})
    if file == "cards/tiles":
        passages = {key: passages[key] for key in ("general", "counsel") if key in passages}
    return {str(card): passages for card in CARDS + TILES if passages and card_file(card) == file}


@cache
def _shapes() -> Any:
    return read_bundled(Path(__file__).with_suffix(".yaml"))
