"""A hint is the fair player's move, its reason is true, and no unseen card has a part in either."""

import random

import pytest

from divination.game.session import Session
from divination.play.wording import Wording
from divination.solvers.engine import engine_for
from divination.solvers.registry import advise
from tests.play.games import SPREADS, Talk, asynchronous, begun, recorded, seated, stacked, twin_of
from tests.screens import EN, RU


def hinted(game, step, words=EN):
    return game.hint([step], Wording(game.spread, words))


def is_true(reason, game, move):
    """Each reason checked afresh against the tables on either side of the move."""
    spread, before, referee = game.spread, game.session.table, game.session.referee
    after = referee.play(before, move)
    source = move.step[1] if move.verb == "move" else None
    columns = [before.piles[at] for at in spread.groups.get("table", ()) if at != source]
    turned = before.down - after.down - {*move.cards}
    seen = {card for table in game.session.tables for card in {*game.session.deck} - table.down}
    seen |= {card for made in game.session.moves for card in made.cards}
    news = {*move.cards, *turned} - seen
    checks = {
        "forced": lambda: spread.rules[move.step[0]].forced,
        "only": lambda: referee.legal(before) == [move],
        "wins": lambda: not referee.left(after),
        "longest": lambda: turned and len(before.piles[source]) > max(map(len, columns)),
        "deepest": lambda: (
            turned
            and len(before.down & {*before.piles[source]})
            > max(len(before.down & {*pile}) for pile in columns)
        ),
        "turns": lambda: turned,
        "ace_home": lambda: str(move.cards[0])[0] == "A" and move.target.startswith("home"),
        "home": lambda: move.target.startswith("home") and not move.source.startswith("home"),
        "completes": lambda: referee.legal(after)[0].verb == "remove",
        "empties": lambda: move.source.startswith("table") and not after.piles[source],
        "in_suit": lambda: before.piles[move.step[2]][-1].suit == move.cards[0].suit,
        "from_waste": lambda: move.source == "waste",
        "frees": lambda: any(
            referee.is_free(after, at)
            and (not referee.is_free(before, at) or len(after.piles[at]) < len(before.piles[at]))
            for at in range(len(spread.piles))
        ),
        "fewer": lambda: referee.left(before) - referee.left(after) == reason[1]["n"] > 0,
        "redeal": lambda: move.verb == "redeal",
        "new": lambda: news,
        "onward": lambda: move.verb == "draw" and not news,
        "chosen": lambda: True,
    }
    return bool(checks[reason[0]]())


@pytest.mark.parametrize("name", SPREADS)
def test_the_reason_for_any_move_is_true_of_it(name):
    record, chance = recorded(name), random.Random(name)
    for at in chance.sample(range(len(record.moves)), min(len(record.moves), 2)):
        game = begun(name, record.deck, [move.step for move in record.moves[:at]])
        for move in chance.sample(game.choices.legal, min(len(game.choices.legal), 4)):
            words = chance.choice([EN, RU])
            hint = hinted(game, move.step, words)
            assert is_true(hint.reason, game, move), hint
            assert hint.told(game.choices, Wording(game.spread, words)).endswith(".")


def test_a_hint_is_the_fair_players_move_and_is_counted():
    talk = Talk(game := begun("handkerchief", 3))
    move = game.session.referee.judge(
        game.session.table, advise(engine_for(game.spread), game.position())[0]
    )
    said = talk("hint")
    assert all(EN.card(card) in said for card in move.cards)
    assert (game.session.hints, game.session.moves) == (1, [])


TOPS = {("table1", -1): "AH", ("table2", -1): "AS", ("table3", -1): "2H", ("table4", -1): "9C"}
TOPS |= {("table5", -1): "8D", ("table7", -1): "8H"}
TOPS |= {("stock", -1): "4H", ("stock", -2): "3H", ("stock", -3): "7S"}


@pytest.mark.parametrize(
    ("lines", "reason", "advice"),
    [
        (["8H 9C"], "longest", "longest"),
        (["8D 9C"], "turns", "table_first"),
        (["AH"], "ace_home", "table_first"),
        (["AH", "AS"], "ace_home", "evenly"),
        (["AH", "2H home"], "home", "table_first"),
        (["draw"], "new", "look_through"),
        (["draw", "7S 8D"], "from_waste", None),
        (["AH", "2H home", "draw", "7S 8D", "3H home", "draw"], "new", "packet"),
    ],
)
def test_klondikes_old_advice_is_given_where_the_move_follows_it(lines, reason, advice):
    Talk(game := begun("klondike-three", stacked("klondike-three", TOPS)))(*lines)
    assert len(game.session.moves) == len(lines)
    hint = hinted(game, game.undo().step)
    assert (hint.reason[0], hint.advice) == (reason, advice)


def test_a_draw_names_the_card_that_it_leads_to_only_if_that_has_been_seen():
    game = begun("klondike", stacked("klondike", TOPS))
    talk, wording = Talk(game), Wording(game.spread, EN)
    talk("draw", "draw", "draw", "7S 8D")
    plan = [game.undo().step for _ in range(4)][::-1]
    assert game.hint(plan, wording).reason[0] == "new"
    talk(*["draw"] * 24, "redeal")
    assert "through the stock to the Seven of Spades" in game.hint(plan, wording).told(
        game.choices, wording
    )


def test_other_games_get_none_of_klondikes_advice():
    game = begun("forty-thieves")
    assert hinted(game, game.choices.stock_move.step).advice is None


def twins(name):
    record = recorded(name)
    steps = [move.step for move in record.moves[:3]]
    other = twin_of(Session(record.spread, record.deck, steps))
    assert other != record.deck
    return begun(name, record.deck, steps), begun(name, other, steps)


HIDING = ["russian", "pyramid", "klondike-three", "spider", "golf", "mahjong", "wish"]
HIDING += ["medici", "four-pile-omen", "roll-call", "royal-marriage"]


@pytest.mark.parametrize("name", HIDING)
def test_twin_deals_are_told_alike(name):
    def told(game):
        talk = Talk(game)
        said = talk("look", "moves", "hint", "undo", "moves")
        hidden = sorted({str(card) for card in game.session.table.down})
        return said, hidden, talk

    (one, hidden, first), (other, _, second) = map(told, twins(name))
    assert one == other
    for line in [*hidden[:8], *(f"{code} table1" for code in hidden[:8]), "redeal"]:
        first(line), second(line)
        assert first.refused == second.refused
        if not first.refused:  # it named the visible twin of a hidden card
            first("undo"), second("undo")


@pytest.mark.parametrize("name", ["russian", "pyramid", "klondike-three", "mahjong", "medici"])
@asynchronous
async def test_twin_deals_give_the_same_screens(name):
    async def screens(game):
        async with seated(game) as seat:
            shown = [seat.text]
            for key in ("h", "escape", "right", "u"):
                seat.type(key)
                await seat.settled()
                shown.append(seat.text)
        return shown

    one, other = [await screens(game) for game in twins(name)]
    assert one == other
    assert one[0] != one[1]
