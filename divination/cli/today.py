"""`divination today`: one deal a day, the same until local midnight, and each user's own."""

import datetime
import os
from contextlib import suppress

from divination.cli import options
from divination.cli.deliver import Output, deliver
from divination.files.paths import user_folder


def today(
    spread: options.SpreadId = None,
    me: options.Me = None,
    lang: options.Lang = None,
    export: options.Export = None,
    force: options.Force = False,
    picture: options.Picture = False,
    as_json: options.AsJson = False,
    brief: options.Brief = False,
    plain: options.Plain = False,
    watch: options.Watch = False,
    journal: options.Journal = True,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Read the day: the same deal until midnight."""
    output = Output(
        export=export,
        force=force,
        picture=picture,
        as_json=as_json,
        brief=brief,
        plain=plain,
        watch=watch,
        journal=journal,
        spreads=spreads,
        readings=readings,
    )

    from divination.cli.thinking import Thinking
    from divination.reading.consult import consult
    from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue

    chosen = load_catalogue(spreads).find(DEFAULT_SPREAD if spread is None else spread)
    words, date = options.words_for("", lang, readings), local_date()
    question = words.say("today.question")
    with Thinking(question, words.lang, output) as thinking:
        reading = consult(
            question,
            chosen,
            seed=seed_for(date),
            me=options.court_card(me),
            lang=words.lang,
            readings=readings,
            date=date,
            progress=thinking.progress,
            on_deal=thinking.on_deal,
        )
    deliver(reading, output, daily=True)


def local_date() -> datetime.date:
    return datetime.date.today()


def seed_for(date: datetime.date) -> int:
    """Below 2^53 like any fresh seed. A hash, so one day's seed does not give away the next."""
    from hashlib import sha256

    digest = sha256(_user_key() + date.isoformat().encode()).digest()
    return int.from_bytes(digest[:8]) >> 11


def _user_key() -> bytes:
    """Random, made on first use. If two commands race to make it, both read the winner's."""
    from divination.files.atomic import write_atomically

    file = user_folder("data") / "today.key"
    with suppress(OSError):
        if not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(file, os.urandom(16).hex() + "\n", replace=False)
    with suppress(OSError):
        if key := file.read_bytes().strip():
            return key
    # Nothing can be kept here, so the user is told apart by the machine and the folder.
    from platform import node

    return os.fsencode(f"{node()}:{file}")
