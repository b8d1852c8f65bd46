"""A deck of one's own on the command line: files, notes on how it was read, and the prompt."""

from pathlib import Path

import pytest

from divination.rules.catalogue import bundled_catalogue
from tests.command_line import OMEN, refused, run

SAMPLES = Path(__file__).parents[1] / "data/decks"
DECK = [str(card) for card in bundled_catalogue().find("omen").shuffle(2)]


def cards(start=0, end=52):
    return " ".join(DECK[start:end])


def typed(*lines, spread=OMEN):
    keys = "".join(f"{line}\n" for line in lines).encode()
    status, out, err = run("solve", *spread, "--deck-file", "-", stdin=keys, terminal=True)
    return status, out + err


def dealt(screen):
    return '"deck": ["' + '", "'.join(DECK) + '"]' in screen


@pytest.mark.parametrize("option", ["--deck-file", "--decks"])
def test_how_a_board_was_read_goes_to_standard_error(option):
    result = run("solve", "-s", "golf", "--budget", 0, option, SAMPLES / "golf-talon-board.board")
    assert result.json["deck"][:3] == ["3S", "5H", "3D"]
    assert "column by column" in result.err


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "Anna: {}"),
        ("", "1: {}"),
        ("My decks\nid,deck,won", "7,{},yes"),
        ("name;" + ";".join(f"c{n}" for n in range(1, 53)), "Anna;" + ";".join(DECK)),
    ],
)
def test_labels_and_headers_in_a_file_of_decks(header, row):
    text = f"{header}\n{row.format(cards())}\n"
    assert run("solve", *OMEN, "--decks", "-", stdin=text.encode()).json["deck"] == DECK


def test_an_unreadable_list_is_blamed_from_its_first_line():
    assert "line 1:" in refused("solve", *OMEN, "--decks", SAMPLES / "french-words.txt")


def test_by_needs_cards():
    assert "none were given" in refused("solve", *OMEN, "--seed", 1, "--by", "rows")


def test_an_unknown_that_no_budget_would_settle_is_explained(monkeypatch):
    from divination.solvers import registry
    from divination.solvers.engine import engine_for

    solver = registry.solver_for(engine_for(bundled_catalogue().find("golf")))
    monkeypatch.setattr(type(solver), "largest_budget", 2)
    result = run("solve", "-s", "golf", "--seed", 1, "--budget", 10**12)
    assert (result.json["way"], "bound its memory" in result.err) == ("unknown", True)


def test_the_prompt_counts_and_ends_with_the_last_card():
    status, screen = typed(cards(0, 13), cards(13, 50), cards(50))
    assert (status, dealt(screen)) == (0, True)
    assert "13/52> " in screen
    assert f"Not typed yet: {', '.join(sorted(DECK[50:], key=lambda code: code[-1]))}" in screen


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ([f"{cards(0, 3)} zz {cards(4)}", f"4 = {DECK[3]}"], "Card 4, 'zz', cannot be read"),
        ([f"{DECK[9]} {cards(1)}", f"1={DECK[0]}"], "as cards 1, 10"),
        ([f"{cards(0, 3)} {cards(4)}", f"4 + {DECK[3]}"], f"Not typed yet: {DECK[3]}"),
        ([f"{cards(0, 3)} zz {cards(3)}", "zz ="], "53/52> "),
        ([cards(0, 5), cards(9, 12), "undo", "list", cards(5)], f"5 {DECK[4]}"),
        (["undo", "99 = QH", "hello", cards()], "nothing to take back"),
    ],
)
def test_a_slip_is_mended_without_starting_again(lines, said):
    status, screen = typed(*lines)
    assert (status, dealt(screen), said in screen) == (0, True, True), screen


def test_the_end_of_input_says_what_is_missing():
    status, screen = typed(cards(0, 51))
    assert (status, f"Missing: {DECK[51]}" in screen) == (2, True)


def test_a_board_may_be_typed_at_the_prompt():
    board = (SAMPLES / "golf-talon-board.board").read_text().splitlines()
    status, screen = typed(*board, spread=("-s", "golf", "--budget", 0))
    assert (status, '"deck": ["3S", "5H", "3D"' in screen) == (0, True)
