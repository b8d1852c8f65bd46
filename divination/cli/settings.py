"""The user's settings: a YAML file that `divination config` writes and people may edit.

Only the command line reads them. A user who has no such file pays for no import here.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from divination.errors import BadInput, did_you_mean, one_of
from divination.files.faults import Fault, FaultyFile, first_line, quoted
from divination.files.paths import user_folder
from divination.messages import tr

Value = str | bool

_ON, _OFF = ("true", "yes", "on", "1", "да", "вкл"), ("false", "no", "off", "0", "нет", "выкл")


def settings_file() -> Path:
    return user_folder("config") / "settings.yaml"


def _spread(typed: str) -> str:
    from divination.rules.catalogue import load_catalogue

    return load_catalogue().find(typed).id


def _court_card(typed: str) -> str:
    from divination.cards.card import RANKS
    from divination.cards.notation import read_card

    card = read_card(typed)
    if card.is_tile or RANKS[card.rank - 1] not in ("J", "Q", "K"):
        raise BadInput(
            tr("Your card is a king, a queen or a jack, such as QH, not {card}.", card=card)
        )
    return str(card)


def _language(typed: str) -> str:
    from divination.language.folder import our_languages
    from divination.language.tags import language_named

    offered = list(our_languages())
    return language_named(typed, offered) or one_of("language", typed, offered)


def _switch(typed: str) -> bool:
    word = typed.strip().casefold()
    if word not in (*_ON, *_OFF):
        raise BadInput(tr("This setting is true or false, not {value}.", value=quoted(typed)))
    return word in _ON


# Each gives the value that a text stands for, or raises BadInput.
READERS: dict[str, Callable[[str], Value]] = {
    "spread": _spread,
    "me": _court_card,
    "lang": _language,
    "plain": _switch,
    "watch": _switch,
    "journal": _switch,
}


class Settings(NamedTuple):
    """The file as written. Its keys know their lines."""

    file: str
    entries: dict[str, Any]
    yaml_faults: list[Fault]

    def checked(self) -> tuple[dict[str, Value], list[Fault]]:
        """The values of the right entries, and the faults of the others."""
        values, faults = {}, list(self.yaml_faults)
        for key, written in self.entries.items():
            try:
                if (value := _value(key, written)) is not None:
                    values[str(key)] = value
            except FaultyFile:  # of another file, such as the user's spreads
                raise
            except BadInput as error:
                faults.append(Fault(self.file, first_line(key), str(error)))
        return values, faults


def _value(key: str, written: object) -> Value | None:
    if key not in READERS:
        message = tr(
            "There is no setting {given}. Choose from {choices}.",
            given=quoted(key),
            choices=", ".join(READERS),
        )
        raise BadInput(message + did_you_mean(key, READERS))
    if written is None or written == "":
        return None
    if not isinstance(written, str):
        raise BadInput(tr("The setting {key} takes one value, with nothing under it.", key=key))
    return READERS[key](written)


def read() -> Settings:
    """Raises FaultyFile if the file is not a set of keys in YAML."""
    path = settings_file()
    if not path.exists():
        return Settings(str(path), {}, [])
    from divination.files.yaml_loader import read_document

    document = read_document(path)
    if document.data and not isinstance(document.data, dict):
        cause = tr("Each line here is a setting, a colon, a space and a value, such as `lang: ru`.")
        raise FaultyFile([Fault(document.name, first_line(document.data), cause)])
    return Settings(document.name, document.data or {}, document.faults)


def load() -> dict[str, Value]:
    """What is set. Any wrong entry is refused: `journal: flase` must not save a reading."""
    values, faults = read().checked()
    if faults:
        raise FaultyFile(faults)
    return values
