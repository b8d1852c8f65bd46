"""Users keep seeds, so these values may never change."""

from collections import Counter

import pytest

from divination.cards.shuffle import SplitMix64, fresh_seed, seed_of
from divination.errors import BadInput
from divination.rules.catalogue import bundled_catalogue

find = bundled_catalogue().find


def test_the_generator_is_splitmix64():
    chance = SplitMix64(1234567)
    assert [chance.next() for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize(
    ("name", "seed", "start"),
    [
        ("handkerchief", 0, "8S JH 9C 2S 2D QD"),
        ("handkerchief", 7, "4D 5C JH 3S 4H 10H"),
        ("russian", 2**64 - 1, "JC KS 7S 4C AD JH"),
        ("medici", 7, "8C 7D 6S JC JS 9H"),
        ("spider-two", 7, "9H 2S AH KS 4S KS"),
        ("mahjong", 7, "DOT3 CHA5 BAM1 SOUTH BAM7 BAM5"),
    ],
)
def test_a_seed_names_one_deck(name, seed, start):
    assert " ".join(map(str, find(name).shuffle(seed)[:6])) == start


def test_a_deck_names_its_later_shuffles():
    assert seed_of(find("roll-call").shuffle(1)) == 17298629259609284209


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(SplitMix64(seed).shuffled("abc")) for seed in range(6_000))
    assert len(orders) == 6
    assert all(900 < count < 1_100 for count in orders.values())


def test_fresh_seeds_differ_and_fit_a_json_number():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) == 50
    assert max(seeds) < 2**53


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(BadInput, match="seed"):
        find("medici").shuffle(seed)
