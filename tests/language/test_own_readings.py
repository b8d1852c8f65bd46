"""A user's words: laid over ours, kept in the sandbox, and proofread."""

import re
from copy import deepcopy
from itertools import product
from pathlib import Path

import pytest

from divination.cards.card import CARDS
from divination.cli.app import main
from divination.files.faults import FaultyFile
from divination.files.paths import bundled
from divination.language.checks import check_folder, unused_lines
from divination.language.meanings import card_file
from divination.language.words import Words, languages, load_words
from divination.question.classifier import SUBJECTS, TOPIC_OF
from divination.reading.consult import consult
from divination.rules.catalogue import load_catalogue
from tests.told_games import games

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def folder(tmp_path):
    def folder(files):
        for name, text in files.items():
            path = tmp_path / "words" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "words"

    return folder


def faults_in(root):
    with pytest.raises(FaultyFile) as refusal:
        check_folder(root)
    return [(Path(file).name, line, cause) for file, line, cause in refusal.value.faults]


def test_our_own_words_pass():
    assert list(check_folder(bundled("readings"))) == languages()


def test_a_key_is_overridden_and_the_rest_falls_back(folder):
    own = folder({"en/cards/hearts.yaml": "qh:\n  Love: {held: Mine.}\n  work:\n"})
    ours, theirs = Words().get("cards/hearts"), deepcopy(Words("en", own).get("cards/hearts"))
    assert theirs["QH"].pop("love") == {"held": "Mine."}
    assert theirs == ours
    assert Words("ru", own).get("cards/hearts") == Words("ru").get("cards/hearts")


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_passage_for_a_topic_outranks_ours_in_every_subject_and_use(folder, subject):
    topic, files = TOPIC_OF[subject], {}
    for card in CARDS:
        name = f"en/{card_file(card)}.yaml"
        line = f"{card}: {{{topic}: {{freed: Freed {card}., held: Held {card}.}}}}\n"
        files[name] = files.get(name, "") + line
    words = Words("en", folder(files))
    for told, kind in product(games()[:8], (None, "stay")):
        reading = told.read(words, subject=subject, dilemma=kind)
        for each in reading.notable:
            assert re.search(f"(Freed|Held) {each.card}\\.", reading.text)


def test_a_line_with_no_place_is_noted_and_is_no_fault(folder):
    own = folder({"en/roles.yaml": "went: {home: got in}\nturn:\n  aside: [Also., And.]\n"})
    assert list(check_folder(own)) == ["en"]
    [(_, line, note)] = unused_lines(own)
    assert line == 3 and note.startswith("roles.turn.aside:")


def test_words_are_parsed_once_until_a_file_changes(folder):
    own = folder({"en/labels.yaml": "dealt: One"})
    assert load_words("en", own) is load_words("en", own)
    assert load_words("en", folder({"en/labels.yaml": "dealt: Two"})).say("labels.dealt") == "Two"


def test_one_text_stands_for_a_list_of_variants(folder):
    words = Words("en", folder({"EN/Chains.yml": "closing: So {{ event }}".encode("utf-16")}))
    assert words.say("chains.closing.0", event="it goes.") == "So it goes."
    assert not words.has("chains.closing.1") and not words.has("nowhere.at.all")


def test_a_new_language_falls_back_to_english(folder):
    own = folder({"de/labels.yaml": "dealt: Wie gelegt", "format.yaml": "version: 1"})
    words = Words("de", own)
    assert languages(own) == ["de", "en", "ru"]
    assert words.say("labels.dealt") == "Wie gelegt"
    assert words.say("labels.ended") == Words().say("labels.ended")


def test_a_languages_own_folder_may_be_given(folder):
    own = folder({"ru/labels.yaml": "dealt: Расклад"}) / "ru"
    assert Words("ru", own).say("labels.dealt") == "Расклад"


