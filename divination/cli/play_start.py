"""Finding the game that `divination play` is to put on the table: a new deal, or a kept one."""

from pathlib import Path
from typing import NamedTuple

from divination.cards.card import Deck
from divination.cards.shuffle import fresh_seed
from divination.cli import deck_input, options, streams
from divination.cli.deliver import Output, deliver
from divination.cli.waiting import spinner
from divination.errors import BadInput, DivinationError
from divination.game.session import Session
from divination.game.transcript import replayed
from divination.messages import tr, trn
from divination.play.kept import KeptGame, Options, kept_files, kept_games
from divination.reading.enquiry import Enquiry, enquire
from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue
from divination.rules.couple import with_couple
from divination.rules.spread import Spread


class Deal(NamedTuple):
    """The options that choose the cards, as typed."""

    spread: str | None
    deck: str | None
    deck_file: str | None
    by: str | None
    winnable: bool
    replay: str | None


def new_game(deal: Deal, said: Options, output: Output) -> KeptGame | None:
    """None for a question that gets no cards, which is answered here."""
    catalogue = load_catalogue(output.spreads)
    spread = catalogue.find(DEFAULT_SPREAD if deal.spread is None else deal.spread)
    if enquiry := enquiry_of(said, spread):
        spread = enquiry.spread
    else:
        spread = with_couple(spread, options.court_card(said.me), options.court_card(said.them))
    if enquiry and not enquiry.gets_cards:
        from divination.reading.read import read

        deliver(read(enquiry, ()), output)
        return None
    words = enquiry.words if enquiry else options.words_for("", said.lang, output.readings)

    options.not_a_file(deal.deck, instead="--deck-file")
    deck = deck_input.given_deck(
        spread, catalogue, deck=deal.deck, deck_file=deal.deck_file, by=deal.by
    )
    seed = fresh_seed() if said.seed is None and deck is None else said.seed
    if deal.winnable:
        seed = _winnable(spread, seed, deck)
    cards = deck or spread.shuffle(seed or 0)
    session, ended = Session(spread, cards), None
    if deal.replay is not None:
        session, ended = replayed(spread, cards, deal.replay)
    kept = KeptGame.new(said.model_copy(update={"seed": seed, "lang": words.lang}), session)
    kept.game.ended = ended
    if not ended and (others := len(kept_files())):
        streams.notice(
            trn(
                "You have {n} other unfinished game. It is still kept, for `play --resume`.",
                "You have {n} other unfinished games. They are still kept, for `play --resume`.",
                others,
            )
        )
    return kept


def enquiry_of(said: Options, spread: Spread) -> Enquiry | None:
    if said.question is None:
        return None
    return enquire(
        said.question,
        spread,
        topic=said.topic,
        subject=said.subject,
        me=options.court_card(said.me),
        them=options.court_card(said.them),
        lang=said.lang,
        readings=Path(said.readings) if said.readings else None,
    )


def last_kept(spread: str | None, spreads: Path | None) -> KeptGame:
    """The game that was played last, or the last of one spread."""
    games = kept_games(streams.notice)
    if spread is None:
        if kept := next(games, None):
            return kept
        raise BadInput(tr("No unfinished game is kept. `divination play` deals a new one."))
    by_id = {kept.game.spread.id: kept for kept in reversed(list(games))}
    # The file that declared a kept game's spread may be gone, so its id is tried first.
    if kept := by_id.get(spread) or by_id.get(load_catalogue(spreads).find(spread).id):
        return kept
    raise BadInput(tr("No unfinished game of {spread} is kept.", spread=spread))


def discard(kept: KeptGame) -> None:
    kept.discard()
    streams.notice(
        tr("The unfinished game of {spread} is thrown away.", spread=kept.game.spread.id)
    )


def amended(kept: KeptGame, lang: str | None, readings: Path | None) -> Options:
    """Give a kept game another language or other words. Words that have gone do not hold it up."""
    from divination.language.words import languages

    folder = str(readings.resolve()) if readings else kept.options.readings
    if folder and not readings and not Path(folder).is_dir():
        streams.notice(tr("{folder} has gone, so the usual words are used.", folder=folder))
        folder = None
    path = Path(folder) if folder else None
    if lang is None and kept.options.lang in languages(path):
        lang = kept.options.lang
    lang = options.words_for(kept.options.question or "", lang, path).lang
    kept.options = kept.options.model_copy(update={"lang": lang, "readings": folder})
    return kept.options


def _winnable(spread: Spread, seed: int | None, deck: Deck | None) -> int | None:
    from divination.play.winnable import has_way, winnable_seed

    with spinner(tr("Looking for a deal that has a way")):
        if seed is not None:
            return winnable_seed(spread, seed)
        if deck and has_way(spread, deck):
            return None
    raise DivinationError(tr("No way was found through that deck, so --winnable will not deal it."))
