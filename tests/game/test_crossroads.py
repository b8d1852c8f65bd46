"""Games lost at the stock, played by hand: the crossroads is a draw, or a redeal with no card."""

from divination.cards.card import BY_CODE, numbered
from divination.game.judge import judge
from divination.game.session import Session
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.catalogue import load_catalogue
from tests.told_games import Told

# Three cards in a pile and three in the stock. A pair is the tops of the pile and the waste.
TINY = """
version: 1
spreads:
  tiny:
    deck: {ranks: [A, 2, 3], suits: [H, S]}
    piles: {table: {count: 1, deal: 3}, stock: {}, waste: {}}
    moves:
      pair: {remove: [table, waste], match: {rank: same}}
      draw: {draw: stock, to: waste, passes: %d}
    win: {empty: [table, stock, waste]}
"""
ODDS = Odds({0: 50, 2: 25, 4: 25})


def played(tmp_path, passes, codes, verbs):
    (tmp_path / "tiny.yaml").write_text(TINY % passes)
    spread = load_catalogue(tmp_path / "tiny.yaml").find("tiny")
    session = Session(spread, numbered([BY_CODE[code] for code in codes.split()]))
    for verb in verbs.split():
        session.apply(next(move.step for move in session.legal() if move.verb == verb))
    game = judge(session)
    return Told(spread, 0, game, game.crossroads.at)


def test_a_draw_that_buries_the_card_needed_is_the_crossroads(tmp_path):
    # The Two of Spades could have taken its twin, and the Three of Spades is drawn over it.
    told = played(tmp_path, 1, "AH 3H 2H 2S 3S AS", "draw draw")
    at, line = told.game.crossroads
    assert (at, line[0].verb, sorted(map(str, line[0].cards))) == (1, "remove", ["2H", "2S"])
    reading = told.read(Words(), ODDS)
    against = reading.notable[-1]
    assert (str(against.card), against.role) == ("3S", "crossroads")
    assert "when it was drawn" in reading.text


def test_a_losing_redeal_blames_no_card(tmp_path):
    # The twos must go on the first pass, so that the aces can go on the second.
    told = played(tmp_path, 2, "3H AH 2H AS 3S 2S", "draw draw draw redeal")
    assert told.lost_at == 3
    assert "crossroads" not in [each.role for each in told.read(Words(), ODDS).notable]
