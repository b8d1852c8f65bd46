import re
from collections import Counter

import pytest
from rich.cells import cell_len

from divination.cards.card import TILES
from divination.rules.catalogue import bundled_catalogue
from divination.views.scene import scene_of
from divination.views.terminal.cards import CardDrawer
from divination.views.terminal.layout import lay_out, pictures
from tests.screens import EN, RU, at_random, own, played

IDS = [spread.id for spread in bundled_catalogue()]
SIGN = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]|[1-9](?: [●║]|万)|[ESWN] [→↓←↑]|Red|Grn|Wht|✿✿✿|☼☼☼")
ODD = [
    own("thirty", {"table": {"deal": [2] * 22 + [1] * 8}}),
    own("tall", {"table": {"pyramid": 20}, "stock": {}}, deck={"copies": 5}),
    own("one-fan", {"table": {"deal": 52, "show": "fan"}}),
    own("long-fans", {"table": {"count": 2, "deal": 26, "show": "fan"}}),
    own("singles", {"table": {"count": 52, "deal": 1}}),
    own("wide", {"table": {"layers": [[{"x": 0, "y": 0, "count": 50}]]}, "stock": {}}),
    own("stacked", {"table": {"layers": [[{"x": 0, "y": 0, "count": 13}]] * 4}}),
    own("named", {"備え" * 30: {"count": 4, "deal": 13}}),
]


def signs(text):
    return Counter(SIGN.findall(text))


def to_be_seen(spread, table):
    cards = [
        card
        for group in scene_of(spread, table).groups
        for pile in group.piles
        for card in (pile.cards[-group.fanned :] if group.look in ("top", "row") else pile.cards)
    ]
    return Counter(CardDrawer(EN).sign(card) for card in cards if card)


def check_fit(spread, game, width):
    marked = frozenset(game.deck[::3])
    for table in (game.tables[0], game.tables[-1]):
        text = lay_out(spread, table, EN, marked=marked, width=width).plain
        assert max(map(cell_len, text.splitlines())) <= width
        assert signs(text.split("[ ] free")[0]) == to_be_seen(spread, table)
    for _, picture in pictures(spread, game, RU, marked=marked, width=width, ascii=True):
        assert picture.plain.isascii()
        assert max(map(len, picture.plain.split("\n"))) <= width


@pytest.mark.parametrize("width", [40, 57, 80])
@pytest.mark.parametrize("name", IDS)
def test_a_spread_fits_and_shows_just_the_faces_that_are_up(name, width):
    check_fit(*played(name), width)


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("spread", ODD, ids=lambda spread: spread.id)
def test_an_odd_layout_fits_and_loses_no_card(spread, width):
    check_fit(spread, at_random(spread, most=3), width)


@pytest.mark.parametrize("width", [40, 80])
def test_a_pyramid_widens_by_a_card_a_row(width):
    spread, game = played("pyramid")
    table = game.tables[0]._replace(piles=(*game.tables[0].piles[:28], (), ()))
    lines = lay_out(spread, table, EN, width=width).plain.splitlines()
    rows = [list(SIGN.finditer(line)) for line in lines if SIGN.search(line)]
    assert [len(row) for row in rows] == [1, 2, 3, 4, 5, 6, 7]
    starts = [row[0].start() for row in rows]
    assert starts == sorted(set(starts), reverse=True)


@pytest.mark.parametrize("width", [40, 80])
def test_only_the_marked_twin_has_a_star(width):
    spread, game = played("forty-thieves")
    card = game.tables[0].piles[0][0]
    text = lay_out(spread, game.tables[0], EN, marked={card}, width=width).plain
    assert re.findall(r"(\w+.)\*", text) == [CardDrawer(EN).sign(card)]


@pytest.mark.parametrize("width", [40, 80])
def test_the_stock_shows_its_count(width):
    spread, game = played("klondike")
    assert "24" in lay_out(spread, game.tables[0], EN, width=width).plain


