"""A user's spreads: loaded, extended, found and played, from YAML alone."""

import io
import json
import re
from pathlib import Path

import pytest

from divination.errors import BadInput
from divination.files.paths import bundled
from divination.files.yaml_loader import read_document
from divination.game.auto import play
from divination.rules import schema
from divination.rules.catalogue import bundled_catalogue, is_bundled, load_catalogue
from divination.rules.json_schema import json_schema
from divination.rules.referee import Referee
from divination.rules.spreads_file import spreads_in
from divination.rules.table import deal

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "own-spreads.yaml"


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "mine.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_catalogue(path)

    return load


def declared(catalogue):
    return {spread.id: spread.declared for spread in catalogue}


def test_our_file_passes_the_checks_that_a_users_must():
    checked = spreads_in(read_document(bundled("spreads.yaml")), {}).spreads
    assert {name: entry.spread.fingerprint for name, entry in checked.items()} == {
        spread.id: spread.fingerprint for spread in bundled_catalogue()
    }


@pytest.mark.parametrize(
    "name", ["four-pile-omen", "Four_Pile  OMEN", "The Four-Pile Omen", "omen", "ЧЕТЫРЕ СТОПКИ"]
)
def test_a_spread_is_found_by_id_name_or_alias(name):
    assert load_catalogue().find(name).id == "four-pile-omen"


def test_a_near_miss_is_answered_with_the_id():
    with pytest.raises(BadInput, match=r"no spread 'piramid'\. Did you mean 'pyramid'"):
        load_catalogue().find("piramid")


def test_black_hole_starts_on_the_ace_of_spades_and_builds_both_ways():
    spread = load_catalogue(EXAMPLE).find("Черная дыра")
    table = deal(spread, spread.shuffle(1))
    assert [len(pile) for pile in table.piles] == [3] * 17 + [1]
    assert str(table.piles[-1][0]) == "AS"
    playable = {pile[-1] for pile in table.piles[:-1] if pile[-1].rank in (2, 13)}
    assert playable and {move.cards[0] for move in Referee(spread).legal(table)} == playable


def test_yukon_builds_in_alternate_colours_and_inherits_the_rest():
    spread = load_catalogue(EXAMPLE).find("yukon")
    assert (spread.name, spread.lineage, spread.declared.aliases) == ("Yukon", ("russian",), ())
    table = deal(spread, spread.shuffle(1))
    builds = [move for move in Referee(spread).legal(table) if move.target.startswith("table")]
    assert any(len(move.cards) > 1 for move in builds)
    for move in builds:
        card, under = move.cards[0], table.piles[move.step[2]][-1]
        assert (card.rank + 1, card.is_red) == (under.rank, not under.is_red)


def test_a_piquet_handkerchief_comes_out_in_sixteen_pairs():
    spread = load_catalogue(EXAMPLE).find("handkerchief-32")
    game = next(
        game for seed in range(200) if (game := play(spread, spread.shuffle(seed))).came_out
    )
    assert (len(game.deck), len(game.moves)) == (32, 16)


def test_the_config_file_comes_before_the_file_given(home, load):
    home.mkdir()
    (home / "spreads.yaml").write_text("spreads: {mine: {extends: golf, good_for: Tea.}}")
    assert load_catalogue().find("mine").declared.good_for == "Tea."
    catalogue = load("spreads: {mine: {extends: mine, name: Later}, more: {extends: mine}}")
    assert catalogue.find("mine").name == "Later"
    assert catalogue.find("more").declared.good_for == "Tea."


def test_changing_one_of_ours_leaves_its_variants_alone(load):
    catalogue = load("spreads: {klondike: {extends: klondike, moves: {bring: none}}}")
    changed = catalogue.find("косынка")
    assert list(changed.declared.moves) == ["go-home", "build", "draw"]
    assert changed.name == "Klondike" and not is_bundled(changed)
    assert is_bundled(catalogue.find("klondike-three"))
    assert "bring" in load_catalogue().find("klondike").declared.moves