def test_our_translation_is_not_used_for_a_redefined_spread(folder):
    own = folder({
        "spreads.yaml": "spreads: {golf: {extends: golf, moves: {play: {fit: {rank: up}}}}}",
        "ru/spreads.yaml": "golf: {good_for: Для своих.}",
    })  # fmt: skip
    words, changed = Words("ru", own), load_catalogue(own / "spreads.yaml").find("golf")
    assert words.about(load_catalogue().find("golf"))["name"] == "Гольф"
    assert words.about(changed) == {
        "name": "Golf",
        "good_for": "Для своих.",
        "rules": "",
        "rulings": (),
    }


def test_a_users_spread_is_read_in_the_users_wording(folder):
    own = folder({
        "spreads.yaml": "spreads: {tea: {extends: four-pile-omen}}",
        "en/accounts.yaml": "spreads:\n  Tea:\n"
        + "".join(
            f"    {stage}: Leaves settled on {{{{ total.cards }}}}.\n"
            for stage in ("out", "stopped", "still")
        ),
    })  # fmt: skip
    spread = load_catalogue(own / "spreads.yaml").find("tea")
    assert list(check_folder(own)) == ["en"]
    reading = consult("Will it rain?", spread, seed=3, readings=own)
    assert "Leaves settled on fifty-two cards." in reading.text


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{{ cards.__class__ }}", "not allowed"),
        ("{{ cards['__class__'] }}", "unsafe"),
        ("{{ cards.append }}", "unsafe"),
        ("{{ lipsum }}", "undefined"),
        ("{{ range(10) }}", "Calls are not allowed"),
        ("{{ 9 ** 9 }}", "Powers are not allowed"),
        ("{{ 'x' * 99999999999 }}", "numbers only"),
        ("{{ '%99999999999d' % 1 }}", "numbers only"),
        ("{{ 'x' | center(99999999999) }}", "Unknown filter"),
        ("{% set a = 1 %}", "Assignments are not allowed"),
        ("{% macro a() %}{% endmacro %}", "Macros are not allowed"),
        ("{% include 'x' %}", "not allowed"),
        ("{% for a in cards %}{% for b in cards %}{% endfor %}{% endfor %}", "no loop inside"),
        ("{% for a in cards recursive %}{% endfor %}", "no loop inside"),
        ("{{ 'aaaa'" + " | replace('a', 'aaaaaaaa')" * 30 + " }}", "grows past the limit"),
        ("{% for a in cards %}" + "x" * 1000 + "{% endfor %}", "grows past the limit"),
        ("{{ " + "(" * 900 + "1" + ")" * 900 + " }}", "nested too deeply"),
        ("x" * 2001, "longer than the limit"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ crads }}", "'crads' is undefined"),
    ],
    ids=lambda text: text[:30],
)
def test_a_template_cannot_get_out_or_run_away(folder, template, words):
    own = folder({"en/labels.yaml": f'moves:\n  fold: "{template}"'})
    with pytest.raises(FaultyFile, match=rf"labels\.yaml:2: .*{words}"):
        Words("en", own).say("labels.moves.fold", cards=["Ace"] * 9)


