"""The words are whole, keep to their length, and stay fresh."""

import re
from collections import Counter
from itertools import cycle, product

import pytest

from divination.cards.card import BY_CODE, CARDS, TILES
from divination.language.facts import CARDS as CARD_FACTS
from divination.language.facts import COUNTS, NARRATED, facts_for
from divination.language.grammar import Phraser
from divination.language.meanings import MOTIFS, tone
from divination.language.words import Words
from divination.question.classifier import SUBJECTS
from tests.told_games import SEEDS, games

WORDS = {lang: Words(lang) for lang in ("en", "ru")}
FULL = [subject for subject in SUBJECTS if subject not in ("lost", "outside")]
FORMS = [
    {"form": "yes-no"},
    {"form": "yes-no", "feared": True},
    {"form": "should"},
    {"form": "should", "dilemma": "stay"},
    {"form": "choice", "options": ("Paris", "Rome"), "options_safe": True},
    {"form": "choice", "options": ("tea", "milk", "juice"), "options_safe": True},
    {"form": "when"},
    {"form": "who"},
    {"form": "who", "blame": True},
    {"form": "where"},
    *({"form": "open", "wants": wants} for wants in ("", "why", "feelings", "how", "what-ahead")),
    {"form": "day", "period": "week"},
]


@pytest.fixture(params=WORDS)
def words(request):
    return WORDS[request.param]


def leaves(data, key):
    """Each key's variants."""
    if isinstance(data, list) and data and isinstance(data[0], dict):
        data = dict(enumerate(data))
    if isinstance(data, dict):
        inner = (leaves(value, f"{key}.{name}") for name, value in data.items())
        return {name: texts for each in inner for name, texts in each.items()}
    return {key: data if isinstance(data, list) else [data]}


def lines(words, file):
    """The leaves of a file that are said, which the patterns of its details are not."""
    patterns = re.compile(r"\.details\.[^.]+\.(signs|unless|names|avoid)\b")
    return {k: v for k, v in leaves(words.get(file), file).items() if not patterns.search(k)}


def test_every_card_has_passages_of_its_own_in_every_subject(words):
    texts = []
    for file, cards in (*product(FULL, [CARDS]), ("tiles", TILES)):
        for card in cards:
            entry = words.get(f"subjects/{file}.{card}")
            assert ("passing" in entry) == (tone(words, card) == "ill")
            for side in ("for", "against"):
                assert list(entry[side]) == ["motif", "text", "counsel"]
                assert entry[side]["motif"] in MOTIFS[side]
                texts += [entry[side]["text"], entry[side]["counsel"]]
    assert [text for text, times in Counter(texts).items() if times > 1] == []
    for file in ("lost", "outside", "staying", "choice"):
        assert set(words.get(f"subjects/{file}")) == set(map(str, CARDS))


def test_every_subject_has_a_reason_for_every_motif(words):
    for subject in FULL:
        reasons = words.get(f"reasons/{subject}")
        assert list(reasons) == [*MOTIFS["for"], *MOTIFS["against"]]
        assert all(lines["why"] for lines in reasons.values())


def test_every_pair_of_motifs_has_its_join(words):
    for path in product(("people", "affairs"), ("meet", "keep"), *MOTIFS.values()):
        assert words.get(".".join(["joins", *path])).endswith(".")


@pytest.mark.parametrize("file", [*NARRATED, "lore", "joins"])
def test_russian_has_every_key_and_no_english(file):
    english, russian = (leaves(WORDS[lang].get(file), file) for lang in ("en", "ru"))
    assert {key for key in russian.keys() ^ english.keys() if not key.endswith(".near")} == set()
    for key in (key for key in russian if not key.startswith(("lore.wish", "lore.told"))):
        for variant in russian[key]:
            assert not re.search("[A-Za-z]", re.sub(r"{.*?}+", "", variant)), key


@pytest.mark.parametrize("file", NARRATED)
def test_every_variant_renders_with_its_declared_facts_alone(words, file):
    """Rare variants included. A comma in a YAML flow list would cut a sentence in two."""
    phraser = Phraser(words, CARDS)
    facts = dict.fromkeys(COUNTS, phraser.count(3))
    facts |= dict.fromkeys(CARD_FACTS, phraser.card(CARDS[0]))
    facts |= {"thing": words.get("matters.subjects.love"), "options": ["a", "b"]}
    facts |= {"person": words.get("matters.persons.she")}
    phrases = r"\.(deeds|went|stayed|when|meeting|order|matter|ratio|images"
    phrases += r"|times|kinds|places|distances|periods)\.|tie.*\.(stay|leave)$|quoted$|wish.named$"
    for key, variants in leaves(words.get(file), file).items():
        for variant in variants:
            given = {name: facts.get(name, "x") for name in facts_for(key)}
            said = words.sandbox.from_string(variant).render(given)
            sentence = key.startswith("answers.when.") and ".times." not in key
            assert said.endswith(".") == (sentence or not re.search(phrases, key)), (key, said)


def test_readings_of_every_form_and_subject_are_clean_and_keep_to_the_length(words):
    asked = cycle(product(SUBJECTS, FORMS))
    people = cycle([(), (), ("KS",), (), (), ("JS", "QS"), ()])
    for told, _ in product(games(), range(2)):
        (subject, form), cards = next(asked), next(people)
        cards = () if told.game.deck[0].is_tile else map(BY_CODE.get, cards)
        options = dict(zip(("me", "them"), cards, strict=False))
        reading = told.read(words, subject=subject, **form, **options)
        text, parts = reading.text, " ".join(each.part for each in reading.paragraphs)
        if "close" in parts:
            assert re.fullmatch("answer( for)?( against)?( card)?( group)? close", parts)
            assert 80 <= len(text.split()) <= 170 or "for against" not in parts, text
        else:
            level = form["form"] == "choice" and reading.chosen is None
            assert level or subject in ("lost", "outside")
            assert len(reading.notable) == 1 + len(options)
            assert 30 <= len(text.split()) <= 80 + 20 * len(options), text
        assert not re.search(r"[{}<>_]|None[.,]|  | [.,:;]|\.\.|[.:] [.,]|\. [a-zа-яё]", text), text
        assert len({each.card.face for each in reading.notable}) == len(reading.notable)
        assert all(each.name and each.meaning for each in reading.notable)
        assert all(
            p.stress in p.text and p.text[0] == p.text[0].upper() for p in reading.paragraphs
        )
        assert text.startswith(reading.headline)


@pytest.mark.parametrize("form", ["day", "yes-no"])
def test_in_thirty_daily_readings_no_frame_sentence_comes_more_than_four_times(words, form):
    thirty = [told for told in games() if told.spread.id == "handkerchief" and told.seed in SEEDS]
    passages = " ".join(map(str, leaves(words.get("subjects/general"), "").values()))
    text = " ".join(told.read(words, form=form).text for told in thirty)
    frames = Counter(each for each in re.split(r"(?<=\.)\s+", text) if each not in passages)
    [(sentence, times)] = frames.most_common(1)
    assert len(thirty) == 30 and times <= 4, sentence
