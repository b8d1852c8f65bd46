"""Layouts, labels and spreadsheets. Boards are written from the table that the deal really lays."""

import json
from itertools import zip_longest
from pathlib import Path

import pytest

from divination.arguments import deck_reader
from divination.cards.notation import read_card, read_deck_file
from divination.errors import BadInput
from divination.rules.catalogue import bundled_catalogue
from divination.rules.table import deal

SAMPLES = Path(__file__).parents[1] / "data/decks"
CASES = json.loads((SAMPLES / "cases.json").read_text())
CATALOGUE = bundled_catalogue()
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
IN_COLUMNS = [
    spread.id
    for spread in CATALOGUE
    if "table" in spread.groups
    and spread.piles[spread.groups["table"][1]].deal > 1
    and not any(group.collect for group in spread.declared.piles.values())
]


def read(text, spread, by=None):
    notes = []
    deck = deck_reader(CATALOGUE.find(spread), CATALOGUE, by, notes.append)(text)
    return deck, " ".join(notes)


def refusal(text, spread, by=None):
    with pytest.raises(BadInput) as caught:
        read(text, spread, by)
    return str(caught.value)


def codes(cards):
    return " ".join(str(card) for card in cards if card)


def lines(piles, before=""):
    return "".join(f"{before.format(n)}{codes(pile)}\n" for n, pile in enumerate(piles, 1) if pile)


def wrapped(deck, width):
    return lines(deck[at : at + width] for at in range(0, len(deck), width))


def dealt(name):
    """A deck, its columns, and its other piles by name, the stock from its top."""
    spread = CATALOGUE.find(name)
    deck = spread.shuffle(5)
    table = deal(spread, deck)
    rest = {
        pile.name: cards[::-1]
        for pile, cards in zip(spread.piles, table.piles, strict=True)
        if cards and pile.group != "table"
    }
    return deck, [table.piles[at] for at in spread.groups["table"]], rest


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_samples(case):
    deck, note = read(read_deck_file(SAMPLES / case["file"]), case["spread"])
    assert codes(deck) == case["deck"]
    assert ("column by column" in note) == case["file"].endswith(".board")


@pytest.mark.parametrize("name", IN_COLUMNS)
def test_every_form_of_a_board(name):
    deck, columns, rest = dealt(name)
    named = "".join(f"{pile.title()}: {codes(cards)}\n" for pile, cards in rest.items())
    piles = [[str(card) for card in pile] for pile in columns]
    keyed = {pile: list(map(str, cards)) for pile, cards in rest.items()}
    for text in [
        lines(columns) + lines(rest.values()),
        "My game\n\n" + lines(rest.values()) + lines(columns),
        lines(columns, "{}: ") + named,
        named.replace("Stock", "Talon") + lines(columns, ": "),
        "Freecells:\n" + lines(columns, "Column {}: ") + named,
        lines(zip_longest(*columns), "Row {}: ") + named,
        " / ".join(map(codes, [*columns, *rest.values()])),
        json.dumps(piles + list(keyed.values())),
        json.dumps({"foundations": [[], []]} | keyed | {"tableau piles": piles}, indent=1),
    ]:
        assert read(text, name)[0] == deck, text
    assert read(codes(sum([*columns, *rest.values()], ())), name, "columns")[0] == deck


@pytest.mark.parametrize("spread", list(CATALOGUE), ids=lambda spread: spread.id)
def test_a_deck_wrapped_at_any_width_keeps_its_order(spread):
    deck = spread.shuffle(1)
    for width in (1, 3, 4, 5, 6, 7, 8, 10, 12, 13, 24):
        if (spread.id, width) != ("handkerchief-36", 4):  # that is its nine columns
            assert read(wrapped(deck, width), spread.id)[0] == deck, width


@pytest.mark.parametrize("title", ["Deck:", "Stack:", "Stock:", "Home: Sunday", "Table:", "```"])
def test_a_title_is_not_taken_for_a_pile(title):
    deck = CATALOGUE.find("klondike").shuffle(1)
    assert read(f"{title}\n{wrapped(deck, 13)}", "klondike") == (deck, "")


def test_colour_codes_and_bold_marks_are_passed_over():
    deck = CATALOGUE.find("golf").shuffle(1)
    assert read(f"\x1b[1;31m{deck[0]}\x1b[0m **{deck[1]}** {codes(deck[2:])}", "golf")[0] == deck


def test_a_shape_that_fits_both_keeps_the_dealing_order_and_by_settles_it():
    deck, columns, rest = dealt("forty-thieves")
    text = lines(columns) + wrapped(rest["stock"], 4)
    as_typed, note = read(text, "forty-thieves")
    assert (codes(as_typed).split(), "--by columns" in note) == (text.split(), True)
    assert read(text, "forty-thieves", "columns")[0] == deck