def test_inherited_prose_goes_when_the_rules_change(load):
    catalogue = load("""
        spreads:
          same: {extends: golf, piles: {table: {show: fan}}}
          other: {extends: golf, good_for: Mine., moves: {play: {fit: {rank: up}}}}
          child: {extends: other}
    """)
    assert catalogue.find("same").declared.rules == catalogue.find("golf").declared.rules
    for name in ("other", "child"):
        words = catalogue.find(name).declared
        assert (words.good_for, words.rules, words.rulings) == ("Mine.", "", ())


def test_extends_merges_down_to_the_keys_of_a_move(load):
    catalogue = load("""
        spreads:
          loose: {extends: russian, moves: {build: {fit: {rank: down}, lift: none}}}
          paired: {extends: russian, moves: {build: {remove: table, sum: 14}}}
          listed: {extends: russian, moves: [{remove: table}]}
    """)
    build = catalogue.find("loose").declared.moves["build"]
    assert (build.fit[0].suit, build.lift, build.empty) == ("any", "one", ("K",))
    assert [type(rule) for rule in catalogue.find("paired").rules] == [
        schema.MoveRule,
        schema.RemoveRule,
    ]
    assert [type(rule) for rule in catalogue.find("listed").rules] == [schema.RemoveRule]


def test_a_spread_typed_loosely_is_the_same_spread(load):
    loose = load("""
        Version: "1"
        SPREADS:
          My Golf:
            Good for: Luck.
            Deck: {suits: [clubs, d, Hearts, S], ranks: [ace, 2, 3, 4, 5, 6, 7, 8, 9, T, j, q, k]}
            Piles:
              Table: {<<: &five {deal: "5", count: 3}, Holds: null, count: '7'}
              waste: {deal: 1.0}
              stock:
            moves:
              - {Move: TABLE, to: " Waste", fit: {rank: Adjacent, wrap: No}, forced: }
              - {draw: Stock, to: waste}
            win: {empty: [table]}
    """).find("my-golf")
    assert (loose.name, loose.declared.good_for) == ("My Golf", "Luck.")
    assert loose.fingerprint == load_catalogue().find("golf").fingerprint


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.encode("cp1251"),
        lambda text: text.encode("cp866"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n  ", "\n\xa0\xa0"),
        lambda text: f"---\n{text}...\n---\n",
    ],
)
def test_a_file_loads_the_same_however_it_was_saved(load, saved):
    assert declared(load(saved(EXAMPLE.read_text("utf-8")))) == declared(load_catalogue(EXAMPLE))


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(EXAMPLE.read_bytes())))
    assert load_catalogue(Path("-")).find("hole").id == "black-hole"


def test_every_file_in_the_manual_loads(load):
    files = re.findall(r"```yaml\n(.*?)```", (DOCS / "own-spreads.md").read_text("utf-8"), re.S)
    catalogues = [load(text) for text in files]
    finished = load_catalogue(EXAMPLE).find("black-hole").fingerprint
    assert any(spread.fingerprint == finished for each in catalogues for spread in each)


def test_the_manual_lists_every_key():
    manual = (DOCS / "own-spreads.md").read_text("utf-8")
    keys = {key for model in json_schema()["$defs"].values() for key in model["properties"]}
    assert [key for key in keys if f"`{key}`" not in manual] == []


def test_the_published_schema_is_current():
    """To renew it: divination check --schema > docs/spreads.schema.json"""
    assert json.loads((DOCS / "spreads.schema.json").read_text("utf-8")) == json_schema()


def test_the_schema_limits_lists_by_items_and_texts_by_length():
    nodes = []
    json.loads(json.dumps(json_schema()), object_hook=nodes.append)
    assert {node["type"] for node in nodes if node.keys() & {"minLength", "maxLength"}} == {
        "string"
    }
    assert {node["type"] for node in nodes if node.keys() & {"minItems", "maxItems"}} == {"array"}


def test_a_file_is_parsed_again_only_when_it_changes(load):
    text = "spreads: {mine: {extends: golf, name: One}}"
    assert load(text).find("mine") is load(text).find("mine")
    assert load(text.replace("One", "Two")).find("mine").name == "Two"


def test_a_name_that_a_file_had_before_our_spread_did_stays_its_own(load):
    catalogue = load("spreads: {mine: {extends: golf, name: Royal Wedding, aliases: wish}}")
    assert catalogue.find("wish").id == catalogue.find("royal wedding").id == "mine"
    assert catalogue.find("royal-marriage").id == "royal-marriage"
