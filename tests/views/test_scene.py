"""The scene that every view draws, and the terminal table that a person plays on."""

import pytest
from rich.cells import cell_len, set_cell_size

from divination.game.session import Session
from divination.rules.catalogue import bundled_catalogue
from divination.views.plain import table_in_words
from divination.views.scene import Spot, dealing, frames, game_frames, scene_of
from divination.views.terminal.cards import CardDrawer
from divination.views.terminal.table import draw_scene
from tests.screens import EN, played

IDS = [spread.id for spread in bundled_catalogue()]


def scene(name, at=-1):
    spread, game = played(name)
    return scene_of(spread, game.tables[at])


@pytest.mark.parametrize("name", ["russian", "klondike", "spider", "mahjong"])
def test_deals_that_differ_only_face_down_make_the_same_scene(name):
    spread, game = played(name)
    table = game.tables[0]
    down = sorted(table.down)
    other = dict(zip(down, down[7:] + down[:7], strict=True))
    swapped = tuple(tuple(other.get(card, card) for card in pile) for pile in table.piles)
    assert scene_of(spread, table._replace(piles=swapped), down) == scene_of(spread, table)


def test_a_line_from_the_middle_gives_the_games_own_frames():
    spread, game = played("klondike")
    whole = list(game_frames(spread, game))
    assert [frame.after.groups for frame in whole] == [
        scene_of(spread, table).groups for table in game.tables[1:]
    ]
    assert list(frames(spread, game.tables[9], game.moves[9:], 10)) == whole[9:]


def test_the_deal_lays_one_card_at_a_time():
    scenes = dealing(*played("russian"))
    assert [sum(len(pile.cards) for pile in each.piles) for each in scenes] == [*range(1, 53)]


@pytest.mark.parametrize(("width", "height"), [(80, 19), (40, 12)])
@pytest.mark.parametrize("name", IDS)
def test_every_free_card_is_where_its_rectangle_says(name, width, height):
    drawing = draw_scene(table := scene(name), EN, width, height)
    lines = drawing.text.plain.split("\n")
    assert max(map(cell_len, lines), default=0) <= width
    assert width < 80 or drawing.height <= height
    for pile in table.piles:
        if pile.free:
            rect = drawing.cards[spot := Spot(pile.at, len(pile.cards) - 1)]
            cells = [set_cell_size(line, rect.right) for line in lines[rect.y : rect.bottom]]
            shown = "".join(line[len(set_cell_size(line, rect.x)) :] for line in cells)
            assert CardDrawer(EN).sign(pile.cards[-1]) in shown
            assert drawing.spot_at(rect.x + 1, rect.y) == spot
            assert drawing.piles[pile.at].contains(rect.x, rect.y)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize("size", range(4))
@pytest.mark.parametrize("name", ["klondike", "pyramid", "three-of-a-kind", "mahjong"])
def test_each_highlight_shows_without_colour(name, size, encoding):
    table = scene(name, 0)
    spot = list(draw_scene(table, EN, size=size).cards)[-1]
    looks = [{}, {"cursor": spot}, {"selected": [spot]}, {"targets": [spot]}]
    drawn = [draw_scene(table, EN, size=size, encoding=encoding, **look) for look in looks]
    assert len({each.text.plain for each in drawn}) == len(looks)


def test_a_table_too_tall_keeps_every_face_unless_it_may_be_cut():
    table = scene("russian")
    faces = sum(card is not None for pile in table.groups[0].piles for card in pile.cards)
    assert len(draw_scene(table, EN, 80, 6).cards) >= faces
    assert draw_scene(table, EN, 80, 6, cut=True).height == 6


def test_one_table_in_words():
    assert "Stock: 24 face down." in table_in_words(scene("klondike", 0), EN)


def test_a_draw_of_three_shows_all_three_and_moves_nothing_else():
    spread = bundled_catalogue().find("klondike-three")
    session = Session(spread, spread.shuffle(1))
    before = draw_scene(scene_of(spread, session.table), EN)
    drawn = session.apply(next(move for move in session.legal() if move.verb == "draw").step).cards
    after = draw_scene(table := scene_of(spread, session.table), EN)
    assert all(CardDrawer(EN).sign(card) in after.text.plain for card in drawn)
    assert all(EN.card(card) in " ".join(table_in_words(table, EN)) for card in drawn)
    assert [at for at in after.piles if after.piles[at] != before.piles[at]] == [8]
