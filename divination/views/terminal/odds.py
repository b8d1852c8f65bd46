"""A spread's measured odds: as a phrase, as sentences, and as a table with a histogram."""

from collections import Counter
from math import ceil, floor, log10

from rich.console import Console, JustifyMethod
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.spread import Spread
from divination.views.safe import printable

MOST_BARS = 14
LONGEST_BAR = 50


def number(count: int, words: Words) -> str:
    return f"{count:,}".replace(",", words.say("listing.numbers.thousands"))


def percent(share: float, words: Words, places: int = 1) -> str:
    """A share, with more places near the ends: only none is 0%, and only all is 100%."""
    margin = 100 * min(share, 1 - share)
    places = 0 if not margin else places if margin >= 1 else 1 - floor(log10(margin))
    return f"{100 * share:.{places}f}%".replace(".", words.say("listing.numbers.point"))


def chance(odds: Odds | None, words: Words) -> str:
    """The odds at a glance: `23%`, `1 in 130`, or the bare count where a ratio would mislead."""
    if odds is None:
        return words.say("listing.spreads.unmeasured")
    if odds.came_out < 5 or odds.came_out == odds.deals:
        count, deals = number(odds.came_out, words), number(odds.deals, words)
        return words.say("listing.spreads.count_of", count=count, deals=deals)
    if odds.share >= 0.05:
        return percent(odds.share, words, places=0)
    one_in = round(float(f"{1 / odds.share:.2g}"))
    return words.say("listing.spreads.one_in", number=number(one_in, words))


def odds_told(odds: Odds, words: Words) -> str:
    """How often the spread came out and, where that is more, how often it could have."""
    told = [
        words.say(
            "listing.spread.measured" if odds.came_out else "listing.spread.never",
            n=odds.deals,
            deals=number(odds.deals, words),
            count=number(odds.came_out, words),
            share=percent(odds.share, words),
            **_bounds(odds, words),
        )
    ]
    found, unknown = (odds.ways.get(way, 0) for way in ("found", "unknown"))
    if found > odds.came_out:
        told.append(words.say("listing.spread.way", found=percent(found / odds.deals, words)))
        if unknown:
            share = percent(unknown / odds.deals, words)
            told.append(words.say("listing.spread.undecided", unknown=share))
    return " ".join(told)


def show_odds(spread: Spread, odds: Odds, words: Words, console: Console) -> None:
    def say(key: str, **facts: object) -> str:
        return words.say(f"listing.odds.{key}", **facts)

    def row(key: str, count: int) -> tuple[str, str, str]:
        return say(key), number(count, words), percent(count / odds.deals, words)

    name = printable(words.about(spread)["name"])
    title = say("title", name=name, n=odds.deals, deals=number(odds.deals, words))
    console.print(Text(title, style="bold"))
    share = percent(odds.share, words)
    came_out = "came_out" if odds.came_out else "never"
    console.print(say(came_out, count=number(odds.came_out, words), share=share))
    console.print(say("interval", **_bounds(odds, words)))

    ways = _grid("left", "right", "right")
    for way in ("found", "none", "unknown"):
        ways.add_row(*row(way, odds.ways.get(way, 0)))
    _section(say("known"), ways, console)
    if odds.came_out < odds.deals:
        _section(say("failures"), _histogram(odds, words, console), console)


def failures_binned(odds: Odds) -> list[tuple[int, int, int]]:
    """The least and most left, and the deals that left so much, in equal bins from the nearest."""
    failed = {left: count for left, count in odds.left.items() if left}
    # Where cards leave in pairs the odd amounts never occur, and would make a comb of the bars.
    step = 1 if any(left % 2 for left in failed) else 2
    nearest, furthest = min(failed), max(failed)
    size = step * ceil((furthest - nearest + step) / step / MOST_BARS)
    bins: Counter[int] = Counter()
    for left, count in failed.items():
        bins[left - (left - nearest) % size] += count
    return [
        (least, min(least + size - step, furthest), bins[least])
        for least in range(nearest, furthest + 1, size)
    ]


def _histogram(odds: Odds, words: Words, console: Console) -> Table:
    bins = failures_binned(odds)
    tallest = max(count for *_, count in bins)
    labels = [f"{least}-{most}" if most > least else str(least) for least, most, _ in bins]
    taken = max(map(len, labels)) + len(number(tallest, words)) + 6
    room = max(1, min(LONGEST_BAR, console.width - taken))
    block = "#" if console.options.ascii_only else "▇"
    table = _grid("right", "right", "left")
    for label, (*_, count) in zip(labels, bins, strict=True):
        table.add_row(label, number(count, words), block * ceil(room * count / tallest))
    return table


def _bounds(odds: Odds, words: Words) -> dict[str, str]:
    low, high = odds.interval
    return {"low": percent(low, words), "high": percent(high, words)}


def _grid(*sides: JustifyMethod) -> Table:
    return Table.grid(*(Column(justify=side) for side in sides), padding=(0, 2))


def _section(heading: str, table: Table, console: Console) -> None:
    console.print(Text(f"\n{heading}", style="bold"))
    console.print(Padding(table, (0, 0, 0, 2), expand=False))
