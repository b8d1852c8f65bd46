"""What people call the ranks and suits, and how to write a card back to them the same way."""

from dataclasses import dataclass
from typing import Literal

from divination.cards.card import RANKS, SUITS, Card

Form = Literal["letters", "letters_first", "sign", "sign_first", "words"]
Case = Literal["lower", "upper", "title"]

# By rank, ace first. Reading is in lower case, with `е` for `ё`; the first spelling is written.
ENGLISH_RANKS = "ace two/deuce three four five six seven eight nine ten jack/knave queen king"
RUSSIAN_RANKS = (
    "туз двойка/два тройка/три четверка/четыре пятерка/пять шестерка/шесть семерка/семь "
    "восьмерка/восемь девятка/девять десятка/десять валет дама король"
)
RUSSIAN_CORNERS = "Т 2 3 4 5 6 7 8 9 10 В Д К"
OTHER_CORNERS = {"t": 10, "x": 10, "х": 10, "b": 11, "а": 1}

# By suit: clubs, diamonds, hearts, spades.
ENGLISH_SUITS = "clubs/club diamonds/diamond hearts/heart spades/spade"
RUSSIAN_SUITS = (
    "треф/трефы/трефа/трефей/крести/крестей бубен/бубны/бубна/буби/бубей "
    "червей/черви/червы/черва/черв пик/пики/пика/пикей/вини/виней"
)
RUSSIAN_ADJECTIVES = "трефов/крестов бубнов червов/червонн пиков"
RUSSIAN_LETTERS = "к/т б ч п"
SIGNS = "♣/♧ ♦/♢ ♥/♡/❤ ♠/♤"


def ranks(*tables: str) -> dict[str, int]:
    """Every spelling in these tables, with the rank that it names."""
    return {word: at + 1 for table in tables for word, at in _places(table).items()}


def suits(*tables: str) -> dict[str, str]:
    return {word: SUITS[at] for table in tables for word, at in _places(table).items()}


def is_cyrillic(text: str) -> bool:
    return any("Ѐ" <= letter <= "ӿ" for letter in text)


@dataclass(frozen=True)
class Notation:
    """One person's way of writing cards. The default is the canonical code."""

    form: Form = "letters"
    russian: bool = False
    case: Case = "upper"
    ten: str = "10"
    clubs: str = "к"

    def write(self, card: Card) -> str:
        if card.is_tile:
            return str(card)
        text = self._spelled(card)
        if self.case != "title":
            return text.upper() if self.case == "upper" else text.lower()
        if self.form == "words" and not self.russian:
            return text.title().replace(" Of ", " of ")
        return text if self.form.endswith("_first") else text.capitalize()

    def _spelled(self, card: Card) -> str:
        rank, suit = card.rank - 1, SUITS.index(card.suit)
        if self.form == "words":
            if self.russian:
                name = _first(RUSSIAN_RANKS, rank) if rank in (0, 10, 11, 12) else RANKS[rank]
                return f"{name} {_first(RUSSIAN_SUITS, suit)}"
            return f"{_first(ENGLISH_RANKS, rank)} of {_first(ENGLISH_SUITS, suit)}"
        corner = _first(RUSSIAN_CORNERS, rank) if self.russian else RANKS[rank]
        corner = self.ten if card.rank == 10 else corner
        if self.form in ("sign", "sign_first"):
            sign = _first(SIGNS, suit)
            return corner + sign if self.form == "sign" else sign + corner
        letter = card.suit
        if self.russian:
            letter = self.clubs if card.suit == "C" else _first(RUSSIAN_LETTERS, suit)
        return corner + letter if self.form == "letters" else letter + corner


def _places(table: str) -> dict[str, int]:
    return {word: at for at, words in enumerate(table.lower().split()) for word in words.split("/")}


def _first(table: str, at: int) -> str:
    return table.split()[at].split("/")[0]
