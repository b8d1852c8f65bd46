"""A plan put into words: the answer, the card for you, the card against you, and the close."""

from divination.cards.card import BY_CODE, Card
from divination.language.grammar import Phraser, sentences
from divination.language.meanings import Meaning, Side, meaning, own_passage, passing
from divination.language.words import Words
from divination.reading.answer import Answerer
from divination.reading.card_history import CardHistory
from divination.reading.combinations import tell_combination
from divination.reading.deeds import introduce, tell_people
from divination.reading.ending import tell_ending
from divination.reading.notable_cards import NotableCard
from divination.reading.plan import Plan
from divination.reading.result import Notable, Paragraph, Part

# A combination of cards is told only while the reading stays within both of these.
MOST_WORDS, MOST_LETTERS = 150, 850
_NOTHING = Meaning("", "", "", "")
_PETS = ("pet", "dog", "cat")


class Composer:
    def __init__(self, plan: Plan, history: CardHistory, words: Words, rare: bool = False) -> None:
        """`rare`: the spread seldom comes out."""
        self.plan, self.history, self.words, self.rare = plan, history, words, rare
        self.phraser = Phraser(words, history.game.deck, history.counts)
        self.phraser.facts |= self._question_facts()
        self.good = self._meaning(plan.ally, "for")
        self.bad = self._meaning(plan.obstacle, "against")
        self.told: dict[Card, str] = {}  # what each card has been said to mean

    def compose(self) -> tuple[list[Paragraph], list[Notable]]:
        plan = self.plan
        if not plan.short:
            self.phraser.note(*self.good, *self.bad)
        lines = Answerer(self.phraser, plan, self.good.theme, self.bad.theme).lines()
        ending = tell_ending(self.phraser, self.history, plan.standing, self.rare)
        headline = sentences(lines.headline)
        paragraphs = [Paragraph("answer", sentences(headline, ending, lines.grounds), headline)]
        if plan.court:
            self.told[plan.court.card] = headline
        paragraphs += self._short() if plan.short else self._offices()
        people = tell_people(self.phraser, self.history, plan.me, plan.them)
        paragraphs.append(Paragraph("card", sentences(people)))
        if not plan.short:
            paragraphs.append(Paragraph("close", self._close()))
            group = tell_combination(self.phraser, self.history, plan)
            whole = " ".join([group, *(paragraph.text for paragraph in paragraphs)])
            if not people and len(whole.split()) <= MOST_WORDS and len(whole) <= MOST_LETTERS:
                paragraphs.insert(-1, Paragraph("group", group))
        notable = [
            Notable(card, each.role, self.words.card(card), self.told.get(card, sentences(people)))
            for each in plan.cards
            for card in [each.card]
        ]
        return [paragraph for paragraph in paragraphs if paragraph.text], notable

    def _question_facts(self) -> dict[str, object]:
        asked, get = self.plan.asked, self.words.get
        thing = get(f"matters.things.{asked.matter}") if asked.matter else None
        return {
            "thing": thing or get("matters.subjects").get(asked.subject),
            "person": get(f"matters.persons.{asked.person or 'unknown'}"),
        }

    def _meaning(self, notable: NotableCard | None, side: Side) -> Meaning:
        if not notable:
            return _NOTHING
        card, subject, topic = notable.card, self.plan.passages, self.plan.asked.topic
        found = meaning(self.words, card, subject, topic, side)
        if self.plan.approach == "tie" and not card.is_tile:
            key = f"subjects/staying.{card}.{'stay' if side == 'for' else 'leave'}"
            return found._replace(text=self._unless_own(key, card, side))
        if side == "against" and self.plan.easing and self.plan.approach != "tie":
            return found._replace(text=passing(self.words, card, subject, topic))
        return found

    def _unless_own(self, key: str, card: Card, side: Side) -> str:
        """Our line, unless the user has a passage for the whole topic and none for this key."""
        own = own_passage(self.words, card, self.plan.asked.topic, side)
        return own if own and not self.words.is_own(key) else self.words.say(key)

    def _offices(self) -> list[Paragraph]:
        plan = self.plan
        frames = "for", "easing" if plan.easing else "against"
        if plan.approach == "tie" and not self.history.spread.declared.deck.tiles:
            frames = "stay", "leave"
        elif plan.choice and plan.choice.chosen is not None:
            frames = "chosen", "easing" if plan.easing else "rejected"
        elif plan.obstacle and plan.obstacle.deed == "blocker.between":
            frames = "for", "between"
        paragraphs = []
        if plan.ally:
            wish = plan.ally.card.face == BY_CODE.get(self.words.get("lore.wish"))
            granted = wish and plan.approach == "yes-no" and plan.answer == "yes"
            also = self.phraser.say("roles.wish.also") if granted else ""
            paragraphs.append(self._card("for", plan.ally, frames[0], also, self.good.text))
        if plan.obstacle:
            paragraphs.append(self._card("against", plan.obstacle, frames[1], "", self.bad.text))
        return paragraphs

    def _card(
        self, part: Part, notable: NotableCard, frame: str, also: str, text: str
    ) -> Paragraph:
        self.told[notable.card] = text
        lead = introduce(self.phraser, self.history, notable, f"roles.offices.{frame}")
        return self._naming(part, notable.card, sentences(lead, also, text))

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
            kind = "pet" if asked.matter in _PETS else "thing"
            hint = self._unless_own(f"subjects/lost.{card}.{kind}", card, side)
        else:
            sign = words.say(f"subjects/outside.{card}.{side}")
        self.told[card] = sign
        frame = "doubt" if hopeful and side == "against" else "sign"
        frame = "lost" if asked.subject == "lost" else frame
        lead = introduce(self.phraser, self.history, decider, f"answers.short.{frame}", sign=sign)
        last = self._advice() or ("" if hint else self.phraser.say("answers.short.close"))
        return [self._naming(side, card, sentences(lead, hint, last))]

    def _advice(self) -> str:
        """The practical line that belongs to the very step or outcome asked about."""
        asked = self.plan.asked
        if self.plan.approach == "should":
            return self.phraser.say(f"steps.{asked.step}.advice")
        key = f"outcomes.{asked.outcome}.advice"
        return self.phraser.say(key) if asked.outcome and self.words.has(key) else ""

    def _close(self) -> str:
        plan, say, good, bad = self.plan, self.phraser.say, self.good, self.bad
        if plan.approach in ("tie", "undecided"):
            return sentences(say(f"answers.close.{plan.approach}"))
        if not (plan.ally and plan.obstacle):
            join = say("answers.close.alone", helps=good.echo) if plan.ally else ""
        elif plan.easing:
            join = say("answers.close.keep", helps=good.echo, hinders=bad.theme)
        else:
            join = say("answers.close.meet", helps=good.echo, hinders=bad.echo)
        adviser, counsel = plan.obstacle, bad.counsel
        if plan.ally and (plan.easing or not plan.obstacle):
            adviser, counsel = plan.ally, good.counsel
        if not adviser:
            return ""
        card = self.phraser.card(adviser.card, again=True)
        lead = self.phraser.own(f"answers.counsel.{plan.asked.topic}", card=card)
        return sentences(join, lead, counsel)
