"""The readings that are written whole for a case, and how a game's cards find one."""

import random
import re
from collections import Counter
from itertools import cycle

import pytest

from divination.files.faults import FaultyFile
from divination.language.checks import check_folder
from divination.language.meanings import MOTIF_LISTS, MOTIFS
from divination.language.words import Words
from divination.question.detail import Detail
from tests.question.hearing import WORDS, asked_files
from tests.reading.test_arguments import ANSWERS, PRINCIPAL, as_asked

FAILED = [told for told in PRINCIPAL if not told.game.came_out]
OWN = """
whole:
  failed:
    - helps: [steadiness, warmth]
      hinders: [haste, others]
      almost: Nearly.
      not-yet: Later.
      "no": Hardly.
      for: "Your luck is {{ card.nom }}, which {{ deed }}."
      against: "Beware. {{ card.nom | capital }} {{ deed }}."
      close: That is all.
"""


@pytest.fixture(params=WORDS)
def words(request):
    return WORDS[request.param]


@pytest.fixture
def own(tmp_path):
    def written(text, file="outcomes/get-job"):
        path = tmp_path / "en" / f"{file}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return tmp_path

    return written


def wholes(words):
    """Each one with its file, its detail if it has one, and `out` or `failed`."""
    for file in asked_files(words.lang):
        data = words.get(file)
        for key, case in (("", data), *data["details"].items()):
            detail = Detail(key, next(iter(case.get("names", [""])))) if key else None
            for section, listed in case.get("whole", {}).items():
                yield from ((file, detail, section, whole) for whole in listed)


def test_each_has_its_headlines_and_brings_in_each_card_once(words):
    for file, detail, section, whole in wholes(words):
        where = file, detail
        headlines = ANSWERS[:1] if section == "out" else ANSWERS[1:]
        wanted = {"choices": [], "dilemmas": ["headline"]}.get(file.partition("/")[0], headlines)
        assert set(wanted) <= set(whole), where
        # An asker may have put the question the other way round.
        assert not any(re.match(r"(Yes|No|Да|Нет)[,.:]", whole[each]) for each in wanted), where
        for passage in ["short"] if "short" in whole else MOTIFS:
            assert len(re.findall(r"{{ card\.nom|{{ deed", whole[passage])) == 2, where
        for side, key in MOTIF_LISTS.items():
            assert set(whole.get(key, ())) <= set(MOTIFS[side]), where


def test_they_are_said_cleanly_and_keep_to_the_length(words):
    by_ending = {"out": cycle(t for t in PRINCIPAL if t.game.came_out), "failed": cycle(FAILED)}
    sample, said = random.Random(1).sample(list(wholes(words)), 300), 0
    for file, detail, section, whole in sample:
        short = "short" in whole
        told = next(by_ending[section])
        text = told.read(words, detail=detail, trifle=short, **as_asked(file)).text
        assert len(text.split()) <= (80 if short else 170), text
        assert not re.search(r"[{}<>_]|  | [.,:;]|\.\.|\. [a-zа-яё]", text), text
        said += text.endswith(whole["short" if short else "close"].rpartition("}")[2])
    assert said > len(sample) / 2  # the rest are borne by another of the same case, or by none


def test_one_is_said_only_of_cards_that_have_its_senses(own):
    words, said = Words("en", own(OWN)), Counter()
    for told in FAILED:
        reading = told.read(words, outcome="get-job")
        said[whole := reading.text.endswith("That is all.")] += 1
        if whole:
            ally, obstacle = (each.card for each in reading.notable)
            assert words.get(f"signs.{ally}.for").keys() & {"steadiness", "warmth"}
            assert words.get(f"signs.{obstacle}.against").keys() & {"haste", "others"}
            assert reading.headline in ("Nearly.", "Later.", "Hardly.")
            assert f"Beware. The {words.card(obstacle)} " in reading.text
    assert said[True] > said[False] > 0


def test_an_open_question_gets_none_that_could_only_give_it_a_verdict(own):
    bare, led = (
        Words("en", own(text, "outcomes/parcel")) for text in (OWN, f"{OWN}      lead: Well now.")
    )
    assert not bare.has("outcomes/parcel.open")
    for words, wanted in ((bare, set()), (led, {"Well now."})):
        readings = (told.read(words, outcome="parcel", form="open") for told in FAILED[:20])
        assert {r.headline for r in readings if r.text.endswith("That is all.")} == wanted


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("roles", "offices: {for: 'Behold {{ card.nom }}.'}\ndeciding: {for: 'Behold.'}"),
        ("outcomes/get-job", "almost: Behold.\nnot-yet: Behold.\n'no': Behold."),
    ],
)
def test_ours_never_hide_a_users_lines(own, file, text):
    words = Words("en", own(text, file))
    assert words.has("outcomes/get-job.whole.failed")
    assert all("Behold" in told.read(words, outcome="get-job").text for told in FAILED[:20])


def test_a_users_outranks_that_of_our_detail(own):
    words, details = Words("en", own(OWN)), WORDS["en"].get("outcomes/get-job.details")
    key = next(key for key, each in details.items() if "whole" in each and "signs" in each)
    texts = [told.read(words, outcome="get-job", detail=Detail(key)).text for told in FAILED[:20]]
    assert sum(text.endswith("That is all.") for text in texts) > 10


def test_ours_never_hide_a_users_short_frames(own):
    words = Words("en", own("short: {sign: Behold., doubt: Behold.}", "answers"))
    assert words.has("outcomes/dry.whole.failed")
    for told in FAILED[:20]:
        assert "Behold" in told.read(words, subject="outside", outcome="dry").text


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("haste, others", "hurry", "Expected one of haste, delay"),
        ("card.nom }}, which", "card }}, which", "'card' has several forms"),
        ("That is all.", "'{{ deed }}'", "Unknown variable 'deed'"),
        ("close:", "clsoe:", "Did you mean 'close'?"),
    ],
)
def test_check_finds_the_faults_in_a_users(own, right, wrong, cause):
    assert check_folder(own(OWN))
    with pytest.raises(FaultyFile, match=re.escape(cause)):
        check_folder(own(OWN.replace(right, wrong)))


def test_russian_has_the_pronoun_that_follows_a_preposition():
    """It is "за него", never "за его", though "с его стороны" is right."""
    prepositions = "за|на|про|к|с|перед|от|у|для"
    bare = re.compile(rf"\b({prepositions}) .. person\.(gen|dat|acc|ins) (?!.. стороны)", re.I)
    assert [str(whole) for *_, whole in wholes(WORDS["ru"]) if bare.search(str(whole))] == []
