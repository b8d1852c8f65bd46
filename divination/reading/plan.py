"""The argument of a reading as plain data: what is answered, and which card holds which office."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, cast

from divination.cards.card import Card
from divination.question.classifier import Classification
from divination.reading.card_history import CardHistory
from divination.reading.choice import Choice, choose
from divination.reading.grade import Standing, answer_for
from divination.reading.notable_cards import NotableCard, obstacles, others, significator, workers
from divination.reading.result import Answer

# The form of the question, but for three that take its place. `undecided`: a step that was not
# recognised. `tie`: staying with a person or leaving them. `blame`: who is at fault.
Approach = Literal[
    "yes-no", "should", "choice", "when", "who", "where", "open", "day", "undecided", "tie", "blame"
]
Tone = Callable[[Card], str]
_KINDEST_FIRST = ("good", "mixed", "ill")
_LOWEST_COURT = 11
# These weigh one card against another, so no trouble is told as passing, however the game ended.
_TWO_SIDED = ("tie", "choice")


@dataclass(frozen=True)
class Plan:
    asked: Classification
    approach: Approach
    standing: Standing
    passages: str  # the subject whose passages are read
    short: bool  # the answer and one card
    ally: NotableCard | None  # for you
    obstacle: NotableCard | None  # against you
    easing: bool  # the obstacle was freed, and is told as passing
    court: NotableCard | None  # the answer to "who"
    choice: Choice | None
    me: NotableCard | None
    them: NotableCard | None

    @property
    def answer(self) -> Answer:
        return answer_for(self.standing)

    @property
    def decider(self) -> NotableCard | None:
        """The card that the answer rests on."""
        favoured = self.standing == "out" or self.approach == "choice"
        return (self.ally or self.obstacle) if favoured else (self.obstacle or self.ally)

    @property
    def tie(self) -> str:
        """Which decision about a person it is, as answers.yaml has them under `tie`."""
        kinds = {"go-back": "return", "another-chance": "return", "forgive": "peace"}
        return kinds.get(self.asked.step or "", "stay")

    @property
    def reasons(self) -> list[str]:
        """The files of reasons/ that may speak of what was asked, the most particular first."""
        step = self.asked.step if self.asked.step_kind == "ordinary" else None
        names = {"step": step, "outcome": self.asked.outcome, "subject": self.passages}
        return [f"reasons/{kind}-{name}" for kind, name in names.items() if name]

    @property
    def cards(self) -> list[NotableCard]:
        offices = (self.decider,) if self.short else (self.court, self.ally, self.obstacle)
        return [each for each in (*offices, self.me, self.them) if each]


def make_plan(
    history: CardHistory,
    asked: Classification,
    standing: Standing,
    tone: Tone,
    me: Card | None = None,
    them: Card | None = None,
) -> Plan:
    approach, won = _approach(asked), standing == "out"
    people = [card and significator(history, card) for card in (me, them)]
    # A card has one meaning in a reading, and a person's own card loses its usual one.
    taken = {each.card.face for each in people if each} | set(history.couple or ())

    def take(candidates: Iterable[NotableCard]) -> NotableCard | None:
        found = next((each for each in candidates if each.card.face not in taken), None)
        taken.update([found.card.face] if found else [])
        return found

    def kindest(candidates: Iterable[NotableCard]) -> list[NotableCard]:
        return sorted(candidates, key=lambda each: _KINDEST_FIRST.index(tone(each.card)))

    working, rest = workers(history), list(others(history))
    freed = [each for each in rest if each.card in history.freed]
    showing = [each for each in rest if each.deed == "last.showing"]
    keys = [each for each in working if each.role == "key" and won]
    allies = [*kindest(keys), *kindest(working), *kindest(freed), *kindest(showing), *rest]
    hard = [each for each in freed if tone(each.card) == "ill"]
    against = hard if won else obstacles(history)
    if history.couple and not won:
        # All the cards between the two keep them apart alike, so the hardest speaks for them.
        against = kindest(each for each in against if each.role == "blocker")[::-1] or against
    if approach == "undecided" and won:
        against = []  # "your doubts are fading" could be taken as a push
    elif approach in _TWO_SIDED:
        against = [*against, *reversed(allies)]

    choice = choose(history, len(asked.options)) if approach == "choice" else None
    if choice and choice.chosen is not None:
        share = choice.shares[choice.chosen]
        rivals = frozenset[Card]().union(*choice.shares) - share
        allies = [each for each in allies if each.card.face in share]
        against = [each for each in against if each.card.face in rivals]

    court = None
    if approach == "who":
        ranked = (*working, *(() if won else obstacles(history)), *rest)
        court = take(e for e in ranked if not e.card.is_tile and e.card.rank >= _LOWEST_COURT)
        approach = "who" if court else "open"
    if won:
        ally, obstacle = take(allies), take(against)
    else:
        obstacle, ally = take(against), take(allies)

    small = asked.trifle or asked.subject in ("outside", "lost")
    return Plan(
        asked=asked,
        approach=approach,
        standing=standing,
        passages=_passages(asked),
        short=small and approach not in ("undecided", "tie", "who"),
        ally=ally,
        obstacle=obstacle,
        easing=won and approach not in _TWO_SIDED,
        court=court,
        choice=choice,
        me=people[0],
        them=people[1],
    )


def _approach(asked: Classification) -> Approach:
    if asked.step_kind == "tie":
        return "tie"
    if asked.unclear_step:
        return "undecided"
    if asked.form == "should":
        return "should" if asked.step_kind == "ordinary" and asked.step else "undecided"
    if asked.form == "choice":
        return "choice" if asked.options_safe and len(asked.options) > 1 else "undecided"
    if asked.blame:
        return "blame"
    if asked.subject == "outside":
        return "yes-no"  # the cards give the weather no date, and a match no winner by name
    if asked.subject == "lost" and asked.form != "yes-no":
        return "where"
    return cast(Approach, asked.form)


def _passages(asked: Classification) -> str:
    """Most passages take the affair for the asker's own, so another's gets the general ones."""
    impersonal = asked.subject in ("study", "job-search", "family", "friends", "home")
    if asked.subject in ("outside", "lost") or (asked.whose == "other" and not impersonal):
        return "general"
    return asked.subject
