"""Each spread's recorded game, played again by lines and by keys."""

import pytest

from divination.play.hand_game import HandGame
from divination.play.outlook import Outlook
from divination.rules.schema import RemoveRule
from divination.rules.spread import Spread
from tests.play.games import SPREADS, Talk, asynchronous, begun, find, recorded, seated


def line_for(game, move):
    """The move as a person would type it, by its piles where there are twins."""
    rule, piles = game.spread.rules[move.step[0]], game.spread.piles
    twins = len({card.face for card in game.spread.cards}) < len(game.spread.cards)
    if rule.forced:
        return ""
    if move.verb == "move":
        return f"{move.cards[0]} {move.source if twins else ''} {move.target}"
    if isinstance(rule, RemoveRule):
        return " ".join([piles[at].name for at in move.step[1:]] if twins else map(str, move.cards))
    return move.verb


def to_make(game, record):
    """The recorded moves that are the person's to make: the rest follow by themselves."""
    while len(game.session.moves) < len(record.moves):
        yield (move := record.moves[made := len(game.session.moves)])
        assert game.session.moves[made:][:1] == [move]


@pytest.fixture(autouse=True)
def no_looking_ahead(monkeypatch):
    """Proving a game stuck is the slow part, and has tests of its own."""
    monkeypatch.setattr(HandGame, "outlook", lambda game, position: Outlook())


@pytest.mark.parametrize("name", SPREADS)
def test_by_lines(name):
    record = recorded(name)
    talk = Talk(game := begun(name, record.deck))
    for move in to_make(game, record):
        talk(line_for(game, move))
        assert not talk.refused
    talk("stop")
    assert (game.session.moves, game.session.by) == (record.moves, "hand")
    assert (game.ended == "out") == (record.left == 0)


def reach(seat, spot):
    for _ in range(60):
        seat.type("tab")
        if seat.state.cursor == spot:
            return seat.type("enter")
    pytest.fail(f"Tab never came to {spot}")


@pytest.mark.parametrize("name", SPREADS)
@asynchronous
async def test_by_keys(name):
    record = recorded(name)
    async with seated(game := begun(name, record.deck)) as seat:
        for move in to_make(game, record):
            choices = game.choices
            if not game.has_choices:
                seat.type("space")
            elif move == choices.stock_move:
                seat.type("d")
            else:
                for spot in filter(None, [*choices.taken(move), choices.landing(move)]):
                    reach(seat, spot)
        seat.type("s", "y")
    assert (game.session.moves, game.session.by) == (record.moves, "hand")
    assert game.ended and (game.ended == "out") == (record.left == 0)


def optional(name):
    """A user's form of a spread without choices, in which nothing is forced."""
    declared = find(name).declared
    moves = {key: rule.model_copy(update={"forced": False}) for key, rule in declared.moves.items()}
    return Spread("own", declared.model_copy(update={"moves": moves}))


@pytest.mark.parametrize("name", ["medici", "royal-marriage", "four-pile-omen", "roll-call"])
@asynchronous
async def test_a_users_spread_with_choices_of_another_kind(name):
    record = recorded(name)
    moves = record.moves[:20]
    talk = Talk(begun(optional(name), record.deck))
    async with seated(game := begun(optional(name), record.deck)) as seat:
        for move in moves:
            from_stock = move == game.choices.stock_move
            talk("draw" if from_stock else " ".join(map(str, move.cards)))
            for spot in game.choices.taken(move):
                reach(seat, spot)
    assert game.session.moves == talk.game.session.moves == moves
