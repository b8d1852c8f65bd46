"""Weighing the cues for each topic and subject."""

from collections.abc import Mapping, Set

from divination.question.patterns import Section, Span, Text, words_in

TOPICS = ("general", "love", "work", "money", "journey")

TOPIC_OF = {
    **{topic: topic for topic in TOPICS},
    **dict.fromkeys(("together", "hoping", "parted"), "love"),
    **dict.fromkeys(("job-search", "study"), "work"),
    **dict.fromkeys(("family", "friends", "home", "lost", "outside"), "general"),
}
SUBJECTS = tuple(TOPIC_OF)

Cue = tuple[float, Span]

_WEIGHTS = {"sure": 12.0, "strong": 6.0, "likely": 4.0, "faint": 2.0}
_CAUTION_VOTES = {"health": ("general", 9.0), "law": ("general", 9.0), "money": ("money", 5.0)}
_PREAMBLE = 0.55  # a strong word in the preamble beats a faint one in the question, and no more
_SUPPORT = 0.2  # further cues add little, so that many weak ones do not outvote a telling one
_FINER = 1.4  # a subject's cue says more than a topic's of the same tier
# What the patterns' findings are worth in log-odds, fitted on questions that neither side had seen.
_HEARD, _FOR_TOPIC, _FOR_SUBJECT = 0.85, 0.15, 0.08
_MOST_SUPPORT = _HEARD + (_FOR_TOPIC + _FOR_SUBJECT) * _WEIGHTS["sure"]


def find_subject(
    text: Text,
    lexicon: Section,
    subjects: Section,
    asked: Set[int],
    odds: Mapping[str, float],
    patterns_first: bool,
) -> str:
    """The weightiest topic, then the weightiest subject within it, set against the model's `odds`.

    A subject's `cues` vote for its topic too. Its `hints` count once the topic is settled.
    """
    second, first = sorted(odds.values())[-2:] or (0, 0)
    if first - second > _MOST_SUPPORT and not patterns_first:  # no cue could change it
        return max(odds, key=odds.__getitem__)
    hidden = words_in(text.find(lexicon.get("idioms")))
    by_topic = _topic_cues(text, lexicon)
    own: dict[str, list[Cue]] = {}
    for name, topic in TOPIC_OF.items():
        own[name] = _cues(text, subjects.get(name, {}).get("cues", {}), hidden)
        by_topic[topic] += [(weight * _FINER, span) for weight, span in own[name]]
    topic = _weightiest(by_topic, asked)
    within = {
        name: own[name] + _cues(text, subjects.get(name, {}).get("hints", {})) for name in SUBJECTS
    }
    heard = _weightiest({name: within[name] for name in within if TOPIC_OF[name] == topic}, asked)
    if not odds or (patterns_first and by_topic[topic]):
        return heard

    def support(name: str) -> float:
        for_topic, for_subject = (
            min(_score(cues, asked)[0], _WEIGHTS["sure"])
            for cues in (by_topic[TOPIC_OF[name]], within[name])
        )
        return _HEARD * (name == heard) + _FOR_TOPIC * for_topic + _FOR_SUBJECT * for_subject

    return max(SUBJECTS, key=lambda name: odds[name] + support(name))


def _topic_cues(text: Text, lexicon: Section) -> dict[str, list[Cue]]:
    hidden = words_in(text.find(lexicon.get("idioms")))
    found = {name: _cues(text, lexicon.get("topics", {}).get(name, {}), hidden) for name in TOPICS}
    for name, (topic, weight) in _CAUTION_VOTES.items():
        signs = text.signs(lexicon.get("cautions", {}).get(name, {}))
        found[topic] += [(weight, span) for span in signs]
    return found


def _cues(text: Text, tiers: Section, hidden: Set[int] = frozenset()) -> list[Cue]:
    return [
        (weight, span)
        for tier, weight in _WEIGHTS.items()
        for span in text.find(tiers.get(tier), hidden)
    ]


def _weightiest(found: Mapping[str, list[Cue]], asked: Set[int]) -> str:
    """On a tie the first is kept, so the first name is the one for when nothing was heard."""
    return max(found, key=lambda name: _score(found[name], asked))


def _score(found: list[Cue], asked: Set[int]) -> tuple[float, int]:
    """A topic's weight, each word counted once; then, for a tie, how early its best cue comes."""
    ranked = sorted(
        (-weight * (1 if end - 1 in asked else _PREAMBLE), start, end)
        for weight, (start, end) in found
    )
    score = 0.0
    counted: set[int] = set()
    for negated, start, end in ranked:
        if counted.isdisjoint(range(start, end)):
            score -= negated * (_SUPPORT if counted else 1)
            counted.update(range(start, end))
    return score, -ranked[0][1] if ranked else 0


def belongs(subject: str, entry: Section) -> bool:
    """Whether an outcome or a step can arise in a subject. `in` names subjects or whole topics."""
    named = entry.get("in", "").split()
    return not named or subject in named or (TOPIC_OF[subject] in set(named) - {"general"})


def subject_for(outcome: Section, heard: str) -> str:
    """Lost things and the weather get short readings, so there an outcome settles the subject."""
    named = outcome.get("in", "general").split()
    short = {heard, named[0]} & {"lost", "outside"}
    return str(named[0]) if short and heard not in named else heard
