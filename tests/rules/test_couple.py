"""Royal Marriage against a separate model of its rules, and the couple that it is played for."""

from itertools import permutations
from random import Random

import pytest

from divination.cards.card import BY_CODE, CARDS, SUITS, Card
from divination.errors import BadInput
from divination.rules.catalogue import bundled_catalogue, is_bundled, load_catalogue
from divination.rules.couple import between, couple_of, kinds_of_couple, same_odds, with_couple
from divination.rules.referee import Referee
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide

MARRIAGE = bundled_catalogue().find("royal-marriage")


def married(me, them):
    return with_couple(MARRIAGE, BY_CODE.get(me), BY_CODE.get(them))


def model(deck, me, them):
    """The discards in order, and the cards left between the two."""
    row, discards = [me], []

    def next_discard():
        for n, a in enumerate(row):
            for count, b in enumerate(row[n + 2 : n + 4], 1):
                if a.suit == b.suit or a.rank == b.rank or (a, b) == (me, them):
                    return slice(n + 1, n + 1 + count)
        return None

    for card in [card for card in deck if card not in (me, them)] + [them]:
        row.append(card)
        while gone := next_discard():
            discards.append(tuple(row[gone]))
            del row[gone]
    return discards, tuple(row[1:-1])


def played(spread, deck):
    engine = engine_for(spread)
    return Referee(spread).replay(deck, decide(engine, engine.deal(deck))[1])


@pytest.mark.parametrize("codes", [("QH", "KH"), ("JC", "JD"), ("QS", "KD")])
def test_games_are_those_of_the_model_and_any_couple_can_meet(codes):
    spread, met = married(*codes), 0
    for seed in range(12):
        moves, tables = played(spread, deck := spread.shuffle(seed))
        discards, apart = model(deck, *map(BY_CODE.get, codes))
        assert [move.cards for move in moves if move.verb == "remove"] == discards
        assert between(spread, tables[-1]) == apart
        assert Referee(spread).left(tables[-1]) == len(apart)
        met += not apart
    assert 0 < met < 12


@pytest.mark.parametrize(
    ("me", "them", "couple"),
    [(None, None, "QH KH"), ("QS", None, "QS KH"), ("KH", None, "KH QH"), (None, "QH", "KH QH")],
)
def test_whoever_is_not_named_keeps_a_card_of_the_spread(me, them, couple):
    assert " ".join(map(str, couple_of(married(me, them)))) == couple
    assert is_bundled(married(me, them))


def test_one_card_cannot_be_both():
    with pytest.raises(BadInput, match="both QS"):
        married("QS", "QS")


def test_a_spread_without_a_couple_is_left_alone():
    medici = bundled_catalogue().find("medici")
    assert with_couple(medici, BY_CODE["QS"]) is medici is same_odds(medici)


def test_couples_that_share_odds_play_the_same_games_with_the_cards_renamed():
    random, kinds = Random(1), kinds_of_couple(MARRIAGE)
    assert len(kinds) == 3 and kinds[0].fingerprint == MARRIAGE.fingerprint

    def renaming(names, old, new):
        order = [[*dict.fromkeys([*first, *names])] for first in (old, new)]
        return dict(zip(*order, strict=True))

    for couple in random.sample(list(permutations(CARDS, 2)), 15):
        spread = with_couple(MARRIAGE, *couple)
        usual = couple_of(standard := same_odds(spread))
        ranks = renaming(range(1, 14), *([c.rank for c in two] for two in (couple, usual)))
        suits = renaming(SUITS, *([c.suit for c in two] for two in (couple, usual)))
        deck = spread.shuffle(random.randrange(1000))
        renamed = tuple(Card(ranks[card.rank], suits[card.suit]) for card in deck)
        steps = [
            [m.step for m in played(*game)[0]] for game in ((spread, deck), (standard, renamed))
        ]
        assert steps[0] == steps[1]


def test_rules_that_tell_colours_apart_share_no_odds(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "spreads: {own: {extends: royal-marriage, moves: {discard: {match: {suit: colour}}}}}"
    )
    spread = with_couple(load_catalogue(path).find("own"), BY_CODE["QD"])
    assert same_odds(spread) is spread


def test_a_card_that_the_spread_lays_elsewhere_cannot_be_one_of_the_couple(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "spreads: {own: {extends: royal-marriage, piles: {witness: {start: JD}}}}"
    )
    with pytest.raises(BadInput, match="lays JD elsewhere"):
        with_couple(load_catalogue(path).find("own"), BY_CODE["JD"])
