"""A chain in block notation, with each block read card by card."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from rich.console import Console

from divination.cards.card import CARDS, Card
from divination.cards.spelling import Notation
from divination.language.words import Words
from divination.solvers.chains.search import Block, Chain
from divination.views.safe import encodes, spelled
from divination.views.text import wrapped

CASCADE = 3  # folds that earn a remark
WIDEST = 100


def block_notation(typed: Notation | None, lang: str) -> Notation:
    """The short form of what the user typed in, or else the usual one of the language."""
    if typed and typed.form != "words":
        return typed
    russian = typed.russian if typed else lang == "ru"
    return Notation(russian=russian, case="title" if russian else "upper")


def written(blocks: Iterable[Block], notation: Notation) -> str:
    return " ".join(f"<{' '.join(map(notation.write, block.cards))}>" for block in blocks)


def meanings(chain: Chain, words: Words) -> list[list[str]]:
    """For each block, what each of its cards says."""
    used: Counter[str] = Counter()

    def phrase(kind: str, **facts: object) -> str:
        turn = used[kind] % len(words.get(f"chains.{kind}"))
        used[kind] += 1
        return words.say(f"chains.{kind}.{turn}", **facts)

    told = []
    for block in chain.blocks:
        *events, event = (_event(card, words) for card in block.cards)
        kind = "last" if block is chain.blocks[-1] else "closing" if events else "alone"
        event = phrase(kind, event=event[:1].lower() + event[1:])
        if block.folds >= CASCADE:
            event += " " + phrase("cascade", n=block.folds)
        told.append([*events, event])
    return told


def chain_json(chain: Chain, notation: Notation, words: Words) -> dict[str, Any]:
    return {
        "deck": list(map(str, chain.deck)),
        "notation": written(chain.blocks, notation),
        "blocks": [
            {"cards": list(map(str, block.cards)), "folds": block.folds, "meaning": " ".join(told)}
            for block, told in zip(chain.blocks, meanings(chain, words), strict=True)
        ],
    }


def show_chain(
    chain: Chain,
    heading: str,
    target: Card | None,
    notation: Notation,
    words: Words,
    console: Console,
) -> None:
    # Cards respelled for a narrow encoding would not read back; canonical codes do.
    if not encodes("".join(map(notation.write, CARDS)), console.encoding):
        notation = Notation()
    width = max(20, min(console.width, WIDEST))

    def say(text: str, style: str | None = None, label: str = "") -> None:
        text, indent = spelled(text, console.encoding), " " * len(label)
        console.out(label + f"\n{indent}".join(wrapped(text, width - len(label))), style=style)

    say(heading, "bold")
    console.out()
    if console.is_terminal:
        say(written(chain.blocks, notation))
    else:  # one line, for a script to pick up
        console.out(written(chain.blocks, notation))
    column = max(len(notation.write(card)) for card in chain.deck)
    for block, told in zip(chain.blocks, meanings(chain, words), strict=True):
        notes = [words.say("chains.folds", n=block.folds)]
        notes += [words.say("chains.target")] * (block.cards[-1] == target)
        console.out()
        say(f"{written([block], notation)} - {', '.join(notes)}", "bold")
        for card, sentence in zip(block.cards, told, strict=True):
            say(sentence, label=f"  {notation.write(card):>{column}}  ")


def _event(card: Card, words: Words) -> str:
    """Tiles, in a spread of the user's own, have no such sentence and are only named."""
    key = f"lore.medici.{card}"
    return words.say(key) if words.has(key) else f"{words.card(card)}."
