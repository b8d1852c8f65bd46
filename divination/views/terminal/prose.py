"""Headings and wrapped paragraphs, for the pages that are looked up and not dealt."""

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from divination.views.safe import spelled
from divination.views.terminal.page import WIDEST
from divination.views.text import wrapped


def page_width(console: Console) -> int:
    return min(console.width, WIDEST)


def heading(text: str, console: Console) -> None:
    console.print()
    console.print(Text(spelled(text, console.encoding), style="bold"))


def paragraph(text: str, console: Console, *, indent: int = 0, lead: str = "") -> None:
    """Wrapped text, hanging from `lead`. Empty text prints nothing."""
    if not text:
        return
    lead = spelled(lead, console.encoding)
    margin = indent + cell_len(lead)
    room = max(1, page_width(console) - margin)
    for n, line in enumerate(wrapped(spelled(text, console.encoding), room)):
        console.print(Text.assemble(" " * margin if n else " " * indent + lead, line))
