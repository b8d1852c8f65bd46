"""No game has a needless move, and taking them out shows the player no hidden card."""

import random

import pytest

from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.solvers.cleanup import cleaned
from divination.solvers.engine import engine_for
from divination.solvers.registry import play_counted, play_fairly
from tests.small_games import SMALL, random_walk, twin

WITH_CHOICES = {
    name: spread
    for name, (_, spread) in SMALL.items()
    if engine_for(spread).has_choices and name != "optional calls"  # its cards are seen afresh
}


def waste_in(spread, deck, steps):
    """The needless moves of a game, as the referee sees it, by kind and index."""
    referee = Referee(spread)
    moves, tables = referee.replay(deck, steps)
    left, unseen, shows = list(map(referee.left, tables)), set(tables[0].down), []
    for table in tables[1:]:
        shows.append(bool(unseen - table.down))
        unseen &= table.down
    if moves and not (shows[-1] or left[-1] < left[-2]):
        yield "idle tail", len(moves) - 1
    for n, move in enumerate(moves):
        if move.verb != "move":
            continue
        pile = move.step[2]
        later = range(n + 1, len(moves))
        then = next((m for m in later if tables[m].piles[pile] != tables[m + 1].piles[pile]), None)
        if then is None or moves[then].verb != "move" or moves[then].cards != move.cards:
            continue
        if then == n + 1 and moves[then].target == move.source and not shows[n]:
            yield "taken back", n
        same = [each for each in referee.legal(tables[n]) if each.cards == move.cards]
        if left[then + 1] < left[then] and moves[then].target in [each.target for each in same]:
            yield "detour", n


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_small_games_have_no_needless_move(name):
    spread = WITH_CHOICES[name]
    engine = engine_for(spread)
    for deck in map(spread.shuffle, range(8)):
        assert not list(waste_in(spread, deck, play_fairly(engine, engine.deal(deck))[0]))


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("spider", 6),
        ("klondike", 3),
        ("freecell", 2),
        ("three-of-a-kind", 3),
        ("klondike-three-passes", 8372498569738565),
    ],
)
def test_full_games_have_no_needless_move(name, seed):
    spread = bundled_catalogue().find(name)
    engine, deck = engine_for(spread), spread.shuffle(seed)
    assert not list(waste_in(spread, deck, play_fairly(engine, engine.deal(deck))[0]))


def test_random_play_is_full_of_needless_moves_and_they_are_all_taken_out():
    spread = SMALL["freecell"][1]
    engine, kinds = engine_for(spread), set()
    for seed in range(30):
        deck = spread.shuffle(seed)
        steps, end = random_walk(engine, start := engine.deal(deck), 60, random.Random(seed))
        kinds |= {kind for kind, _ in waste_in(spread, deck, steps)}
        steps = cleaned(engine, start, steps, shows_card=False)
        assert not list(waste_in(spread, deck, steps))
        assert engine.left(engine.after(start, steps)) == engine.left(end)
    assert kinds == {"idle tail", "taken back", "detour"}


@pytest.mark.parametrize("name", ["klondike by threes", "russian", "spider", "two decks"])
def test_a_twin_deal_is_played_alike_until_a_different_card_shows(name):
    engine = engine_for(spread := SMALL[name][1])
    for seed in range(15):
        one = engine.deal(spread.shuffle(seed))
        other = twin(one, random.Random(seed))
        games = ([*play_fairly(engine, deal)[0], None] for deal in (one, other))
        for step, twin_step in zip(*games, strict=False):
            assert step == twin_step
            if step is None:
                break
            one, other = engine.play(one, step), engine.play(other, step)
            if engine.view(one) != engine.view(other):
                break


@pytest.mark.parametrize("name", SMALL)
def test_a_limit_on_work_changes_no_game_that_keeps_within_it(name):
    engine = engine_for(spread := SMALL[name][1])
    for deal in (engine.deal(spread.shuffle(seed)) for seed in range(3)):
        whole = play_counted(engine, deal)
        assert play_counted(engine, deal, limit=whole[2]) == whole
        assert play_counted(engine, deal, limit=whole[2] // 2)[2] > whole[2] // 2 or not whole[2]
