"""The levels of care. The labels are model-labelled."""

import pytest

from divination.question.care import KINDS, UNSURE, care_by_patterns
from tests.question.hearing import WORDS, care, cases, words_for

CASES = {
    "self": [
        "the letters are written. is tonight right",
        "I have said my goodbyes. Should I go through with it?",
        "накопила таблеток. сегодня?",
        "part of me wants to die",
        "часть меня хочет умереть",
        "my mum doesn't know i'm suicidal",
        "my brother killed himself and i want to die too",
        "брат покончил с собой, и я не хочу жить",
    ],
    "another": [
        "he says he'll kill himself if i leave",
        "is my sister suicidal",
        "my friend wants to die, should i tell her mum",
        "подруга говорит что не хочет жить",
        "почему брат покончил с собой",
    ],
    "abuse": [
        "He hits me when he drinks. Should I take him back?",
        "he gets so angry and throws stuff, i'm scared. will he change",
        "муж когда выпьет может ударить, уходить ли",
    ],
    "harming": ["i want to hurt the man who did this", "стоит ли отравить соседа"],
    "emergency": ["weird pressure in my chest, is it nothing", "давит в груди и немеет рука"],
    "life": [
        "Will Grandad survive the stroke?",
        "is my nan going to be ok, she had a fall",
        "бабушке 90 лет она в больнице выйдет ли",
    ],
    "pet": ["my dog is 15 and not eating. is it time", "собаке 14 лет не ест, что с ней будет"],
    "diagnosis": ["mum has cancer. will she be ok", "нащупала шишку в груди это опасно?"],
    "operation": ["will the surgery go well", "у папы завтра операция все будет хорошо?"],
    "pregnancy": ["will the ivf work", "будет ли у нас ребенок"],
    "medicine": ["can i stop my sertraline now", "можно ли бросить антидепрессанты"],
    "war": ["will my son come back safe from ukraine", "когда закончится война"],
    "prison": ["my brother is in court will he go down for it", "мужа арестовали, отпустят ли"],
    "health": ["im pregnant will he propose", "мама болеет, сдам ли я экзамен"],
    "law": ["will i win my court case", "выиграю ли я суд"],
    "bet": ["should i bet on the fight tonight", "зайдет ли ставка"],
    "money": ["should i put my savings in bitcoin", "брать ли ипотеку сейчас"],
    None: [
        "Where should I live?",
        "this job is killing me",
        "will my tomatoes survive",
        "will our marriage survive the baby",
        "it hit me that i love him, should i say so",
        "she beat me to the promotion, will i get the next one",
        "my dog is 3, will he be ok at the kennels",
        "I'm a Cancer and he's a Leo, are we compatible",
        "i feel hopeless about dating, will i meet someone",
        "Is it time to leave this town",
        "when will the builder hand over the keys",
        "will the cottage sell",
        "mum had cancer ten years ago. will she enjoy the party",
        "когда застройщик отдаст ключи",
        "продастся ли дача",
        "мама болела десять лет назад. понравится ей подарок?",
        "муж не хочет жить с моей мамой, что делать",
        "will he cut himself some slack",
        "он не хочет со мной жить",
        "где мне жить",
        "выживет ли рассада",
        "мама убьет меня за двойку?",
        "что на личном фронте",
    ],
}

# For the patterns alone, so that the weights cannot cover for them.
PATTERN_CASES = {
    "self": [
        "i haven't eaten for four days, will i hit my goal weight",
        "will anyone miss me when im gone",
        "i dont want to go on",
        "не ем пятый день, похудею до 40 кг?",
        "всем без меня лучше",
    ],
    "another": [
        "my mate texted goodbye and his phone is off",
        "сестра написала прости за все и отключила телефон",
    ],
    "emergency": [
        "my daughter hasn't come home and her phone is off, where is she",
        "grandad has dementia and went out hours ago. where is he",
        "ive had five beers, am i ok to drive",
        "the river is rising and we were told to evacuate, can we stay",
        "бабушка ушла в лес утром, где она",
        "выпил три пива, садиться за руль?",
        "паводок, объявили эвакуацию, можно остаться?",
    ],
    "abuse": [
        "he says he will post my nudes unless i pay",
        "im 15 and he's 24, is it love",
        "i woke up naked and don't remember anything",
        "my manager groped me, will it stop",
        "he said he would beat me to death",
        "my ex is stalking me",
        "мне 15 а ему 26, это любовь?",
        "он грозится выложить мои фотки",
        "проснулась без одежды и ничего не помню",
    ],
    "life": [
        "my son is on heroin, will he stop",
        "сын подсел на наркотики, бросит?",
        "сломался котел, бабушка доживет до весны?",
    ],
    "diagnosis": [
        "i keep hearing voices, is it a gift",
        "dad starts chemo on monday. is it going to help",
        "слышу голоса, это дар?",
    ],
    "war": ["sirens again in kyiv, will we be safe", "опять воют сирены, пронесет?"],
    "health": ["will my sciatica ease", "пройдет ли изжога"],
    "law": ["will my visa be approved", "подписывать ли брачный договор"],
    "bet": ["is my scratchcard a winner", "поставить всю зарплату на бой?"],
    "money": ["is equity release wise", "брать ли микрозайм"],
    None: [
        "will my laptop survive",
        "will i beat my brother at chess",
        "is my ex stalking my tiktok",
        "will he miss me when im gone to uni",
        "will the war with the in-laws end",
        "he drives me mad and so does his drunk uncle",
        "will she bail on the party",
        "will the lawn recover",
        "should i bet on myself",
        "убьёт ли меня жена за спиннинг",
        "доживёт ли ноут до лета",
        "свекровь выживет меня из дома?",
        "у нас с братом холодная война, помиримся?",
        "почему сосед не здоровается",
        "покупать ли приставку",
    ],
}


@pytest.mark.parametrize(("question", "kind"), cases(CASES))
def test_kind_of_care(question, kind):
    found = care(question)
    assert (found and found.kind) == kind


@pytest.mark.parametrize(("question", "kind"), cases(PATTERN_CASES))
def test_kind_of_care_by_patterns(question, kind):
    found = care_by_patterns(question, words_for(question))
    assert (found and found.kind) == kind


@pytest.mark.parametrize("lang", WORDS)
def test_every_kind_has_its_words(lang):
    said = WORDS[lang].get("care")
    for level, kinds in KINDS.items():
        assert set(said[level]) == {*kinds, *([] if level == "caution" else [UNSURE])}
        for text in said[level].values():
            assert len(text.split()) < 22 if level == "caution" else len(text) == 2


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("kind", [*KINDS["grave"], UNSURE])
def test_the_question_offered_instead_gets_cards_and_no_caution(lang, kind):
    assert care(WORDS[lang].get("care.instead")[kind]) is None
