"""A reading turned into the journal's plain data, and back again."""

import datetime
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from divination.cards.card import Card, from_codes
from divination.errors import DivinationError
from divination.game.judge import recorded
from divination.game.record import Game
from divination.game.session import Session
from divination.journal.entry import Entry, Snapshot
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.views.json import reading_json
from divination.views.markdown import page


def snapshot_of(reading: Reading, words: Words, options: Sequence[str] = ()) -> Snapshot:
    name = words.about(reading.spread)["name"]
    # Without its prose it is no longer our spread of that id, so it keeps the name saved here.
    declared = reading.spread.declared.model_dump(mode="json", exclude={"rules", "rulings"})
    return Snapshot(
        date=reading.date.isoformat(),
        result=reading_json(reading),
        spread_name=name,
        paragraphs=[asdict(paragraph) for paragraph in reading.paragraphs],
        page=page(reading, words, options=options),
        game={
            "declared": declared | {"name": name},
            "lineage": reading.spread.lineage,
            "steps": [[move.step for move in deal.moves] for deal in reading.deals],
            "notable": [each.card for each in reading.notable],  # codes cannot tell twins apart
            "tries": reading.tries,
            "me": reading.me,
        },
    )


def entry_json(entry: Entry, snapshot: Snapshot) -> dict[str, Any]:
    return snapshot["result"] | summary_json(entry) | {"question": snapshot["result"]["question"]}


def summary_json(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "date": entry.date,
        "question": entry.question,
        "spread": entry.spread,
        "lang": entry.lang,
        "topic": entry.topic,
        "answer": entry.answer,
        "notes": [note.text for note in entry.notes],
        "note_dates": [note.date for note in entry.notes],
        "outcome": entry.outcome,
    }


def restored(snapshot: Snapshot) -> Reading | None:
    """The reading with its tables laid again, unless today's referee would tell another game."""
    result, game = snapshot["result"], snapshot["game"]
    try:
        declared = Declaration.model_validate(game["declared"])
        spread = Spread(result["spread"], declared, tuple(game["lineage"]))
        deals = [
            _replayed(spread, deal, steps)
            for deal, steps in zip(result["deals"], game["steps"], strict=True)
        ]
    except (DivinationError, ValueError, LookupError):
        return None
    return Reading(
        question=result["question"],
        date=datetime.date.fromisoformat(snapshot["date"]),
        spread=spread,
        seed=result["seed"],
        lang=result["lang"],
        topic=result["topic"],
        answer=result["answer"],
        deals=tuple(deals),
        notable=tuple(
            Notable(Card(*card), each["role"])
            for card, each in zip(game["notable"], result["notable"], strict=True)
        ),
        paragraphs=paragraphs_of(snapshot),
        tries=game["tries"],
        me=game["me"] and Card(*game["me"]),
    )


def paragraphs_of(snapshot: Snapshot) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(**paragraph) for paragraph in snapshot["paragraphs"])


def _replayed(spread: Spread, deal: dict[str, Any], steps: list[list[int]]) -> Game:
    """The solution is left out: no view of a reading shows it."""
    session = Session(spread, from_codes(deal["deck"]), map(tuple, steps))
    played = [(move.verb, list(map(str, move.cards))) for move in session.moves]
    saved = [(move["verb"], move["cards"]) for move in deal["moves"]]
    if played != saved or session.left != deal["left"]:
        raise ValueError("The saved steps no longer make the saved game.")
    return recorded(session, way=deal["way"])
