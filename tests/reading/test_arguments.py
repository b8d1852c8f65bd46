"""The arguments written for each outcome, step and choice, and how a game's cards find one."""

import re
from itertools import cycle

import pytest

import divination
from divination.cards.card import CARDS, TILES
from divination.language.facts import facts_for
from divination.language.meanings import MOTIFS
from divination.language.words import Words
from tests.question.hearing import WORDS, asked_files
from tests.reading.test_readings import lines
from tests.told_games import games

ANSWERS = ["yes", "almost", "not-yet", "no"]
PRINCIPAL = [told for told in games() if told.spread.declared.principal]


class InParts(Words):
    """Has no whole readings, which would go before the arguments."""

    def has(self, key):
        return ".whole." not in key and super().has(key)


@pytest.fixture(params=[InParts(lang) for lang in WORDS], ids=list(WORDS))
def words(request):
    return request.param


def argued_files(words):
    return [file for file in asked_files(words.lang) if words.has(f"{file}.out")]


def as_asked(file):
    kind, name = file.split("/")
    choice = {"form": "choice", "options": ("Paris", "Rome"), "options_safe": True}
    return {
        "outcomes": {"outcome": name},
        "steps": {"form": "should", "step": name},
        "dilemmas": {"form": "should", "dilemma": name},
        "choices": {**choice, "choice_kind": name},
    }[kind]


def test_every_card_has_three_senses_on_each_side(words):
    assert set(words.get("signs")) == set(map(str, (*CARDS, *TILES)))
    for card, sides in words.get("signs").items():
        for side, motifs in MOTIFS.items():
            assert len(sides[side]) == 3 and set(sides[side]) <= set(motifs), card


def test_every_file_is_whole(words):
    for file in asked_files(words.lang):
        data, choice = words.get(file), file.startswith(("choices/", "dilemmas/"))
        if file.startswith("dilemmas/"):
            assert data["headline"] and words.get(f"answers.tie.{file.partition('/')[2]}")
        assert choice or set(ANSWERS) <= set(data), file
        if "out" not in data:
            if file.partition("/")[2] not in words.get("cues.named.trifling"):
                subjects = words.get(f"cues.{file.replace('/', '.')}.in")
                assert subjects.startswith(("lost", "outside"))
            continue
        assert not file.startswith("outcomes/") or {"dated", "undated"} <= set(data), file
        assert not file.startswith("steps/") or "doing" in data, file
        # Three of the five, so that every card that can be the key has one.
        assert len(data["out"]) >= 3 and (choice or len(data["failed"]) >= 6), file
        for section, side, far_side in (("out", "for", "against"), ("failed", "against", "for")):
            for motif, argument in data.get(section, {}).items():
                assert motif in MOTIFS[side] and argument["with"] in MOTIFS[far_side], file
                assert list(argument) == [
                    "with",
                    *["why"] * (not choice),
                    "for",
                    "against",
                    "close",
                ]


def test_a_russian_file_borrows_no_line_from_the_english_one():
    english, russian = WORDS["en"], WORDS["ru"]
    for file in asked_files("en"):
        lacking = lines(english, file).keys() - lines(russian, file).keys()
        said = (key for key in lacking if key.split(".")[1] not in ("out", "failed"))
        assert not any(map(russian.has, said)), file


def test_no_passage_stands_twice(words):
    seen = {}
    for file in asked_files(words.lang):
        for key, (text, *_) in lines(words, file).items():
            if key.endswith((".for", ".against", ".close", ".short")):
                assert seen.setdefault(text, key) == key


def test_the_templates_use_only_forms_that_every_person_has(words):
    """By pattern, since compiling thousands of templates would take long."""
    persons = words.get("matters.persons")
    forms = {"person": ("he", "she", "unknown"), "they": ("he", "she", "they")}
    for file in argued_files(words):
        for key, texts in lines(words, file).items():
            text = re.sub(
                "{% (if named( or not known)?|if known|else|endif) %}", "", " ".join(texts)
            )
            tags = re.findall(r"{{ (\w+)(?:\.(\w+))?(?: \| capital(?:ize)?)? }}", text)
            assert len(tags) * 2 == text.count("{") == text.count("}"), key
            for fact, form in tags:
                assert fact in facts_for(key), key
                assert all(form in persons[each] for each in forms.get(fact, ())), (key, form)


