"""What every view says around a reading: the facts, the caution, the subject, and the command."""

import errno
import io
import shlex
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import pytest
import yaml

from divination.cards.card import BY_CODE
from divination.game.record import Crossroads
from divination.game.transcript import replayed
from divination.reading.result import Notable, Paragraph
from divination.rules.referee import Referee
from divination.views import html, markdown, svg
from divination.views.captions import outcome
from divination.views.json import deal_json
from divination.views.moves import missed_move, told
from divination.views.plain import linear
from divination.views.replay_command import command
from divination.views.safe import console
from divination.views.terminal.reading import show
from tests.screens import EN, RU, played, reading_of, shown

READING = reading_of(*played("handkerchief"))
VIEWS = {
    "terminal": shown,
    "plain": linear,
    "markdown": markdown.page,
    "html": html.page,
    "svg": lambda *both: " ".join(ElementTree.fromstring(svg.picture(*both)).itertext()),
}
every_view = pytest.mark.parametrize("view", VIEWS)


def text(view, reading, words=EN):
    return " ".join(VIEWS[view](reading, words).split())


@cache
def forked(name):
    """A game with a crossroads at its fourth move, whose line is another legal move."""
    spread, game = played(name)
    other = next(each for each in Referee(spread).legal(game.tables[3]) if each != game.moves[3])
    return spread, replace(game, crossroads=Crossroads(3, (other,)))


@every_view
def test_the_factual_line_has_the_count_the_facts_and_the_better_move(view):
    spread, game = forked("handkerchief")
    first, second = map(EN.card, game.crossroads.line[0].cards)
    assert (
        f"{game.left} cards left after {len(game.moves)} moves. One in four. "
        f"The better play at move 4: the {first} and {second} leave the table."
    ) in text(view, reading_of(spread, game, facts="One in four."))


def test_a_better_move_of_tiles_says_where_they_lie():
    spread, game = forked("mahjong")
    _, *piles = game.crossroads.line[0].step
    better = deal_json(game, spread)["better"]
    assert (better["at"], better["move"]["places"]) == (3, [f"table{at + 1}" for at in piles])
    said = missed_move(spread, game, EN)
    assert all(f"layer {spread.piles[at].place.z + 1}, row" in said for at in piles)
    assert missed_move(*played("mahjong"), EN) == ""


@pytest.mark.parametrize(
    ("ended", "most", "english", "russian"),
    [
        ("stopped", 1, "The game was stopped after 1 move, with 50", "остановлена после 1 хода"),
        ("time", 0, "Time ran out before any move, with 52", "Время вышло до первого хода"),
    ],
)
def test_a_game_cut_short_is_not_said_to_have_failed(ended, most, english, russian):
    spread, game = played("handkerchief", most=most)
    assert outcome(spread, replace(game, ended=ended), EN) == f"{english} cards left."
    assert russian in outcome(spread, replace(game, ended=ended), RU)


def test_a_discard_is_told_with_the_two_cards_that_caused_it():
    spread, game = played("royal-marriage", seed=4, most=200)
    assert told(spread, game, EN)[3] == (
        "The Seven of Clubs and Jack of Clubs leave from between the Queen of Hearts"
        " and the Two of Hearts."
    )
    assert told(spread, game, RU)[3].endswith("между дамой червей и двойкой червей.")
    assert "6 cards left between the two" in outcome(spread, game, EN)


@every_view
def test_a_caution_comes_first_even_if_it_was_saved_last(view):
    paragraphs = (Paragraph("answer", "Nearly so."), Paragraph("caution", "Ask a doctor."))
    said = text(view, replace(READING, paragraphs=paragraphs))
    assert said.rindex("Ask a doctor.") < said.rindex("Nearly so.")


@every_view
def test_a_question_that_got_no_cards_still_gets_its_words(view):
    care = (Paragraph("care", "Please talk to someone."),)
    reading = replace(READING, answer=None, deals=(), notable=(), seed=None, paragraphs=care)
    assert "Please talk to someone." in text(view, reading)


@every_view
def test_the_subject_and_their_card_are_named(view):
    king = BY_CODE["KS"]
    reading = replace(READING, subject="job-search", them=king)
    said = text(view, replace(reading, notable=(Notable(king, "significator"),))).lower()
    assert "topic: finding work" in said
    assert "their card" in said and "your card" not in said


@pytest.mark.parametrize("word", ["lorem", "словом"])
def test_the_longest_reading_stays_within_a_screen_above_the_prompt(word):
    paragraphs = [Paragraph("caution", " ".join([word] * 20))]
    paragraphs += [Paragraph("card", " ".join([word] * 34))] * 5
    lines = shown(replace(READING, paragraphs=tuple(paragraphs))).splitlines()
    assert " ".join(lines[-23:]).count(word) == 190


def test_brief_has_the_facts_and_the_reading_and_no_layout(capsys):
    show(READING, EN, console(), brief=True)
    for said in (capsys.readouterr().out, linear(READING, EN, brief=True)):
        assert "cards left" in said and "It came near." in said
        assert len(said.splitlines()) < 15


def test_the_command_plays_a_persons_game_again():
    spread, game = played("klondike")
    game = replace(game, by="hand", ended="stopped", undos=2)
    argv = shlex.split(command(reading_of(spread, game, subject="study", them=BY_CODE["JD"])))
    flags = dict(zip(argv[3::2], argv[4::2], strict=True))
    assert (argv[1], flags["--subject"], flags["--them"]) == ("play", "study", "JD")
    session, ended = replayed(spread, spread.shuffle(int(flags["--seed"])), flags["--replay"])
    assert (tuple(session.moves), session.undos, ended) == (game.moves, 2, "stopped")


def front_matter(page):
    return page.split("\n---\n")[0]


@pytest.mark.parametrize(("seed", "kept"), [(2**53, 2**53), (2**53 + 1, "9007199254740993")])
def test_the_front_matter_keeps_a_large_seed_whole(seed, kept):
    page = markdown.page(replace(READING, seed=seed, subject="study"), EN)
    fields = yaml.safe_load(front_matter(page))
    assert (fields["seed"], fields["tags"]) == (kept, ["divination", "work", "study"])


@pytest.mark.parametrize("question", ["[[Anna]]", "[Anna](anna.md)", "Is [[Anna]] [[[well]]]?"])
def test_a_question_is_no_link_in_the_front_matter(question):
    front = front_matter(markdown.page(replace(READING, question=question), EN))
    value = yaml.safe_load(front)["question"]
    assert "[[" not in front and not value.startswith("[")
    assert value.replace("\u2060", "") == question


def test_a_page_of_the_first_release_gains_todays_front_matter():
    old = '---\ndate: 2026-03-21\nquestion: "[[A]]"\nseed: 7\ntopic: love\n---\n\n# A\n\n---\n'
    new = markdown.with_front_matter(old, id=3)
    assert new.endswith("\n---\n\n# A\n\n---\n") and "[[" not in new
    assert {"id": 3, "subject": "love"}.items() <= yaml.safe_load(front_matter(new)).items()
    assert markdown.with_front_matter(new) == new


@pytest.mark.parametrize("columns", ["0", "00", "²", "1"])
def test_a_senseless_width_still_shows_the_reading(columns, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", columns)
    show(READING, EN, console())
    assert "Almost." in capsys.readouterr().out


def test_windows_error_for_a_closed_pipe_silences_the_console(tmp_path):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    screen = console()
    with Closed((tmp_path / "pipe").open("wb")) as screen.file:
        screen.print("lost")
    assert screen.quiet
