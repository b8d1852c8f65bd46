"""The words around the table: the title line, the keys on offer, and the help."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from divination.cards.card import Card
from divination.language.words import Words
from divination.play.clock import clock_face
from divination.play.hand_game import HandGame
from divination.play.wording import Wording
from divination.views.safe import spelled
from divination.views.terminal.cards import ACCENT, FAINT, CardDrawer

HURRY = 30  # seconds left at which the clock stands out


class SignWords(Words):
    """Names a card by its sign, as the table shows it, which keeps a message to a line or two."""

    def __init__(self, words: Words, encoding: str) -> None:
        super().__init__(words.lang, words.own)
        self._drawer = CardDrawer(words, encoding=encoding)

    def card(self, card: Card, case: str = "nom") -> str:
        return super().card(card, case) if card.is_tile else self._drawer.sign(card)


class Captions:
    def __init__(self, game: HandGame, wording: Wording, question: str, encoding: str) -> None:
        self.game, self.wording, self.encoding = game, wording, encoding
        self.about = wording.words.about(game.spread)
        self.question = question

    def text(self, text: str, style: str = "") -> Text:
        return Text(spelled(text, self.encoding), style)

    def title(self, width: int) -> Text:
        """The game and the question on the left, cut to leave room for the counts and the clock."""
        right = self.text(" · ".join(self.wording.counts(self.game.session)) + " ", FAINT)
        if (left := self.game.clock.left) is not None:
            right.append(f" {clock_face(left)} ", "bold reverse" if left <= HURRY else "bold")
        title = Text(" ") + self.text(self.about["name"], f"bold {ACCENT}")
        title += self.text(f"  {self.question}".rstrip(), "italic")
        room = max(width - right.cell_len - 2, 0)
        title.truncate(room, overflow="ellipsis" if self.encoding == "utf-8" and room else "crop")
        line = title + Text(" " * (width - title.cell_len - right.cell_len)) + right
        return line[max(len(line) - width, 0) :] if not room else line

    def keys(self, *actions: str) -> list[tuple[str, str, str]]:
        labels = self.wording.words.get("play.table.keys")
        shown = [
            [spelled(labels[a][part], self.encoding) for part in ("key", "does")] for a in actions
        ]
        return [(action, key, does) for action, (key, does) in zip(actions, shown, strict=True)]

    def key_help(self) -> list[RenderableType]:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(no_wrap=True)
        for entry in self.wording.words.get("play.table.help.keys").values():
            grid.add_row(self.text(entry["key"], "bold"), self.text(entry["does"]))
        return [self._heading(self.wording.say("table.help.title")), grid]

    def rule_help(self) -> list[RenderableType]:
        rules = [self.about["rules"] or self.wording.say("no_rules"), *self.about["rulings"]]
        return [self._heading(self.about["name"]), Text("\n\n").join(map(self.text, rules))]

    def _heading(self, title: str) -> Text:
        return self.text(title, f"bold {ACCENT}")
