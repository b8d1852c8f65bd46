"""The rules, case by case, on tables laid by hand."""

import pytest

from divination.cards.card import BY_CODE, from_codes
from divination.game.judge import score_of
from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import IllegalMove, Referee
from divination.rules.table import Move, Table, deal

find = bundled_catalogue().find


def text(cards):
    return " ".join(map(str, cards))


class Laid:
    """Piles by name, bottom card first; a card in brackets lies face down."""

    def __init__(self, name, **piles):
        self.spread, self.referee = find(name), Referee(find(name))
        laid = [piles.pop(pile.name, "").split() for pile in self.spread.piles]
        assert not piles
        cards = tuple(tuple(BY_CODE[code.strip("()")] for code in pile) for pile in laid)
        down = {BY_CODE[code[1:-1]] for pile in laid for code in pile if code[0] == "("}
        self.table = Table(cards, frozenset(down), salt=0, idle=1)

    def told(self, move):
        return " ".join(filter(None, [move.verb, text(move.cards), move.target]))

    @property
    def legal(self):
        return {self.told(move) for move in self.referee.legal(self.table)}

    @property
    def left(self):
        return self.referee.left(self.table)

    def play(self, *moves):
        for told in moves:
            [move] = [m for m in self.referee.legal(self.table) if self.told(m) == told]
            self.table = self.referee.play(self.table, move)
        return self

    def __getitem__(self, name):
        return text(self.table.piles[[pile.name for pile in self.spread.piles].index(name)])


def dealt(name):
    """The unshuffled deck as dealt, with each card given as its place in that deck."""
    spread = find(name)
    table = deal(spread, spread.cards)
    place = {card: n for n, card in enumerate(spread.cards, 1)}
    piles = zip(spread.piles, table.piles, strict=True)
    return {p.name: [place[c] for c in cards] for p, cards in piles}, {place[c] for c in table.down}


def test_columns_are_dealt_row_by_row():
    piles, down = dealt("handkerchief")
    assert piles["table2"] == [2, 12, 22, 32, 42, 52]
    assert piles["table10"] == [10, 20, 30, 40, 50]
    assert not down


def test_full_piles_are_skipped_and_the_lowest_cards_are_hidden():
    piles, down = dealt("russian")
    assert piles["table1"] == [1]
    assert piles["table2"] == [2, 8, 14, 20, 26, 32]
    assert [sum(n in down for n in piles[f"table{at}"]) for at in range(1, 8)] == list(range(7))


def test_three_of_a_kind_is_dealt_pile_by_pile_and_its_aces_go_home():
    piles, _ = dealt("three-of-a-kind")
    assert [piles[f"table{n}"] for n in (1, 2, 5, 18)] == [[2, 3], [4, 5, 6], [13, 15], [52]]
    assert [piles[f"home{n}"] for n in range(1, 5)] == [[1], [14], [27], [40]]


def test_golf_starts_its_waste_with_the_36th_card():
    piles, _ = dealt("golf")
    assert (piles["waste"], piles["stock"][-1]) == ([36], 37)


def test_four_aces_start_at_home_and_leave_no_gap_in_the_deal():
    piles, _ = dealt("four-aces")
    assert [piles[f"table{n}"] for n in range(1, 5)] == [[2], [3], [4], [5]]
    assert len(piles["stock"]) == 44


def test_the_turtle_starts_with_35_tiles_free_and_60_unseen():
    spread = find("mahjong")
    table = deal(spread, spread.shuffle(1))
    assert sum(Referee(spread).is_free(table, at) for at in range(144)) == 35
    assert len(table.down) == 36 + 16 + 4 + 4


# Keeps a game of columns from having come out or having a space.
FULL = {f"table{n}": f"{rank}C" for n, rank in enumerate("79J2468", 1)}

