"""The paragraphs of a reading in which the cards speak."""

from divination.cards.card import BY_CODE, Card
from divination.language.grammar import Phraser, sentences
from divination.language.meanings import (
    Meaning,
    Side,
    meaning,
    own_passage,
    passing,
    staying_key,
)
from divination.language.words import capital
from divination.question.step import TIES
from divination.reading.arguments import line_for
from divination.reading.card_history import CardHistory
from divination.reading.deeds import introduce
from divination.reading.notable_cards import NotableCard
from divination.reading.plan import Plan
from divination.reading.question_facts import PETS, drop_name
from divination.reading.result import Paragraph, Part

_NOTHING = Meaning("", "", "")


class CardParagraphs:
    def __init__(self, plan: Plan, history: CardHistory, phraser: Phraser) -> None:
        self.plan, self.history, self.phraser, self.words = plan, history, phraser, phraser.words
        self.good = self._meaning(plan.ally, "for")
        self.bad = self._meaning(plan.obstacle, "against")
        self.told: dict[Card, str] = {}  # what each card has been said to mean

    def tell(self) -> list[Paragraph]:
        if self.plan.whole:
            return self._whole()
        return self._short() if self.plan.short else self._offices()

    def argued(self, part: str) -> str:
        key = self.plan.argument and f"{self.plan.argument.key}.{part}"
        return self.phraser.say(key) if key and self.words.has(key) else ""

    def _meaning(self, notable: NotableCard | None, side: Side) -> Meaning:
        if not notable or self.plan.whole:
            return _NOTHING
        if argument := self.plan.argument:
            motif = argument.helps if side == "for" else argument.hinders
            return Meaning(motif, self.argued(side), "")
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
    def deciding(self) -> Meaning:
        return self.good if self.plan.decider is self.plan.ally else self.bad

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
                drop_name(phraser, plan.asked, text)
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
            senses, motif = f"signs.{notable.card}.{side}", self.deciding.motif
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
        advice = line_for(asked, words, "advice") or f"answers.short.{close}"
        return [self._naming(side, card, sentences(lead, hint or self.phraser.say(advice)))]
