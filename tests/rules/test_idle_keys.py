"""`check` reports a key that can have no effect, and other commands still play the spread."""

import pytest

from divination.rules.catalogue import load_catalogue
from tests.command_line import run

# The spread extended | the change | the key reported | words of the cause
IDLE = """
golf | moves: {more: {remove: table, count: 1, match: {suit: same}}} | more.match | for one card
golf | moves: {more: {remove: table, count: 1, run: {rank: up}}} | more.run | for one card
pyramid | moves: {pair: {sum: 27}} | pair.sum | cannot make that total
wish | moves: {pair: {match: {rank: same, suit: same}}} | pair.match | No two cards
wish | moves: {pair: {match: {rank: same, wrap: true}}} | pair.match | `wrap` does nothing
wish | moves: {pair: {match: [{suit: same}, {suit: colour}]}} | pair.match | another includes it
freecell | moves: {park: {fit: {rank: up}}} | park.fit | holds one card
freecell | moves: {park: {lift: any}} | park.lift | one card each
freecell | moves: {build: {empty: [any, K]}} | build.empty | beside `any`
russian | moves: {go-home: {empty: none, fit: {rank: up}}} | go-home.fit | nothing may start it
four-aces | moves: {go-home: {empty: A}} | go-home.empty | is ever empty
golf | moves: {draw: {needs: filled}} | draw.needs | is ever empty
golf | piles: {cell: {}}, moves: {play: {move: [table, cell]}} | play.move | ever in 'cell'
wish | piles: {stock: {}}, moves: {draw: {draw: stock, to: table}} | draw.draw | ever in 'stock'
wish | piles: {stock: {open: true}} | stock.open | no card for the stock
roll-call | moves: {call: {passes: 1, shuffle: true}}, win: {empty: stock} | shuffle | one pass
roll-call | moves: {call: {idle: 3}} | call.idle | run out first
golf | piles: {waste: {order: piles}} | waste.order | fall the same
golf | piles: {waste: {hidden: covered}} | waste.hidden | under another
golf | piles: {table: {holds: 6}} | table.holds | could ever have more
pyramid | piles: {table: {show: fan}} | table.show | drawn as itself
four-aces | piles: {more: {start: AS}} | more.start | another group starts
royal-marriage | piles: {stock: {bottom: QH}} | stock.bottom | another group starts
golf | win: {piles: {table: 7}} | win.piles | always so
golf | score: {remove: 5} | score.remove | no move removes
"""


@pytest.fixture
def file(tmp_path):
    def file(parent, change):
        path = tmp_path / "mine.yaml"
        path.write_text(f"spreads:\n  mine: {{extends: {parent}, {change}}}")
        return path

    return file


@pytest.mark.parametrize("case", IDLE.strip().splitlines())
def test_an_idle_key_fails_the_check_and_still_loads(file, case):
    parent, change, key, words = case.split(" | ")
    status, _, err = run("check", path := file(parent, change))
    assert status == 2
    assert any(f".{key}: " in line and words in line for line in err.splitlines()), err
    assert load_catalogue(path).find("mine")


def test_an_inherited_key_that_has_become_idle_is_only_a_note(file):
    status, out, _ = run(
        "check", file("roll-call", "moves: {call: {passes: 1}}, win: {empty: stock}")
    )
    assert status == 0
    assert "call.shuffle: This does nothing" in out and "no faults" in out


def test_plain_check_reports_the_users_spreads_and_settings_together(home):
    home.mkdir()
    (home / "spreads.yaml").write_text("spreads: {mine: {extends: glof}}")
    (home / "settings.yaml").write_text("plian: true")
    status, _, err = run("check")
    assert status == 2
    assert "spreads.yaml:1" in err and "settings.yaml:1" in err
