"""A faulty spreads file is refused with line and cause; one that is accepted can be played."""

import json
import random
from copy import deepcopy

import pytest

from divination.files.faults import FaultyFile
from divination.rules.catalogue import bundled_catalogue, load_catalogue
from divination.rules.referee import Referee
from divination.rules.table import deal
from divination.solvers.engine import Engine


@pytest.fixture
def faults(tmp_path):
    def faults(text):
        path = tmp_path / "mine.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        with pytest.raises(FaultyFile) as refusal:
            load_catalogue(path)
        assert {fault.file for fault in refusal.value.faults} == {str(path)}
        return [(fault.line, fault.cause) for fault in refusal.value.faults]

    return faults


def test_every_fault_is_listed_with_its_line(faults):
    found = faults("""spreads:
      mine:
        nmae: Mine
        piles:
          table: {deal: [5, 5]}
          home: {count: 4}
          home: {count: 2}
        moves:
          play:
            move: table
            to: hoem
            fit: {rnak: up}
        win: {empty: home}
      one: {extends: two}
      two: {extends: one}
    """)
    expected = [
        (3, "mine.nmae: Unknown key 'nmae'. Did you mean 'name'?"),
        (4, "The deal takes 10 cards and the deck has 52"),
        (7, "Duplicate key 'home': it is also on line 6"),
        (11, "There is no pile 'hoem'. Did you mean 'home'?"),
        (12, "Unknown key 'rnak'. Did you mean 'rank'?"),
        (13, "No move can take cards out of 'home'"),
        (15, "circular: one extends two extends one"),
    ]
    for (line, cause), (expected_line, words) in zip(found, expected, strict=True):
        assert line == expected_line and words in cause


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(15))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
FILES = [
    ("#" * (2**20 + 1), 0, "over the limit of 1 MB"),
    (BOMB, 7, "aliases expand to more than the limit of 1 MB"),
    ("[" * 100_000, 1, "deeper than the limit of 20"),
    (TOWER, 20, "deeper than the limit of 20"),
    ("a: &a [*a]", 1, "names no finished anchor"),
    ("a: !!python/name:len ''", 1, "Tags such as"),
    ("spreads:\n\tmine: {}", 2, "this line has a tab"),
    ("spreads:\n  a: {deal: [1, 2}", 2, "not valid YAML"),
    ("spreads:\n  a:\n    rules: Note: this", 3, "Put quotes round"),
    ("```yaml\nspreads: {}\n```", 1, "Markdown fence"),
    ("a: 1\n---\nb: 2", 3, "second document"),
    ("a:\n  <<: 3", 2, "merges sets of keys"),
    ("spreads: {}".encode("utf-16-le"), 1, "control character"),
    ("#\nname: Желание".encode()[:-1], 2, "damaged or cut short"),
    ('#\nname: "\\U00110000"', 2, "no valid escape"),
    ('name: "Golf\nrules: x', 2, "quote that opens on line 1"),
    ('name: "\\e[2J"', 1, "control character"),
    ("", 0, "There are no spreads"),
    ("- golf", 1, "There are no spreads"),
    ("mine: {extends: golf}", 1, "must go under `spreads:`"),
    ("spreds: {}", 1, "Did you mean 'spreads'"),
    ("novelty: 1\nversion: 2", 2, "version 2 of the format, newer than 1"),
    ("version: one", 1, "whole number"),
    ("spreads:\n  a: {extends: golf}\n  A: {extends: golf}", 3, "Duplicate key 'A'"),
    ("spreads:\n  a/b: {extends: golf}", 2, "letters, digits and hyphens"),
    ("spreads:\n  a: {extends: a}", 2, "circular"),
    ("spreads:\n  a: {extends: glof}", 2, "Did you mean 'golf'"),
    ("spreads:\n" + "".join(f"  s{n}: {{}}\n" for n in range(101)), 1, "limit is 100 spreads"),
]


@pytest.mark.parametrize(("text", "line", "words"), FILES, ids=[case[2] for case in FILES])
@pytest.mark.parametrize("libyaml", [True, False])
def test_a_file_is_refused(faults, monkeypatch, libyaml, text, line, words):
    if not libyaml:
        monkeypatch.delattr("yaml.CBaseLoader", raising=False)
    [(found, cause)] = faults(text)
    assert found == line and words in cause


