"""The first words of a reading: the answer, in the form that the question asked for."""

from collections.abc import Callable
from typing import NamedTuple

from divination.cards.card import Card
from divination.language.grammar import Phraser, sentences
from divination.reading.arguments import lead_names, line_for
from divination.reading.plan import Plan, likely_step

_PACES = {"D": "days", "C": "weeks", "H": "months", "S": "long"}
_PLACES = {"home": "living", "journey": "travel", "study": "work"}


class Lines(NamedTuple):
    headline: str
    grounds: str = ""  # why, in the asker's life
    source: str = ""  # how the cards gave the headline
    after: str = ""  # what follows from the game's ending, which is told before it


class Answerer(NamedTuple):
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
            "unknown": self._unknown,
            "dilemma": self._dilemma,
            "warning": lambda: Lines(self._line("warning"), after=self._say("undecided.warned")),
            "blame": lambda: Lines(self._say("who.blame"), self.why),
        }
        return by_approach[self.plan.approach]()

    def _say(self, key: str, **facts: object) -> str:
        return self.phraser.say(f"answers.{key}", **facts)

    def _line(self, *names: str, **facts: object) -> str:
        """The first of these lines that is written for the very thing asked, or nothing."""
        key = line_for(self.plan.asked, self.phraser.words, *names, whole=self.plan.whole)
        return key and self.phraser.say(key, **facts)

    def _dilemma(self) -> Lines:
        own = self.phraser.own(f"answers.tie.{self.plan.asked.dilemma}.headline")
        return Lines(own or self._line("headline"))

    def _yes_or_no(self) -> Lines:
        plan, asked = self.plan, self.plan.asked
        form = "feared" if asked.feared else "closed"
        headline = self.phraser.own(f"answers.head.{form}.{plan.standing}")
        if not headline and asked.outcome:
            headline = self._line(plan.answer)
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
        return Lines(self._line(self.plan.answer), self.why)

    def _undecided(self) -> Lines:
        kind = "serious" if self.caution else "step"
        if self.plan.asked.form not in ("should", "choice"):
            kind = "unclear"
        elif self.caution == "health" and not self.phraser.words.is_own(
            "answers.undecided.serious"
        ):
            kind = "health"
        elif step := likely_step(self.plan.asked, self.phraser.words):
            return Lines(self._say("undecided.likely", doing=self.phraser.say(f"{step}.doing")))
        return Lines(self._say(f"undecided.{kind}"), after=self._say("undecided.no_sign"))

    def _unknown(self) -> Lines:
        return Lines(self._say("undecided.plain"), after=self._say("undecided.plain_close"))

    def _choice(self) -> Lines:
        choice, options = self.plan.choice, self.plan.asked.options
        assert choice
        most, rest, *_ = map(self.phraser.count, sorted(choice.freed, reverse=True))
        rival = options[0] if choice.chosen else options[1]
        facts = {"chosen": self.plan.chosen, "options": list(options), "count": most, "rest": rest}
        coloured = choice.division == "colours" and choice.chosen is not None
        facts["colour"] = ("black" if choice.chosen else "red") if coloured else ""
        shares = self._say(f"choice.division.{choice.division}", rival=rival, **facts)
        tally = self._say(f"choice.tally.{choice.margin}", **facts)
        headline = self._say(f"choice.headline.{choice.margin}", **facts)
        return Lines(headline, source=sentences(shares, tally))

    def _when(self) -> Lines:
        plan, words, file = self.plan, self.phraser.words, self.plan.asked.file
        # A date for getting well could keep someone from a doctor.
        ally = None if plan.answer == "no" or self.caution == "health" else plan.ally
        line, time = "undated", ""
        if ally:
            pace, amount = pace_of(ally.card)
            line, time = "dated", self._say(f"when.times.{pace}.{amount}")
            if words.has(f"{file}.quick"):
                time = self._say("when.times.late") if pace in ("months", "long") else time
            elif pace == "days" or (pace == "weeks" and words.has(f"{file}.slow")):
                # The thing itself could hardly come so soon.
                line = "early" if words.has(f"{file}.early") else line
        if headline := self._line(line, time=time):
            return Lines(headline, self.why)
        doing = self._line("doing")
        kind = "step" if doing else "named" if self.phraser.facts["thing"] else "plain"
        return Lines(self._say(f"when.{line}.{kind}", doing=doing, time=time), self.why)

    def _who(self) -> Lines:
        assert self.plan.court
        card = self.plan.court.card
        facts = {"card": self.phraser.card(card), "kind": self._say(f"who.kinds.{card}")}
        headline = self._line("who", kind=facts["kind"]) or self._say("who.headline", **facts)
        return Lines(headline, source=self._say("who.grounds", **facts))

    def _where(self) -> Lines:
        plan, decider = self.plan, self.plan.decider
        if not decider:
            return self._open()
        card, asked = decider.card, plan.asked
        if asked.subject == "lost" and not card.is_tile:
            return Lines(self._line("lead") or self._say("where.lost"))
        among = {"love": "meeting", "work": "work"}.get(asked.topic, "any")
        among = _PLACES.get(asked.subject, among)
        if asked.file:
            among = self.phraser.words.get(asked.file).get("places", among)
        distance = "near" if card.rank <= 5 else "middle" if card.rank <= 10 else "far"
        facts = {
            "place": self._say(f"where.places.{among}.{_suit_of(card)}"),
            "distance": self._say(f"where.distances.{distance}"),
        }
        if headline := self._line("where", **facts):
            return Lines(headline)
        return Lines(self._say("where.headline", **facts), source=self._say("where.grounds"))

    def _open(self) -> Lines:
        plan, wants = self.plan, self.plan.asked.wants
        own = self._own(f"direction.{plan.answer}.{plan.asked.topic}")
        if headline := self.phraser.own(f"answers.head.open.{plan.standing}"):
            return Lines(headline, own or self.why)
        if plan.whole or plan.argument:
            return self._lead(own)
        kind = wants if wants in ("why", "feelings", "how", "what-ahead") else "plain"
        return Lines(self._balance(f"open.{kind}"), own or self.why)

    def _day(self) -> Lines:
        if self.plan.whole or self.plan.argument:
            return self._lead("")
        period = self._say(f"day.periods.{self.plan.asked.period or 'today'}")
        return Lines(self._balance("day.headline", period=period))

    def _lead(self, grounds: str) -> Lines:
        """An argument's `why` can answer an open question, where no line is written to lead."""
        ending = "out" if self.plan.standing == "out" else "failed"
        lead = self._line(*lead_names(self.plan.asked, ending))
        return Lines(lead, grounds or self.why) if lead else Lines(self.why, grounds)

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
