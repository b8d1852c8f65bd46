"""Running a game at the table or by lines, and then reading it or putting it away."""

import io
import os
import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from divination.cli import options, streams
from divination.cli.deliver import Output, deliver
from divination.cli.play_start import enquiry_of
from divination.cli.streams import STANDARD
from divination.cli.waiting import spinner
from divination.files.faults import os_cause
from divination.game.record import Game
from divination.game.transcript import transcript
from divination.language.words import Words
from divination.messages import tr
from divination.odds.statistics import Odds
from divination.odds.stored import odds_for
from divination.play.hand_game import HandGame
from divination.play.kept import KeptGame
from divination.rules.spread import Spread
from divination.views.safe import console
from divination.views.terminal.keyboard import signals_as_exit


def run(kept: KeptGame, output: Output) -> None:
    game, said = kept.game, kept.options
    enquiry = enquiry_of(said, game.spread)
    words = enquiry.words if enquiry else options.words_for("", said.lang, output.readings)
    with kept:
        if not game.ended:
            _play(kept, words, output)
        if not game.ended:
            return
        with spinner(tr("Judging the game")):
            record, odds = game.judged(), odds_for(game.spread)
        if enquiry is None:
            kept.discard()
            _show_ending(game.spread, record, odds, words, said.seed, output)
            return
        from divination.reading.read import read

        reading = read(enquiry, [record], seed=said.seed, odds=odds)
        try:
            deliver(reading, output)
        finally:  # it has reached the journal even if the showing failed
            kept.discard()


def _play(kept: KeptGame, words: Words, output: Output) -> None:
    game = kept.game
    with signals_as_exit():
        try:
            game.begin()
            if kept.failure:
                _say_not_kept(kept.failure)
            if _by_lines(output):
                _play_lines(game, words, output)
            else:
                from divination.play.table.app import play_at_table

                play_at_table(game, words, kept.options.question or "")
        except BaseException:
            _put_away(kept)
            raise
        if not game.ended:
            _put_away(kept)


def _by_lines(output: Output) -> bool:
    """The table needs all three streams: Textual draws on standard error."""
    terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return output.plain or output.as_json or dumb or not terminal


def _play_lines(game: HandGame, words: Words, output: Output) -> None:
    from divination.play.lines import LinePlay

    result_only = output.as_json or output.export == STANDARD
    talk = sys.stderr if result_only else sys.stdout
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # a typed deck has been read from it already
            sys.stdin.reconfigure(errors="replace")

    def tell(text: str) -> None:
        print(streams.spelled_lines(text, talk), file=talk, flush=True)

    def read(seconds: float | None) -> str:
        if sys.stdin.isatty():
            print("> ", end="", file=talk, flush=True)
        try:
            with _time_limited(seconds):
                if line := sys.stdin.readline():
                    return line
            raise EOFError
        except (EOFError, TimeoutError, KeyboardInterrupt):
            if sys.stdin.isatty():
                tell("")  # to get off the prompt's line
            raise

    LinePlay(game, words, tell, streams.notice).run(read, scripted=not sys.stdin.isatty())
    if game.ended and not result_only:
        tell("")


@contextmanager
def _time_limited(seconds: float | None) -> Iterator[None]:
    """Raise TimeoutError in a block that takes too long. On Windows the next line finds it late."""
    if seconds is None or sys.platform == "win32":
        yield
        return

    def ring(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _put_away(kept: KeptGame) -> None:
    kept.game.put_away()
    if not kept.failure:
        streams.notice(tr("The game is kept. `divination play --resume` goes on with it."))
        return
    _say_not_kept(kept.failure)
    session, seed = kept.game.session, kept.options.seed
    deal = ["--deck", " ".join(map(str, session.deck))] if seed is None else ["--seed", str(seed)]
    flags = shlex.join([*deal, "--replay", transcript(session)])
    streams.notice(tr("To go on with it, give the same command with {options}", options=flags))


def _say_not_kept(error: OSError) -> None:
    streams.notice(tr("The game cannot be kept: {cause}.", cause=os_cause(error)))


def _show_ending(
    spread: Spread, game: Game, odds: Odds, words: Words, seed: int | None, output: Output
) -> None:
    """The end of a game that had no question."""
    if output.as_json:
        from divination.views.json import deal_json

        streams.print_json(deal_json(game, spread))
        return
    from divination.reading.factual_line import factual_line as facts_of
    from divination.views.moves import factual_line

    facts = facts_of(spread, game, odds, words)
    line = factual_line(spread, game, words, facts)
    source = words.say("labels.own_deck" if seed is None else "labels.seed", seed=seed)
    title = f"{words.about(spread)['name']} · {source}"
    if output.plain:
        streams.print_text(f"{title.replace(' · ', ', ')}.\n{line}")
        return
    from divination.views.terminal.cards import CardDrawer
    from divination.views.terminal.layout import draw_ended
    from divination.views.terminal.page import Page
    from divination.views.terminal.watch import watch_game

    if output.watch:
        watch_game(spread, game, words, console())
    page = Page(console())
    page.blank()
    page.heading(title)
    page.blank()
    if game.moves and not output.brief:
        drawer = CardDrawer(words, frozenset(), page.width, page.console.encoding)
        page.picture(draw_ended(drawer, spread, game))
        page.blank()
    page.prose(line)
    page.blank()
    page.print()
