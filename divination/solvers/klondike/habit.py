"""Playing Klondike by habit: a rule of thumb that turns up one card after another.

It never goes back on a card once turned, so a trial on an imagined deal gains nothing from knowing
that deal. The costs were fitted on seeded deals drawn by threes, and only steer the search.
"""

from heapq import heappop, heappush

from divination.solvers.klondike.bitsets import BitsetPuzzle, Play, State, next_in_suit, twins

LOOK_AHEAD = 4_000  # positions searched for a line to play
STALL = 150  # positions searched for each card in a trial

# What each play costs, and what adds to that. The cheapest line is the one played.
LAY = -11  # from the talon to the table
LAY_LOW = 1.3  # ... for each rank that it is short of a king
LAY_FOR_ROOTED = -11  # ... if a rooted card could lie on it
LAY_TOWARDS_ROOTED = -4  # ... or could, with one card between
LAY_FOR_UNSEEN = 7  # ... if a face-down card could lie on it, for which it can wait
SEND = -9  # from the talon home
SEND_FOR_ROOTED = -13  # ... if the next in its suit is rooted
SEND_FOR_UNSEEN = 2  # ... or face down
SEND_NEEDED = 4  # ... if a rooted or face-down card could lie on it
LATE = 0.06  # either of those, for each card before it in the talon
SEND_LOOSE = -3  # from the table home, freeing nothing
BRING_BACK = 4  # from home to the table
EMPTY = -4  # emptying a column
EMPTY_FOR_KING = -7  # ... if a king is rooted
UNCOVER = -8  # turning up a card
UNCOVER_BY_SENDING = -5  # the same, if the card on it goes home
DEEP = -5  # ... for each face-down card in that column

Path = tuple[Play, "Path"] | None  # the last play, and those before it


class Habit:
    """For all the deals that have one talon. `examined` counts the positions that it has met."""

    def __init__(self, known: BitsetPuzzle) -> None:
        self._known, self.examined = known, 0
        # For each card of the talon: its costs to lay and to send, and the cards that they turn on.
        self._talon: dict[int, tuple[float, float, int, int]] = {}
        for n, card in enumerate(known.order):
            short = (known.kings.bit_length() - card.bit_length()) // 4
            lay, send = LAY + LAY_LOW * short + LATE * n, SEND + LATE * n
            self._talon[card] = lay, send, twins(card) >> 4, next_in_suit(card) & ~15

    def line(self) -> list[Play]:
        """The plays that turn up the next card of the real game; none if it finds no way."""
        up, rooted, _, home, talon, now, _ = self._known.start
        unseen = (1 << self._known.kings.bit_length()) - 1 ^ (up | home | talon)
        start = up, rooted, unseen, home, talon, now, 0
        path, _ = self._next_card(self._known, start, LOOK_AHEAD)
        line = []
        while path:
            play, path = path
            line.append(play)
        return line[::-1]

    def play_out(self, puzzle: BitsetPuzzle, state: State) -> State:
        """The state after the last card that it can turn up in an imagined deal."""
        while state[2]:
            path, state = self._next_card(puzzle, state, STALL)
            if not path:
                break
        return state

    def _next_card(self, puzzle: BitsetPuzzle, start: State, limit: int) -> tuple[Path, State]:
        """Cheapest first. Nearly all of the player's time goes here, so the costs are inline."""
        successors, depth, of_talon = puzzle.successors, puzzle.depth, self._talon
        heap: list[tuple[float, int, bool, Path, State]] = [(0, 0, False, None, start)]
        seen = {start}
        while heap:
            spent, _, turns, path, state = heappop(heap)
            if turns:
                self.examined += len(seen)
                return path, state
            if len(seen) > limit:
                continue  # but a card that is already within reach is still taken
            _, rooted, down, _, talon, _, _ = state
            for play, child in successors(state):
                if child in seen:
                    continue
                seen.add(child)
                card, goes_home = play
                turns = False
                if card & talon:
                    lay, send, riders, following = of_talon[card]
                    if goes_home:
                        cost = send + SEND_NEEDED if riders & (rooted | down) else send
                        if following & rooted:
                            cost += SEND_FOR_ROOTED
                        elif following & down:
                            cost += SEND_FOR_UNSEEN
                    else:
                        cost = lay + LAY_FOR_ROOTED if riders & rooted else lay
                        if riders >> 4 & rooted:
                            cost += LAY_TOWARDS_ROOTED
                        if riders & down:
                            cost += LAY_FOR_UNSEEN
                elif not card & rooted:
                    cost = SEND_LOOSE if goes_home else BRING_BACK
                elif under := depth[card]:
                    turns = True
                    cost = DEEP * under + (UNCOVER_BY_SENDING if goes_home else UNCOVER)
                else:
                    cost = EMPTY + EMPTY_FOR_KING if rooted & puzzle.kings else EMPTY
                heappush(heap, (spent + cost, -len(seen), turns, (play, path), child))
        self.examined += len(seen)
        return None, start
