"""`divination chain` as a user runs it."""

import json

import pytest

from divination.cli.app import main
from divination.language.words import Words


@pytest.fixture
def run(capsys):
    return lambda *argv: (main(argv), *capsys.readouterr())


@pytest.mark.parametrize(
    ("options", "start", "lang"),
    [
        (["--pattern", "Вп 9к ? Xч"], "<Вп 9к ", "ru"),
        (["--pattern", "js 9c"], "<js 9c ", "en"),
        (["--pattern", "♠J ♣9", "--lang", "ru"], "<♠J ♣9 ", "ru"),
        (["--pattern", "валет пик, 9 треф"], "<Вп 9к ", "ru"),
        (["--pattern", "jack of spades, 2C", "-s", "medici-52"], "<JS 2C ", "en"),
    ],
)
def test_the_notation_is_the_users_and_deals_again(run, options, start, lang):
    (chain,) = json.loads(run("chain", "--seed", "3", "--json", *options)[1])
    assert chain["notation"].startswith(start)
    assert chain["notation"] in run("chain", "--seed", "3", *options)[1].splitlines()

    dealt = json.loads(run("solve", "-s", chain["spread"], "--deck", chain["notation"])[1])
    assert (dealt["deck"], dealt["came_out"]) == (chain["deck"], True)
    lore = Words(lang).get("lore.medici")
    for block in chain["blocks"]:
        assert all(lore[card][1:] in block["meaning"] for card in block["cards"])


def test_a_narrow_screen_loses_nothing(run, monkeypatch):
    options = ("chain", "--target", "Тч", "--folds", "8", "--seed", "1")
    wide = run(*options)[1]
    monkeypatch.setenv("COLUMNS", "40")
    narrow = run(*options)[1]
    assert "".join(narrow.split()) == "".join(wide.split())
    assert sum(len(line) > 40 for line in narrow.splitlines()) == 1  # the notation, in a pipe
    assert narrow.count("целевая") == 1


def test_a_spent_budget_exits_1_after_the_chains_found(run):
    status, out, err = run("chain", "--count", "500", "--budget", "9000", "--seed", "1", "--json")
    assert (status, "No further chain was found within the budget" in err) == (1, True)
    assert 0 < len(json.loads(out)) < 500


def test_fewer_chains_than_asked_for_are_a_result(run):
    (chain,) = json.loads(run("chain", "--seed", "1", "--json")[1])
    status, out, err = run("chain", "--pattern", chain["notation"], "--count", "3", "--json")
    assert (status, len(json.loads(out))) == (0, 1)
    assert "Only 1 of the 3" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pattern", "AH", "--target", "AH"], "No such chain exists"),
        (["--pattern", "Вп ? вп 2ч ы"], "Doubled: Вп = вп. Not in this deck: 2ч. Unreadable: 'ы'."),
        (["--pattern", "?" * 37], "37 places"),
        (["--pattern", "JS ... AH"], "type ? for each"),
        (["--target", "2H"], "not among the 36 cards"),
        (["--folds", "3"], "needs --target"),
        (["--seed", "-1"], "A seed is"),
    ],
)
def test_bad_input_exits_2(run, options, cause):
    status, out, err = run("chain", *options)
    assert (status, out) == (2, "")
    assert cause in err
