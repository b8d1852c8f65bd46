"""A page of prose and pictures for the terminal, gathered and then printed at once."""

from rich.console import Console
from rich.text import Text

from divination.views.safe import spelled
from divination.views.terminal.cards import ACCENT, FAINT

WIDEST = 80  # whatever the window


class Page:
    """Lines set within a margin, in the characters that a console can print."""

    def __init__(self, console: Console) -> None:
        self.console = console
        page = min(console.width, WIDEST)
        self.margin = 2 if page == WIDEST else 0
        self.width = page - self.margin
        self.lines: list[Text] = []

    def blank(self) -> None:
        self.lines.append(Text())

    def prose(self, text: str, style: str = "", stress: str = "") -> None:
        text, stress = (spelled(part, self.console.encoding) for part in (text, stress))
        prose = Text(text, style)
        if (at := text.find(stress)) >= 0:
            prose.stylize("bold", at, at + len(stress))
        for line in prose.wrap(self.console, self.width, overflow="fold"):
            line.rstrip()
            self.picture(line)

    def heading(self, title: str) -> None:
        """A title, and a rule to the right edge."""
        encoding = self.console.encoding
        line = Text(spelled(title, encoding))
        line.stylize(f"bold {ACCENT}")
        rule = spelled("─", encoding) * (self.width - line.cell_len - 1)
        self.picture(line.append(f" {rule}", FAINT))

    def picture(self, drawing: Text) -> None:
        for line in drawing.split():
            self.lines.append(Text(" " * self.margin) + line if line else line)

    def print(self) -> None:
        self.console.print(Text("\n").join(self.lines), soft_wrap=True)
