"""Every card, count and move number in the prose, checked against the game by other means."""

import re
from collections import Counter
from itertools import cycle

import pytest

from divination.cards.card import BY_CODE, CARDS, RANKS, TILES
from divination.language.meanings import meaning
from divination.language.words import Words
from divination.odds.statistics import Odds
from tests.told_games import games
from tests.witness import Witness


class InDigits(Words):
    """Spells no number, so that whatever was counted can be told from the wording."""

    def get(self, key):
        if key == "grammar.numerals":
            return dict.fromkeys(super().get(key), ())
        return () if key == "grammar.ordinals" else super().get(key)


@pytest.fixture(scope="module", params=["en", "ru"])
def words(request):
    return InDigits(request.param)


@pytest.fixture(scope="module")
def readings(words):
    own = cycle([None, BY_CODE["QS"], None, BY_CODE["KS"], None])
    return [
        (Witness(told), *told.read(words, "love", me=me if me in told.game.deck else None))
        for told, me in zip(games(), own, strict=False)
    ]


def numbers(text):
    """The counts and the ordinals in a text."""
    found = re.findall(r"(\d+)(st|nd|rd|th|-м)?", text)
    return [int(n) for n, nth in found if not nth], [int(n) for n, nth in found if nth]


def cards_named(text, words, deck):
    faces = TILES if deck[0].is_tile else CARDS
    cases = words.get("grammar.cases")
    return {c for c in faces if any(words.card(c, k).lower() in text.lower() for k in cases)}


def card_paragraphs(readings):
    for witness, notable, paragraphs in readings:
        told = (paragraph for paragraph in paragraphs if paragraph.part == "card")
        for each, paragraph in zip(notable, told, strict=True):
            yield witness, each.card, each.role, paragraph


def test_each_role_goes_to_a_card_that_earned_it(words, readings):
    met = set()
    for seen, card, role, _ in card_paragraphs(readings):
        met.add(role)
        goings = [number for number in seen.freed.values() if number]
        if role == "opening":
            shifts = [n for n, move in enumerate(seen.moves, 1) if move.verb == "move"]
            first = min(goings + shifts)
            assert seen.freed.get(card) == first or card == seen.moves[first - 1].cards[0]
        elif role == "crossroads":
            assert seen.game.way == "found" and card == seen.moves[seen.lost_at].cards[0]
        elif role == "blocker":
            assert seen.game.left and card in seen.tops() and card not in seen.freed
            rivals = set(seen.tops()) & set(seen.in_group("table", "row")) - set(seen.freed)
            assert all(seen.count_for(c, role) <= seen.count_for(card, role) for c in rivals)
        elif role == "key":
            dealt = {
                c
                for at in seen.spread.groups.get("table", ())
                for c in seen.game.tables[0].piles[at]
            }
            rivals = (
                [c for c in seen.freed if c in dealt or not dealt]
                if seen.spread.declared.principal
                else []
            )
            best = max((seen.count_for(c, role) for c in rivals if seen.freed[c]), default=1)
            assert seen.count_for(card, role) >= best
        elif role == "last":
            assert card in seen.tops() or seen.freed[card] in sorted(goings)[-13:]
        elif role == "wish":
            assert str(card) == {"en": "9H", "ru": "10H"}[words.lang]
    assert len(met) == 7


def test_a_card_is_read_by_its_fate(words, readings):
    for seen, card, role, paragraph in card_paragraphs(readings):
        entry = meaning(words, card)
        passage = entry.get("love", entry["general"])["freed" if card in seen.freed else "held"]
        assert (passage in paragraph.text) == (role != "significator")
        assert cards_named(paragraph.stress, words, seen.game.deck) == {card.face}


