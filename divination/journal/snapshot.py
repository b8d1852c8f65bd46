"""A reading turned into the journal's plain data. Every `ask` runs this, so it draws nothing."""

from collections.abc import Sequence
from typing import Any

from divination.game.record import Game
from divination.journal.entry import Snapshot
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.table import Move, Step
from divination.views.json import reading_json

# Fields that JSON holds as they are.
READING_FIELDS = ("subject", "form", "care", "chosen", "facts")
GAME_FIELDS = ("by", "ended", "undos", "hints", "peeked")


def snapshot_of(reading: Reading, words: Words, options: Sequence[str] = ()) -> Snapshot:
    name = words.about(reading.spread)["name"]
    # Without its prose it is no longer our spread of that id, so it keeps the name saved here.
    declared = reading.spread.declared.model_dump(mode="json", exclude={"rules", "rulings"})
    snapshot = Snapshot(
        date=reading.date.isoformat(),
        result=reading_json(reading),
        spread_name=name,
        paragraphs=[paragraph._asdict() for paragraph in reading.paragraphs],
        own_options=list(options),
        game={
            "declared": declared | {"name": name},
            "lineage": reading.spread.lineage,
            "steps": [_steps(game.moves) for game in reading.deals],
            "records": [_record(game) for game in reading.deals],
            "notable": [each.card for each in reading.notable],  # codes cannot tell twins apart
            "tries": reading.tries,
            "me": reading.me,
        },
        reading={
            **{field: getattr(reading, field) for field in READING_FIELDS},
            "them": reading.them,
            "options": reading.options,
            "notable": [(each.name, each.meaning) for each in reading.notable],
        },
    )
    if words.own is not None:  # the folder may be gone by the time that the page is wanted
        from divination.views.markdown import page

        snapshot["page"] = page(reading, words, options=options)
    return snapshot


def _record(game: Game) -> dict[str, Any]:
    crossroads = game.crossroads
    return {
        **{field: getattr(game, field) for field in GAME_FIELDS},
        "solution": None if game.solution is None else _steps(game.solution),
        "crossroads": crossroads and (crossroads.at, _steps(crossroads.line)),
    }


def _steps(moves: Sequence[Move]) -> list[Step]:
    return [move.step for move in moves]
