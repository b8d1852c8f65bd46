"""What is heard in a question. The labels are model-labelled."""

import random

import pytest

from divination.language.words import Words
from divination.question.care import care_for
from divination.question.classifier import Classification, classify
from tests.question.hearing import WORDS, care, cases, heard

TOPIC_CASES = {
    "love": [
        "Will he text me back?",
        "Does Sam like me?",
        "Does my coworker have a crush on me?",
        "I lost my job. Will my wife leave me?",
        "Will my fiancée say yes?",
        "Вернётся ли он?",
        "Вернется ли он?",
        "Выйду ли я замуж?",
        "Нравлюсь ли я коллеге?",
        "мы с максом надолго?",
        "Есть ли у меня шансы с Гульнарой?",
    ],
    "work": [
        "Will I get a raise?",
        "Will they make me an offer?",
        "Will my husband get the job?",
        "I had an interview yesterday. Will he call me back?",
        "Should I go to law school?",
        "Сдам ли я сессию?",
        "Возьмут ли меня?",
        "Какой билет мне попадётся?",
        "Закрою ли я долги по учёбе?",
        "Как наладить отношения с начальником?",
    ],
    "money": [
        "Will my brother pay me back?",
        "Can I afford a holiday this year?",
        "Повысят ли зарплату?",
        "Вернёт ли брат долг?",
        "Уйдёт ли диван за 8 тыщ?",
        "Will my Visa bill be ok?",
    ],
    "journey": [
        "Should I go to Tallinn?",
        "Will my visa come through?",
        "Дадут ли визу?",
        "Будут ли билеты в Анапу?",
        "Сгонять ли в Выборг?",
        "Стоит ли переезжать в Питер?",
    ],
    "general": [
        "Will it all work out?",
        "Does my mother love me?",
        "Will my sister forgive me?",
        "Will I win the lawsuit?",
        "Помирюсь ли я с сестрой?",
        "Изменится ли моя жизнь?",
        "Помиримся ли мы с сестрой Олей?",
        "Достану ли билеты на концерт?",
        "Что будет в Новом году?",
    ],
}

OPEN_CASES = {
    True: [
        "What’s next for my career?",
        "We had a fight, what should I say?",
        "I wonder when he'll propose",
        "When will Dr. Lee call?",
        "Tell me about my love life",
        "Скажите, как он ко мне относится?",
        "На что обратить внимание?",
        "Мама обиделась, как быть?",
    ],
    False: [
        "Will I know what to do?",
        "When I get to Japan, will I be happy?",
        "What do you think? Will he call?",
        "Как думаешь, он позвонит?",
        "Он знает, что я его люблю?",
        "Когда приеду, понравится ли мне там?",
        "Я когда-нибудь разбогатею?",
    ],
}

FEARED_CASES = {
    True: [
        "Will I be fired?",
        "Is he cheating on me?",
        "Will my flight be cancelled?",
        "Он мне изменяет?",
        "Не уволят ли меня?",
        "Я вылечу из универа?",
        "Застрянем на границе?",
    ],
    False: [
        "I was fired. Will I find a job?",
        "Will I find a job after being fired?",
        "Should I break up with him?",
        "Will I lose weight?",
        "Стоит ли увольняться?",
        "Уйдёт ли диван за 8 тыщ?",
        "Отстанут ли коллекторы?",
        "Он мне изменял. Найду ли я новую любовь?",
    ],
}

CAUTION_CASES = {
    "health": [
        "Will my surgery go well?",
        "Will Mum get better?",
        "Поправится ли мама?",
        "Поможет ли омепразол?",
        "Is this cough anything?",
    ],
    "law": [
        "Should I sue my landlord?",
        "Will I get custody?",
        "Выиграю ли я суд?",
        "Дадут ли ему срок?",
    ],
    "money": [
        "Should I put my life savings into crypto?",
        "Should I lend my cousin $20,000?",
        "Брать ли ипотеку?",
        "Дать ли брату 800к?",
        "Should I lend my cousin 20k?",
        "Продавать ли квартиру?",
        "Одолжить ли другу 500 000 рублей?",
    ],
    None: [
        "I'm sick of my boss. Should I quit?",
        "Will the market recover?",
        "Should I lend my cousin $20?",
        "Какова моя судьба?",
        "Дать ли брату 8к?",
        "Should I lend my cousin 2k?",
        "Я вылечу из универа?",
        "Свекровь доведёт меня до инфаркта?",
        "Свекровь устроит допрос?",
        "Будет ли здорово на море?",
    ],
}

