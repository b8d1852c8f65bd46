"""The full-screen table, by keys and by the mouse."""

import threading

import pytest

from divination.play.clock import Clock
from divination.play.hand_game import HandGame
from divination.play.table.cursor import DIRECTIONS
from divination.views.scene import Spot
from tests.play.games import asynchronous, begun, recorded, seated
from tests.play.test_lines import KLONDIKE, PYRAMID
from tests.screens import RU, own

SEVEN, BLACK_EIGHT, RED_EIGHT, ACE = Spot(1, 1), Spot(3, 3), Spot(4, 4), Spot(0, 0)


def made(seat):
    return [f"{move.cards[0]} {move.target or move.verb}" for move in seat.game.session.moves]


@asynchronous
async def test_the_keyboard_alone():
    async with seated(begun("klondike", KLONDIKE), question="[b]Will it?\x1b[2J") as seat:
        assert "Klondike  [b]Will it?[2J" in seat.text
        await seat.press("down", "right", "enter")
        assert (seat.state.selection.chosen, seat.state.cursor) == ([SEVEN], Spot(2, 2))
        assert (seat.text.count("╔"), seat.text.count("┏")) == (1, 2)
        await seat.press("right", "right", "enter")
        assert "The 7♥ cannot go on the 8♦: it must be one rank lower" in seat.text
        await seat.press("2", "4", "1", "space", "d", "space")
        assert made(seat) == ["7H table4", "AH home1", "2H draw", "2H home1"]
        await seat.press("г")  # u, on a Russian layout
        assert "Taken back: move the 2♥" in seat.text
        await seat.press("question_mark")
        assert "Undo a move" in seat.text and "only a king fills a space" in seat.text
        await seat.press("x", "s", "n", "ctrl+c")
    assert (len(made(seat)), seat.game.ended) == (3, None)


@asynchronous
async def test_the_mouse_alone():
    async with seated(begun("klondike", KLONDIKE)) as seat:

        async def use(action, spot, **how):
            await getattr(seat.pilot, action)(offset=seat.offset(spot), **how)
            await seat.settled()

        await use("click", SEVEN)
        await use("click", RED_EIGHT)
        assert "cannot go on" in seat.text
        await use("click", SEVEN)
        await use("mouse_down", SEVEN)
        await use("mouse_up", BLACK_EIGHT)
        await use("click", ACE, times=2)
        await use("click", Spot(7, 23))
        await use("click", Spot(8, 0), button=3)
        assert made(seat) == ["7H table4", "AH home1", "2H draw", "2H home1"]
        await seat.pilot.click(offset=(seat.text.splitlines()[-1].index("undo"), 23))
        await seat.settled()
        assert len(made(seat)) == 3


@asynchronous
async def test_a_king_leaves_at_once_and_a_covered_card_says_why_it_cannot():
    async with seated(begun("pyramid", PYRAMID), RU) as seat:
        for pile in (15, 21):
            await seat.pilot.click(offset=seat.offset(Spot(pile, 0)))
            await seat.settled()
            assert pile == 21 or "7♠ не взять: сверху лежат К♦ и 6♣." in seat.text
        assert made(seat) == ["KD remove"]


@pytest.mark.parametrize("name", ["pyramid", "three-of-a-kind", "spider", "freecell", "mahjong"])
@asynchronous
async def test_it_fits_the_window_and_the_arrows_reach_every_free_card(name):
    async with seated(game := begun(name)) as seat:
        stops, reached, fresh = seat.screen.view.stops, set(), [seat.state.cursor]
        assert seat.screen.view.board.max_scroll_y == 0
        while fresh:
            reached.add(cursor := fresh.pop())
            fresh += {stops.moved(cursor, way, by_card=True) for way in DIRECTIONS} - reached
        free = range(len(game.spread.piles))
        free = [at for at in free if game.session.referee.is_free(game.session.table, at)]
        assert reached >= {*map(game.choices.top, free)}


@asynchronous
async def test_a_tall_game_scrolls_to_the_cursor_and_follows_a_resize():
    spread = own("tall", {"table": {"count": 2, "deal": 26}})
    async with seated(game := begun(spread)) as seat:
        await seat.pilot.pause()
        assert seat.screen.view.board.scroll_y > 0 and ">" in seat.text.replace("<", ">")
        await seat.press("pageup")
        assert "▼" in seat.text and "▲" not in seat.text
        await seat.pilot.resize_terminal(100, 40)
        await seat.settled()
        assert seat.screen.view.board.max_scroll_y == 0
        signs = [seat.screen.wording.words.card(card) for card in game.session.deck]
        assert all(sign in seat.text for sign in signs)
        await seat.pilot.resize_terminal(8, 3)
        await seat.press("right", "enter", "h")


@asynchronous
async def test_keys_are_answered_while_it_thinks_and_a_stale_hint_is_dropped(monkeypatch):
    go_on, plan = threading.Event(), HandGame.plan
    monkeypatch.setattr(HandGame, "plan", lambda *given: go_on.wait(20) and plan(*given))
    async with seated(game := begun("golf")) as seat:
        await seat.pilot.press("h")
        assert "Thinking" in seat.text
        await seat.pilot.press("d")
        assert "1 move" in seat.text
        go_on.set()
        await seat.settled()
        assert game.session.hints == 0
        await seat.press("h")
        await seat.press("enter")
        assert (game.session.hints, len(game.session.moves)) == (1, 2)


@asynchronous
async def test_a_hinted_card_may_still_go_elsewhere(monkeypatch):
    async with seated(game := begun("klondike", KLONDIKE)) as seat:
        monkeypatch.setattr(game, "plan", lambda position: [(1, 1, 2, 1)])
        await seat.press("h")
        assert seat.state.selection.targets == [Spot(2, 2)]
        await seat.press("4")
        assert made(seat) == ["7H table4"]


@asynchronous
async def test_finishing_is_offered():
    record = recorded("freecell")
    game = begun("freecell", record.deck, [move.step for move in record.moves[:-5]])
    async with seated(game) as seat:
        assert "Press f to finish" in seat.text
        await seat.press("f", "escape")
        assert "The patience has come out!" in seat.text
    assert (game.ended, game.session.by) == ("out", "both")


@asynchronous
async def test_the_clock_shows_and_ends_the_game():
    now = [0]
    async with seated(game := begun("golf", clock=Clock(300, now=lambda: now[0]))) as seat:
        assert "5:00" in seat.text
        now[0] = 300
        await seat.pilot.pause(0.3)
        await seat.press("d")
        assert "0:00" in seat.text and "The time is up." in seat.text
    assert (game.ended, game.session.moves) == ("time", [])
