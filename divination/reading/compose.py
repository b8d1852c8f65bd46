"""The reading put together: the answer, how it went, the notable cards, and counsel."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from divination.cards.card import RANKS
from divination.language.grammar import Phraser, led, sentences
from divination.language.meanings import entry_key, passage_key
from divination.odds.statistics import Odds
from divination.question.classifier import Hearing
from divination.reading import course
from divination.reading.card_history import CardHistory
from divination.reading.card_paragraph import portrait
from divination.reading.combinations import find_signs
from divination.reading.grade import Standing, grade, standing
from divination.reading.notable_cards import FEWEST, NotableCard
from divination.reading.result import Paragraph
from divination.rules.referee import Referee

LONGEST = 300  # words

# How much is said besides the essentials. A draft that runs long is written again with less.
BARE, BRIEF, PLAIN, FULL = range(4)

Mood = bool | None  # whether a paragraph is hopeful; None where it is neither

_LEADING = ("opening", "blocker")  # told first, of cards that share a moment


@dataclass(frozen=True)
class Telling:
    """Everything that one reading is written from."""

    phraser: Phraser
    heard: Hearing
    history: CardHistory
    odds: Odds
    lost_at: int | None  # the index of the move proved to have lost the deal
    used: int  # tries
    allowed: int

    @cached_property
    def standing(self) -> Standing:
        game, spread = self.history.game, self.history.spread
        return standing(game, self.odds, Referee(spread).left(game.tables[0]))

    def write(self, omens: list[NotableCard]) -> tuple[list[NotableCard], list[Paragraph]]:
        """The fullest reading that keeps to the length, and the omens that it speaks of."""
        counts = course.tally(self.history)
        self.phraser.facts |= {name: self.phraser.count(count) for name, count in counts.items()}
        plans = [(FULL, most) for most in range(len(omens), FEWEST - 1, -1)]
        plans += [(detail, FEWEST) for detail in (PLAIN, BRIEF, BARE)]
        for detail, most in plans:
            told = self._in_order(omens[:most])
            paragraphs = self._draft(told, detail)
            if sum(len(paragraph.text.split()) for paragraph in paragraphs) <= LONGEST:
                break
        return told, paragraphs

    def _in_order(self, omens: list[NotableCard]) -> list[NotableCard]:
        """As the game went: what moved, in its order, and then what stayed."""
        return sorted(omens, key=lambda omen: (omen.move or inf, omen.role not in _LEADING))

    def _draft(self, omens: list[NotableCard], detail: int) -> list[Paragraph]:
        self.phraser.begin()
        paragraphs = [self._answer(), self._course(detail)]
        if self.allowed > 1:
            came_out = self.history.game.came_out
            tries = course.retries(self.phraser, came_out, self.used, self.allowed, self.odds)
            paragraphs.append(Paragraph("course", sentences(*tries)))
        paragraphs += self._cards(omens, detail)
        paragraphs.append(self._counsel(omens, detail))
        if self.heard.caution:
            caution = self.phraser.say(f"answers.caution.{self.heard.caution}")
            paragraphs.append(Paragraph("caution", sentences(caution)))
        return [paragraph for paragraph in paragraphs if paragraph.text]

    def _answer(self) -> Paragraph:
        say, heard = self.phraser.say, self.heard
        asked = "open" if heard.open else "feared" if heard.feared else "closed"
        head = sentences(say(f"answers.head.{asked}.{self.standing}"))
        answer = grade(self.history.game.left, self.history.game.way, self.odds)
        form = {"open": "direction", "feared": "feared", "closed": "verdict"}[asked]
        matter = say(f"answers.matter.{heard.topic}")
        key = f"answers.{form}.{answer}" + ("" if form == "feared" else f".{heard.topic}")
        ending = say(f"answers.ending.{self._ending()}")
        return Paragraph("answer", sentences(head, ending, say(key, matter=matter)), head)

    def _ending(self) -> str:
        game = self.history.game
        if game.came_out:
            return "rare" if self.odds.share < course.RARE and self.used == 1 else "out"
        if game.way == "found":
            return "missed"
        if self.standing == "near":
            return "near"
        # Where there are no choices, that there was no other way is not news.
        choices = not all(rule.forced for rule in self.history.spread.rules)
        return "closed" if game.way == "none" and choices and game.moves else "failed"

    def _course(self, detail: int) -> Paragraph:
        phraser, game = self.phraser, self.history.game
        pieces = [course.account(phraser, self.history)]
        if game.score is not None:
            pieces.append(phraser.say("accounts.score", score=game.score))
        if self.lost_at is not None and game.moves[self.lost_at].verb == "redeal":
            pieces.append(phraser.say("accounts.lost_by_redeal", nth=phraser.nth(self.lost_at + 1)))
        if detail >= PLAIN:
            pieces.append(course.image(phraser, self.history, self.standing))
        # With several tries the odds have a paragraph of their own.
        if self.allowed == 1 or (game.left and detail >= BRIEF):
            pieces.append(course.rarity(phraser, game.left, self.odds))
        # That a spread has never been seen to come out is always said; other long odds are a
        # consolation, which a hopeful answer does not need.
        consoled = detail >= BRIEF and self.standing in ("not-yet", "no")
        if self.allowed == 1 and game.left and (consoled or not self.odds.came_out):
            pieces.append(course.long_odds(phraser, self.odds))
        return Paragraph("course", sentences(*pieces))

    def _cards(self, omens: list[NotableCard], detail: int) -> list[Paragraph]:
        """A freed card speaks hopefully and a held one does not: each change of mood is marked."""
        paragraphs: list[Paragraph] = []
        mood: Mood = {"out": True, "not-yet": False, "no": False}.get(self.standing)
        for omen in omens:
            freed = omen.card in self.history.freed
            # A crossroads that was freed has its own "yet", in its moral.
            before, mood = mood, None if freed and omen.role == "crossroads" else freed
            # A bare "but" on the first card would seem to dispute the odds just given.
            turn = self._turn("turn" if paragraphs else "turn.first", before, mood)
            paragraphs.append(portrait(self.phraser, self.history, omen, self.heard.topic, turn))
        if detail == FULL:
            paragraphs.append(self._chain(omens) or self._sign(omens, mood))
        return paragraphs

    def _turn(self, kind: str, before: Mood, now: Mood) -> str:
        if {before, now} != {True, False}:
            return ""
        return self.phraser.say(f"roles.{kind}.{'brighter' if now else 'darker'}")

    def _chain(self, omens: list[NotableCard]) -> Paragraph | None:
        """In a folding row each card is also an event, and the row gives their order."""
        events = self.phraser.words.get("lore.medici")
        cards = [o.card for o in omens if o.role != "significator" and str(o.card) in events]
        if self.history.manner != "fold" or len(cards) < 2:
            return None
        cards.sort(key=self.history.game.deck.index)
        pieces = []
        for link, card in (("first", cards[0]), ("then", cards[-1])):
            named = self.phraser.card(card, again=True)
            pieces.append(self.phraser.say(f"roles.chain.{link}", card=named))
            pieces.append(self.phraser.say(f"lore.medici.{card}"))
        return Paragraph("group", sentences(*pieces))

    def _sign(self, omens: list[NotableCard], before: Mood) -> Paragraph:
        phraser, get = self.phraser, self.phraser.words.get
        named = [omen.card for omen in omens]
        lore = get("lore.pairs"), get("lore.groups")
        if not (signs := find_signs(self.history, named, self.heard.topic, *lore)):
            return Paragraph("group", "")
        sign = signs[phraser.choose("sign", len(signs))[0]]
        first = sign.cards[0]
        deed = phraser.say(
            f"roles.{sign.deed}",
            card=phraser.card(first),
            other=phraser.card(sign.cards[1]),
            count=phraser.count(len(sign.cards)),
            rank=get(f"grammar.several.{RANKS[first.rank - 1]}"),
            suit=get(f"grammar.suits.{first.suit}.name"),
        )
        moods = {True: get("lore.bright"), False: get("lore.dark")}
        mood = next(
            (each for each, keys in moods.items() if sign.lore.startswith(tuple(keys))), None
        )
        turn = self._turn("turn.sign", before, mood) or phraser.say("roles.turn.aside")
        return Paragraph("group", sentences(led(turn, deed), phraser.say(f"lore.{sign.lore}")))

    def _counsel(self, omens: list[NotableCard], detail: int) -> Paragraph:
        """After a failure, the advice of the card it turned on; after a success, of a kind one."""
        won = self.history.game.came_out
        order = ["crossroads", "blocker", *(["key", "last"] if won else ["last", "key"])]
        order += ["wish", "opening", "significator"]

        def unfit(omen: NotableCard) -> tuple[bool, bool, bool, int]:
            ill = self.phraser.words.get(f"{entry_key(omen.card)}.tone") == "ill"
            # A freed card's counsel urges the step that its crossroads has just warned against.
            rash = omen.role == "crossroads" and omen.card in self.history.freed
            return omen.role == "significator", rash, won and ill, order.index(omen.role)

        card = min(omens, key=unfit).card
        key = passage_key(self.phraser.words, card, "counsel", card in self.history.freed)
        lead = ""
        if detail >= BRIEF:
            named = self.phraser.card(card, again=True)
            lead = self.phraser.say(f"answers.counsel.{self.heard.topic}", card=named)
        return Paragraph("counsel", sentences(lead, self.phraser.say(key)))
