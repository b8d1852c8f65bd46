"""One recorded game of each spread. `python -m tests.playthroughs [ID ...]` records it again."""

import sys
from pathlib import Path

from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.solvers.engine import engine_for
from divination.solvers.registry import play_fairly

FOLDER = Path(__file__).parent / "data" / "playthroughs"
SEED = 1


def transcript(spread, steps):
    """The deck, then for each move its step, how many moves were legal, and what it did."""
    referee, deck = Referee(spread), spread.shuffle(SEED)
    moves, tables = referee.replay(deck, steps)
    lines = [" ".join(map(str, deck))]
    for move, table in zip(moves, tables, strict=False):
        words = filter(None, [move.verb, *map(str, move.cards), move.source, move.target])
        step = ",".join(map(str, move.step))
        lines.append(f"{step}\t{len(referee.legal(table))}\t{' '.join(words)}")
    return "\n".join([*lines, f"left {referee.left(tables[-1])}", ""])


def steps_in(recorded):
    return [tuple(map(int, line.split()[0].split(","))) for line in recorded.splitlines()[1:-1]]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    catalogue = bundled_catalogue()
    for spread in [catalogue.find(name) for name in sys.argv[1:]] or catalogue:
        engine = engine_for(spread)
        steps, _ = play_fairly(engine, engine.deal(spread.shuffle(SEED)))
        (FOLDER / f"{spread.id}.txt").write_text(transcript(spread, steps))
