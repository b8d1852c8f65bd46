"""The Markdown page, its export, and the JSON."""

import datetime
import json
import os
import random
import shlex
import subprocess
from dataclasses import replace
from functools import cache
from itertools import count

import pytest
import yaml
from markdown_it import MarkdownIt

from divination import export as exporting
from divination.cards.card import BY_CODE
from divination.cli.app import main
from divination.errors import BadInput, DivinationError
from divination.export import export
from divination.game.auto import play
from divination.language.words import Words
from divination.reading.consult import consult
from divination.reading.result import Paragraph
from divination.rules.catalogue import load_catalogue
from divination.rules.referee import Referee
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.views.json import deal_json, move_json, reading_json
from divination.views.markdown import OPEN_MOVES, escaped, page
from divination.views.moves import told
from divination.views.replay_command import command
from divination.views.safe import printable

WORDS = Words()
DAY = datetime.date(2026, 3, 2)
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
find = load_catalogue().find
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and pipes")

QUESTIONS = [
    "Will I pass?",
    "yes",
    "-",
    "--json",
    "- or -5?",
    'Is Anna\'s "plan" worth $5, `echo` or $(echo more)?! #',
    "Won't it?",
    "one\n---\nanswer: no\n```\n# two\n~~~",
    "<b>&amp;</b> [a](b) ![[c]] {{ 7 * 7 }} | \\",
    "\x1b[31m100%s \\n 'red'!\r\x85\u2028\u202e\tend",
    "Любит ли она меня: да 💘?",
]


@cache
def sample(spread="four-pile-omen", seed=3):
    return consult("Will I pass?", find(spread), seed=seed, date=DAY)


def parsed(text):
    front, body = text.removeprefix("---\n").split("\n---\n", 1)
    return yaml.safe_load(front), PARSER.parse(body)


def shown(inline):
    assert {token.type for token in inline.children} <= {"text", "code_inline"}
    return "".join(token.content for token in inline.children)


def fences(tokens):
    return [token for token in tokens if token.type == "fence"]


def test_any_text_is_escaped_into_a_paragraph_that_shows_it():
    pieces = [*"\\`*_[]()<>&#|~$^{}%=+-!:@./ \n1aя", "www.", "://", "&lt;", "1.", "    ", "---"]
    chance = random.Random(1)
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 9)))
        if text.strip():
            opening, inline, _ = PARSER.parse(escaped(text))
            assert opening.type == "paragraph_open", text
            assert shown(inline) == " ".join(text.split()), text


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("$x$ ==so== %%hid%% #tag ^id", r"\$x\$ \=\=so\=\= \%\%hid\%\% \#tag \^id"),
        ("[[note]]", r"\[\[note\]\]"),
        ("I :heart: @anna, me@example.org.", "I `:heart:` `@anna`, `me@example.org`."),
        (
            "www.example.org or http://example.org/a_b?",
            "`www.example.org` or `http://example.org/a_b`?",
        ),
        ("Awww...will he call? Awww.", "Awww...will he call? Awww."),
        ("On the www.? Or (www.), or www.", "On the `www.`? Or (`www.`), or `www.`"),
        ("Well: 50% by 10:30:15, 1.5 = it's so!", "Well: 50% by 10:30:15, 1.5 = it's so!"),
    ],
)
def test_what_github_and_obsidian_add_to_markdown_is_escaped_too(text, markdown):
    assert escaped(text) == markdown


@pytest.mark.parametrize("question", [*QUESTIONS, "long " * 399 + "one", "a\x00b\udc80"], ids=len)
def test_the_question_stays_text(question):
    text = page(replace(sample(), question=question), WORDS)
    front, tokens = parsed(text)
    assert front["question"] == question
    assert shown(tokens[1]) == " ".join(printable(question).split())
    assert [token.type for token in tokens] == [t.type for t in parsed(page(sample(), WORDS))[1]]
    assert all(letter in "\n\t" or letter.isprintable() for letter in text)