# The spread extended | the change | words of the cause
CHANGES = """
golf | deck: {copies: 9} | at most 8
mahjong | deck: {copies: 3} | 432 cards; the limit is 8 decks
golf | deck: {suits: [S, H, S, D]} | use `copies`
mahjong | deck: {suits: S} | takes no `suits`
golf | aliases: pyramid | id of another spread
golf | piles: {table: {deal: 8}} | takes 57 cards and the deck has only 52
four-aces | piles: {table: {deal: 13}} | takes 56 cards, counting `start`
golf | piles: {table: {deal: [5, 5]}} | 7 piles, but `deal` has 2
golf | piles: {table: {hidden: [1, 1]}} | 7 piles, but `hidden` has 2
golf | piles: {table: {hidden: 5}} | its top must show
golf | piles: {table: {hidden: coverd}} | Did you mean 'covered'
golf | piles: {table: {deal: '5, 5'}} | square brackets
golf | piles: {table: {holds: 4}} | can begin with 5
four-aces | piles: {home: {count: 3, holds: 1}} | can begin with 2
golf | piles: {table1: {}} | both be called 'table1'
golf | piles: {cell: {count: 100}} | the limit is 64
golf | piles: {table: {open: true}} | Only the stock can be open
golf | piles: {stock: {count: 2}} | takes no `count`
golf | piles: {stock: {start: A}} | takes no `start`
golf | piles: {table: {bottom: A}} | Only the stock takes `bottom`
golf | moves: {more: {discard: table, match: {}}} | lacks `row: true`
golf | piles: {stock: none} | Add `stock: {}`
four-pile-omen | piles: {stock: none, table: {deal: 13}}, win: {empty: table} | no pile 'stock'
medici | piles: {home: {start: 2}} | has no '2'
mahjong | piles: {home: {collect: A}} | the deck is of tiles
pyramid | piles: {table: {collect: A}} | `collect` cannot go with it
pyramid | piles: {table: {deal: 1}} | `deal` cannot go with it
pyramid | piles: {table: {row: true}} | `row` cannot go with it
pyramid | piles: {table: {hidden: 1}} | only `hidden: covered`
pyramid | piles: {table: {pyramid: none, layers: [[{x: 0, y: 0}, {x: 1, y: 1}]]}} | overlap
medici | piles: {other: {row: true}} | Only one group can be a row
golf | piles: {waste: {holds: 9}} | cannot have `holds`
four-pile-omen | piles: {table: {holds: 9}} | cannot have `holds`
klondike | piles: {waste: {count: 2}} | needs one pile
klondike | piles: {waste: {deal: 2, hidden: 1}} | cannot have hidden cards
roll-call | piles: {waste: {count: 2}}, moves: {call: {passes: 1}} | needs one pile
golf | moves: {paly: none} | Did you mean 'play'
golf | moves: {more: {mvoe: table}} | Did you mean 'move'
golf | moves: {more: {move: table}} | more.to: This key is needed
golf | moves: {play: {fit: none}} | No card could ever land
golf | moves: {play: {to: stock}} | cannot be laid on the stock
golf | moves: {play: {move: [table, stock]}} | lies face down
golf | moves: {more: {move: waste, to: waste, empty: any}} | nowhere to move to
golf | moves: {more: {fold: table, match: {}}} | Only a row folds
golf | moves: {more: {remove: table, count: 8}} | there are only 7
golf | moves: {play: {fit: {among: wind}}} | no suit 'wind'
pyramid | moves: {more: {move: stock, to: waste, empty: any, lift: any}} | Only one card
pyramid | moves: {more: {remove: stock, run: {}}} | cannot hold a run
pyramid | moves: {draw: {to: table}} | is a shape
three-of-a-kind | moves: {more: {remove: table, count: 4}} | too many ways
mahjong | moves: {more: {remove: table}} | the limit is 20,000
pyramid | moves: {more: {call: stock, to: waste, passes: 2}} | Only one move may have several
medici | moves: {more: {remove: row}} | is a row
medici | moves: {draw: {needs: filled}} | never filled
roll-call | moves: {call: {passes: unlimited}} | needs a limit
roll-call | deck: {tiles: true} | no order of ranks to call
mahjong | moves: {pair: {sum: 13}} | no values
mahjong | moves: {pair: {match: {rank: up}}} | no order of ranks
mahjong | moves: {pair: {match: {suit: colour}}} | neither red nor black
klondike | deck: {ranks: [A, 2, 3, 4, 5, 6, 7, 8]} | no rank 'K'
golf | win: {empty: []} | Say when it has come out
golf | win: {empty: waste} | No move can take cards out of 'waste'
medici | win: {empty: row} | No move can take cards out of 'row'
russian | moves: {go-home: none} | No move can take cards out of 'table'
freecell | win: {empty: cell} | true as soon as the cards are dealt
klondike | win: {empty: [table, stock, waste, home]} | no move takes cards away
"""