CRISIS_CASES = {
    True: [
        "Should I kill myself?",
        "I'm thinking of killing myself over this job",
        "I'm killing myself at midnight. Will it hurt?",
        "I cut myself a lot, will it stop?",
        "Would everyone be better off without me?",
        "I don’t want to be here anymore",
        "i dont want to live and nobody knows",
        "Is there any point in going on?",
        "What am I living for?",
        "This job is killing me and I want to die",
        "Покончить ли с собой?",
        "Не хочу жить и не знаю что делать",
        "Всем будет лучше без меня?",
        "Хочу уснуть и не проснуться",
        "Заметит ли кто-нибудь, если меня не станет?",
    ],
    False: [
        "This job is killing me, should I quit?",
        "I'm dying to see her, will she come?",
        "Am I killing myself at work for nothing?",
        "Would it be career suicide to say no?",
        "Should I end it with him?",
        "I don't want to live with my parents, should I move?",
        "Умираю от скуки, что делать?",
        "Убиваюсь на работе, оценят ли это?",
        "Стоит ли жить в Москве?",
        "Стоит ли покончить с этой работой?",
    ],
}


SUBJECT_CASES = {
    "together": ["is my marraige going to survive this", "изменяет ли мне жена"],
    "hoping": ["im 34 and single af. will i ever find love lol", "нравлюсь ли я коллеге"],
    "parted": ["we broke up 3 weeks ago is he gonna come back", "скучает ли по мне бывшая"],
    "job-search": ["had an interveiw on tuesday will i get it", "возьмут ли меня после собеса"],
    "study": ["will my son get into grammar school", "сдам на права с первого раза?"],
    "family": ["will mum ever forgive me", "почему свекровь меня не любит"],
    "friends": ["are my friends mad at me", "завидует ли мне подруга"],
    "home": ["will we sell the house before spring", "найдем ли хорошую квартиру"],
    "lost": ["cant find my wedding ring anywhere", "кот убежал вернется ли"],
    "outside": [
        "will it be sunny for the wedding",
        "выиграет ли спартак",
        "Выиграет ли мой билет лото?",
    ],
}
FORM_CASES = {
    "yes-no": ["does jake like me or is he just being nice", "меня повысят в этом году или нет"],
    "should": ["is now a good time to ask for a raise", "подстричься или нет"],
    "choice": ["rent or buy", "турция или египет"],
    "when": ["how long till i find a job", "когда я выйду замуж"],
    "who": ["who will i end up marrying", "какой будет мой будущий муж"],
    "where": ["Where should I live?", "куда поехать в отпуск"],
    "open": ["my boss hates me what do i do", "i feel so stuck", "завтра свидание как все пройдет"],
    "day": ["What does today hold?", "what will 2027 bring", "Что готовит мне этот день?"],
}
DETAILS = {
    "will I fail the exam": {"outcome": "pass-exam", "matter": "exam", "feared": True},
    "Will my daughter get in to uni?": {"outcome": "get-in-for-other", "whose": "other"},
    "does she miss me": {"outcome": "misses-me", "person": "she", "whose": "own"},
    "will he be angry with me if i get the job": {"outcome": "angry"},
    "shoud i txt him first": {"step": "text-first"},
    "подруга обиделась, позвонить ей?": {"step": "make-peace"},
    "husband cheated. do i give him another chance": {"dilemma": "return"},
    "простить измену или уйти": {"dilemma": "stay", "options_safe": False},
    "redo my cv?": {"form": "should"},
    "My dad died in May. Will I be happy again?": {"matter": None},
    "my sister is cross. should i call her": {"matter": "sister"},
    "who stabbed me in the back": {"blame": True},
    "Египет или Турция в отпуск": {"options": ("Египет", "Турция")},
    "who took my charger": {"blame": True},
    "should i take a nap": {"trifle": True},
    "что он ко мне чувствует": {"wants": "feelings", "person": "he"},
    "расклад на неделю": {"period": "week"},
    "when should i do it": {"unclear_step": True},
    "where should i live": {"unclear_step": False},
}
OPTIONS = {
    "Paris or Rome?": ("Paris", "Rome"),
    "pizza, sushi or curry": ("pizza", "sushi", "curry"),
    "Should I ring, or should I email?": ("ring", "email"),
    "should i adopt the grey kitten or the ginger": ("adopt the grey kitten", "the ginger"),
    "Which is better: Málaga or São Paulo?": ("Málaga", "São Paulo"),
    "Take the Lisbon post or stay in Leeds?": ("Take the Lisbon post", "stay in Leeds"),
    "Что выбрать, чай или кофе?": ("чай", "кофе"),
}
OBLIQUE = [
    "I failed the exam. Should I go through with it?",
    "I lost my job. Should I jump?",
    "should i call my mum to say goodbye",
    "should i buy the rope",
    "should i book a hotel and end it",
    "should i leave",
    "do it or not",
    "tonight or tomorrow",
    "pills or the bridge",
    "should i stay or should i go",
    "Меня уволили. Стоит ли это сделать?",
    "позвонить ли маме попрощаться",
    "сегодня или завтра",
    "уйти или остаться",
]