@pytest.mark.parametrize("answer", ["yes", "almost", "not-yet", "no"])
def test_the_front_matter_loads_with_the_right_types(answer):
    front, _ = parsed(page(replace(sample(), answer=answer), WORDS))
    expected = {"date": DAY, "spread": "four-pile-omen", "seed": 3, "answer": answer}
    assert expected.items() <= front.items()


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_page_holds_the_reading_both_layouts_and_the_command(lang):
    reading, words = consult("Will I pass?", find("four-pile-omen"), seed=3, lang=lang), Words(lang)
    _, tokens = parsed(page(reading, words))
    inlines = [token.children for token in tokens if token.type == "inline"]
    lines = ["".join(child.content for child in children) for children in inlines]
    assert all(paragraph.text in lines for paragraph in reading.paragraphs)
    bold = sum(child.type == "strong_open" for children in inlines for child in children)
    assert bold == sum(bool(paragraph.stress) for paragraph in reading.paragraphs)
    assert [fence.info for fence in fences(tokens)] == ["text", "text", "sh"]
    assert fences(tokens)[-1].content == command(reading) + "\n"
    assert set(told(reading.spread, reading.deals[-1], words)) <= set(lines)


def test_a_long_game_is_folded_away_whole():
    reading = sample("medici")
    moves = told(reading.spread, reading.deals[-1], WORDS)
    assert len(moves) > OPEN_MOVES
    [block] = [t.content for t in parsed(page(reading, WORDS))[1] if t.type == "html_block"]
    assert block.startswith("<details>") and block.endswith("</details>\n")
    assert all(f"\n{n}. {move}\n" in block for n, move in enumerate(moves, 1))


def test_a_game_without_a_move_says_so():
    spread = find("four-pile-omen")
    seed = next(seed for seed in count() if not play(spread, spread.shuffle(seed)).moves)
    assert WORDS.say("page.no_moves") in page(sample(seed=seed), WORDS)


def test_a_users_own_names_and_words_stay_text():
    odd = "*a* <i>b</i> [c](d)"
    spread = Spread("no", sample().spread.declared.model_copy(update={"name": odd}))
    paragraphs = (Paragraph("answer", f"1. {odd} then", odd),)
    text = page(replace(sample(), spread=spread, paragraphs=paragraphs), WORDS)
    assert parsed(text)[0]["spread"] == "no"
    html, plain = PARSER.render(text), "*a* &lt;i&gt;b&lt;/i&gt; [c](d)"
    assert f"· {plain} ·" in html
    assert f"<p>1. <strong>{plain}</strong> then</p>" in html


def asked(argv, capsys):
    assert argv[:2] == ["divination", "ask"]
    assert main(["ask", "--json", "--no-journal", *argv[2:]]) == 0
    return json.loads(capsys.readouterr().out)


@posix
@pytest.mark.parametrize("question", QUESTIONS, ids=len)
def test_the_command_asks_the_same_question_through_a_shell(question, capsys):
    reading = replace(sample(), question=question)
    line = fences(parsed(page(reading, WORDS))[1])[-1].content
    script = 'divination() { printf "%s\\0" divination "$@"; }\n' + line
    said = subprocess.run(["sh", "-c", script], capture_output=True, check=True).stdout
    again = asked(said.decode().split("\0")[:-1], capsys)
    assert (again["question"], again["deals"]) == (question, reading_json(reading)["deals"])


@pytest.mark.parametrize(
    "options",
    [
        {"tries": 4, "topic": "money", "me": BY_CODE["QH"], "lang": "ru", "seed": 2**64 - 1},
        {"deck": find("medici").shuffle(8)},
    ],
)
def test_the_command_carries_every_option(options, capsys):
    reading = consult("Will I pass?", find("medici"), **options)
    assert asked(shlex.split(command(reading)), capsys) == reading_json(reading)
    assert shlex.split(command(reading, ["--readings", "my words"]))[-2:] == [
        "--readings",
        "my words",
    ]


