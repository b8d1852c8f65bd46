import os
import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from benchmarks import screenshot
from divination.cards.card import from_codes
from divination.game.judge import recorded
from divination.game.session import Session
from divination.reading.result import Paragraph
from divination.rules.catalogue import bundled_catalogue
from divination.views.captions import outcome
from divination.views.moves import told
from divination.views.plain import linear
from divination.views.safe import printable, spelled
from divination.views.terminal.cards import CardDrawer
from tests.screens import EN, RU, played, reading_of, shown

IDS = [spread.id for spread in bundled_catalogue()]
READING = reading_of(*played("handkerchief"))


def keys(tree, path=()):
    if not isinstance(tree, dict):
        return {path}
    return {key for name, branch in tree.items() for key in keys(branch, (*path, name))}


def test_both_languages_have_the_same_labels():
    assert keys(RU.get("labels")) == keys(EN.get("labels"))


def test_the_parts_come_in_order():
    text = shown(READING)
    parts = ["Will it work", "The Handkerchief · topic: work · seed 1", "As dealt", "How it ended"]
    parts += [f"{READING.deals[0].left} cards left", "* opening", "The reading", "Almost."]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_the_stress_is_bold():
    assert "\x1b[1mAlmost.\x1b[0m It came near." in shown(READING, colour="256")


def test_earlier_tries_get_a_line_each():
    _, first = played("handkerchief", seed=2)
    reading = replace(READING, deals=(first, *READING.deals), tries=3, seed=None)
    for text in (shown(reading), linear(reading, EN)):
        assert f"Try 1. It did not come out: {first.left} cards left" in text
        assert "try 2 of 3" in text.lower()
        assert "seed" not in text.lower()


def test_what_is_left_is_called_by_its_name():
    spread, game = played("medici", most=100)
    assert f"{game.left + 2} piles left ({game.left} too many)" in outcome(spread, game, EN)
    assert "tiles left" in outcome(*played("mahjong"), EN)
    spread, game = played("spider")
    assert outcome(spread, game, EN).endswith(f"Score: {game.score}.")


def test_no_cards_means_only_the_kind_words():
    care = (Paragraph("care", "Please talk to someone."),)
    reading = replace(READING, answer=None, deals=(), notable=(), seed=None, paragraphs=care)
    assert shown(reading).strip() == linear(reading, EN) == "Please talk to someone."


@pytest.mark.parametrize("question", ["[bold]to be[/] [or not] :heart:", "{{ 7 * 7 }} \\[x]"])
def test_a_question_is_shown_as_typed(question):
    assert question in shown(replace(READING, question=question))


def test_a_question_cannot_drive_the_terminal():
    reading = replace(READING, question="a\x1b[2J\x9b\x07b\u202ec\r\nd\udc80")
    for text in (shown(reading), linear(reading, EN)):
        assert "a[2Jbc d\ufffd" in text


def test_joiners_are_left_alone():
    assert printable("می\u200cشود 👩\u200d💻") == "می\u200cشود 👩\u200d💻"


@pytest.mark.parametrize("letter", ["ж", "猫"])
def test_a_long_word_is_wrapped_whole(letter):
    text = shown(replace(READING, question=letter * 2000), width=40)
    assert text.count(letter) == 2000
    assert max(map(cell_len, text.splitlines())) <= 40


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp1251", "cp437"])
def test_russian_survives_any_encoding(encoding):
    text = shown(replace(READING, question="Ждать ли щедрости " * 9), RU, 40, encoding)
    assert "?" not in text
    assert ("Ждать ли щедрости" if encoding == "cp1251" else "Zhdat' li shchedrosti") in text
    assert ("Дч" if encoding == "cp1251" else "QH") in text
    assert max(map(len, text.splitlines())) <= 40


def test_only_what_an_encoding_lacks_is_respelled():
    assert spelled("café — Q♥ 猫", "cp1252") == "café — QH ?"
    assert spelled("café — Q♥ 猫", "ascii") == "cafe - QH ?"


def run(code, **options):
    command = [sys.executable, "-c", f"from divination.views.safe import console\n{code}"]
    return subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, **options)


def test_the_console_is_literal_and_never_fails_to_encode():
    done = run(r"console().print('[b]\u0414\u0430 :heart: \u2665')", capture_output=True)
    assert done.stdout.strip() == b"[b]Da :heart: H"


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe_does_not_stop_the_program():
    reader, writer = os.pipe()
    os.close(reader)
    code = "console().print('x'); console(stderr=True).print('went on')"
    done = run(code, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"went on\n")


@pytest.mark.parametrize("name", IDS)
def test_linear_text_has_no_art_and_names_no_hidden_card(name):
    spread, game = played(name)
    text = linear(reading_of(spread, game), EN)
    assert re.fullmatch(r"[A-Za-z0-9\n .,:?()-]+", text)
    seen = {card.face for table in game.tables for card in set(game.deck) - table.down}
    assert not [card for card in game.deck if card.face not in seen and EN.card(card) in text]
    first = game.tables[0]
    tops = [pile[-1] for pile in first.piles if pile and pile[-1] not in first.down]
    assert all(EN.card(card) in text for card in tops)
    assert not re.search(
        "[A-Za-z]", linear(reading_of(spread, game, question="", paragraphs=()), RU)
    )


def test_linear_text_gives_a_column_from_the_bottom():
    spread, game = played("russian")
    names = ", ".join(map(EN.card, game.tables[0].piles[3][3:]))
    assert f"\nColumn 4: 3 face down, {names}.\n" in linear(reading_of(spread, game), EN)


@pytest.mark.parametrize("name", IDS)
def test_every_move_is_told_with_its_card(name):
    spread, game = played(name)
    for words, case in ((EN, "nom"), (RU, "acc")):
        for move, line in zip(game.moves, told(spread, game, words), strict=True):
            assert all(words.card(card, case) in line for card in move.cards[:1])
            assert re.fullmatch(r"\S+( \S+)+\.", line)


def test_a_move_tells_where_from_where_to_and_what_turned_up():
    spread = bundled_catalogue().find("klondike")
    first = from_codes(["KS", "AD", "2C", "3C", "4C", "5C", "6C", "QH"])
    deck = first + tuple(card for card in spread.cards if card not in first)
    game = recorded(Session(spread, deck, [(1, 1, 0, 1), (0, 1, 9, 1), (1, 0, 1, 2)]))
    assert told(spread, game, EN) == [
        "The Queen of Hearts moves from column 2 onto the King of Spades in column 1."
        " The Ace of Diamonds turns up.",
        "The Ace of Diamonds moves from column 2 to home 1.",
        "The King of Spades moves from column 1 to column 2, carrying 1 more.",
    ]
    assert told(spread, game, RU) == [
        "Кладём даму червей из столбца 2 на короля пик в столбце 1. Открываем туза бубён.",
        "Переносим туза бубён из столбца 2 в дом 1.",
        "Переносим короля пик из столбца 1 в столбец 2, а следом ещё 1 карту.",
    ]


def test_the_screenshot_holds_every_card_and_needs_nothing_from_outside():
    picture = screenshot.svg(screenshot.printed(replace(READING, question="<a> & b")))
    letters = "".join(ElementTree.fromstring(picture).itertext())
    assert "<a>&b" in letters
    assert all(CardDrawer(EN).sign(card) in letters for card in READING.spread.cards)
    assert not re.search(r"href|url\(|@import", picture)