def test_the_numbers_in_a_card_paragraph(readings):
    checked = Counter()
    for seen, card, role, paragraph in card_paragraphs(readings):
        counts, ordinals = numbers(paragraph.text)
        lost = seen.lost_at is not None and card in seen.moves[seen.lost_at].cards[:1]
        for ordinal in ordinals:
            assert ordinal == (seen.lost_at + 1 if lost else seen.moment(seen.freed[card]))
        for count in counts:
            assert role in ("key", "blocker", "significator")
            assert count == seen.count_for(card, "key" if card in seen.freed else "blocker")
        checked.update(counts=len(counts), ordinals=len(ordinals))
    assert min(checked.values()) > 100


def test_other_cards_named_were_in_its_company(words, readings):
    checked = 0
    for seen, card, role, paragraph in card_paragraphs(readings):
        others = cards_named(paragraph.text, words, seen.game.deck) - {card.face}
        company = {c for m in seen.moves if m.verb == "remove" and card in m.cards for c in m.cards}
        if role == "significator" and not company:
            for table in seen.game.tables:
                near = [at for at, pile in enumerate(table.piles) if card in pile]
                for at in near:
                    rules = seen.spread.piles[at]
                    row = (at - 1, at + 1) if rules.group == "row" else ()
                    company.update(c for n in (at, *row, *rules.above) for c in table.piles[n])
        if role != "significator" or len(company) != 13:
            assert others <= {each.face for each in company}, paragraph.text
        checked += len(others)
    assert checked > 50


def test_the_numbers_in_the_account(readings):
    for seen, _, paragraphs in readings:
        account = paragraphs[1].text.split(". ")[0]
        in_layout = seen.in_group("table", "row")
        piles = len({seen.places[card] for card in in_layout})
        hidden = len(seen.end.down & set(in_layout))
        stock, removed = len(seen.in_group("stock")), [m for m in seen.moves if m.verb == "remove"]
        nouns = {
            "move|ход": {len(seen.moves)},
            "pair|пар": {sum(len(move.cards) == 2 for move in removed)},
            "suit|маст": {len(removed)},
            "fold|time|свёрт|раз": {seen.verbs["fold"]},
            "round|круг": {seen.verbs["cover"]},
            "call|вызов": {seen.verbs["call"]},
            "pass|проход": {seen.verbs["redeal"] + 1},
            "pile|column|стоп|столб": {piles, len(seen.spread.groups.get("table", ())) - piles},
            "": {
                len(seen.freed),
                seen.game.left,
                len(in_layout),
                hidden,
                stock,
                len(seen.game.deck),
            },
        }
        if seen.verbs["fold"]:
            nouns[""] = {len(seen.freed), piles, len(seen.game.deck)}
        for count, noun in re.findall(r"(\d+) ?(\w*)", account):
            true = next(counts for stem, counts in nouns.items() if re.match(stem, noun))
            assert int(count) in true, account
        cues = {
            "face down|to light|never uncovered|рубашкой|не открыл": hidden,
            r"\d+ (cards? )?(\w+ )?home|в доме? (уш\w+ )?\d": len(seen.freed),
            "unlaid|in the hand|still held|в колоде|в руке": stock,
        }
        for cue, count in cues.items():
            assert not re.search(cue, account) or count in numbers(account)[0], account
        if seen.game.score is not None:
            assert str(seen.game.score) in paragraphs[1].text


def test_groups_suits_and_pairs_are_on_the_table(words, readings):
    lore, met = words.get("lore"), set()
    for seen, notable, paragraphs in readings:
        cards = list(seen.freed) if seen.verbs["call"] else seen.tops()
        for text in (paragraph.text for paragraph in paragraphs if paragraph.part == "group"):
            named = cards_named(text, words, seen.game.deck)
            for rank, sizes in lore["groups"].items():
                for size, line in enumerate(sizes.values(), 2):
                    if line in text:
                        met.add("group")
                        assert [size] == numbers(text)[0]
                        assert size == sum(RANKS[card.rank - 1] == rank for card in cards)
            for suit in (suit for suit in "CDHS" if lore["suits"][suit]["love"] in text):
                met.add("suit")
                shares = [
                    [c.suit == suit for c in among] for among in (cards, [n.card for n in notable])
                ]
                most = [sum(share) for share in shares if 2 * sum(share) > len(share)]
                assert most and set(numbers(text)[0]) <= set(most)
            for pair in (pair for pair, line in lore["pairs"].items() if line in text):
                met.add("pair")
                assert named == set(map(BY_CODE.get, pair.split()))
                assert met_on_the_table(seen, named), text
            if events := {card for card in named if lore["medici"][str(card)][1:] in text}:
                met.add("chain")
                assert seen.verbs["fold"] and events == named <= {n.card for n in notable}
    assert met == {"group", "suit", "pair", "chain"}