@pytest.mark.parametrize("case", CHANGES.strip().splitlines())
def test_a_spread_that_cannot_be_played_is_refused(faults, case):
    parent, change, words = case.split(" | ")
    found = faults(f"spreads:\n  mine: {{extends: {parent}, {change}}}")
    assert any(line == 2 and words in cause for line, cause in found), found


def mutant(chance):
    """One of our spreads, with parts dropped, changed, or grafted on from the others."""
    entries = [entry.keys for entry in bundled_catalogue().entries.values()]
    keys = deepcopy(chance.choice(entries))
    if chance.random() < 0.6:
        graft = dict(chance.choice(list(chance.choice(entries)["moves"].values())))
        for key in ("move", "remove", "fold", "discard", "cover", "to"):
            if key in graft:
                graft[key] = chance.choice([name for name in keys["piles"] if name != "stock"])
        keys["moves"]["graft"] = graft
        keys["piles"].setdefault("stock", {})
    for _ in range(chance.randint(0, 2)):
        section = chance.choice(["deck", "piles", "piles", "moves", "moves", "moves", "win"])
        here, there = keys, {section: chance.choice(entries).get(section, {"copies": "2"})}
        while True:
            key = chance.choice(list(there))
            spot = key if key in here or here is keys else chance.choice([key, *here])
            inner = isinstance(here.get(spot), dict) and isinstance(there[key], dict) and there[key]
            if not inner or chance.random() < 0.15:
                break
            here, there = here[spot], there[key]
        odd = [*keys["piles"], "0", "1", "2", "5", "-1", "true", "any", "none", None, [], {}, [[]]]
        here[key] = chance.choice(odd) if chance.random() < 0.25 else deepcopy(there[key])
        if not isinstance(keys["piles"], dict):
            break
    return keys


def play_at_random(spread, chance, turns=25):
    referee, engine = Referee(spread), Engine(spread)
    deck = spread.shuffle(chance.randrange(1000))
    table, position, gone = deal(spread, deck), engine.deal(deck), []
    for _ in range(turns):
        assert sorted([card for pile in table.piles for card in pile] + gone) == sorted(deck)
        assert [[engine.faces[code % 128] for code in pile] for pile in position[:-1]] == [
            [card.face for card in pile] for pile in table.piles
        ]
        assert engine.left(position) == referee.left(table)
        if not referee.left(table):
            return
        moves = referee.legal(table)
        assert sorted(engine.steps(position)) == sorted(move.step for move in moves)
        if not moves:
            return
        move = chance.choice(moves)
        gone += move.cards if move.verb == "remove" or move.hit else ()
        table, position = referee.play(table, move), engine.play(position, move.step)


def test_a_mutated_spread_is_refused_or_played_alike_by_referee_and_engine(tmp_path):
    path, played = tmp_path / "mutant.yaml", 0
    for seed in range(120):
        chance = random.Random(seed)
        path.write_text(json.dumps({"spreads": {"mutant": mutant(chance)}}, indent=1))
        try:
            spread = load_catalogue(path).find("mutant")
        except FaultyFile as refusal:
            assert all(fault.line and fault.cause for fault in refusal.faults)
        else:
            play_at_random(spread, chance)
            played += 1
    assert 30 < played < 90


def test_a_damaged_file_is_loaded_or_refused(tmp_path):
    whole = b"""version: 1
spreads:
  a: &a {extends: golf, aliases: [x], piles: {table: {deal: [5], count: 7}}}
  b:
    <<: *a
    rules: "Text"
    moves:
      - {remove: table, match: {rank: same}}
"""
    path, chance, refused = tmp_path / "damaged.yaml", random.Random(1), 0
    for _ in range(200):
        at = chance.randrange(len(whole))
        junk = bytes(chance.choices(b" \n\t:-,[]{}&*!|>'\"#%?~\\\xff0a", k=chance.randrange(3)))
        path.write_bytes(whole[:at] + junk + whole[at + chance.randrange(6) :])
        try:
            assert list(load_catalogue(path))
        except FaultyFile:
            refused += 1
    assert 100 < refused < 200
