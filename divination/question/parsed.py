"""A question as far as every later finding needs it: its words, its subject, and whose affair."""

from functools import lru_cache
from typing import NamedTuple

from divination.language.words import Words, load_words
from divination.question.asking import Asking, find_asking
from divination.question.guess import NO_GUESS, Guess, chances, guess, with_encoder
from divination.question.matter import is_anothers
from divination.question.opinion import CALM, Opinion, opinion_of, with_encoders_vote
from divination.question.patterns import Text
from divination.question.topic import find_subject

_LIKELY = 0.35  # where no subject has this chance, the patterns decide alone
_BRIEF = 2  # the encoder makes too much of this many words


class Parsed(NamedTuple):
    question: str
    text: Text
    asking: Asking
    opinion: Opinion
    guess: Guess
    subject: str
    anothers: bool


@lru_cache(4)  # the classifier and the care both want it
def parse(question: str, words: Words) -> Parsed:
    lexicon, cues = words.get("topics"), words.get("cues")
    text = Text(question, lexicon, cues)
    asking = find_asking(text, lexicon["form"])
    opinion = opinion_of(question, words)
    own = has_own_patterns(
        words, "topics.topics", "topics.classes", "cues.subjects", "cues.classes"
    )
    # Without an opinion most of the words are unknown, and a guess would be worthless.
    guessed = guess(text, asking.words, words) if opinion.scores else NO_GUESS
    if len(text.spelt) > _BRIEF and (opinion.concern >= CALM or not guessed.is_settled):
        guessed = with_encoder(guessed, question, words.lang)
        if not text.find(words.get("risks").get("harmless")):  # it would read those words too
            opinion = with_encoders_vote(opinion, question, words.lang)
    odds = guessed.subject if max(chances(guessed.subject).values(), default=0) > _LIKELY else {}
    subject = find_subject(text, lexicon, cues["subjects"], asking.words, odds, own)
    anothers = is_anothers(text, cues["whose"], asking, subject)
    return Parsed(question, text, asking, opinion, guessed, subject, anothers)


def has_own_patterns(words: Words, *keys: str) -> bool:
    """The weights know nothing of a user's patterns, so must not outvote them."""
    return words.own is not None and any(
        words.get(key) != load_words(words.lang).get(key) for key in keys
    )
