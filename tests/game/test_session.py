import pytest

from divination.game.judge import judge
from divination.game.session import Session
from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import IllegalMove


def dealt(name, seed=1):
    spread = bundled_catalogue().find(name)
    return Session(spread, spread.shuffle(seed))


def test_the_view_hides_every_face_down_card():
    session = dealt("klondike")
    seen = {card for pile in session.view() for card in pile if card}
    assert len(seen) == 7 and seen.isdisjoint(session.table.down)


def test_an_illegal_move_changes_nothing():
    session = dealt("handkerchief")
    with pytest.raises(IllegalMove):
        session.apply((0, 0, 0))
    assert (session.moves, len(session.tables), session.undo()) == ([], 1, None)


@pytest.mark.parametrize(("name", "peeked"), [("golf", True), ("freecell", False)])
def test_undo_is_counted_and_knows_whether_a_card_was_turned(name, peeked):
    session = dealt(name)
    session.apply(session.legal()[-1].step, by_hand=True)
    session.undo()
    assert (session.table, session.undos, session.peeked) == (dealt(name).table, 1, peeked)


def test_a_game_records_who_played_and_why_it_stopped():
    session = dealt("freecell")
    session.apply(session.legal()[0].step, by_hand=True)
    game = judge(session, "stopped")
    assert (game.by, game.ended, game.way, game.crossroads) == ("hand", "stopped", "found", None)
    session.apply(session.legal()[0].step)
    assert session.by == "both"