CASES = {
    "only column ends pair": (
        Laid("handkerchief", table1="7C 7D", table2="7H", table3="7S 2C"),
        {"remove 7D 7H"},
    ),
    "any face-up card carries all on it": (
        Laid("russian", table1="(9C) 8H 2S JD", table2="9H", table3="9D", table4="10C"),
        {"move 8H 2S JD table2"},
    ),
    "a face-down card stays": (Laid("russian", table1="(8H) 2S", table2="9H"), set()),
    "only a king fills a space": (
        Laid("russian", **FULL | {"table1": "", "table2": "5H KD 9S", "table3": "QS"}),
        {"move KD 9S table1"},
    ),
    "thirteens, a king, and the stock with the waste": (
        Laid("pyramid", table22="KC", table23="QC", table24="AD", stock="(2S) 6H", waste="7H"),
        {"remove KC", "remove QC AD", "remove 6H 7H", "draw 6H"},
    ),
    "no pair with a card that covers": (Laid("pyramid", table1="6C", table2="7C"), set()),
    "onto the same rank, up to three, and never into a space": (
        Laid("three-of-a-kind", table1="3C 4C 9C", table2="5C 9D", table3="2H", home1="AH"),
        {"move 9C table2", "move 2H home1"},
    ),
    "the leftmost fold comes first, and before dealing": (
        Laid("medici", row1="6C", row2="7H", row3="8C", row4="7S", stock="(9D)"),
        {"fold 7H 6C"},
    ),
    "neighbours do not fold": (
        Laid("medici", row1="6C", row2="7C", row3="8H", stock="(9D)"),
        {"draw 9D"},
    ),
    "four suits stop the omen": (
        Laid("four-pile-omen", table1="2C", table2="2D", table3="2H", table4="2S", stock="(9D)"),
        set(),
    ),
    "part of a run moves, and a card comes back from home": (
        Laid("klondike", table1="9S 8H 7C", table2="8D", table3="3S", home1="AH 2H"),
        {"move 7C table2", "move 2H table3"},
    ),
    "only a run in one suit moves together": (
        Laid(
            "spider", **FULL | {"table1": "KD", "table8": "KS", "table9": "KH", "table10": "QH JS"}
        ),
        {"move 8C table2"},
    ),
    "a whole suit leaves at once": (
        Laid("spider", table1="KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS", table2="2H"),
        {"remove KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS"},
    ),
    "a queen goes on a king, and an ace does not": (
        Laid("golf", table1="QH", table2="AH", waste="KS"),
        {"move QH waste"},
    ),
    "king and ace are neighbours": (
        Laid("four-neighbours", home1="KS", home2="2D", home3="5D", home4="AD", waste="AH"),
        {"move AH home1", "move AH home2"},
    ),
    "up in any suit, and nothing between piles": (
        Laid("four-aces", home1="AS", table1="2H", table2="3H"),
        {"move 2H home1"},
    ),
    "flowers match flowers, and not seasons": (
        Laid("mahjong", table1="PLUM", table13="ORCHID", table21="SPRING", table31="DOT1"),
        {"remove PLUM ORCHID"},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_legal_moves_are_exactly_these(case):
    laid, expected = CASES[case]
    assert laid.legal == expected


def test_a_tile_between_two_others_is_not_free():
    laid = Laid("mahjong", table1="EAST", table2="WEST", table3="SOUTH")
    assert [laid.referee.is_free(laid.table, at) for at in range(3)] == [True, False, True]


def test_an_uncovered_card_turns_up():
    laid = Laid("russian", table1="(9C) (4D) 8H", table2="9H").play("move 8H table2")
    assert text(laid.table.down) == "9C"


def test_a_fold_lays_the_middle_pile_on_the_left_one_and_two_piles_come_out():
    laid = Laid("medici", row1="KD 6C", row2="9S 7H", row3="8C")
    assert laid.left == 1
    laid.play("fold 7H 6C")
    assert (laid["row1"], laid["row2"], laid["row3"], laid.left) == ("KD 6C 9S 7H", "8C", "", 0)


def test_the_omen_covers_two_pairs_and_may_come_out_mid_round():
    tops = {"table1": "2C", "table2": "2D", "table3": "3C", "table4": "3D"}
    laid = Laid("four-pile-omen", **tops, stock="(7S) (6S) (5S)").play("cover 5S 6S 7S")
    assert (laid["table1"], laid["table3"], laid["table4"], laid.left) == (
        "2C 5S",
        "3C 7S",
        "3D",
        0,
    )


@pytest.mark.parametrize(
    ("name", "passes"), [("pyramid", 3), ("klondike-three-passes", 3), ("golf", 1)]
)
def test_the_stock_is_gone_through_so_many_times(name, passes):
    laid = Laid(name, table1="9S", stock="(2H)")
    for _ in range(passes - 1):
        laid.play("draw 2H", "redeal")
    assert laid.play("draw 2H").legal == set()


def test_three_are_drawn_and_a_redeal_keeps_their_order():
    laid = Laid("klondike-three", stock="(9S) (7S) (5S) (3S)")
    laid.play("draw 3S 5S 7S", "draw 9S", "redeal")
    assert laid.legal == {"draw 3S 5S 7S"}


def test_a_space_bars_the_spiders_draw():
    assert not any("draw" in move for move in Laid("spider", **FULL, stock="(2H)").legal)


def test_seventy_moves_and_four_suits_score_830():
    moves = [Move("move", (), ())] * 70 + [Move("remove", (), ())] * 4
    assert score_of(find("spider"), moves) == 830


def test_freecell_moves_one_card_at_a_time_and_a_cell_holds_one():
    legal = Laid("freecell", table1="8H 7C", table2="9S", cell1="2D").legal
    assert {"move 7C cell2", "move 7C table3"} <= legal
    assert not {"move 8H 7C table2", "move 7C cell1"} & legal


@pytest.mark.parametrize(("name", "called"), [("roll-call", 1), ("hit-or-miss", 3)])
def test_the_count_starts_again_or_runs_on(name, called):
    laid = Laid(name, stock="(9H) (AS)").play("call AS", "call 9H", "redeal")
    [move] = laid.referee.legal(laid.table)
    assert (laid["stock"], move.called) == ("9H", called)


def test_hit_or_miss_fails_after_two_whole_passes_without_a_hit():
    laid = Laid("hit-or-miss", stock="(9H) (AS)").play("call AS", "call 9H")
    assert laid.play("redeal", "call 9H", "redeal", "call 9H").legal == set()


def test_only_the_pyramid_has_to_go_in_its_clear_form():
    assert [Laid(name, waste="2H").left for name in ("pyramid", "pyramid-clear")] == [1, 0]


def test_the_referee_refuses_an_illegal_step():
    laid = Laid("russian", table1="8H", table2="9H")
    assert laid.referee.judge(laid.table, (1, 0, 1, 1)).cards == from_codes(["8H"])
    with pytest.raises(IllegalMove):
        laid.referee.judge(laid.table._replace(down=frozenset(from_codes(["8H"]))), (1, 0, 1, 1))
