"""One card's or tile's meanings on the screen."""

from typing import Any

from rich.console import Console
from rich.text import Text

from divination.language.grammar import sentences
from divination.language.words import Words
from divination.views.safe import printable
from divination.views.terminal.prose import heading, paragraph


def show_card(meanings: dict[str, Any], words: Words, console: Console) -> None:
    """`meanings` is what `card_json` gives."""
    sides = {"for": "freed", "against": "held"}
    leads = {side: words.say(f"listing.card.{fate}") + ": " for side, fate in sides.items()}
    widest = max(map(len, leads.values()))
    name = sentences(printable(meanings["name"]))
    console.print(Text.assemble((name, "bold"), f" ({meanings['card']})"))
    tone = words.say(f"listing.card.tones.{meanings['tone']}")
    paragraph(f"{tone}: {meanings['keywords']}.", console)
    for subject, passages in meanings["subjects"].items():
        kind = "topics" if words.has(f"labels.topics.{subject}") else "subjects"
        heading(sentences(words.say(f"labels.{kind}.{subject}")), console)
        for side, lead in leads.items():
            text, counsel = passages[side]["text"], passages[side]["counsel"]
            advice = f"{words.say('listing.card.counsel')}: {counsel}" if counsel else ""
            paragraph(sentences(text, advice), console, indent=2, lead=lead.ljust(widest))
    console.print()
    paragraph(words.say("listing.card.footer"), console)