def test_every_fault_is_listed_with_its_file_and_line(folder):
    labels = """\
delt: Laid
seed: "seed {{ sede }}"
ended: [one, two]
topic: |
  Fine so far,
  but {{ topic | uper }}
try: "{% if n %}"
reading: {{ unquoted }}
seed: again
"""
    own = folder({
        "en/labels.yaml": labels,
        "en/lables.yaml": "",
        "en/page.yaml": "months: [May]",
        "en/journal.yaml": "a: [\n",
        "en/roles.yaml": "wish:\n  also: ['{{ card.nmo }}', '{{ card }}']",
        "format.yaml": "version: 2",
    })  # fmt: skip
    expected = [
        ("journal.yaml", 2, "not valid YAML"),
        ("labels.yaml", 1, "Unknown key 'delt'. Did you mean 'dealt'?"),
        ("labels.yaml", 2, "Unknown variable 'sede'. Did you mean 'seed'?"),
        ("labels.yaml", 3, "Expected text, not a list"),
        ("labels.yaml", 6, "Unknown filter 'uper'. Did you mean 'upper'?"),
        ("labels.yaml", 7, "The template cannot be read"),
        ("labels.yaml", 8, "Put quotes round"),
        ("labels.yaml", 8, "Expected text"),
        ("labels.yaml", 9, "Duplicate key 'seed'"),
        ("lables.yaml", 0, "Did you mean 'labels'?"),
        ("page.yaml", 1, "a length of 12"),
        ("roles.yaml", 2, "no form 'nmo'. Did you mean 'nom'?"),
        ("roles.yaml", 2, "several forms"),
        ("format.yaml", 1, "newer than 1"),
    ]
    for (file, line, cause), (*place, words) in zip(faults_in(own), expected, strict=True):
        assert [file, line] == place and words in cause


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("labels.yaml", "dealt: x", "belongs in a language's folder"),
        ("english/labels.yaml", "dealt: x", "named by its code"),
        ("notes.txt", "", "no language's folder here"),
        ("en/labels.yaml.txt", "dealt: x", "unless it is called labels.yaml"),
        ("en/hearts.yaml", "", "Did you mean 'cards/hearts'"),
        ("en/chains.yaml", "closing: []", "at least one entry"),
        ("en/labels.yaml", "dealt:", "no text here"),
        ("en/lore.yaml", "wish: nine", "a card such as 9H"),
        ("en/lore.yaml", "pairs: {AH: Alone.}", "will not do as a key"),
        ("en/cards/clubs.yaml", "AC: {tone: fine}", "good, mixed or ill"),
        ("en/cards/clubs.yaml", "AC: {essence: '{{ card }}'}", "is given none"),
        ("en/grammar.yaml", "plural: '{{ n | plural(1) }}'", "can use none"),
        ("en/grammar.yaml", "plural: many", "place of a form"),
        ("en/grammar.yaml", "counted: {word: {numerals: roman}}", "no 'roman' under `numerals`"),
        ("en/grammar.yaml", "ranks: {Q: {gender: x}}", "no 'x' under `genders`"),
    ],
)
def test_a_slip_is_named(folder, name, text, words):
    [(_, _, cause)] = faults_in(folder({name: text}))
    assert words in cause


def test_the_manuals_examples_pass(folder):
    manual = (DOCS / "own-readings.md").read_text("utf-8")
    examples = dict(re.findall(r"```yaml\n# my-words/(\S+)\n(.*?)```", manual, re.S))
    assert len(examples) == manual.count("```yaml")
    assert list(check_folder(folder(examples))) == ["de", "en"]


def test_check_lists_faults_and_exits_with_2(tmp_path, capsys):
    path = tmp_path / "mine.yaml"
    path.write_text("spreads:\n" + "".join(f"  s{n}: {{extends: glof}}\n" for n in range(7)))
    assert main(["check", str(path)]) == 2
    lines = capsys.readouterr().err.splitlines()
    assert lines[6].startswith(f"{path}:8: s6.extends:") and lines[7:] == ["Error: 7 faults."]
    assert main(["spreads", "--spreads", str(path)]) == 2
    assert "And 2 more" in capsys.readouterr().err


def test_check_alone_reads_the_config_file(home, capsys, monkeypatch):
    monkeypatch.setattr("divination.language.checks.check_folder", lambda root: {})  # tested above
    home.mkdir()
    (home / "spreads.yaml").write_text("spreads: {mine: {extends: golf}}")
    assert main(["check"]) == 0
    assert f"{home / 'spreads.yaml'}: 1 spread, no faults." in capsys.readouterr().out


@pytest.mark.parametrize("command", [["check"], ["ask", "Why?", "--readings"]])
def test_a_missing_path_is_bad_input(tmp_path, capsys, command):
    assert main([*command, str(tmp_path / "absent")]) == 2
    assert "absent: Cannot be read" in capsys.readouterr().err


def test_a_users_lines_for_a_tie_and_an_unknown_step_outrank_our_arguments(folder):
    answers = "tie: {stay: {headline: Yours.}}\nclose: {tie: Sleep on it., undecided: Ask Gran.}\n"
    words, told = Words("en", folder({"en/answers.yaml": answers})), games()[0]
    tie = told.read(words, form="should", dilemma="stay")
    assert tie.headline == "Yours." and tie.text.endswith("Sleep on it.")
    assert told.read(words, form="should").text.endswith("Ask Gran.")