def met_on_the_table(seen, pair):
    if any(move.verb == "remove" and {c.face for c in move.cards} == pair for move in seen.moves):
        return True
    spots = [
        [
            (at, seen.end.piles[at].index(card))
            for card, at in seen.places.items()
            if card.face == face
        ]
        for face in pair
    ]
    piles = seen.spread.piles
    return any(
        abs(depth - other_depth) == 1
        if at == other
        else at in piles[other].above or other in piles[at].above
        for at, depth in spots[0]
        for other, other_depth in spots[1]
    )


def test_a_way_is_spoken_of_only_as_far_as_it_is_known(words, readings):
    def says(ending, text):
        return any(line in text for line in words.get(f"answers.ending.{ending}"))

    for seen, _, paragraphs in readings:
        text, game = paragraphs[0].text, seen.game
        assert says("missed", text) == (game.way == "found" and not game.came_out)
        assert game.way == "none" or not says("closed", text)
        assert game.came_out == (says("out", text) or says("rare", text))
        near = says("near", text) or paragraphs[0].stress in words.get("answers.head.closed.near")
        assert not near or 6 * game.left <= len(game.deck)


def told(name, fits):
    return next(each for each in games() if each.spread.id == name and fits(each.game))


def test_a_still_deal_is_read_by_the_cards_showing(words):
    still = told("four-pile-omen", lambda game: not game.moves)
    notable, paragraphs = still.read(words)
    assert {each.card for each in notable} == set(still.game.deck[:4])
    images = words.get("accounts.spreads.four-pile-omen.images.still")
    assert any(image in paragraphs[1].text for image in images)


def test_the_roll_call_is_read_by_the_cards_that_answered():
    call = told("roll-call", lambda game: True)
    best = Odds({call.game.left + 1: 2_000})
    notable, paragraphs = call.read(Words("en"), odds=best)
    assert {each.card for each in notable} <= {m.cards[0] for m in call.game.moves if m.hit}
    assert paragraphs[0].stress in Words("en").get("answers.head.closed.better")
    assert re.search("[Nn]one of 2,000 measured deals", paragraphs[1].text)


@pytest.mark.parametrize(
    ("wins", "deals", "figure"),
    [
        (0, 500, "Not one of 500 measured deals"),
        (3, 200, "three times in 200 measured deals"),
        (38, 5_000, "about one time in 100"),
        (760, 100_000, "about one time in 130"),
        (233, 1_000, "about one time in four"),
        (510, 1_000, "about five times in ten"),
        (970, 1_000, "nearly every time"),
        (200, 200, "200 times in 200 measured deals"),
    ],
)
def test_a_figure_is_as_exact_as_its_sample_allows(wins, deals, figure):
    won = told("handkerchief", lambda game: game.came_out)
    _, paragraphs = won.read(Words("en"), odds=Odds({0: wins, 10: deals - wins}))
    assert figure in paragraphs[1].text
    rare = any(line in paragraphs[0].text for line in Words("en").get("answers.ending.rare"))
    assert rare == (10 * wins < deals)


def test_what_several_tries_do_to_the_odds():
    won = told("handkerchief", lambda game: game.came_out)
    _, paragraphs = won.read(Words("en"), odds=Odds({0: 100, 2: 900}), used=3, allowed=9)
    assert "three tries of the nine" in paragraphs[2].text
    assert re.search("one time in ten.*nine.*six times in ten", paragraphs[2].text)  # 1 - 0.9^9
