"""The spreads as a list to choose from, and one spread as a page."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from rich.console import Console
from rich.text import Text

from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.catalogue import DEFAULT_SPREAD, is_bundled
from divination.rules.schema import Purpose
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.views.plain import table_in_words
from divination.views.safe import printable, spelled
from divination.views.scene import scene_of
from divination.views.terminal.layout import lay_out
from divination.views.terminal.odds import chance, odds_told
from divination.views.terminal.prose import heading, page_width, paragraph

SAMPLE_SEED = 1
PRINCIPAL_MARK = "*"
_HEADINGS = (*(f"purposes.{purpose}" for purpose in get_args(Purpose)), "others", "own")


def spread_json(spread: Spread, odds: Odds | None, words: Words) -> dict[str, Any]:
    return {
        "id": spread.id,
        **words.about(spread),
        "aliases": list(spread.declared.aliases),
        "principal": spread.declared.principal,
        "purpose": spread.declared.purpose,
        "cards": len(spread.cards),
        "odds": odds.to_json() if odds else None,
    }


def show_list(
    spreads: Mapping[Spread, Odds | None], words: Words, console: Console, *, plain: bool = False
) -> None:
    """Under headings that say what each is good for asking, the likelier to come out first."""
    likeliest = sorted(spreads, key=lambda spread: -(spreads[spread] or Odds()).share)
    for key, listed in by_purpose(likeliest).items():
        title = words.say(f"listing.spreads.{key}")
        if plain:
            _line(f"{title}.", console)
        else:
            column = words.say("listing.spreads.comes_out")
            _heading(title, column, console)
        for spread in listed:
            (_plain_entry if plain else _entry)(
                spread, chance(spreads[spread], words), words, console
            )
        console.print()
    if not plain:
        paragraph(words.say("listing.spreads.principal"), console, lead=f"{PRINCIPAL_MARK} ")
    (_line if plain else paragraph)(words.say("listing.spreads.footer"), console)


def by_purpose(spreads: Iterable[Spread]) -> dict[str, list[Spread]]:
    """By the key of their heading, with the principal spreads first under each."""
    groups: dict[str, list[Spread]] = {key: [] for key in _HEADINGS}
    for spread in sorted(spreads, key=lambda spread: not spread.declared.principal):
        purpose = spread.declared.purpose
        key = f"purposes.{purpose}" if purpose else "others" if is_bundled(spread) else "own"
        groups[key].append(spread)
    return {key: listed for key, listed in groups.items() if listed}


def show_spread(
    spread: Spread,
    odds: Odds | None,
    words: Words,
    console: Console,
    options: Sequence[str] = (),
    *,
    plain: bool = False,
) -> None:
    """`options` are what a command would need beside the id in order to find this spread."""
    about = words.about(spread)

    def command(*verb: str) -> str:
        return printable(shlex.join(["divination", *verb, spread.id, *options]))

    def section(key: str, texts: Sequence[str], lead: str = "") -> None:
        title = words.say(f"listing.spread.{key}")
        if any(texts) and plain:
            for text in ("", f"{title}.", *texts):
                _line(text, console)
        elif any(texts):
            heading(title, console)
            for text in texts:
                paragraph(text, console, indent=2, lead=lead)

    name = Text.assemble((printable(about["name"]), "" if plain else "bold"), f" ({spread.id})")
    console.print(name, soft_wrap=plain)
    if about["good_for"]:
        (_line if plain else paragraph)(about["good_for"], console)
    section("rules", [about["rules"]])
    section("rulings", about["rulings"], lead="- ")
    section("odds", [odds_told(odds, words) if odds else words.say("listing.spread.unmeasured")])
    section("aliases", [", ".join(spread.declared.aliases)])

    table = deal(spread, spread.shuffle(SAMPLE_SEED))
    if plain:
        section("sample", table_in_words(scene_of(spread, table), words))
    else:
        heading(words.say("listing.spread.sample"), console)
        width, ascii = page_width(console), console.options.ascii_only
        console.print(lay_out(spread, table, words, width=width, ascii=ascii))
    console.print()
    _line(words.say("listing.spread.ask", command=command("ask", "-s")), console)
    if not odds:
        _line(words.say("listing.spread.measure", command=command("odds")), console)


def _line(text: str, console: Console) -> None:
    """Unwrapped and unstyled."""
    console.print(Text(spelled(text, console.encoding)), soft_wrap=True)


def _plain_entry(spread: Spread, odds: str, words: Words, console: Console) -> None:
    about = words.about(spread)
    marks = {"default": spread.id == DEFAULT_SPREAD, "principal": spread.declared.principal}
    told = words.say("listing.spreads.plain", id=spread.id, name=about["name"], odds=odds, **marks)
    _line(f"{told} {about['good_for']}".strip(), console)


def _heading(title: str, column: str, console: Console) -> None:
    """The title of the column of odds is left out where there is no room for it."""
    left = Text(spelled(title, console.encoding))
    if left.cell_len + len(column) + 2 <= page_width(console):
        _apart(left, column, console, "bold underline")
    else:
        console.print(left, style="bold underline")


def _entry(spread: Spread, odds: str, words: Words, console: Console) -> None:
    """The id and odds share a line with the name if there is room; what it is for goes below."""
    about, width = words.about(spread), page_width(console)
    default = f" ({words.say('listing.spreads.default')})" if spread.id == DEFAULT_SPREAD else ""
    mark = f" {PRINCIPAL_MARK}" * spread.declared.principal
    name = spelled(about["name"] + default + mark, console.encoding)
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
