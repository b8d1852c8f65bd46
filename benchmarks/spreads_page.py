"""Write docs/spreads.md from spreads.yaml: `python -m benchmarks.spreads_page`."""

from pathlib import Path
from textwrap import fill

from divination.files.atomic import write_atomically
from divination.language.words import Words
from divination.rules.catalogue import DEFAULT_SPREAD, bundled_catalogue
from divination.rules.spread import Spread
from divination.views.terminal.spreads import by_purpose

PAGE = Path(__file__).parent.parent / "docs" / "spreads.md"

INTRODUCTION = f"""\
<!-- Generated from spreads.yaml by `python -m benchmarks.spreads_page`. -->

# The spreads

Choose one with `divination ask -s ID`; a name or an alias serves as well as the id. The default is
`{DEFAULT_SPREAD}`. `divination spreads ID` shows the same rules with the odds and a sample layout.
The measured odds are in [odds.md](odds.md), and [own-spreads.md](own-spreads.md) shows how to
write a spread.

A deck is listed in dealing order. Unless the rules say otherwise, piles are dealt row by row from
left to right, a face-down card turns up when it is uncovered, and a redeal turns the waste over
unshuffled. *Home* is the foundations. A *ruling* settles a point on which descriptions of the game
differ or are silent."""


def page() -> str:
    parts, words = [INTRODUCTION], Words()
    for key, spreads in by_purpose(bundled_catalogue()).items():
        rows = [f"| [`{each.id}`](#{each.id}) | {each.declared.good_for} |" for each in spreads]
        parts += [f"## {words.say(f'listing.spreads.{key}')}"]
        parts += ["\n".join(["| Id | Good for |", "|---|---|", *rows]), *map(_section, spreads)]
    return "\n\n".join(parts) + "\n"


def _section(spread: Spread) -> str:
    declared = spread.declared
    pieces = "tiles" if declared.deck.tiles else "cards"
    about = f"**{spread.name}**, {len(spread.cards)} {pieces}."
    if declared.principal:
        about += " A principal spread."
    if declared.aliases:
        about += f" Also called: {', '.join(declared.aliases)}."
    rulings = [fill(f"- Ruling: {each}", 100, subsequent_indent="  ") for each in declared.rulings]
    parts = [f"### {spread.id}", fill(about, 100), fill(declared.rules, 100), "\n".join(rulings)]
    return "\n\n".join(filter(None, parts))


if __name__ == "__main__":
    write_atomically(PAGE, page(), replace=True)
