"""What a typed line does, and the rule that is given when it does nothing."""

import random

import pytest

from divination.cards.card import from_codes
from divination.play.clock import Clock
from divination.play.refusals import Refused
from divination.play.typed_moves import move_meant
from tests.play.games import SPREADS, Talk, begun, find, recorded, stacked
from tests.screens import EN, RU, own

KLONDIKE = stacked(
    "klondike",
    {
        ("table1", -1): "AH",
        ("table2", -1): "7H",
        ("table2", 0): "KS",
        ("table3", -1): "8S",
        ("table4", -1): "8C",
        ("table5", -1): "8D",
        ("table6", -1): "6C",
        ("table7", -1): "QD",
        ("stock", -1): "2H",
    },
)
SPIDER = stacked(
    "spider",
    {("table1", -1): "7S", ("table2", -1): "7S", ("table3", -1): "8H", ("table4", -1): "8S"},
)
PYRAMID = stacked(
    "pyramid",
    {("table22", 0): "KD", ("table23", 0): "6C", ("table24", 0): "7H", ("table25", 0): "2S"}
    | {("table16", 0): "7S"},
)


def last(talk):
    move = talk.game.session.moves[-1]
    return " ".join(filter(None, [*map(str, move.cards), move.target]))


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("7H 8S", "7H table3"),
        ("7♥ on the eight of clubs", "7H table4"),
        ("7ч 8п", "7H table3"),
        ("7h TABLE4", "7H table4"),
        ("table2 table4", "7H table4"),
        ("column 2 to column 4", "7H table4"),
        ("2 4", "7H table4"),
        ("7H", "7H table3"),
        ("AH", "AH home1"),
        ("AH home", "AH home1"),
        ("table1 home3", "AH home3"),
        ("table1", "AH home1"),
        ("\ufeffDRAW\r\n", "2H"),
    ],
)
def test_a_line_makes_its_move(line, made):
    talk = Talk(begun("klondike", KLONDIKE))
    talk(line)
    assert (talk.refused, last(talk)) == ([], made)


@pytest.mark.parametrize(
    ("name", "deck", "lines", "reason"),
    [
        ("klondike", KLONDIKE, ["7H 8D"], "must be one rank lower and of the other colour"),
        ("klondike", KLONDIKE, ["7H home"], "Only an Ace may fill the space at home 1"),
        ("klondike", KLONDIKE, ["AH", "7H home"], "must be one rank higher and of the same suit"),
        ("klondike", KLONDIKE, ["AH", "7H table1"], "Only a King may fill the space in column 1"),
        ("klondike", KLONDIKE, ["7H waste"], "Nothing may move from column 2 to the waste"),
        ("klondike", KLONDIKE, ["7H 8S", "6C 7H", "7H home"], "one at a time"),
        ("klondike", KLONDIKE, ["QD"], "nowhere to go"),
        ("klondike", KLONDIKE, ["waste table1"], "There is nothing on the waste"),
        ("klondike", KLONDIKE, ["redeal"], "has to be used up"),
        ("klondike", KLONDIKE, ["draw"] * 25, "Type redeal"),
        ("klondike", KLONDIKE, ["undo"], "no move to take back"),
        ("klondike", KLONDIKE, [""], "No move is forced"),
        ("klondike", KLONDIKE, ["99"], "numbered from 1 to"),
        ("klondike", KLONDIKE, ["7H table9"], "“table9” is not a card, a pile or a command"),
        ("klondike", KLONDIKE, ["7H 7H"], "no second Seven of Hearts"),
        (
            "spider",
            SPIDER,
            ["table1 table3", "8H table3 table5"],
            "each card is one rank lower and of the same",
        ),
        ("pyramid", PYRAMID, ["6C 2S"], "total 8, and 13 is needed"),
        ("pyramid", PYRAMID, ["7S 6C"], "covered by the King of Diamonds and Six of Clubs"),
        ("pyramid", PYRAMID, ["6C"], "cannot leave alone. It goes with the Seven of Hearts"),
        ("pyramid", PYRAMID, ["6C 7H 2S"], "leave 1 or 2 at a time"),
        ("golf", 1, ["draw"] * 17, "only once"),
        ("handkerchief", 3, ["JH 10C"], "must be of one rank"),
        ("handkerchief", 3, ["draw"], "no stock"),
        ("three-of-a-kind", 3, ["table2 table4"], "room for only 3 cards on pile 4"),
        ("mahjong", 3, ["table2 table1"], "its left or its right side must be open"),
        (
            "mahjong",
            3,
            ["table1 table12"],
            "identical or of one suit if they are flowers or seasons",
        ),
        ("medici", 3, ["redeal", "draw", "8S"], "leave no choice here. Draw a card"),
    ],
)
def test_an_illegal_line_gets_the_rule_that_bars_it(name, deck, lines, reason):
    talk = Talk(begun(name, deck))
    talk(*lines[:-1])
    moves = list(talk.game.session.moves)
    talk(lines[-1])
    assert reason in "".join(talk.refused)
    assert (talk.told, talk.game.session.moves) == ([], moves)


