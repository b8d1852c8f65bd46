"""Recorded games for the readings to be tested on, so that no test waits on the player.

`python -m tests.told_games` records them again.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from divination.game.auto import play
from divination.game.judge import recorded
from divination.game.record import Crossroads, Game
from divination.game.session import Session
from divination.odds.statistics import Odds
from divination.odds.stored import known_odds
from divination.question.classifier import TOPIC_OF, Classification
from divination.reading.enquiry import Enquiry
from divination.reading.read import read
from divination.rules.catalogue import load_catalogue
from divination.rules.spread import Spread

RECORD = Path(__file__).parent / "data" / "told-games.jsonl"
OWN = Path(__file__).parent.parent / "docs" / "own-spreads.yaml"
SEEDS = range(1, 31)  # for the principal spreads; the others get the first two


class Told(NamedTuple):
    spread: Spread
    seed: int
    game: Game
    lost_at: int | None

    def read(self, words, odds=None, *, me=None, them=None, used=1, tries=1, **heard):
        """`heard` is what the question was understood to be."""
        heard.setdefault("topic", TOPIC_OF[heard.setdefault("subject", "general")])
        enquiry = Enquiry("Well?", self.spread, words, Classification(**heard), me=me, them=them)
        odds = odds or known_odds(self.spread) or Odds(dict.fromkeys(range(50), 2))
        return read(enquiry, [self.game] * used, tries=tries, odds=odds)


@cache
def games() -> list[Told]:
    catalogue, told = load_catalogue(OWN), []
    for line in RECORD.read_text().splitlines():
        name, seed, way, lost_at, steps = json.loads(line)
        spread = catalogue.find(name)
        session = Session(spread, spread.shuffle(seed), map(tuple, steps))
        crossroads = None if lost_at is None else Crossroads(lost_at, ())
        game = recorded(session, way=way, crossroads=crossroads)
        told.append(Told(spread, seed, game, lost_at))
    return told


def _worth_recording(spread):
    """The usual seeds, and for a quick game also a win, a still deal and a crossroads."""
    principal = spread.declared.principal
    yield from SEEDS if principal else SEEDS[:2]
    if spread.id in ("handkerchief", "russian", "medici", "four-pile-omen", "hit-or-miss"):
        wanted = {"won": lambda game: game.came_out, "still": lambda game: not game.moves}
        wanted["missed"] = lambda game: game.left and game.way == "found"
        for seed in range(SEEDS.stop, 300):
            game = play(spread, spread.shuffle(seed))
            if kinds := [kind for kind, fits in wanted.items() if fits(game)]:
                del wanted[kinds[0]]
                yield seed


if __name__ == "__main__":
    with RECORD.open("w") as file:
        for spread in load_catalogue(OWN):
            for seed in _worth_recording(spread):
                game = play(spread, spread.shuffle(seed))
                steps = [move.step for move in game.moves]
                entry = [spread.id, seed, game.way, game.crossroads and game.crossroads.at, steps]
                print(json.dumps(entry, separators=(",", ":")), file=file)
