"""Reading a finished game for a question, whoever played it."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from divination.game.record import Game
from divination.language.grammar import Phraser, first_sentence
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.odds.stored import odds_for
from divination.question.care import Care
from divination.reading.card_history import CardHistory
from divination.reading.compose import Composer
from divination.reading.enquiry import Enquiry
from divination.reading.factual_line import RARE, factual_line
from divination.reading.grade import standing
from divination.reading.plan import make_plan
from divination.reading.result import Paragraph, Reading


def read(
    enquiry: Enquiry,
    games: Sequence[Game],
    *,
    seed: int | None = None,
    tries: int = 1,
    date: datetime.date | None = None,
    odds: Odds | None = None,
) -> Reading:
    """Read the last of `games`. For an enquiry that gets no cards, give none."""
    spread, words, asked, care = enquiry.spread, enquiry.words, enquiry.asked, enquiry.care
    reading = Reading(
        question=enquiry.question,
        date=date or datetime.date.today(),
        spread=spread,
        seed=None,
        lang=words.lang,
        topic=asked.topic,
        subject=asked.subject,
        form=asked.form,
        care=care.level if care else None,
        answer=None,
        deals=(),
        notable=(),
        paragraphs=(),
    )
    if care and not enquiry.gets_cards:
        return replace(reading, paragraphs=_instead_of_cards(care, words))

    game, odds = games[-1], odds or odds_for(spread)
    history = CardHistory(spread, game)
    grade = standing(game, odds, history.total)
    people = enquiry.me, enquiry.them
    plan = make_plan(history, asked, grade, words, *people, cautioned=care is not None)
    rare = bool(odds.deals) and odds.share < RARE and len(games) == 1
    paragraphs, notable = Composer(
        plan, history, words, rare=rare, caution=care.kind if care else ""
    ).compose()
    if care:
        phraser = Phraser(words, game.deck, history.counts)
        line = phraser.own(f"answers.caution.{care.kind}")
        paragraphs.insert(0, Paragraph("caution", line or words.say(f"care.caution.{care.kind}")))
    return replace(
        reading,
        seed=seed,
        answer=plan.answer,
        deals=tuple(games),
        notable=tuple(notable),
        paragraphs=tuple(paragraphs),
        tries=tries,
        me=enquiry.me,
        them=enquiry.them,
        options=asked.options if asked.form == "choice" else (),
        chosen=plan.choice.chosen if plan.choice else None,
        facts=factual_line(spread, game, odds, words, len(games), tries),
        notices=enquiry.notices,
    )


def _instead_of_cards(care: Care, words: Words) -> tuple[Paragraph, ...]:
    texts = [words.say(f"care.{care.level}.{care.kind}.{n}") for n in range(2)]
    for n, key in enumerate(("answers.care.hear", "answers.care.help")):
        if care.level == "crisis" and words.is_own(key):
            texts[n] = words.say(key)
    if care.level == "grave":
        question = words.say(f"care.instead.{care.kind}")
        texts.append(words.say("answers.instead", question=question))
    first = first_sentence(texts[0])
    return tuple(Paragraph("care", text, "" if n else first) for n, text in enumerate(texts))
