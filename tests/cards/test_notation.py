"""Cards and decks as people type them. The spellings here are written apart from the reader's."""

import json
import random
from pathlib import Path

import pytest

from divination.cards.card import CARDS, mahjong_set, numbered
from divination.cards.notation import deck_lines, decode, read_card, read_deck, read_deck_file
from divination.errors import BadInput

SHORT = tuple(card for card in CARDS if card.rank == 1 or card.rank > 5)
EXAMPLES = json.loads((Path(__file__).parents[1] / "data/typed-decks.json").read_text("utf-8"))

LATIN = "A 2 3 4 5 6 7 8 9 10/T/X J Q K"
CYRILLIC = "Т 2 3 4 5 6 7 8 9 10/X/Х В Д К"
SIGNS = "♣/♧/♣️ ♦/♢/♦️ ♥/♡/♥️ ♠/♤/♠️"
FORMS = {
    "letters": ("{r}{s}", LATIN, "C D H S"),
    "signs": ("{r}{s}", LATIN, SIGNS),
    "signs first": ("{s}{r}", LATIN, SIGNS),
    "words": (
        "{r} of {s}",
        "ace two/2 three four five six seven eight nine ten/10 jack queen king",
        "clubs diamonds hearts spades",
    ),
    "russian letters": ("{r}{s}", "Т/T 2 3 4 5 6 7 8 9 10/X/Х В/B Д К/K", "к/т б ч п"),
    "russian signs": ("{r}{s}", CYRILLIC, SIGNS),
    "russian words": (
        "{r} {s}",
        "туз 2 тройка четвёрка 5 6/шестерка семёрка 8 девятка 10/десятка валет дама король",
        "треф/крести бубен/буби/бубён червей/черви пик/пики",
    ),
}
BETWEEN = ["", " ", "  ", "\t", "\xa0", ",", "; ", "\n", "\r\n", "\r", '" "', "', '", "> <", "]["]
BETWEEN += [") ", "!", "!2", "!12 ", "! ", " # 7H, cut\n", "\n\n"]
CASES = [str, str.lower, str.upper, str.title]


def spell(card, form, chance=None):
    shape, ranks, suits = FORMS[form]
    pick = chance.choice if chance else lambda options: options[0]
    rank, suit = ranks.split()[card.rank - 1], suits.split()["CDHS".index(card.suit)]
    return shape.format(r=pick(rank.split("/")), s=pick(suit.split("/")))


def codes(deck):
    return " ".join(map(str, deck))


def complaint(text, cards=CARDS, **more):
    with pytest.raises(BadInput) as caught:
        read_deck(text, cards, **more)
    return str(caught.value)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["form"])
def test_examples(example, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_bytes(example["typed"].encode(example["encoding"]))
    cards = SHORT if example["spread"] == "medici" else CARDS
    assert codes(read_deck(read_deck_file(file), cards)) == example["deck"]


@pytest.mark.parametrize("form", FORMS)
def test_any_separator_case_and_encoding(form):
    chance = random.Random(form)
    for between in [*([each] for each in BETWEEN), *[BETWEEN, ["", "!", "!2"]] * 8]:
        deck = chance.sample(CARDS, 52)
        text = chance.choice(["", "Deck as cut on Thursday\n", "Колода на 7 января\r\n\r\n"])
        for card in deck:
            text += chance.choice(CASES)(spell(card, form, chance)) + chance.choice(between)
        encoding = chance.choice(
            ["utf-8", "utf-8-sig", "utf-16", *["cp1251"] * ("sign" not in form)]
        )
        assert list(read_deck(decode(text.encode(encoding)), CARDS)) == deck, text


def test_forms_may_be_mixed():
    chance = random.Random(1)
    for _ in range(50):
        deck = chance.sample(CARDS, 52)
        text = " ".join(spell(card, chance.choice(list(FORMS)), chance) for card in deck)
        assert list(read_deck(text, CARDS)) == deck, text


@pytest.mark.parametrize("form", FORMS)
def test_a_slip_never_gives_another_deck(form):
    chance = random.Random(form)
    for _ in range(40):
        deck = chance.sample(CARDS, 52)
        text = chance.choice(["", " ", "\n"]).join(spell(card, form) for card in deck)
        at = chance.randrange(len(text))
        slipped = text[:at] + chance.choice(["", *"z7Kт♥?!\x1b"]) + text[at + 1 :]
        try:
            assert list(read_deck(slipped, CARDS)) == deck, slipped
        except BadInput as error:
            assert str(error).isprintable()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[("Кк", "KC"), ("Тт", "AC"), ("тк", "AC"), ("Tп", "AS"), ("T пик", "AS"), ("Th", "10H")],
        *[("T♠", "10S"), ("Т♠", "AS"), (" 10 h ", "10H"), ("♥ Q", "QH"), ("ＱＨ", "QH")],
        *[("Пиковая дама", "QS"), ("queen-of-hearts", "QH"), ("bam1", "BAM1")],
        *[("Bamboo", "BAMBOO"), ("red dragon", "RED")],
    ],
)
def test_one_card(text, code):
    assert str(read_card(text)) == code


