"""One game in a person's hands. The table and the line commands both play through this."""

from collections.abc import Callable, Iterable, Sequence

from divination.game.judge import judge
from divination.game.record import Ending, Game
from divination.game.session import Session
from divination.play.choices import Choices, has_choices
from divination.play.clock import Clock
from divination.play.hints import Adviser, Hint, explained
from divination.play.outlook import Outlook, outlook
from divination.play.wording import Wording
from divination.rules.table import Move, Step
from divination.solvers.base import MAX_MOVES
from divination.solvers.engine import Position, engine_for
from divination.solvers.registry import play_fairly


class HandGame:
    """`keep` is called after every change, before the person is shown it.

    The methods that take a Position are the slow ones. They change nothing that the others read,
    so another thread may run them.
    """

    def __init__(
        self,
        session: Session,
        clock: Clock | None = None,
        ended: Ending | None = None,
    ) -> None:
        self.session, self.spread = session, session.spread
        self.clock, self.ended = clock or Clock(), ended
        self.has_choices = has_choices(self.spread)
        self.choices = Choices(self.spread, session.table)
        self.keep: Callable[[], None] = lambda: None
        self._engine = engine_for(self.spread)
        self._adviser = Adviser(self.spread)

    def begin(self) -> None:
        """Sit down to the game, for the first time or again."""
        if not self.ended:
            self.session.dealt_to_person = True
            self.clock.start()
            self.make([])

    def put_away(self) -> None:
        self.clock.stop()
        self.keep()

    def make(self, steps: Iterable[Step]) -> int:
        """Make a person's moves. Gives the index of the first.

        What the rules then force, such as a finished suit's leaving, follows by itself, except in
        a game that is all such moves.
        """
        first = len(self.session.moves)
        if not self.time_is_up():
            self._apply(steps, by_hand=True)
            met: set[object] = set()
            while self.has_choices and (move := self.choices.forced):
                if self.session.table.piles in met or len(met) == MAX_MOVES:
                    break
                met.add(self.session.table.piles)
                self._apply([move.step], by_hand=True)
            if not self.session.left:
                self.ended = "out"
            elif not (self.has_choices or self.choices.legal):
                self.ended = "stuck"
            self._changed()
        return first

    def undo(self) -> Move | None:
        """Take back the person's last move, with whatever followed by itself, as one undo."""
        moves, undos = self.session.moves, self.session.undos
        own = (n for n in reversed(range(len(moves))) if not self._followed(moves[n]))
        if (last := next(own, None)) is None or self.time_is_up():
            return None
        move = moves[last]
        while len(moves) > last:
            self.session.undo()
        self.session.undos = undos + 1
        self.choices = Choices(self.spread, self.session.table)
        self._changed()
        return move

    def hint(self, plan: Sequence[Step], wording: Wording) -> Hint | None:
        """Give the first step of a `plan` as a hint, and count it."""
        if not plan:
            return None
        self.session.hints += 1
        self._changed()
        view = self._engine.view(self.position())
        return explained(plan, self.choices, view, self.session.moves, wording)

    def hand_over(self, steps: Iterable[Step]) -> None:
        """End the game with the auto-player's moves, from `rest`."""
        self.session.dealt_to_person = False
        self._apply(steps, by_hand=False)
        self.end("stuck" if self.session.left else "out")

    def end(self, ended: Ending) -> None:
        self.ended = self.ended or ended
        self._changed()

    def time_is_up(self) -> bool:
        if self.clock.run_out and not self.ended:
            self.end("time")
        return self.ended == "time"

    def judged(self) -> Game:
        """The record of a game that has ended. One with nothing left to do was not cut short."""
        assert self.ended
        stuck = self.ended in ("stopped", "time") and self.outlook(self.position()).stuck
        return judge(self.session, "stuck" if stuck else self.ended)

    def position(self) -> Position:
        steps = (move.step for move in self.session.moves)
        return self._engine.after(self._engine.deal(self.session.deck), steps)

    def outlook(self, position: Position) -> Outlook:
        return outlook(self.spread, self._engine.view(position))

    def plan(self, position: Position) -> Sequence[Step]:
        return self._adviser.plan(position)

    def rest(self, position: Position) -> Sequence[Step]:
        """How the auto-player would finish."""
        return play_fairly(self._engine, position)[0]

    def _apply(self, steps: Iterable[Step], by_hand: bool) -> None:
        for step in steps:
            self.session.apply(step, by_hand=by_hand)
        if self.choices.table is not self.session.table:
            self.choices = Choices(self.spread, self.session.table)

    def _followed(self, move: Move) -> bool:
        return self.has_choices and self.spread.rules[move.step[0]].forced

    def _changed(self) -> None:
        if self.ended:
            self.clock.stop()
        self.keep()