def test_every_file_makes_a_clean_reading_of_the_right_length(words):
    argued, told = 0, cycle(PRINCIPAL[::7])
    for file in (files := argued_files(words)):
        reading = next(told).read(words, **as_asked(file))
        fewest = 80 if words.lang == "en" else 70
        assert fewest <= len(reading.text.split()) <= 170 or len(reading.notable) < 2, reading.text
        assert not re.search(r"[{}<>_]|  | [.,:;]|\.\.|\. [a-zа-яё]", reading.text), reading.text
        closes = [text for key, (text, *_) in lines(words, file).items() if ".close" in key]
        argued += any(reading.text.endswith(each.rpartition("}")[2]) for each in closes)
    assert argued > 0.9 * len(files)


def test_the_two_cards_have_the_senses_that_the_argument_is_written_for(words):
    file, motifs = "outcomes/get-job", set()
    for told in PRINCIPAL:
        reading = told.read(words, outcome="get-job")
        section = "out" if told.game.came_out else "failed"
        for motif, argument in words.get(f"{file}.{section}").items():
            if reading.text.endswith(argument["close"]):
                motifs.add((section, motif))
                pair = (motif, argument["with"])[:: 1 if section == "out" else -1]
                for side, sense, notable, paragraph in zip(
                    MOTIFS, pair, reading.notable, reading.paragraphs[1:3], strict=True
                ):
                    sign = words.get(f"signs.{notable.card}.{side}.{sense}")
                    first = next(iter(words.get(f"signs.{notable.card}.{side}")))
                    assert sign in paragraph.text or not sense == motif == first
                    assert argument[side] in paragraph.text
    assert len(motifs) == sum(len(words.get(f"{file}.{each}")) for each in ("out", "failed"))


def test_the_deciding_card_gives_way_only_if_it_has_no_sense_that_is_argued(words):
    for told in PRINCIPAL:
        plain, argued = (told.read(words, outcome=each).notable for each in (None, "get-job"))
        at, side, section = (0, "for", "out") if told.game.came_out else (-1, "against", "failed")
        senses = words.get(f"signs.{plain[at].card}.{side}").keys()
        written = words.get(f"outcomes/get-job.{section}").keys()
        assert plain[at].card == argued[at].card or not senses & written


def test_a_users_passage_outranks_an_argument(tmp_path):
    told = next(each for each in PRINCIPAL if not each.game.came_out)
    for notable, state in zip(told.read(WORDS["en"]).notable, ("freed", "held"), strict=True):
        card, folder = notable.card, tmp_path / state / "en" / "cards"
        folder.mkdir(parents=True)
        suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[card.suit]
        (folder / f"{suit}.yaml").write_text(f"{card}: {{work: {{{state}: My own line.}}}}")
        reading = told.read(Words("en", tmp_path / state), subject="work", outcome="get-job")
        assert "My own line." in reading.text


def test_a_user_can_replace_one_part_of_an_argument(tmp_path):
    (tmp_path / "en" / "outcomes").mkdir(parents=True)
    written = ", ".join(
        f"{motif}: {{close: 'Ask {{{{ they.obj }}}} to tea.'}}"
        for motif in WORDS["en"].get("outcomes/ex-back.failed")
    )
    (tmp_path / "en" / "outcomes" / "ex-back.yaml").write_text(f"failed: {{{written}}}")
    reading = divination.ask("will he come back to me", spread="medici", seed=1, readings=tmp_path)
    assert reading.text.endswith("Ask him to tea.")


@pytest.mark.parametrize(
    ("question", "lang", "named"),
    [
        ("does jake like me", "en", "Jake"),
        ("вернется ли ко мне антон", "ru", "Антон"),
        ("is my husband faithful", "ru", None),
    ],
)
def test_the_answer_names_the_person_in_the_questions_own_language(question, lang, named):
    text = divination.ask(question, seed=1, lang=lang).text
    assert named in text if named else not re.search("[a-z]", text)


def test_another_subject_sets_the_outcome_aside():
    plain, same, other = (
        divination.ask("will i get the job", seed=1, subject=subject).text
        for subject in (None, "job-search", "money")
    )
    assert plain == same and "job" not in other


def test_naming_the_subject_that_was_heard_changes_nothing():
    """An export's command for repeating a reading names it."""
    question = "will the widget sprocket align"
    first = divination.ask(question, seed=1)
    assert WORDS["en"].get("answers.short.unrecognised.0") in first.text
    assert divination.ask(question, seed=1, subject=first.subject).text == first.text
