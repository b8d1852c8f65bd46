"""The words are whole, keep to their length, and stay fresh."""

import re
from itertools import cycle, product
from typing import get_args

import pytest

from divination.cards.card import BY_CODE, CARDS, TILES
from divination.language.grammar import Phraser
from divination.language.meanings import meaning
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.question.classifier import TOPICS
from divination.reading.grade import Standing
from divination.reading.result import Answer, Role
from tests.told_games import SEEDS, games

WORDS = {lang: Words(lang) for lang in ("en", "ru")}
FILES = ("answers", "accounts", "roles", "chances", "lore")
PRINCIPAL = ("handkerchief", "russian", "pyramid", "three-of-a-kind", "medici", "four-pile-omen")
FORMS = ("closed", "open", "feared")
# A spread that has never been seen to come out.
NEVER = Odds(dict.fromkeys(range(1, 53), 40))


@pytest.fixture(params=WORDS)
def words(request):
    return WORDS[request.param]


def leaves(data, key=""):
    if isinstance(data, dict):
        return {
            k: v for name, inner in data.items() for k, v in leaves(inner, f"{key}.{name}").items()
        }
    return {key: data if isinstance(data, list) else [data]}


def text_of(paragraphs):
    return "\n\n".join(paragraph.text for paragraph in paragraphs)


def test_every_card_has_its_own_passage_for_each_topic_and_fate(words):
    passages = [
        meaning(words, card)[topic][fate]
        for cards, topics in ((CARDS, TOPICS), (TILES, ["general"]))
        for card, topic, fate in product(cards, [*topics, "counsel"], ("freed", "held"))
    ]
    assert len(set(passages)) == 52 * 12 + 42 * 4
    assert all(len(passage.split()) >= 8 for passage in passages)
    assert all(meaning(words, card)["essence"] for card in CARDS + TILES)


def test_every_answer_topic_and_role_has_words(words):
    keys = [
        *(f"answers.head.{f}.{s}" for f, s in product(FORMS, get_args(Standing))),
        *(
            f"answers.{form}.{answer}.{topic}"
            for form, answer, topic in product(("verdict", "direction"), get_args(Answer), TOPICS)
        ),
        *(f"answers.feared.{answer}" for answer in get_args(Answer)),
        *(f"answers.counsel.{topic}" for topic in TOPICS),
        *(f"roles.{role}" for role in get_args(Role)),
        *(f"roles.significator.{f}.{t}" for f in ("early", "late", "never") for t in TOPICS),
        *(f"accounts.spreads.{name}.{part}" for name in PRINCIPAL for part in ("out", "images")),
        *(f"lore.medici.{card}" for card in CARDS),
        *(f"lore.suits.{suit}.{topic}" for suit in "CDHS" for topic in TOPICS),
    ]
    assert [key for key in keys if not words.get(key)] == []


@pytest.mark.parametrize("file", FILES)
def test_russian_has_every_key_and_no_english(file):
    english, russian = (leaves(WORDS[lang].get(file)) for lang in ("en", "ru"))
    assert russian.keys() == english.keys()
    for key in russian.keys() - {".wish", ".disappointment", ".bright", ".dark"}:
        for variant in russian[key]:
            assert not re.search("[A-Za-z]", re.sub(r"{.*?}+|findahelpline.com", "", variant)), key


@pytest.mark.parametrize("file", FILES[:-1])
def test_every_variant_is_a_whole_sentence_that_renders(words, file):
    """Rare variants included. A comma in a YAML flow list would cut one in two."""
    phraser = Phraser(words, CARDS)
    names = "total moves freed left standing emptied piles hidden stock pairs runs folds rounds "
    names += "calls passes count deals wins tenths used allowed"
    facts = dict.fromkeys(names.split(), phraser.count(3))
    facts |= dict.fromkeys(("card", "other"), phraser.card(CARDS[0]))
    phrases = "fate when nth n matter chance together rank suit score tiles"
    facts |= dict.fromkeys(phrases.split(), "x")
    fragments = (".went.", ".stayed.", ".when.", ".turn.", ".matter.", ".ratio.")
    for key, variants in leaves(words.get(file)).items():
        for variant in variants:
            said = words.sandbox.from_string(variant).render(facts)
            if said and not key.startswith(fragments):
                assert said.endswith("."), (key, said)


