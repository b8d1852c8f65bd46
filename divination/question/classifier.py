"""What a question asks."""

from dataclasses import dataclass

from divination.question.asking import find_asking
from divination.question.patterns import Section, Text
from divination.question.topic import TOPICS, topic_cues, weightiest

__all__ = ["TOPICS", "Hearing", "hear", "in_crisis"]


@dataclass(frozen=True)
class Hearing:
    """What was understood of a question."""

    topic: str
    open: bool  # what, how, when or why, rather than yes or no
    feared: bool  # it names an outcome that the asker dreads
    caution: str | None  # "health", "law", or "money" for a large sum
    crisis: bool  # it is about harming oneself


def hear(question: str, lexicon: Section) -> Hearing:
    """Understand a question, given the parsed topics.yaml of its language."""
    text = Text(question, lexicon)
    asking = find_asking(text, lexicon.get("form", {}))
    cautions = lexicon.get("cautions", {})
    return Hearing(
        topic=weightiest(topic_cues(text, lexicon), asking.words),
        open=asking.open,
        feared=any(end - 1 in asking.words for _, end in text.signs(lexicon.get("feared", {}))),
        caution=next((each for each in cautions if text.signs(cautions[each])), None),
        crisis=bool(text.signs(lexicon.get("crisis", {}))),
    )


def in_crisis(question: str, lexicon: Section) -> bool:
    """Whether the question speaks of harming oneself, in this lexicon's language."""
    return bool(Text(question, lexicon).signs(lexicon.get("crisis", {})))
