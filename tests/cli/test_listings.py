"""`divination spreads` and `divination card`, and the page of spreads in the docs."""

import re

import pytest

from benchmarks import spreads_page
from divination.language.words import Words
from divination.odds.stored import known_odds
from divination.rules.catalogue import bundled_catalogue
from tests.command_line import OWN_SPREADS, refused, run

SPREADS = list(bundled_catalogue())
PRINCIPAL = ["handkerchief", "russian", "pyramid", "three-of-a-kind", "medici", "four-pile-omen"]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize(("columns", "lang"), [(80, "en"), (40, "en"), (80, "ru"), (40, "ru")])
def test_the_list_fits_and_loses_nothing(monkeypatch, columns, lang):
    monkeypatch.setenv("COLUMNS", str(columns))
    out, words = run("spreads", "--lang", lang).out, Words(lang)
    assert max(map(len, out.splitlines())) <= columns
    listed = re.findall(r"^([a-z0-9-]+)  .*\d%?$", out, re.MULTILINE)
    assert listed[0] == "handkerchief"
    assert sorted(listed) == sorted(spread.id for spread in SPREADS)
    for about in map(words.about, SPREADS):
        assert about["name"] in squeezed(out)
        assert about["good_for"] in squeezed(out)


def test_the_list_is_grouped_by_what_one_wants_to_ask():
    groups = [group.splitlines() for group in run("spreads", "--plain").out.split("\n\n")]
    ids = {lines[0]: [line.partition(":")[0] for line in lines[1:]] for lines in groups}
    assert ids["For a wish."] == ["medici", "wish", "medici-52"]  # principal, then likeliest
    assert "royal-marriage" in ids["For love, and the people in your life."]
    assert "More spreads." not in ids


@pytest.mark.parametrize("asked", [(), ("pyramid",), ("royal-marriage", "--lang", "ru")])
def test_plain_has_no_art_and_no_padding(asked):
    out = run("spreads", *asked, "--plain").out
    assert len(out.splitlines()) > 10
    assert not re.search("  |[─-▟♣♦♥♠*]", out)


def test_the_list_as_json():
    listed = run("spreads", "--json").json
    assert [entry["id"] for entry in listed if entry["principal"]] == PRINCIPAL
    assert [entry["odds"] for entry in listed] == [known_odds(each).to_json() for each in SPREADS]
    assert run("spreads", "mary", "stuart", "--json").json == [listed[4]]


def test_one_spread_has_its_rules_odds_and_a_layout():
    spread = bundled_catalogue().find("pyramid")
    out, declared = squeezed(run("spreads", "pyramid").out), spread.declared
    for text in (declared.rules, *declared.rulings, *declared.aliases):
        assert text in out
    assert f"in {known_odds(spread).came_out:,} of {known_odds(spread).deals:,}" in out
    assert len(re.findall("[♣♦♥♠]", out)) >= 28


def test_a_spread_that_never_came_out_says_so():
    assert "did not come out once" in run("spreads", "roll-call").out
    assert re.search(r"^roll-call .* 0 of [\d,]+$", run("spreads").out, re.MULTILINE)


def test_a_russian_name_gives_russian():
    assert run("spreads", "четыре", "стопки").out.startswith("Четыре стопки (four-pile-omen)")


@pytest.mark.parametrize("spread", SPREADS, ids=lambda spread: spread.id)
def test_the_russian_is_whole_and_its_name_finds_the_spread(spread):
    about = Words("ru").about(spread)
    assert bundled_catalogue().find(about["name"]) is spread
    assert len(about["rulings"]) == len(spread.declared.rulings)
    for text in (about["name"], about["good_for"], about["rules"], *about["rulings"]):
        assert text
        assert not re.search("[a-zA-Z]", re.sub("--[a-z]+", "", text))


def test_the_list_measures_nothing_but_one_spread_does(tmp_path):
    (own := tmp_path / "own.yaml").write_text(OWN_SPREADS)
    shelf = run("spreads", "--spreads", own).out.partition("Your own spreads")[2]
    assert re.search(r"small-omen  The \[red]Small\[/red] Omen +not measured", shelf)
    assert run("spreads", "--spreads", own, "--json").json[-1]["odds"] is None
    assert "-s small-omen --spreads" in run("spreads", "small-omen", "--spreads", own).out
    assert run("spreads", "--spreads", own, "--json").json[-1]["odds"]["deals"] > 0


def test_the_docs_page_is_current():
    current = spreads_page.PAGE.read_text(encoding="utf-8") == spreads_page.page()
    assert current, "Run: python -m benchmarks.spreads_page"


@pytest.mark.parametrize(
    ("typed", "lang"), [("QH", "en"), ("queen of hearts", "en"), ("дама червей", "ru")]
)
def test_a_card_in_every_topic(typed, lang):
    out = squeezed(run("card", *typed.split()).out)
    for topic in ("general", "love", "work", "money", "journey"):
        for side in ("for", "against"):
            entry = Words(lang).get(f"subjects/{topic}.QH.{side}")
            assert entry["text"] in out and entry["counsel"] in out


@pytest.mark.parametrize("option", [("--topic", "love"), ("--subject", "учёба")])
def test_a_card_in_one_topic_or_subject(option):
    out = squeezed(run("card", "QH", *option, "--lang", "ru").out)
    shown = [
        subject
        for subject in ("love", "work", "study")
        if Words("ru").get(f"subjects/{subject}.QH.against.text") in out
    ]
    assert shown == ["love" if "love" in option else "study"]


def test_a_card_as_json_has_every_subject():
    data = run("card", "9S", "--json").json
    assert (data["name"], data["tone"], len(data["subjects"])) == ("Nine of Spades", "ill", 15)
    assert data["subjects"]["study"]["passing"] == Words().get("subjects/study.9S.passing")


def test_a_tile_has_one_meaning_for_every_topic():
    out = squeezed(run("card", "EAST", "--topic", "love").out)
    assert out.startswith("East Wind (EAST)")
    assert Words().get("subjects/tiles.EAST.for.text") in out


@pytest.mark.parametrize(
    ("typed", "code"), [("three of dots", "DOT3"), ("зеленый дракон", "GREEN")]
)
def test_a_tile_by_the_name_that_readings_give_it(typed, code):
    assert run("card", *typed.split()).out.splitlines()[0].endswith(f"({code})")


def test_a_card_in_the_users_own_words(tmp_path):
    (tmp_path / "own/en/cards").mkdir(parents=True)
    (tmp_path / "own/en/cards/hearts.yaml").write_text('QH: {love: {held: "[b]Ring her.[/b]"}}')
    assert "[b]Ring her.[/b]" in run("card", "QH", "--readings", tmp_path / "own").out


def test_what_is_not_a_card():
    assert "ZZ" in refused("card", "ZZ")