def test_by_rows_overrules_the_shape():
    text = lines(dealt("freecell")[1])
    assert codes(read(text, "freecell", "rows")[0]).split() == text.split()
    assert "rows or by columns" in refusal(text, "freecell", "diagonals")


def test_rows_of_a_spread_that_is_dealt_a_pile_at_a_time():
    deck = CATALOGUE.find("three-of-a-kind").shuffle(1)
    found, note = read(lines(deck[row::3] for row in range(3)), "three-of-a-kind")
    assert (found, "row by row" in note) == (deck, True)


def test_a_pyramid_under_its_talon():
    deck, places, rest = dealt("pyramid")
    assert read(f"Talon: {codes(rest['stock'])}\n{codes(sum(places, ()))}", "pyramid")[0] == deck


def klondike_board(columns, stock, up=1):
    piles = [[f"<{card}>" for card in pile[:-up]] + list(pile[-up:]) for pile in columns]
    return f"Talon: {codes(stock)}\nFoundations: H-0 C-0 D-0 S-0\n{lines(piles)}"


def test_face_down_cards_in_angle_brackets():
    deck, columns, rest = dealt("klondike")
    assert read(klondike_board(columns, rest["stock"]), "klondike")[0] == deck
    assert "under way" in refusal(klondike_board(columns, rest["stock"], up=2), "klondike")


def test_a_game_under_way_is_refused():
    _, columns, _ = dealt("freecell")
    first, second, *others = columns
    no_ace = [[card for card in pile if str(card) not in ("AH", "2H")] for pile in columns]
    for text in [
        f"Freecells: {first[-1]} - - -\n" + lines([first[:-1], second, *others]),
        "Foundations: H-2 C-0 D-0 S-0\n" + lines(no_ace, ": "),
        lines([first[:-1], second + first[-1:], *others], ": "),
        json.dumps([list(map(str, pile)) for pile in [first[:-1], second + first[-1:], *others]]),
        lines(no_ace),
    ]:
        assert "under way" in refusal(text, "freecell"), text


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{n}: {r}{s}"),
        ("", "{n} {r}{s}"),
        ("", "{s}{r}"),
        ("", "{suit} {r}"),
        ("", "{r}{s} ({v})"),
        ("Suit;Rank", "{suit};{r}"),
        ("No,Suit,Rank", "{n},{s},{r}"),
        ("#,Card,Value", "{n},{r}{s},{v}"),
        ('"rank","suit"', '"{r}","{suit}"'),
        ("Rank\tValue\tSuit\tColour", "{r}\t{v}\t{suit}\t{colour}"),
        ("Value,Rank,Suit,Code", "{v},{r},{suit},{r}{s}"),
        ("suit,number", "{suit},{number}"),
    ],
)
def test_a_card_to_a_row(header, row):
    deck = CATALOGUE.find("freecell").shuffle(3)
    rows = [
        row.format(
            n=n,
            r=str(card)[:-1],
            s=card.suit,
            suit=SUITS[card.suit],
            v=min(card.rank, 10),
            number=card.rank,
            colour="red" if card.is_red else "black",
        )
        for n, card in enumerate(deck, 1)
    ]
    assert read("\n".join([header, *rows]), "freecell") == (deck, "")
    assert "takes 52 cards, not 51" in refusal("\n".join([header, *rows[1:]]), "freecell")


@pytest.mark.parametrize("label", ["Anna: ", "Chain 2: ", "1: ", "Цепь на Тч: ", "Deck: "])
@pytest.mark.parametrize("count", ["", "(2)", " [12] ", " (3 folds) "])
def test_a_label_and_fold_counts(label, count):
    deck = CATALOGUE.find("medici").shuffle(3)
    text = label + "".join(f"<{codes(deck[at : at + 4])}>{count}" for at in range(0, 36, 4))
    assert read(text, "medici") == (deck, "")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("0H", "10H"),
        ("HQ", "QH"),
        ("s10", "10S"),
        ("🃝", "QC"),
        ("пик дама", "QS"),
        ("Clubs 7", "7C"),
    ],
)
def test_more_spellings_of_one_card(text, code):
    assert str(read_card(text)) == code


def test_another_language_is_named_as_the_cause():
    message = refusal(read_deck_file(SAMPLES / "french-words.txt"), "freecell")
    assert "English or Russian" in message
    assert "'3 de Pique'" in message
    assert "Doubled" not in message


def test_thirty_six_cards_point_to_the_spreads_that_take_them():
    message = refusal(codes(CATALOGUE.find("medici").shuffle(1)), "handkerchief")
    assert "Use --spread handkerchief-36" in message
    assert all(spread.id in message for spread in CATALOGUE if len(spread.cards) == 36)