def test_a_hidden_card_is_refused_as_any_other_that_is_not_there():
    talk = Talk(begun("klondike", KLONDIKE))
    assert talk("KS table1") == "The King of Spades is not face up on the table."
    assert talk("2H table1") == "The Two of Hearts is not face up on the table."


def test_look_gives_the_spaces_and_the_counts():
    said = Talk(begun("klondike-three-passes", KLONDIKE))("AH", "look").splitlines()
    assert said[-2:] == [
        "Empty: column 1, home 2, home 3, home 4.",
        "1 move, 51 to go, pass 1 of 3.",
    ]


def test_twins_make_a_line_ambiguous_and_a_number_settles_it():
    talk = Talk(begun("spider", SPIDER))
    assert "2. Move the Seven of Spades from column 2 onto the Eight" in talk("7S table3")
    assert not talk.game.session.moves
    talk("2")
    assert talk.game.session.moves[0].source == "table2"


def test_cards_are_removed_before_they_are_moved():
    moves = {
        "build": {"move": "table", "to": "table", "fit": {"rank": "same"}},
        "pair": {"remove": "table", "match": {"rank": "same"}},
    }
    spread = own("both", {"table": {"count": 4, "deal": 13}}, moves)
    talk = Talk(begun(spread, stacked(spread, {("table1", -1): "7H", ("table2", -1): "7S"})))
    assert talk("7H 7S").startswith("The Seven of Hearts and Seven of Spades leave the table.")
    assert "moves from column 1 onto the Seven of Spades" in talk("undo", "7H table2")


def test_a_tile_and_its_place_may_be_typed_as_the_game_names_them():
    deck = stacked("mahjong", {("table1", 0): "WHITE", ("table12", 0): "WHITE"})
    talk = Talk(begun("mahjong", deck))
    assert "White Dragon (layer 1, row 1, place 12)" in talk("moves")
    assert "White Dragon" in talk("layer 1, row 1, place 12 and layer 1, row 1, place 1")
    assert talk.game.session.moves[0].step == (0, 0, 11)
    assert talk.lines.vocabulary.terms("white dragon, Five of Dots") == [
        *from_codes(["WHITE", "DOT5"])
    ]


def test_russian_commands_and_pile_names():
    talk = Talk(begun("klondike", KLONDIKE), RU)
    talk("7ч в столбец 4", "туза червей в дом", "снять")
    assert (talk.refused, len(talk.game.session.moves)) == ([], 3)
    assert talk("6к 8б").startswith("Шестёрку треф нельзя положить на восьмёрку бубён")


