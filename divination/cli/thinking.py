"""What a terminal shows while the auto-player thinks: the deal, and which try this is."""

import sys
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Self

from divination.cli.deliver import Output
from divination.cli.waiting import progress_bar, spinner
from divination.errors import DivinationError
from divination.messages import tr

if TYPE_CHECKING:
    from divination.cards.card import Deck
    from divination.odds.stored import Progress
    from divination.rules.spread import Spread

DEAL_DELAY = 0.15  # seconds; a game that is over sooner shows nothing before its reading
CLEAR_LINE, CLEAR_BELOW = "\x1b[K", "\x1b[J"
# From a line lower down: tmux copies a screen that is cleared from its top into the scrollback.
ERASE_DEAL = f"\x1b[B{CLEAR_BELOW}\x1b[A"


class Thinking:
    """Gives `consult` its two callbacks. Whatever they draw is gone when the block ends.

    The cursor stays on the spinner's line, with the deal below it, where the reading will go.
    """

    def __init__(self, question: str, lang: str | None, output: Output, tries: int = 1) -> None:
        self._question, self._lang, self._output, self._tries = question, lang, output, tries
        self._showing = ExitStack()
        self._advance: Progress | None = None
        self._deal: tuple[Spread, Deck, int] | None = None
        self._drawn: tuple[Spread, Deck, int] | None = None
        self._draws = sys.stdout.isatty() and output.shows_layouts

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._showing.close()
        if self._drawn:
            # Not flushed: it goes out with the reading, so the screen is never blank between them.
            sys.stdout.write(ERASE_DEAL)

    def progress(self, done: int, total: int) -> None:
        """For a spread whose odds must be measured first."""
        if self._advance is None:
            self._advance = self._showing.enter_context(progress_bar(tr("Measuring the odds")))
        self._advance(done, total)

    def on_deal(self, spread: "Spread", deck: "Deck", number: int) -> None:
        first, self._deal = self._deal is None, (spread, deck, number)
        if first:
            self._showing.close()
            if self._draws:  # the reading needs it too, and it would load slowly beside a search
                import divination.views.terminal.reading  # noqa: F401
            self._showing.enter_context(spinner(self._frame, DEAL_DELAY if self._draws else None))

    def _frame(self) -> str:
        """Draw the deal if it is new, and give the spinner's label."""
        latest = self._deal
        assert latest
        spread, deck, number = latest
        if self._draws and latest is not self._drawn:
            with suppress(DivinationError):  # a fault in the user's words: the reading reports it
                if lines := self._picture(spread, deck):
                    self._drawn = latest
                    text = "".join(f"\n{line}{CLEAR_LINE}" for line in lines)
                    print(f"{text}{CLEAR_BELOW}\x1b[{len(lines)}A", end="\r", flush=True)
        if self._tries > 1:
            return tr("Playing try {number} of {tries}", number=number, tries=self._tries)
        return tr("Playing")

    def _picture(self, spread: "Spread", deck: "Deck") -> list[str]:
        """As many lines as fit the window, or none where the cursor cannot be moved."""
        from divination.language.detect import language_of
        from divination.language.words import load_words
        from divination.rules.table import deal
        from divination.views.safe import console
        from divination.views.scene import scene_of
        from divination.views.terminal.page import Page
        from divination.views.terminal.table import draw_scene

        screen, readings = console(), self._output.readings
        if screen.is_dumb_terminal or screen.legacy_windows:
            return []
        words = load_words(language_of(self._question, self._lang, readings), readings)
        page, room = Page(screen), screen.height - 1
        page.prose(self._question, "bold")
        page.prose(words.about(spread)["name"], "dim")
        page.blank()
        page.heading(words.say("labels.dealt"))
        page.blank()
        scene = scene_of(spread, deal(spread, deck))
        height = room - len(page.lines)
        page.picture(
            draw_scene(scene, words, page.width, height, cut=True, encoding=screen.encoding).text
        )
        with screen.capture() as captured:
            for line in page.lines[:room]:
                screen.print(line, no_wrap=True, overflow="crop")
        return captured.get().splitlines()