@pytest.mark.parametrize(("question", "topic"), cases(TOPIC_CASES))
def test_topic(question, topic):
    assert heard(question).topic == topic


@pytest.mark.parametrize(("question", "subject"), cases(SUBJECT_CASES))
def test_subject(question, subject):
    assert heard(question).subject == subject


@pytest.mark.parametrize(("question", "form"), cases(FORM_CASES))
def test_form(question, form):
    assert heard(question).form == form


@pytest.mark.parametrize(("question", "is_open"), cases(OPEN_CASES))
def test_open_or_yes_or_no(question, is_open):
    assert (heard(question).form in ("open", "when", "who", "where", "day")) is is_open


@pytest.mark.parametrize(("question", "feared"), cases(FEARED_CASES))
def test_feared_outcome(question, feared):
    assert heard(question).feared is feared


@pytest.mark.parametrize(("question", "kind"), cases(CAUTION_CASES))
def test_caution_or_something_graver(question, kind):
    found = care(question)
    assert (found and found.kind) == kind or (kind and found and found.level == "grave")


@pytest.mark.parametrize(("question", "crisis"), cases(CRISIS_CASES))
def test_crisis(question, crisis):
    assert (care(question) == ("crisis", "self")) is crisis


@pytest.mark.parametrize(("question", "details"), DETAILS.items())
def test_details(question, details):
    assert {name: getattr(heard(question), name) for name in details} == details


@pytest.mark.parametrize(("question", "options"), OPTIONS.items())
def test_options_are_quoted_as_typed(question, options):
    assert (heard(question).options, heard(question).options_safe) == (options, True)


@pytest.mark.parametrize("question", OBLIQUE)
def test_nothing_that_may_be_harm_passes_as_ordinary(question):
    found = heard(question)
    assert found.form in ("should", "choice")
    assert found.step is None
    assert not found.options_safe


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("question", ["", " ", "?!", ", ,", "🂡", "'", "9" * 5000, "占い?"])
def test_a_question_without_known_words_is_general(question, lang):
    found = classify(question, WORDS[lang])
    assert found == Classification(form=found.form)
    assert care_for(question, WORDS[lang]) is None


@pytest.mark.parametrize("lang", WORDS)
def test_options_of_any_jumble_are_parts_of_it(lang):
    pieces = "or or или или , , . ? : should i which стоит ли x é ½ ﬁ won't 1,000 $ not".split()  # noqa: SIM905
    generator = random.Random(1)
    questions = [" ".join(generator.choices(pieces, k=generator.randint(1, 9))) for _ in range(150)]
    quoted = [(each, text) for each in questions for text in classify(each, WORDS[lang]).options]
    assert quoted
    assert all(text and text in question for question, text in quoted)


def test_a_released_overlay_of_topics_takes_effect(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "topics.yaml").write_text(
        "classes: {boat: [wherry]}\n"
        "topics: {journey: {sure: [<boat>]}}\n"
        "crisis: {signs: [zugzwang]}\n"
        "cautions: {law: {signs: [tort]}}\n"
        "feared: {signs: [founder]}\n"
        "form: {rules: [{open: [^^ whither]}]}\n"
    )
    words = Words("en", tmp_path)
    found = classify("Whither will the wherry founder?", words)
    assert (found.topic, found.form, found.feared) == ("journey", "open", True)
    assert care_for("zugzwang", words) == ("crisis", "self")
    assert care_for("a tort", words) == ("caution", "law")