@pytest.mark.parametrize("name", SPREADS)
def test_any_two_things_make_a_move_or_get_a_reason(name):
    spread, record, chance = find(name), recorded(name), random.Random(name)
    game = begun(name, record.deck, [move.step for move in record.moves[: len(record.moves) // 2]])
    talk = Talk(game, chance.choice([EN, RU]))
    tops = [pile[-1].face for pile in game.session.table.piles if pile]
    things = [*tops, *chance.sample(spread.cards, 5), *spread.groups.values()]
    things += [(at,) for at in chance.choices(range(len(spread.piles)), k=6)]
    for _ in range(40):
        terms = [
            getattr(t, "face", t) for t in chance.choices(things, k=chance.choice([1, 2, 2, 3]))
        ]
        try:
            assert move_meant(terms, game.choices, talk.lines.wording) in game.choices.legal
        except Refused as refusal:
            assert str(refusal)[0].isupper() or str(refusal)[0].isdigit()


def test_a_finished_suit_leaves_by_itself_and_comes_back_with_one_undo():
    record = recorded("spider-one")
    at = next(n for n, move in enumerate(record.moves) if move.verb == "remove")
    talk = Talk(begun("spider-one", record.deck, [move.step for move in record.moves[: at - 1]]))
    move = record.moves[at - 1]
    assert "is taken from column" in talk(f"{move.cards[0]} {move.source} {move.target}")
    assert talk("") == ""  # a script that asks for the forced move has had it
    talk("undo")
    assert (talk.game.session.moves, talk.game.session.undos) == (record.moves[: at - 1], 1)


def test_undo_is_counted_and_notes_a_card_that_was_turned():
    talk = Talk(game := begun("klondike", KLONDIKE))
    talk("AH", "undo")
    assert (game.session.undos, game.session.peeked) == (1, False)
    assert "King" not in talk("7H 8S", "undo").splitlines()[-1]
    assert (game.session.undos, game.session.peeked, game.session.by) == (2, True, "hand")


def test_the_auto_player_finishes_from_here():
    talk = Talk(game := begun("golf"))
    talk("draw", "auto")
    record = game.judged()
    assert (record.by, record.moves[0].verb) == ("both", "draw")
    assert record.ended in ("out", "stuck") and len(record.moves) > 16


def test_finishing_is_offered_only_when_every_card_can_go_home():
    record = recorded("freecell")
    assert "cannot all go home" in Talk(begun("freecell", record.deck))("finish")
    talk = Talk(begun("freecell", record.deck, [move.step for move in record.moves[:-6]]))
    assert "Type finish" in talk("1")
    made = len(talk.game.session.moves)
    talk("finish")
    assert talk.game.ended == "out"
    assert {move.target[:4] for move in talk.game.session.moves[made:]} == {"home"}


def pairless():
    """Nothing matches, and the stock can be gone through for ever."""
    piles = {"table": {"deal": 1}, "stock": {}, "waste": {}}
    moves = {
        "pair": {"remove": ["table", "waste"], "match": {"rank": "same"}},
        "draw": {"draw": "stock", "to": "waste", "passes": "unlimited"},
    }
    return own("pairless", piles, moves, deck={"suits": ["S"], "ranks": ["A", "2", "3", "4"]})


def test_a_game_is_stuck_once_its_moves_are_seen_to_lead_nowhere():
    talk = Talk(game := begun(pairless()))
    assert "lead nowhere" not in talk("draw", "draw")
    assert "lead nowhere" in talk("draw")
    talk("stop")
    assert game.choices.legal and game.judged().ended == "stuck"


def test_a_game_with_cards_still_to_see_is_stopped_and_not_stuck():
    Talk(game := begun(pairless()))("draw", "draw", "stop")
    assert game.judged().ended == "stopped"


def test_a_move_that_comes_too_late_is_not_made():
    now = [0]
    talk = Talk(game := begun("golf", clock=Clock(60, now=lambda: now[0])))

    def read(seconds):
        assert seconds == 60 - now[0]
        now[0] += 25
        return "draw"

    talk.lines.run(read, scripted=True)
    assert (game.ended, len(game.session.moves), talk.told[-1]) == ("time", 2, "The time is up.")
