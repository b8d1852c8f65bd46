"""The SVG picture. Its games are made by the referee, so no player's choices matter here."""

import datetime
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from divination.cards.card import CARDS, TILES
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.catalogue import load_catalogue
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.views.scene import Scene, scene_of
from divination.views.summary import as_dealt, as_ended
from divination.views.svg import picture
from divination.views.svg.canvas import prose
from divination.views.svg.faces import face
from divination.views.svg.layout import WIDTH, Layout
from divination.views.svg.piles import PileDrawer
from tests.screens import at_random

SVG = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}href"
WORDS = {lang: Words(lang) for lang in ("en", "ru")}
find = load_catalogue().find


def own(name, piles, move, **more):
    declared = {"name": name, "piles": piles, "moves": {"only": move}, "win": {"empty": "<t>"}}
    return Spread("own", Declaration.model_validate(declared | more))


PAIR = {"remove": "<t>", "match": {"rank": "same"}}
OWN = [
    own("Wide & <odd>", {"<t>": {"count": 52, "deal": 2, "hidden": 1}}, PAIR, deck={"copies": 2}),
    own("Long fan", {"<t>": {"count": 2, "deal": 26, "show": "fan"}}, PAIR),
    own("Heaps", {"<t>": {"count": 52, "deal": 1}}, PAIR),
    own(
        "Tiles",
        {"<t>": {"pyramid": 16, "hidden": "covered"}, "stock": {}},
        PAIR,
        deck={"tiles": True},
    ),
]


@cache
def played(spread, seed=1, most=12):
    return at_random(spread, seed, most)


def reading_of(spread, game, question="Will it?", notable=()):
    answer = (Paragraph("answer", "Not yet, by a little."),)
    day = datetime.date(2026, 3, 2)
    return Reading(question, day, spread, 1, "en", "work", "no", (game,), notable, answer)


def scenes(spread, game, marks=None):
    drawer = PileDrawer(marks or {}, tiles=spread.declared.deck.tiles)
    draw = Layout(scene_of(spread, game.tables[0]), WORDS["en"], drawer).draw
    return SimpleNamespace(dealt=draw(as_dealt(spread, game)), ended=draw(as_ended(spread, game)))


def faces(figure):
    return re.findall(r'href="#face-(\w+)"', figure.markup)


def codes(cards):
    return list(map(str, cards))


def texts(svg):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("spread", [*load_catalogue(), *OWN], ids=lambda spread: spread.name)
def test_every_spread_is_drawn_whole_and_hides_what_is_face_down(spread):
    game = played(spread)
    notable = (Notable(game.deck[0], "opening"), Notable(game.deck[9], "blocker"))
    for words in WORDS.values():
        svg = picture(reading_of(spread, game, notable=notable), words)
        root = ElementTree.fromstring(svg)
        ids = [each.get("id") for each in root.iter() if each.get("id")]
        assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))
        assert all(
            each.get(XLINK, "#").startswith("#") and not each.get("href") for each in root.iter()
        )
        assert {words.say("labels.roles.blocker"), words.card(game.deck[9])} <= set(texts(svg))
        assert len(svg) < 100_000

    drawn = scenes(spread, game)
    assert drawn.dealt.height and max(drawn.dealt.width, drawn.ended.width) <= WIDTH
    first, last = game.tables[0], game.tables[-1]
    assert set(faces(drawn.ended)) <= set(codes(set(game.deck) - last.down))
    if isinstance(as_dealt(spread, game), Scene):
        face_up = set(game.deck) - first.down
        assert Counter(faces(drawn.dealt)) <= Counter(codes(face_up))


def test_columns_show_every_face_and_every_back():
    spread = find("russian")
    game = played(spread)
    dealt = scenes(spread, game).dealt
    assert sorted(faces(dealt)) == sorted(codes(set(game.deck) - game.tables[0].down))
    assert dealt.markup.count("#back") == 21


def test_a_notable_card_is_marked_unless_it_lies_face_down():
    spread = find("russian")
    game = played(spread)
    hidden, *_, showing = game.tables[0].piles[6]
    markup = scenes(spread, game, {hidden: 1, showing: 2}).dealt.markup
    assert ">2</text>" in markup and ">1</text>" not in markup


def test_a_folding_row_is_shown_as_dealt_with_its_folds():
    spread = find("medici")
    game = played(spread, most=999)
    dealt = scenes(spread, game).dealt
    assert faces(dealt) == codes(game.deck)
    folds = sum(map(int, re.findall(r">(\d+) folds?<", dealt.markup)))
    assert folds == sum(move.verb == "fold" for move in game.moves)


def test_covering_is_shown_round_by_round():
    spread = find("four-pile-omen")
    game = played(spread, seed=3, most=999)
    tops = [str(pile[-1]) for table in game.tables[1:] for pile in table.piles[:4]]
    assert len(tops) > 4
    assert faces(scenes(spread, game).ended) == tops


def test_calling_shows_the_cards_that_answered():
    spread = find("roll-call")
    game = played(spread, most=999)
    answered = faces(scenes(spread, game).ended)
    assert answered == [str(move.cards[0]) for move in game.moves if move.hit] != []


@pytest.mark.parametrize("move", [PAIR, {"move": "<t>", "to": "heap", "empty": "any", "fit": {}}])
def test_a_won_game_shows_where_every_card_went(move):
    spread = own(
        "Easy", {"<t>": {"count": 4, "deal": 3}, "heap": {}}, move, deck={"ranks": ["A", "2", "3"]}
    )
    game = next(game for seed in count() if (game := played(spread, seed)).came_out)
    ended = scenes(spread, game).ended
    assert faces(ended) == [str(card) for each in game.moves for card in each.cards]
    assert "#space" not in ended.markup


def test_each_face_is_its_own_and_has_its_number_of_pips():
    drawn = {card: face(card, WORDS["en"]) for card in CARDS + TILES}
    assert len(set(drawn.values())) == len(drawn)
    for card, markup in drawn.items():
        if card in CARDS and card.rank <= 10:
            assert markup.count(f'"#{card.suit}"') == card.rank + 2  # and one in each corner
        elif card.suit in ("dot", "bamboo") and card.rank > 1:
            assert markup.count(f'"#{card.suit}"') == card.rank


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ('</text><use href="#x"/> & url(#y) ]]>', '</text><use href="#x"/> & url(#y) ]]>'),
        ("a\x00\x1b\nb\udc80\uffff", "a b\ufffd\ufffd"),
        ("Любит ли? 💘", "Любит ли? 💘"),
    ],
)
def test_any_question_is_the_title(question, title):
    reading = reading_of(find("golf"), played(find("golf")))
    svg = picture(replace(reading, question=question), WORDS["en"]).encode()
    assert ElementTree.fromstring(svg).findtext(f"{SVG}title") == title
    assert {title, "Not yet, by a little."} <= set(texts(svg))


@pytest.mark.parametrize("words", ["W" * 2000, "слово " * 300, "問" * 500])
def test_a_long_title_is_wrapped_and_cut(words):
    title = prose(words, 24, WIDTH, most=5)
    assert title.markup.count("<text") == 5 and "…" in title.markup
    assert title.width <= WIDTH + 24