@pytest.mark.parametrize("text", ["", "Q", "1S", "11H", "aces", "ТS", "QH KH", "QH please", "?"])
def test_not_one_card(text):
    with pytest.raises(BadInput):
        read_card(text)


@pytest.mark.parametrize("cards", [numbered(CARDS * 2), mahjong_set()], ids=["twins", "tiles"])
def test_twins_are_numbered_in_order(cards):
    deck = numbered(random.Random(2).sample(cards, len(cards)))
    assert read_deck(codes(deck), cards) == deck
    assert read_deck("Winter deck\n" + codes(deck).lower().replace(" ", ","), cards) == deck
    assert f"Missing: {deck[0]}." in complaint(codes(deck[1:]), cards)


def test_a_numbered_list():
    text = "\n".join(f"{n}. {spell(card, 'words')}" for n, card in enumerate(CARDS, 1))
    assert read_deck(text, CARDS) == CARDS


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_one_message_in_the_users_notation(form, case):
    queen, jack, two = (case(spell(read_card(code), form)) for code in ("QS", "JH", "2D"))
    typed = [case(spell(card, form)) for card in SHORT if str(card) != "QS"]
    assert complaint(", ".join([*typed, jack, two, "joker"]), SHORT).endswith(
        f"Missing: {queen}. Doubled: {jack}. Not in this deck: {two}. Unreadable: 'joker'."
    )


def test_a_slip_in_a_run_of_cards_costs_only_its_neighbour():
    text = "".join(spell(card, "russian letters") for card in SHORT).replace("8б", "8ю")
    assert complaint(text, SHORT).endswith("Missing: 7б, 8б. Unreadable: '7б8ю'.")


def test_a_row_with_a_slip_is_no_title():
    assert "Unreadable: 'oops' (line 1)" in complaint(f"AS KH oops\n{codes(CARDS)}")
    assert "Doubled: Queen of Hearts = QH" in complaint(f"Queen of Hearts\n{codes(CARDS)}")
    assert "Unreadable: 'the end' (line 2)" in complaint(f"{codes(CARDS)}\nthe end")


def test_a_misspelt_first_card_is_shown():
    message = complaint(f"Ase of Clubs\n{codes(CARDS[1:])}")
    assert message.endswith("Missing: AC. Taken as a title: 'Ase of Clubs'.")


def test_a_deck_that_fits_another_spread_points_to_it():
    others = {"twins": numbered(CARDS * 2), "medici-52": CARDS}
    assert "--spread medici-52" in complaint(codes(CARDS), SHORT, others=lambda: others)
    assert "medici-52" not in complaint(codes(CARDS[1:]), SHORT, others=lambda: others)


def test_a_message_is_short_and_harmless():
    message = complaint("AS \x1b[2J\u202e\udc80" + "x" * 5000 + " 2C zz" * 500)
    assert message.isprintable()
    assert len(message) < 600


def test_far_too_many_cards_are_refused():
    assert "limit of 5,000" in complaint("as" * 6000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_stream_with_their_numbers(tmp_path, monkeypatch, encoding, end):
    monkeypatch.setattr("divination.cards.deck_files._CHUNK", 3)
    file = tmp_path / "decks.txt"
    lines = ["Мои колоды", "", "Вп 9к", "# a note", ";;", "zz", "AS KH"]
    file.write_bytes(end.join(lines).encode(encoding))
    assert list(deck_lines(file)) == [(3, "Вп 9к"), (6, "zz"), (7, "AS KH")]


def test_a_file_without_decks_does_not_pass_in_silence(tmp_path):
    file = tmp_path / "decks.txt"
    file.write_text("no deck here\n")
    assert list(deck_lines(file)) == [(1, "no deck here")]
    file.write_text("# nor here\n")
    with pytest.raises(BadInput, match="no decks"):
        list(deck_lines(file))


@pytest.mark.parametrize("read", [read_deck_file, lambda file: list(deck_lines(file))])
@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "Cannot read"), (b" " * (2**20 + 1), "1 MB"), ("AS".encode("utf-16-le"), "with a BOM")],
    ids=["absent", "large", "no BOM"],
)
def test_files_that_are_refused(tmp_path, read, data, cause):
    if data:
        (tmp_path / "deck.txt").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        read(tmp_path / "deck.txt")
