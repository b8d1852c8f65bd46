"""The spreads as a list to choose from, and one spread as a page."""

import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.catalogue import DEFAULT_SPREAD, is_bundled
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.views.safe import printable, spelled
from divination.views.terminal.layout import lay_out
from divination.views.terminal.odds import chance, odds_told
from divination.views.terminal.prose import heading, page_width, paragraph

SAMPLE_SEED = 1


def spread_json(spread: Spread, odds: Odds | None, words: Words) -> dict[str, Any]:
    return {
        "id": spread.id,
        **words.about(spread),
        "aliases": list(spread.declared.aliases),
        "principal": spread.declared.principal,
        "cards": len(spread.cards),
        "odds": odds.to_json() if odds else None,
    }


def show_list(spreads: Mapping[Spread, Odds | None], words: Words, console: Console) -> None:
    for shelf in ("principal", "others", "own"):
        if not (shelved := [spread for spread in spreads if _shelf(spread) == shelf]):
            continue
        title, column = (words.say(f"listing.spreads.{key}") for key in (shelf, "comes_out"))
        _apart(Text(spelled(title, console.encoding)), column, console, "bold underline")
        for spread in shelved:
            _entry(spread, chance(spreads[spread], words), words, console)
        console.print()
    paragraph(words.say("listing.spreads.footer"), console)


def show_spread(
    spread: Spread, odds: Odds, words: Words, console: Console, options: Sequence[str] = ()
) -> None:
    """`options` are what `ask` would need beside the id in order to find this spread."""
    about = words.about(spread)

    def section(key: str, texts: Sequence[str], lead: str = "") -> None:
        if any(texts):
            heading(words.say(f"listing.spread.{key}"), console)
            for text in texts:
                paragraph(text, console, indent=2, lead=lead)

    console.print(Text.assemble((printable(about["name"]), "bold"), f" ({spread.id})"))
    paragraph(about["good_for"], console)
    section("rules", [about["rules"]])
    section("rulings", about["rulings"], lead="- ")
    section("odds", [odds_told(odds, words)])
    section("aliases", [", ".join(spread.declared.aliases)])

    heading(words.say("listing.spread.sample"), console)
    table = deal(spread, spread.shuffle(SAMPLE_SEED))
    console.print(
        lay_out(spread, table, words, width=page_width(console), ascii=console.options.ascii_only)
    )
    command = printable(shlex.join(["divination", "ask", "-s", spread.id, *options]))
    console.print("\n" + words.say("listing.spread.ask", command=command), soft_wrap=True)


def _shelf(spread: Spread) -> str:
    return "principal" if spread.declared.principal else "others" if is_bundled(spread) else "own"


def _entry(spread: Spread, odds: str, words: Words, console: Console) -> None:
    """The id and odds share a line with the name if there is room; what it is for goes below."""
    about, width = words.about(spread), page_width(console)
    default = f" ({words.say('listing.spreads.default')})" if spread.id == DEFAULT_SPREAD else ""
    name = spelled(about["name"] + default, console.encoding)
    line, below = Text.assemble((spread.id, "bold cyan")), about["good_for"]
    if width >= 60 and line.cell_len + len(name) + len(odds) + 4 <= width:
        line.append(f"  {name}", "bold")
    else:
        below = f"{name}. {below}"
    _apart(line, odds, console)
    paragraph(below, console, indent=2)


def _apart(left: Text, right: str, console: Console, style: str = "") -> None:
    right = spelled(right, console.encoding)
    gap = max(1, page_width(console) - left.cell_len - len(right))
    console.print(left + " " * gap + right, style=style)