def test_no_answer_is_a_literal_yes_or_no(words):
    """The question may have been a fear that was not recognised as one."""
    for variants in leaves(words.get("answers")).values():
        for variant in variants:
            assert not re.match(r"(Yes|No|Almost|Not yet|Да|Нет|Почти|Пока нет)[.,!]", variant)


def test_thousands_of_readings_are_clean_and_keep_to_the_length(words):
    asked = cycle(product(TOPICS, FORMS))
    cautions = cycle([None, "money", None, "health", None, None, "law"])
    tries = cycle([1, 1, 1, 7])
    own = cycle([None, None, *map(BY_CODE.get, ["KS", "QS"])] + [None] * 7)
    count = 0
    for told, _ in product(games(), range(5)):
        allowed, me = next(tries), None if told.game.deck[0].is_tile else next(own)
        odds = NEVER if count % 13 == 0 else None
        notable, paragraphs = told.read(
            words, *next(asked), next(cautions), odds, me=me, used=allowed, allowed=allowed
        )
        text = text_of(paragraphs)
        count += 1
        assert 120 <= len(text.split()) <= 300, text
        assert not re.search(r"[{}<>_]|None[.,]|  | [.,:;]|\.\.|[.:] [.,]|\. [a-zа-яё]", text), text
        assert not re.search(r":[^.]*:", text), text  # two colons in one sentence
        assert 3 <= len({each.card.face for each in notable}) == len(notable) <= 5
        assert all(p.stress in p.text and p.text[0] == p.text[0].upper() for p in paragraphs)
        parts = " ".join(paragraph.part for paragraph in paragraphs)
        assert re.fullmatch("answer( course)+( card)+( group)? counsel( caution)?", parts)
        assert not me or me in [each.card.face for each in notable if each.role == "significator"]
    assert count > 1_000


@pytest.mark.parametrize("name", PRINCIPAL)
def test_thirty_readings_of_one_question_stay_fresh(words, name):
    """Numbers are masked, so that a sentence does not count as new for its figures alone."""
    spelled = [*words.get("grammar.numerals").values(), words.get("grammar.ordinals")]
    numbers = "|".join(sorted({word for row in spelled for word in row}, key=len, reverse=True))
    thirty = [told for told in games() if told.spread.id == name and told.seed in SEEDS]
    text = " ".join(text_of(told.read(words, "work")[1]) for told in thirty)
    sentences = [each for each in re.split(r"(?<=\.)\s+", text) if len(each.split()) > 5]
    masked = {re.sub(rf"(?i)\b(\d\S*|{numbers})\b(?! of [CDHS])", "#", each) for each in sentences}
    print(name, words.lang, f"{len(set(sentences)) / len(sentences):.0%} distinct,", end=" ")
    print(f"{len(masked) / len(sentences):.0%} with numbers masked")
    assert len(thirty) == 30
    assert len(masked) >= 0.55 * len(sentences)


def test_a_change_of_mood_between_cards_is_marked(words):
    turns = [*words.get("roles.turn.brighter"), *words.get("roles.turn.darker")]
    changes = 0
    for told in games()[:60]:
        notable, paragraphs = told.read(words)
        before = None
        for each, paragraph in zip(
            notable, (p for p in paragraphs if p.part == "card"), strict=True
        ):
            freed = meaning(words, each.card)["general"]["freed"] in paragraph.text
            now = None if freed and each.role == "crossroads" else freed
            if {before, now} == {True, False}:
                changes += 1
                assert paragraph.text.startswith(tuple(turns))
            before = now
    assert changes > 20


@pytest.mark.parametrize(
    ("lang", "number", "form", "phrase"),
    [
        ("en", 1, "cards", "one card"),
        ("en", 47, "moves", "forty-seven moves"),
        ("en", 3000, "word", "3,000"),
        ("ru", 1, "cards_acc", "одну карту"),
        ("ru", 2, "moves", "два хода"),
        ("ru", 11, "cards", "одиннадцать карт"),
        ("ru", 21, "cards_gen", "21 карты"),
        ("ru", 112, "moves", "112 ходов"),
    ],
)
def test_counts_agree_with_their_nouns(lang, number, form, phrase):
    assert Phraser(WORDS[lang], CARDS).count(number)[form] == phrase


def test_ordinals_and_tiles():
    phraser = Phraser(WORDS["en"], TILES)
    assert [phraser.nth(n) for n in (1, 20, 21, 33, 111)] == [
        "first",
        "twentieth",
        "21st",
        "33rd",
        "111th",
    ]
    assert phraser.count(2)["cards"] == "two tiles"
