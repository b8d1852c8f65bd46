"""The argument of a reading as plain data: what is answered, and which card holds which office."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from divination.cards.card import Card
from divination.language.meanings import Side, tone
from divination.language.words import Words, capital
from divination.question.classifier import Classification
from divination.reading.arguments import Argument, Arguments
from divination.reading.card_history import CardHistory
from divination.reading.choice import Choice, choose
from divination.reading.grade import Standing, answer_for
from divination.reading.notable_cards import NotableCard, obstacles, others, significator, workers
from divination.reading.result import Answer
from divination.reading.whole import WholeReadings

# The form of the question, but for five that take its place. `undecided`: a step that was not
# recognised. `dilemma`: a decision that is left to the asker. `warning`: a case that no answer
# should encourage. `blame`: who is at fault. `unknown`: `undecided`, with nothing amiss.
Approach = Literal[
    "yes-no", "should", "choice", "when", "who", "where", "open", "day",
    "undecided", "dilemma", "warning", "blame", "unknown",
]  # fmt: skip
_NEXT_IN_LINE = 6  # how far down its ranking the deciding card may be, to suit what was asked
_KINDEST_FIRST = ("good", "mixed", "ill")
# These weigh one card against another, so no trouble is told as passing, however the game ended.
_TWO_SIDED = ("dilemma", "choice", "undecided")


class Plan(NamedTuple):
    asked: Classification
    approach: Approach
    standing: Standing
    passages: str  # the subject whose passages are read
    short: bool  # the answer and one card
    ally: NotableCard | None  # for you
    obstacle: NotableCard | None  # against you
    whole: str  # the key of the reading, if it was written whole
    argument: Argument | None  # without either, the two cards give their passages
    easing: bool  # the obstacle was freed, and is told as passing
    court: NotableCard | None  # the answer to "who"
    choice: Choice | None
    me: NotableCard | None
    them: NotableCard | None

    @property
    def answer(self) -> Answer:
        return answer_for(self.standing)

    @property
    def chosen(self) -> str:
        """The option that the cards chose, or nothing."""
        place = self.choice.chosen if self.choice else None
        return "" if place is None else self.asked.options[place]

    @property
    def two_sided(self) -> bool:
        return self.approach in _TWO_SIDED

    @property
    def decider(self) -> NotableCard | None:
        """The card that the answer rests on."""
        favoured = self.standing == "out" or self.two_sided
        return (self.ally or self.obstacle) if favoured else (self.obstacle or self.ally)

    def option_of(self, card: Card) -> str:
        """In a choice, the option whose share holds this card."""
        assert self.choice
        shares = zip(self.asked.options, self.choice.shares, strict=True)
        return next(option for option, share in shares if card.face in share)

    @property
    def cards(self) -> list[NotableCard]:
        offices = (self.decider,) if self.short else (self.court, self.ally, self.obstacle)
        return [each for each in (*offices, self.me, self.them) if each]


def make_plan(
    history: CardHistory,
    asked: Classification,
    standing: Standing,
    words: Words,
    me: Card | None = None,
    them: Card | None = None,
    *,
    cautioned: bool = False,
) -> Plan:
    approach, won = approach_for(asked), standing == "out"
    if approach == "undecided":
        asked = asked._replace(detail=None)
        approach = "undecided" if cautioned or not _is_only_unknown(asked, words) else "unknown"
    if asked.choice_kind in words.get("cues.named.proper"):
        asked = asked._replace(options=tuple(e if " " in e else capital(e) for e in asked.options))
    people = [card and significator(history, card) for card in (me, them)]
    # A card has one meaning in a reading, and a person's own card loses its usual one.
    taken = {each.card.face for each in people if each} | set(history.couple or ())

    def take(candidates: Iterable[NotableCard]) -> NotableCard | None:
        found = next((each for each in candidates if each.card.face not in taken), None)
        taken.update([found.card.face] if found else [])
        return found

    allies, against = _ranked(history, approach, won, words)
    choice = choose(history, len(asked.options)) if approach == "choice" else None
    if choice and choice.chosen is not None:
        share = choice.shares[choice.chosen]
        rivals = frozenset[Card]().union(*choice.shares) - share
        allies = [each for each in allies if each.card.face in share]
        against = [each for each in against if each.card.face in rivals]

    court = None
    if approach == "who":
        ranked = (*workers(history), *(() if won else obstacles(history)), *others(history))
        court = take(each for each in ranked if each.card.is_court)
        approach = "who" if court else "open"
    small = asked.trifle or asked.unrecognised or asked.subject in ("outside", "lost")
    decided = choice is not None and choice.chosen is not None
    level = choice is not None and not decided  # so no card speaks for one option or against
    short = level or (
        small and approach not in ("undecided", "unknown", "dilemma", "warning", "who")
    )
    favoured = won or decided or approach in ("dilemma", "undecided")
    side: Side = "for" if favoured else "against"
    file = "undecided" if approach == "undecided" else asked.file
    arguments = Arguments(words, asked, file, side, _passages(asked))
    ranking = allies if favoured else against
    next_in_line = [each for each in ranking[:_NEXT_IN_LINE] if each.card.face not in taken]
    partners = [e for e in (against if favoured else allies) if e.card.face not in taken]
    # A card that stayed stuck speaks for the asker only when none went free.
    free = [each for each in partners if favoured or each.card in history.freed] or partners
    whole = argument = None
    # A whole reading names a winner, and knows nothing of a couple that cards keep apart.
    if file and ranking and not (level or history.couple):
        places = [(file, "out" if favoured else "failed")]
        if approach == "undecided" and (step := likely_step(asked, words)):
            # The two cards of a failure give a help and a catch, and neither urges the step.
            places.insert(0, (step, "failed"))
        no_verdict = approach in ("open", "day")
        wholes = (WholeReadings(words, asked, *each, side, short, no_verdict) for each in places)
        whole = next(filter(None, (e.find(arguments, next_in_line, free) for e in wholes)), None)
    decider: NotableCard | None
    if whole:
        decider, partner = whole.decider, whole.partner
    else:
        suited = (each for each in next_in_line if arguments.suits(each.card))
        decider = (take(suited) if file and not short else None) or take(ranking)
        if decider and not short:
            argument = arguments.find(decider, [e for e in free if e.card.face not in taken])
        partner = argument.partner if argument else take(partners)
    ally, obstacle = (decider, partner) if favoured else (partner, decider)

    return Plan(
        asked=asked,
        approach=approach,
        standing=standing,
        passages=_passages(asked),
        short=short,
        whole=whole.key if whole else "",
        argument=argument,
        ally=ally,
        obstacle=obstacle,
        easing=won and approach not in _TWO_SIDED,
        court=court,
        choice=choice,
        me=people[0],
        them=people[1],
    )


def _ranked(
    history: CardHistory, approach: Approach, won: bool, words: Words
) -> tuple[list[NotableCard], list[NotableCard]]:
    """The cards that could be for the asker, and those that could be against, the best first."""

    def kindest(candidates: Iterable[NotableCard]) -> list[NotableCard]:
        return sorted(candidates, key=lambda each: _KINDEST_FIRST.index(tone(words, each.card)))

    working, rest = workers(history), list(others(history))
    freed = [each for each in rest if each.card in history.freed]
    showing = [each for each in rest if each.deed == "last.showing"]
    keys = [each for each in working if each.role == "key" and won]
    allies = [*kindest(keys), *kindest(working), *kindest(freed), *kindest(showing), *rest]
    hard = [each for each in freed if tone(words, each.card) == "ill"]
    against = hard if won else obstacles(history)
    if history.couple and not won:
        # All the cards between the two keep them apart alike, so the hardest speaks for them.
        against = kindest(each for each in against if each.role == "blocker")[::-1] or against
    if approach in ("warning", "unknown"):
        allies = against = []
    elif approach in _TWO_SIDED:
        against = [*against, *reversed(allies)]
    return allies, against


def approach_for(asked: Classification) -> Approach:
    if asked.detail and asked.detail.warns:
        return "warning"
    if asked.dilemma and not asked.unclear_step:
        return "dilemma"
    if asked.unclear_step:
        return "undecided"
    if asked.form == "should":
        return "should" if asked.step else "undecided"
    if asked.form == "choice":
        return "choice" if asked.options_safe and len(asked.options) > 1 else "undecided"
    if asked.blame:
        return "blame"
    if asked.subject == "outside" or (asked.trifle and asked.outcome):
        return "yes-no"  # the cards give the weather no date, and a match no winner by name
    if asked.subject == "lost" and asked.form != "yes-no":
        return "where"
    return cast(Approach, asked.form)


def _is_only_unknown(asked: Classification, words: Words) -> bool:
    """Winter tyres need no paragraphs on how to think a trouble through."""
    own = words.own_keys("undecided.") or words.own_keys("answers.")
    return asked.calm and not (asked.unclear_step or asked.likely_step or own)


def likely_step(asked: Classification, words: Words) -> str:
    """The file of an ordinary step that only the back-story shows, or nothing."""
    ours = not (words.own_keys("undecided.") or words.is_own("answers.undecided.step"))
    return (
        f"steps/{asked.likely_step}"
        if asked.likely_step and not asked.unclear_step and ours
        else ""
    )


def _passages(asked: Classification) -> str:
    """Most passages take the affair for the asker's own, so another's gets the general ones."""
    if asked.unclear_step and asked.form not in ("should", "choice"):
        return "general"  # a subject's passages could blame someone whose trouble was not heard
    impersonal = asked.subject in ("study", "job-search", "family", "friends", "home")
    if asked.subject in ("outside", "lost") or (asked.whose == "other" and not impersonal):
        return "general"
    return asked.subject
