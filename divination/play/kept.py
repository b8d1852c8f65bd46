"""Unfinished games: a file to each, written after every move, so that no game replaces another."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from divination.cards.card import Deck, from_codes
from divination.errors import DivinationError
from divination.files.atomic import write_atomically
from divination.files.paths import user_folder
from divination.game.session import Session
from divination.game.transcript import replayed, transcript
from divination.messages import tr
from divination.play.clock import Clock
from divination.play.hand_game import HandGame
from divination.rules.schema import Declaration
from divination.rules.spread import Spread

FORMAT = 1


class Options(BaseModel):
    """What the command line said, as far as it matters after the deal. Paths are absolute."""

    model_config = ConfigDict(frozen=True)

    lang: str | None = None
    seed: int | None = None
    time_limit: int | None = Field(None, gt=0)
    question: str | None = None
    topic: str | None = None
    subject: str | None = None
    me: str | None = None
    them: str | None = None
    journal: bool = True
    brief: bool = False
    export: str | None = None
    force: bool = False
    picture: bool = False
    spreads: str | None = None
    readings: str | None = None


class KeptGame:
    """A game and its file. It holds the spread's rules, so it outlives the user's spreads file.

    While it is open as a context manager, no other process resumes it.
    """

    def __init__(self, path: Path, options: Options, game: HandGame) -> None:
        self.path, self.options, self.game = path, options, game
        self.failure: OSError | None = None  # of the last attempt to write it
        self._lock: IO[bytes] | None = None
        spread = game.spread
        declared = spread.declared.model_dump(mode="json", exclude_unset=True)
        self._deal = {
            "spread": {"id": spread.id, "lineage": spread.lineage, "declared": declared},
            "deck": " ".join(map(str, game.session.deck)),
        }
        game.keep = self._write

    @classmethod
    def new(cls, options: Options, session: Session) -> Self:
        path = _folder() / f"{os.urandom(6).hex()}.json"
        return cls(path, options, HandGame(session, Clock(options.time_limit)))

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            data = json.loads(path.read_bytes())
            if data["format"] > FORMAT:
                message = tr("{file} was kept by a newer version of divination.", file=path)
                raise NewerFormat(message)
            spread = _spread(data["spread"])
            session, ended = replayed(spread, _deck(spread, data["deck"]), data["game"])
            options = Options.model_validate(data["options"])
            clock = Clock(options.time_limit, float(data["seconds"]))
        except NewerFormat:
            raise
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise DivinationError(tr("{file} cannot be read as a kept game.", file=path)) from None
        return cls(path, options, HandGame(session, clock, ended))

    def __enter__(self) -> Self:
        with suppress(OSError):  # writing the game will meet the same trouble, and report it
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = _locked(self.path)
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock:
            self._lock.close()
            with suppress(OSError):
                _lock_file(self.path).unlink()

    def discard(self) -> None:
        self.game.keep = lambda: None
        with suppress(FileNotFoundError, NotADirectoryError):
            self.path.unlink()

    def _write(self) -> None:
        game = self.game
        data = {
            "format": FORMAT,
            "options": self.options.model_dump(),
            "seconds": round(game.clock.used, 3),
            "game": " ".join(filter(None, [transcript(game.session), game.ended])),
        }
        try:
            write_atomically(self.path, json.dumps(data | self._deal), replace=True)
            self.failure = None
        except OSError as error:  # a full disk should not end a game that can still be finished
            self.failure = error


class NewerFormat(DivinationError):
    """A kept game that a later release wrote."""


def kept_files() -> list[Path]:
    """The games that no process is playing, the last played first."""
    played = {}
    for path in _folder().glob("*.json"):
        with suppress(OSError):
            if not _in_use(path):
                played[path] = path.stat().st_mtime_ns
    return sorted(played, key=played.__getitem__, reverse=True)


def kept_games(unreadable: Callable[[str], None]) -> Iterator[KeptGame]:
    """A file that cannot be read is reported, and left as it is."""
    for path in kept_files():
        try:
            yield KeptGame.read(path)
        except DivinationError as error:
            unreadable(str(error))


def _folder() -> Path:
    return user_folder("data") / "games"


def _spread(data: dict[str, Any]) -> Spread:
    return Spread(data["id"], Declaration.model_validate(data["declared"]), tuple(data["lineage"]))


def _deck(spread: Spread, codes: str) -> Deck:
    deck = from_codes(codes.split())
    if sorted(deck) != sorted(spread.cards):
        raise ValueError("The deck is not the spread's.")
    return deck


def _lock_file(path: Path) -> Path:
    return path.with_suffix(".lock")


def _locked(path: Path) -> IO[bytes]:
    """Take a game's lock, which the system drops if the process is killed, or raise OSError."""
    file = _lock_file(path).open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file


def _in_use(path: Path) -> bool:
    try:
        if _lock_file(path).exists():
            _locked(path).close()
    except OSError as error:
        return isinstance(error, BlockingIOError if os.name == "posix" else PermissionError)
    return False