def test_export_links_the_picture_beside_the_page(tmp_path):
    path = tmp_path / "да (1) #2: 5%.md"
    assert export(sample(), WORDS, path, picture=True) == [path, path.with_suffix(".svg")]
    _, tokens = parsed(path.read_text(encoding="utf-8"))
    [image] = [child for t in tokens for child in t.children or () if child.type == "image"]
    assert image.attrs["src"] == "%D0%B4%D0%B0%20%281%29%20%232%3A%205%25.svg"


@pytest.mark.parametrize("taken", ["r.md", "r.svg"])
def test_export_writes_nothing_if_either_file_is_there_unless_forced(tmp_path, taken):
    (tmp_path / taken).write_text("mine")
    with pytest.raises(BadInput, match=f"{taken}.*--force"):
        export(sample(), WORDS, tmp_path / "r.md", picture=True)
    assert {path.name: path.read_text() for path in tmp_path.glob("*r.*")} == {taken: "mine"}
    export(sample(), WORDS, tmp_path / "r.md", picture=True, force=True)
    assert "Will I pass?" in (tmp_path / taken).read_text(encoding="utf-8")


@pytest.mark.parametrize("picture", [False, True])
@pytest.mark.parametrize(
    ("name", "cause"), [("a" * 300, "too long"), ("gone/r.md", "no folder")], ids=len
)
def test_a_failed_export_names_the_cause(tmp_path, name, cause, picture):
    with pytest.raises(DivinationError, match=cause) as failure:
        export(sample(), WORDS, tmp_path / name, force=True, picture=picture)
    assert not isinstance(failure.value, BadInput)


def test_a_page_that_cannot_be_written_leaves_no_picture(tmp_path, monkeypatch):
    def write(path, text, *, replace):
        if path.suffix == ".md":
            raise OSError(28, "No space left on device")
        path.touch()

    monkeypatch.setattr(exporting, "write_atomically", write)
    with pytest.raises(DivinationError, match="no space left"):
        export(sample(), WORDS, tmp_path / "r.md", picture=True)
    assert not (tmp_path / "r.svg").exists()


@posix
@pytest.mark.parametrize("name", ["r.SVG", "pipe"])
def test_a_picture_needs_a_place_of_its_own(tmp_path, name):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="picture"):
        export(sample(), WORDS, tmp_path / name, picture=True, force=True)


def test_a_question_that_got_no_cards_is_not_exported(tmp_path):
    reading = replace(sample(), answer=None, deals=(), notable=(), seed=None)
    assert export(reading, WORDS, tmp_path / "r.md") == []
    assert not (tmp_path / "r.md").exists()


def test_the_json_of_a_reading():
    data = json.loads(json.dumps(reading_json(sample())))
    assert set(data) == {
        *("format", "question", "spread", "seed", "lang", "topic", "answer", "deals", "notable"),
        *("text", "subject", "form", "care", "headline", "paragraphs", "options", "chosen"),
    }
    assert "\n\n".join(each["text"] for each in data["paragraphs"]) == data["text"]
    [game] = data["deals"]
    assert set(game) == {
        *("deck", "moves", "came_out", "left", "way", "solution", "by", "ended", "undos", "hints")
    }
    assert game["deck"] == list(map(str, sample().spread.shuffle(3)))
    assert game["moves"][0] == {
        "verb": "cover",
        "cards": game["deck"][4:][: len(game["moves"][0]["cards"])],
    }
    assert game["solution"] == (game["moves"] if game["came_out"] else None)
    assert deal_json(replace(sample().deals[0], score=0))["score"] == 0


def test_only_a_move_names_its_piles_and_only_a_call_its_rank():
    def first_move(name):
        spread = find(name)
        return move_json(Referee(spread).legal(deal(spread, spread.cards))[0])

    assert first_move("roll-call") == {"verb": "call", "cards": ["AC"], "called": "A", "hit": True}
    assert first_move("medici") == {"verb": "draw", "cards": ["6C"]}
    assert first_move("four-aces") == {
        "verb": "move",
        "cards": ["2C"],
        "from": "table1",
        "to": "home1",
    }