@pytest.mark.parametrize("width", [40, 80])
def test_medici_shows_its_row_in_order_and_every_fold(width):
    spread, game = played("medici", most=100)
    dealt = pictures(spread, game, EN, width=width)[0][1].plain
    assert SIGN.findall(dealt) == [CardDrawer(EN).sign(card) for card in game.deck]
    folds = sum(move.verb == "fold" for move in game.moves)
    assert sum(map(int, re.findall(r"←(\d+)", dealt))) == folds > 0


@pytest.mark.parametrize("width", [40, 80])
def test_royal_marriage_shows_what_each_card_sent_away_and_what_parts_the_two(width):
    spread, game = played("royal-marriage", seed=4, most=200)
    dealt, ended = (picture.plain for _, picture in pictures(spread, game, EN, width=width))
    shown = SIGN.findall(dealt)
    assert (shown[0], shown[-1], len(set(shown))) == ("Q♥", "K♥", 52)
    assert sum(map(int, re.findall(r"←(\d+)", dealt))) == 50 - game.left
    assert SIGN.findall(ended) == ["Q♥", "10♥", "J♦", "5♦", "Q♣", "Q♠", "K♠", "K♥"]


@pytest.mark.parametrize("width", [40, 80])
def test_the_omen_has_a_line_to_each_round(width):
    spread, game = played("four-pile-omen", seed=15)
    lines = pictures(spread, game, EN, width=width)[1][1].plain.splitlines()
    laid = [game.deck[:4], *(move.cards for move in game.moves)]
    assert len(laid) > 10
    assert [SIGN.findall(line) for line in lines[: len(laid)]] == [
        [CardDrawer(EN).sign(card) for card in cards] for cards in laid
    ]


@pytest.mark.parametrize("width", [40, 80])
def test_the_roll_call_shows_the_cards_that_answered(width):
    spread, game = played("roll-call", most=200)
    dealt, ended = (picture.plain for _, picture in pictures(spread, game, EN, width=width))
    assert SIGN.findall(dealt) == [CardDrawer(EN).sign(card) for card in game.deck]
    assert signs(ended) == Counter(CardDrawer(EN).sign(m.cards[0]) for m in game.moves if m.hit)
    assert re.findall(r"pass (\d)", ended) == ["1", "2", "3"]


@pytest.mark.parametrize("width", [40, 80])
def test_a_cleared_table_shows_the_order_in_which_the_cards_left(width):
    spread = own("easy", {"table": {"count": 52, "deal": 1}})
    game = at_random(spread)
    ended = pictures(spread, game, EN, width=width)[1][1].plain
    assert game.came_out
    assert SIGN.findall(ended) == [
        CardDrawer(EN).sign(card) for m in game.moves for card in m.cards
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "ascii"])
@pytest.mark.parametrize("words", [EN, RU], ids=["en", "ru"])
def test_only_tiles_that_match_share_a_sign(words, encoding):
    kinds = {}
    for tile in TILES:
        kind = tile.suit if tile.suit in ("flower", "season") else tile
        assert kinds.setdefault(CardDrawer(words, encoding=encoding).sign(tile), kind) == kind


@pytest.mark.parametrize("ascii", [False, True])
def test_just_the_free_tiles_are_in_brackets(ascii):
    spread, game = played("mahjong")
    drawer = CardDrawer(EN, encoding="ascii" if ascii else "utf-8")
    for table in game.tables[::10]:
        free = [pile.cards[-1] for pile in scene_of(spread, table).piles if pile.free]
        text = lay_out(spread, table, EN, width=78, ascii=ascii).plain.split("[ ] free")[0]
        assert sorted(re.findall(r"\[ ?(.+?)\]", text)) == sorted(map(drawer.sign, free))
        assert len(text.rstrip().splitlines()) <= 16


def test_russian_cards_have_russian_ranks():
    spread, game = played("handkerchief")
    text = lay_out(spread, game.tables[0], RU).plain
    assert "Д♥" in text
    assert "Q" not in text
