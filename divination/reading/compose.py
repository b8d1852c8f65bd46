"""A plan put into words: the answer, the card for you, the card against you, and the close."""

from divination.language.grammar import Phraser, sentences
from divination.language.meanings import Meaning, entry_key
from divination.language.words import Words
from divination.reading.answer import Answerer
from divination.reading.arguments import is_details_own, line_for
from divination.reading.card_history import CardHistory
from divination.reading.card_paragraphs import CardParagraphs
from divination.reading.close import tell_close
from divination.reading.combinations import tell_combination
from divination.reading.deeds import tell_people
from divination.reading.ending import tell_ending
from divination.reading.notable_cards import NotableCard
from divination.reading.plan import Plan
from divination.reading.question_facts import drop_name, question_facts
from divination.reading.result import Notable, Paragraph

MOST_WORDS, MOST_SHORT = 170, 80


class Composer:
    def __init__(
        self, plan: Plan, history: CardHistory, words: Words, *, rare: bool, caution: str
    ) -> None:
        """`rare`: the spread seldom comes out. `caution`: the kind that stands first, if any."""
        self.plan, self.history, self.words = plan, history, words
        self.rare, self.caution = rare, caution
        self.phraser = Phraser(words, history.game.deck, history.counts)
        self.phraser.facts |= question_facts(plan, words)
        self.cards = CardParagraphs(plan, history, self.phraser)

    def compose(self) -> tuple[list[Paragraph], list[Notable]]:
        plan, good, bad = self.plan, self.cards.good, self.cards.bad
        why = ""
        if plan.whole:
            # The game's own sentences are chosen later, and keep off these words.
            self.phraser.note(*map(str, self.words.get(plan.whole).values()))
        elif not plan.short:
            self.phraser.note(good.text, bad.text)
            why = self.cards.argued("why") or self._reason() or self._plain_reason()
        themes = self._theme(plan.ally, good), self._theme(plan.obstacle, bad)
        lines = Answerer(self.phraser, plan, *themes, why, self.caution).lines()
        ending = tell_ending(self.phraser, self.history, plan.standing, self.rare)
        headline = sentences(lines.headline)
        drop_name(self.phraser, plan.asked, headline)
        note = self._note()
        grounds = lines.grounds
        if grounds == why and plan.argument:
            # A note on the asker's own case says more than a general reason could.
            kept = not note or self.words.is_own(f"{plan.argument.key}.why")
            grounds = self.cards.argued("why") if kept else ""

        def answer(*said: str) -> Paragraph:
            text = sentences(headline, lines.source, *said, ending, lines.after)
            return Paragraph("answer", text, headline)

        drop_name(self.phraser, plan.asked, note)
        paragraphs = [answer(note, grounds)]
        if plan.court:
            self.cards.told[plan.court.card] = headline
        paragraphs += self.cards.tell()
        people = tell_people(self.phraser, self.history, plan.me, plan.them)
        paragraphs.append(Paragraph("card", sentences(people)))
        if not plan.short:
            paragraphs.append(
                Paragraph("close", tell_close(self.phraser, plan, good, bad, *themes))
            )
            group = Paragraph("group", tell_combination(self.phraser, self.history, plan))
            if not people and _length([*paragraphs, group]) <= MOST_WORDS:
                paragraphs.insert(-1, group)
        most = MOST_SHORT + len(people.split()) if plan.short else MOST_WORDS
        # Of all the sentences, the grounds for the answer are the least missed, then the note.
        for said in (note, ""):
            if _length(paragraphs) > most:
                paragraphs[0] = answer(said)
        told, name = self.cards.told, self.words.card
        notable = [
            Notable(each.card, each.role, name(each.card), told.get(each.card, sentences(people)))
            for each in plan.cards
        ]
        return [paragraph for paragraph in paragraphs if paragraph.text], notable

    def _theme(self, notable: NotableCard | None, found: Meaning) -> str:
        if not notable:
            return ""
        essence = f"{entry_key(notable.card)}.essence"
        return self.phraser.say(f"joins.themes.{found.motif}" if found.motif else essence)

    def _reason(self) -> str:
        """Why the deciding card bears on the subject."""
        key = f"reasons/{self.plan.passages}.{self.cards.deciding.motif}.why"
        return self.phraser.say(key) if self.words.has(key) else ""

    def _plain_reason(self) -> str:
        """For a user's own passage, which we know only by the card's essence."""
        decider = self.plan.decider
        side = "helps" if decider is self.plan.ally else "hinders"
        theme = self._theme(decider, self.cards.deciding)
        return theme and self.phraser.say(f"answers.decider.{side}", theme=theme)

    def _note(self) -> str:
        """What there is to say of the particular case that the question describes."""
        if is_details_own(self.plan.whole):
            return ""
        outlook = "hopeful" if self.plan.answer in ("yes", "almost") else "doubtful"
        key = line_for(self.plan.asked, self.words, outlook, "note")
        return key and self.phraser.say(key)


def _length(paragraphs: list[Paragraph]) -> int:
    return sum(len(paragraph.text.split()) for paragraph in paragraphs)
