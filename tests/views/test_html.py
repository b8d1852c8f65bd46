"""The HTML page, in a real Chromium where there is one."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from divination.game.auto import play
from divination.game.judge import judge
from divination.game.session import Session
from divination.reading.result import Paragraph
from divination.rules.catalogue import bundled_catalogue
from divination.views import html
from divination.views.moves import missed_move, told
from divination.views.scene import scene_of
from tests.screens import EN, RU, played, reading_of

SPREADS = list(bundled_catalogue())
PARTS = ("caution", "answer", "for", "against", "close")
LONGEST = tuple(Paragraph(part, "Seven short words are said once more. " * 5) for part in PARTS)
ON_BOARD = "[...document.querySelectorAll('#cards use')].map(use => use.getAttribute('href'))"


@cache
def lost():
    """A handkerchief that could have come out."""
    spread = bundled_catalogue().find("handkerchief")
    games = (play(spread, spread.shuffle(seed)) for seed in count())
    spoilt_games = (spoilt(spread, game.deck, game.solution) for game in games if game.solution)
    return reading_of(spread, next(filter(None, spoilt_games)), paragraphs=LONGEST)


def spoilt(spread, deck, way):
    """The way followed for three moves, and then whatever comes first."""
    session = Session(spread, deck, [move.step for move in way[:3]])
    while legal := session.legal():
        session.apply(legal[0].step)
    game = judge(session)
    return game if game.crossroads else None


def showing(spread, table):
    """The drawings of a table whose piles are all spread out."""
    cards = (card for pile in scene_of(spread, table).piles for card in pile.cards)
    return Counter(f"#face-{card}" if card else "#back" for card in cards)


@pytest.mark.parametrize("spread", SPREADS, ids=lambda spread: spread.id)
def test_a_page_is_small_and_whole_and_holds_no_card_that_stayed_hidden(spread):
    _, game = played(spread.id, most=120 if spread.declared.principal else 12)
    page = html.page(reading_of(spread, game, notable=()), RU)
    assert len(page.encode()) < 300_000
    ids = re.findall(r' id="([\w-]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', page)) <= set(ids)
    seen = {str(card) for table in game.tables for card in set(game.deck) - table.down}
    assert set(re.findall(r"face-(\w+)", page)) <= seen
    if data := re.search(r'id="frames">(.*?)</script>', page):
        frames = json.loads(data[1])["lines"][0]["frames"]
        width, height = map(int, re.search(r'id="board" viewBox="0 0 (\d+) (\d+)', page).groups())
        laid = [card for frame in frames for _, *cards in frame["piles"].values() for card in cards]
        assert len(frames) == len(game.moves) + 1
        assert all(0 <= x <= width - 56 and 0 <= y <= height - 72 for _, x, y in laid)


def test_no_path_of_the_users_machine_is_in_the_page():
    page = html.page(reading_of(*played("golf")), EN, options=["--spreads", "/home/anna/my.yaml"])
    assert "anna" not in page and "--spreads PATH" in page


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    with api.sync_playwright() as playwright:
        try:
            yield playwright.chromium.launch(executable_path=path)
        except api.Error:
            if path:
                raise
            pytest.skip("there is no Chromium")


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a reading's page, which may fetch nothing and throw nothing."""
    tabs, faults = [], []

    def open_page(reading, notes=(), **context):
        path = tmp_path / "reading.html"
        path.write_text(html.page(reading, EN, notes=notes), encoding="utf-8")
        tabs.append(tab := browser.new_page(**{"reduced_motion": "reduce"} | context))
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        tab.goto(path.as_uri())
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
    assert not faults


def test_the_keyboard_steps_through_the_game_that_was_played(opened):
    spread, game = played("russian")
    tab = opened(reading_of(spread, game))
    assert Counter(tab.evaluate(ON_BOARD)) == showing(spread, game.tables[0])
    for key in ("Tab", "Tab", "Tab", "Enter", "ArrowRight", "Tab", "ArrowRight", "ArrowLeft"):
        tab.keyboard.press(key)
    assert tab.inner_text("#position") == f"Move 2 of {len(game.moves)}"
    assert tab.inner_text("#move") == told(spread, game, EN)[1]
    assert Counter(tab.evaluate(ON_BOARD)) == showing(spread, game.tables[2])
    assert tab.evaluate("document.getAnimations().length") == 0


def test_play_runs_on_until_it_is_paused(opened):
    tab = opened(lost(), reduced_motion="no-preference")
    tab.clock.install(time=0)
    tab.clock.pause_at(60)
    tab.get_by_role("button", name="Play", exact=True).click()
    tab.clock.run_for(2300)
    tab.get_by_role("button", name="Pause").click()
    tab.clock.run_for(5000)
    assert tab.get_by_role("slider").input_value() == "3"


def test_the_missed_way_starts_at_the_fork_and_clears_the_table(opened):
    spread, game = lost().spread, lost().deals[0]
    tab = opened(lost())
    tab.get_by_role("button", name="The way that was missed").click()
    assert tab.inner_text("#move") == missed_move(spread, game, EN)
    assert Counter(tab.evaluate(ON_BOARD)) == showing(spread, game.tables[game.crossroads.at])
    tab.get_by_role("slider").press("End")
    assert (tab.inner_text("#position"), tab.evaluate(ON_BOARD)) == ("Move 26 of 26", [])


def test_a_question_and_a_note_stay_text_and_fit_a_phone(opened):
    odd = "</title></script><img src=x onerror=alert(1)><!-- {{ 7 * 7 }} &amp;" + "w" * 200
    phone = {"viewport": {"width": 375, "height": 667}}
    tab = opened(replace(lost(), question=odd), notes=[("today", [odd])], **phone)
    assert tab.title() == tab.inner_text("h1") == tab.inner_text("article p:last-child") == odd
    assert tab.evaluate("document.documentElement.scrollWidth") == 375


def test_without_javascript_both_pictures_show_and_no_dead_controls(opened):
    tab = opened(lost(), java_script_enabled=False)
    assert tab.get_by_role("img", name="As dealt").is_visible()
    assert tab.get_by_role("img", name="How it ended").is_visible()
    assert not tab.locator("#slider").is_visible()


def test_a_dark_page_prints_on_white_on_at_most_two_sheets(opened):
    tab = opened(lost(), color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    assert tab.evaluate(background) == "rgb(19, 26, 23)"
    tab.emulate_media(media="print")
    assert tab.evaluate(background) == "rgb(255, 255, 255)"
    assert tab.get_by_role("img", name="As dealt").count() == 1
    assert len(re.findall(rb"/Type /Page\b", tab.pdf())) in (1, 2)
