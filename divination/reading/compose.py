"""A plan put into words: the answer, the card for you, the card against you, and the close."""

from divination.cards.card import BY_CODE, Card
from divination.language.grammar import Phraser, sentences
from divination.language.meanings import (
    Meaning,
    Side,
    entry_key,
    meaning,
    own_passage,
    passing,
    staying_key,
)
from divination.language.names import declined
from divination.language.words import Words, capital
from divination.question.step import TIES
from divination.reading.answer import Answerer
from divination.reading.arguments import is_details_own, line_for
from divination.reading.card_history import CardHistory
from divination.reading.close import tell_close
from divination.reading.combinations import tell_combination
from divination.reading.deeds import introduce, tell_people
from divination.reading.ending import tell_ending
from divination.reading.notable_cards import NotableCard
from divination.reading.plan import Plan
from divination.reading.question_facts import PETS, question_facts
from divination.reading.result import Notable, Paragraph, Part

MOST_WORDS, MOST_SHORT = 170, 80
_NOTHING = Meaning("", "", "")


class Composer:
    def __init__(
        self, plan: Plan, history: CardHistory, words: Words, *, rare: bool, caution: str
    ) -> None:
        """`rare`: the spread seldom comes out. `caution`: the kind that stands first, if any."""
        self.plan, self.history, self.words = plan, history, words
        self.rare, self.caution = rare, caution
        self.phraser = Phraser(words, history.game.deck, history.counts)
        self.phraser.facts |= question_facts(plan, words)
        self.good = self._meaning(plan.ally, "for")
        self.bad = self._meaning(plan.obstacle, "against")
        self.told: dict[Card, str] = {}  # what each card has been said to mean

    def compose(self) -> tuple[list[Paragraph], list[Notable]]:
        plan = self.plan
        why = ""
        if plan.whole:
            # The game's own sentences are chosen later, and keep off these words.
            self.phraser.note(*map(str, self.words.get(plan.whole).values()))
        elif not plan.short:
            self.phraser.note(self.good.text, self.bad.text)
            why = self._argued("why") or self._reason() or self._plain_reason()
        themes = self._theme(plan.ally, self.good), self._theme(plan.obstacle, self.bad)
        lines = Answerer(self.phraser, plan, *themes, why, self.caution).lines()
        headline = sentences(lines.headline)
        self._drop_name(headline)
        note = self._note()
        alone = plan.approach in ("yes-no", "should") and not (note or lines.grounds)
        ending = tell_ending(
            self.phraser, self.history, plan.standing, rare=self.rare, as_grounds=alone
        )
        grounds = lines.grounds
        if grounds == why and plan.argument:
            # A note on the asker's own case says more than a general reason could.
            kept = not note or self.words.is_own(f"{plan.argument.key}.why")
            grounds = self._argued("why") if kept else ""

        def answer(*said: str) -> Paragraph:
            text = sentences(headline, lines.source, *said, ending, lines.after)
            return Paragraph("answer", text, headline)

        self._drop_name(note)
        paragraphs = [answer(note, grounds)]
        if plan.court:
            self.told[plan.court.card] = headline
        paragraphs += (
            self._whole() if plan.whole else self._short() if plan.short else self._offices()
        )
        people = tell_people(self.phraser, self.history, plan.me, plan.them)
        paragraphs.append(Paragraph("card", sentences(people)))
        if not plan.short:
            paragraphs.append(
                Paragraph("close", tell_close(self.phraser, plan, self.good, self.bad, *themes))
            )
            group = Paragraph("group", tell_combination(self.phraser, self.history, plan))
            if not people and _length([*paragraphs, group]) <= MOST_WORDS:
                paragraphs.insert(-1, group)
        most = MOST_SHORT + len(people.split()) if plan.short else MOST_WORDS
        # Of all the sentences, the grounds for the answer are the least missed, then the note.
        for said in (note, ""):
            if _length(paragraphs) > most:
                paragraphs[0] = answer(said)
        notable = [
            Notable(card, each.role, self.words.card(card), self.told.get(card, sentences(people)))
            for each in plan.cards
            for card in [each.card]
        ]
        return [paragraph for paragraph in paragraphs if paragraph.text], notable

    def _drop_name(self, said: str) -> None:
        """Once the person has been named, "he" or "she" will do."""
        asked = self.plan.asked
        spellings = declined(asked.name, self.words).values() if asked.name else ()
        if asked.person and any(each.lower() in said.lower() for each in spellings):
            self.phraser.facts["person"] = self.phraser.facts["they"]

    def _argued(self, part: str) -> str:
        key = self.plan.argument and f"{self.plan.argument.key}.{part}"
        return self.phraser.say(key) if key and self.words.has(key) else ""

    def _meaning(self, notable: NotableCard | None, side: Side) -> Meaning:
        if not notable or self.plan.whole:
            return _NOTHING
        if argument := self.plan.argument:
            motif = argument.helps if side == "for" else argument.hinders
            return Meaning(motif, self._argued(side), "")
        card, subject, topic = notable.card, self.plan.passages, self.plan.asked.topic
        found = meaning(self.words, card, subject, topic, side)
        if self.plan.approach == "dilemma" and self.plan.asked.dilemma in TIES and not card.is_tile:
            return found._replace(text=self._unless_own(staying_key(card, side), card, side))
        if (self.plan.chosen or self.plan.approach == "dilemma") and not card.is_tile:
            key = f"subjects/choice.{card}.{'offers' if side == 'for' else 'costs'}"
            return found._replace(text=self._unless_own(key, card, side))
        if side == "against" and self.plan.easing:
            return found._replace(text=passing(self.words, card, subject, topic))
        return found

    @property
    def _deciding(self) -> Meaning:
        return self.good if self.plan.decider is self.plan.ally else self.bad

    def _theme(self, notable: NotableCard | None, found: Meaning) -> str:
        if not notable:
            return ""
        essence = f"{entry_key(notable.card)}.essence"
        return self.phraser.say(f"joins.themes.{found.motif}" if found.motif else essence)

    def _reason(self) -> str:
        """Why the deciding card bears on the subject."""
        key = f"reasons/{self.plan.passages}.{self._deciding.motif}.why"
        return self.phraser.say(key) if self.words.has(key) else ""

    def _plain_reason(self) -> str:
        """For a user's own passage, which we know only by the card's essence."""
        decider = self.plan.decider
        side = "helps" if decider is self.plan.ally else "hinders"
        theme = self._theme(decider, self._deciding)
        return theme and self.phraser.say(f"answers.decider.{side}", theme=theme)

    def _unless_own(self, key: str, card: Card, side: Side) -> str:
        """Our line, unless the user has a passage for the whole topic and none for this key."""
        own = own_passage(self.words, card, self.plan.asked.topic, side)
        return own if own and not self.words.is_own(key) else self.words.say(key)

    def _offices(self) -> list[Paragraph]:
        plan, paragraphs = self.plan, []
        if plan.ally:
            also = self.phraser.say("roles.wish.also") if self._is_wish(plan.ally) else ""
            paragraphs.append(self._card("for", plan.ally, sentences(also, self.good.text)))
        if plan.obstacle:
            paragraphs.append(self._card("against", plan.obstacle, self.bad.text))
        return paragraphs

    def _is_wish(self, notable: NotableCard) -> bool:
        """The wish card is pointed out only as the key to a yes."""
        plan, wish = self.plan, BY_CODE.get(self.words.get("lore.wish"))
        granted = plan.approach == "yes-no" and plan.answer == "yes" and not plan.short
        return granted and notable is plan.ally and notable.card.face == wish

    def _whole(self) -> list[Paragraph]:
        """The passages of a whole reading, each of which brings in its own card."""
        plan, phraser, paragraphs = self.plan, self.phraser, []
        offices: dict[Side, NotableCard | None] = {"for": plan.ally, "against": plan.obstacle}
        for side, notable in offices.items():
            if notable:
                key, card = f"{plan.whole}.{'short' if plan.short else side}", notable.card
                text = introduce(phraser, self.history, notable, key)
                if self._is_wish(notable):
                    names = phraser.card(card)
                    plain, wish = names["nom"], phraser.say("roles.wish.named", card=names)
                    text = text.replace(plain, wish).replace(capital(plain), capital(wish))
                text = self.told[card] = sentences(text)
                paragraphs.append(self._naming(side, card, text))
                self._drop_name(text)
        return paragraphs

    def _card(self, side: Side, notable: NotableCard, text: str) -> Paragraph:
        plan, frame, more = self.plan, str(side), {}
        if plan.approach == "dilemma" and not notable.card.is_tile:
            key = f"answers.tie.{plan.asked.dilemma}.{'stay' if side == 'for' else 'leave'}"
            frame, more = "tie", {"side": self.phraser.say(key)}
        elif plan.chosen:
            frame = "chosen" if side == "for" else "rejected"
            more = {"side": plan.option_of(notable.card)}
        elif side == "against" and plan.easing:
            frame = "easing"
        elif notable.deed == "blocker.between":
            frame = "between"
        self.told[notable.card] = text
        frames = "roles.offices"
        if plan.argument and notable is plan.decider and not plan.two_sided:
            # Only a card's first sense is the tradition's, so only that one is named.
            senses, motif = f"signs.{notable.card}.{side}", self._deciding.motif
            own = self.words.is_own(f"{senses}.{motif}") or self.words.is_own(
                f"roles.deciding.{frame}"
            )
            if own or motif == next(iter(self.words.get(senses))):
                frames, more = "roles.deciding", {"sign": self.words.say(f"{senses}.{motif}")}
        lead = introduce(self.phraser, self.history, notable, f"{frames}.{frame}", **more)
        return self._naming(side, notable.card, sentences(lead, text))

    def _naming(self, part: Part, card: Card, text: str) -> Paragraph:
        """A paragraph that stresses the card's name as it first spells it."""
        names = self.phraser.names(card).values()
        spellings = {each for name in names for each in (name, sentences(name)) if each in text}
        return Paragraph(part, text, min(sorted(spellings), key=text.index, default=""))

    def _short(self) -> list[Paragraph]:
        """One card's old meaning and one practical line: for weather, lost things and trifles."""
        plan, asked, words = self.plan, self.plan.asked, self.words
        if not (decider := plan.decider):
            return []
        card = decider.card
        hopeful = decider is plan.ally or (plan.answer == "almost" and plan.approach != "choice")
        side: Side = "for" if decider is plan.ally else "against"
        hint = own_passage(words, card, asked.topic, side)
        if card.is_tile:
            sign = words.say(f"cards/tiles.{card}.essence")
        elif asked.subject == "lost":
            sign = words.say(f"subjects/lost.{card}.sign")
            kind = "pet" if asked.matter in PETS else "thing"
            hint = self._unless_own(f"subjects/lost.{card}.{kind}", card, side)
        else:
            sign = words.say(f"subjects/outside.{card}.{side}")
        self.told[card] = sign
        frame = "doubt" if hopeful and side == "against" else "sign"
        frame = "lost" if asked.subject == "lost" else frame
        close = "unrecognised" if asked.unrecognised and not asked.trifle else "close"
        if plan.choice and not plan.chosen:
            frame, close = "level", "tie_break"
        lead = introduce(self.phraser, self.history, decider, f"answers.short.{frame}", sign=sign)
        last = hint or self._line("advice") or self.phraser.say(f"answers.short.{close}")
        return [self._naming(side, card, sentences(lead, last))]

    def _note(self) -> str:
        """What there is to say of the particular case that the question describes."""
        if is_details_own(self.plan.whole):
            return ""
        return self._line(
            "hopeful" if self.plan.answer in ("yes", "almost") else "doubtful", "note"
        )

    def _line(self, *names: str) -> str:
        key = line_for(self.plan.asked, self.words, *names)
        return key and self.phraser.say(key)


def _length(paragraphs: list[Paragraph]) -> int:
    return sum(len(paragraph.text.split()) for paragraph in paragraphs)
