"""A snapshot turned back into its reading, and into JSON."""

import datetime
import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from divination.cards.card import Card, from_codes
from divination.errors import DivinationError
from divination.game.judge import recorded, winning_line
from divination.game.record import Crossroads, Game
from divination.game.session import Session
from divination.journal.entry import Entry, Snapshot
from divination.journal.snapshot import GAME_FIELDS, READING_FIELDS
from divination.language.meanings import entry_key
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.rules.table import Move
from divination.views.json import move_json, reading_json


def restored(snapshot: Snapshot, words: Words) -> Reading | None:
    """The reading with its tables laid again, unless today's referee would tell another game.

    `words` name the cards of a reading saved in format 1, which kept no names.
    """
    result, game = snapshot["result"], snapshot["game"]
    records = game.get("records") or [None] * len(game["steps"])
    try:
        spread = _spread(result["spread"], json.dumps(game["declared"]), tuple(game["lineage"]))
        deals = [
            _replayed(spread, *saved)
            for saved in zip(result["deals"], game["steps"], records, strict=True)
        ]
    except (DivinationError, ValueError, LookupError):
        return None
    later = snapshot.get("reading", {})
    cards = [Card(*card) for card in game["notable"]]
    told = later.get("notable") or [
        (words.card(c), words.say(f"{entry_key(c)}.essence")) for c in cards
    ]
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
            Notable(card, each["role"], *texts)
            for card, each, texts in zip(cards, result["notable"], told, strict=True)
        ),
        paragraphs=tuple(Paragraph(**paragraph) for paragraph in snapshot["paragraphs"]),
        tries=game["tries"],
        me=_card(game["me"]),
        them=_card(later.get("them")),
        options=tuple(later.get("options", ())),
        **{field: later[field] for field in READING_FIELDS if field in later},
    )


def entry_json(entry: Entry, snapshot: Snapshot, words: Words) -> dict[str, Any]:
    """The object that was printed that day, with any keys that have been added since."""
    given = snapshot["result"]
    if "reading" not in snapshot and (reading := restored(snapshot, words)):
        today = reading_json(reading)
        if any(paragraph.part == "caution" for paragraph in reading.paragraphs):
            today.pop("care", None)  # null would say that none was due, and its kind was not kept
        given = _filled(given, today)
    return given | entry.summary() | {"question": given["question"]}


def _filled(given: Any, today: Any) -> Any:
    """`given`, plus the keys that only `today` has, at any depth."""
    if isinstance(given, dict) and isinstance(today, dict):
        return today | {key: _filled(value, today.get(key)) for key, value in given.items()}
    if isinstance(given, list) and isinstance(today, list) and len(given) == len(today):
        return list(map(_filled, given, today))
    return given


def _card(saved: list[Any] | None) -> Card | None:
    return Card(*saved) if saved else None


@lru_cache(maxsize=32)
def _spread(id: str, declared: str, lineage: tuple[str, ...]) -> Spread:
    return Spread(id, Declaration.model_validate(json.loads(declared)), lineage)


def _replayed(
    spread: Spread, deal: dict[str, Any], steps: list[list[int]], record: dict[str, Any] | None
) -> Game:
    session = Session(spread, from_codes(deal["deck"]), map(tuple, steps))
    played = [(move.verb, list(map(str, move.cards))) for move in session.moves]
    saved = [(move["verb"], move["cards"]) for move in deal["moves"]]
    if played != saved or session.left != deal["left"]:
        raise ValueError("The saved steps no longer make the saved game.")
    if record is None:  # format 1, when only the auto-player played
        return recorded(session, way=deal["way"], solution=_solution_from_json(session, deal))

    def line(at: int, steps: list[list[int]]) -> tuple[Move, ...]:
        return winning_line(session, at, list(map(tuple, steps)))

    solution, fork = record["solution"], record["crossroads"]
    game = recorded(
        session,
        way=deal["way"],
        solution=None if solution is None else line(0, solution),
        crossroads=fork and Crossroads(fork[0], line(*fork)),
    )
    return replace(game, **{field: record[field] for field in GAME_FIELDS})


def _solution_from_json(session: Session, deal: dict[str, Any]) -> tuple[Move, ...] | None:
    """Format 1 kept a solution's cards but not its steps. Where twins mislead, there is none."""
    if not session.left:
        return tuple(session.moves)
    again = Session(session.spread, session.deck)
    for saved in deal["solution"] or ():
        alike = (move for move in again.legal() if move_json(move).items() >= saved.items())
        if (move := next(alike, None)) is None:
            return None
        again.apply(move.step)
    return None if again.left else tuple(again.moves)
