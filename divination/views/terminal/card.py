"""One card's or tile's entry in the book of meanings."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from divination.cards.card import Card
from divination.language.meanings import meaning
from divination.language.words import Words
from divination.views.safe import printable
from divination.views.terminal.prose import heading, paragraph


def show_card(card: Card, topics: Sequence[str], words: Words, console: Console) -> None:
    entry, name = meaning(words, card), printable(words.card(card))
    history = {fate: words.say(f"listing.card.{fate}") + ": " for fate in ("freed", "held")}
    widest = max(map(len, history.values()))

    def section(title: str, passages: dict[str, str]) -> None:
        heading(title[:1].upper() + title[1:], console)
        for fate, label in history.items():
            paragraph(passages[fate], console, indent=2, lead=label.ljust(widest))

    console.print(Text.assemble((name[:1].upper() + name[1:], "bold"), f" ({card})"))
    tone = words.say(f"listing.card.tones.{entry['tone']}")
    paragraph(f"{tone}: {entry['keywords']}.", console)
    # A tile has one meaning, whatever the topic.
    for topic in [topic for topic in topics if topic in entry] or ["general"]:
        section(words.say(f"labels.topics.{topic}"), entry[topic])
    section(words.say("listing.card.counsel"), entry["counsel"])
    console.print()
    paragraph(words.say("listing.card.footer"), console)
