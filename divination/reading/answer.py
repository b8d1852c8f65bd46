"""The first words of a reading: the answer, in the form that the question asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from divination.cards.card import Card
from divination.language.grammar import Phraser, sentences
from divination.reading.plan import Plan

_PACES = {"D": "days", "C": "weeks", "H": "months", "S": "long"}
_PLACES = {"home": "living", "journey": "travel", "study": "work"}


class Lines(NamedTuple):
    headline: str
    grounds: str = ""


@dataclass(frozen=True)
class Answerer:
    """`helps` and `hinders` are the themes of the plan's two cards, or empty.

    `why` says how the deciding card bears on the very thing asked.
    """

    phraser: Phraser
    plan: Plan
    helps: str
    hinders: str
    why: str
    caution: str  # its kind, if the question calls for one

    def lines(self) -> Lines:
        by_approach: dict[str, Callable[[], Lines]] = {
            "yes-no": self._yes_or_no,
            "should": self._should,
            "choice": self._choice,
            "when": self._when,
            "who": self._who,
            "where": self._where,
            "open": self._open,
            "day": self._day,
            "undecided": self._undecided,
            "tie": lambda: Lines(self._say(f"tie.{self.plan.tie}.headline")),
            "blame": lambda: Lines(self._say("who.blame"), self.why),
        }
        return by_approach[self.plan.approach]()

    def _say(self, key: str, **facts: object) -> str:
        return self.phraser.say(f"answers.{key}", **facts)

    def _yes_or_no(self) -> Lines:
        plan, asked = self.plan, self.plan.asked
        form = "feared" if asked.feared else "closed"
        headline = self.phraser.own(f"answers.head.{form}.{plan.standing}")
        if not headline and asked.outcome:
            headline = self.phraser.say(f"outcomes.{asked.outcome}.{plan.answer}")
        if not headline:
            kind = "named" if self.phraser.facts["thing"] else "plain"
            kind = f"feared_{kind}" if asked.feared else kind
            headline = self._say(f"headline.{kind}.{plan.answer}")
        own = f"feared.{plan.answer}" if asked.feared else f"verdict.{plan.answer}.{asked.topic}"
        return Lines(headline, self._own(own) or self.why)

    def _own(self, key: str) -> str:
        matter = self._say(f"matter.{self.plan.asked.topic}")
        return self.phraser.own(f"answers.{key}", matter=matter)

    def _should(self) -> Lines:
        step = f"steps.{self.plan.asked.step}"
        size = "weighty" if self.phraser.words.has(f"{step}.weighty") else "ordinary"
        doing = self.phraser.say(f"{step}.doing")
        headline = self._say(f"should.{size}.{self.plan.answer}", doing=doing)
        return Lines(headline, self.why)

    def _undecided(self) -> Lines:
        kind = "serious" if self.caution else "step"
        return Lines(self._say(f"undecided.{kind}"), self._say("undecided.no_sign"))

    def _choice(self) -> Lines:
        choice, options = self.plan.choice, self.plan.asked.options
        assert choice
        chosen = "" if choice.chosen is None else options[choice.chosen]
        most, rest, *_ = map(self.phraser.count, sorted(choice.freed, reverse=True))
        facts = {"chosen": chosen, "options": list(options), "count": most, "rest": rest}
        shares = self._say(f"choice.division.{choice.division}", **facts)
        tally = self._say(f"choice.tally.{choice.margin}", **facts)
        return Lines(
            self._say(f"choice.headline.{choice.margin}", **facts), sentences(shares, tally)
        )

    def _when(self) -> Lines:
        plan, words = self.plan, self.phraser.words
        outcome = f"outcomes.{plan.asked.outcome}"
        named = plan.asked.outcome and words.has(f"{outcome}.event")
        event = self.phraser.say(f"{outcome}.event") if named else ""
        kind = "event" if event else "named" if self.phraser.facts["thing"] else "plain"
        if plan.asked.step_kind == "ordinary":
            kind, event = "step", self.phraser.say(f"steps.{plan.asked.step}.doing")
        # A date for getting well could keep someone from a doctor.
        if plan.answer == "no" or not plan.ally or self.caution == "health":
            return Lines(self._say(f"when.undated.{kind}", event=event), self.why)
        pace, amount = pace_of(plan.ally.card)
        slow = words.has(f"{outcome}.slow")
        time = self._say(f"when.times.{pace}.{amount}")
        if kind == "event" and words.has(f"{outcome}.quick"):
            time = self._say("when.times.late") if pace in ("months", "long") else time
        elif kind == "event" and (pace == "days" or (pace == "weeks" and slow)):
            kind = "first_sign"  # the thing itself could hardly come so soon
        headline = self._say(f"when.dated.{kind}", event=event, time=time)
        return Lines(headline, self.why)

    def _who(self) -> Lines:
        assert self.plan.court
        card = self.plan.court.card
        facts = {"card": self.phraser.card(card), "kind": self._say(f"who.kinds.{card}")}
        return Lines(self._say("who.headline", **facts), self._say("who.grounds", **facts))

    def _where(self) -> Lines:
        plan, decider = self.plan, self.plan.decider
        if not decider:
            return self._open()
        card, asked = decider.card, plan.asked
        if asked.subject == "lost" and not card.is_tile:
            return Lines(self._say("where.lost"))
        among = {"love": "meeting", "work": "work"}.get(asked.topic, "any")
        among = _PLACES.get(asked.subject, among)
        distance = "near" if card.rank <= 5 else "middle" if card.rank <= 10 else "far"
        facts = {
            "card": self.phraser.card(card),
            "place": self._say(f"where.places.{among}.{_suit_of(card)}"),
            "distance": self._say(f"where.distances.{distance}"),
        }
        return Lines(self._say("where.headline", **facts), self._say("where.grounds", **facts))

    def _open(self) -> Lines:
        plan, wants = self.plan, self.plan.asked.wants
        own = self._own(f"direction.{plan.answer}.{plan.asked.topic}")
        if headline := self.phraser.own(f"answers.head.open.{plan.standing}"):
            return Lines(headline, own or self.why)
        kind = wants if wants in ("why", "feelings", "how", "what-ahead") else "plain"
        return Lines(self._balance(f"open.{kind}"), own or self.why)

    def _day(self) -> Lines:
        period = self._say(f"day.periods.{self.plan.asked.period or 'today'}")
        return Lines(self._balance("day.headline", period=period))

    def _balance(self, key: str, **facts: object) -> str:
        """A line on what helps and what hinders, or on what helps where nothing stands against."""
        if self.hinders and self.helps and not self.plan.easing:
            return self._say(f"{key}.both", helps=self.helps, hinders=self.hinders, **facts)
        return self._say(f"{key}.helps", helps=self.helps or self.hinders, **facts)


def pace_of(card: Card) -> tuple[str, str]:
    """The unit of time by the card's suit, and few or many of them by its rank."""
    return _PACES[_suit_of(card)], "few" if card.rank <= 7 else "many"


def _suit_of(card: Card) -> str:
    """A tile counts as the suit of cards nearest to it in meaning."""
    if not card.is_tile:
        return card.suit
    return {"dot": "D", "bamboo": "C", "character": "C", "wind": "S"}.get(card.suit, "H")
