"""The vocabulary of a spreads file. The JSON Schema is generated from these models."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag

FORMAT_VERSION = 1
MAX_CARDS = 8 * 52
MAX_PILES = MAX_CARDS


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = BeforeValidator(_listed)

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
Suit = Literal["C", "D", "H", "S"]
TileSuit = Literal["dot", "bamboo", "character", "wind", "dragon", "flower", "season"]
Purpose = Literal["yes-or-no", "love", "wish", "plan", "tangle", "long-shot"]
Amount = Annotated[int, Field(ge=0, le=MAX_CARDS)]
Groups = Annotated[tuple[str, ...], OneOrMore, Field(min_length=1, max_length=16)]
Points = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Prose = Annotated[str, Field(max_length=2_000)]
Passes = Annotated[int, Field(ge=1, le=100)] | Literal["unlimited"]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Relation(Model):
    """How a card must stand to another. Every part given must hold."""

    rank: Literal["up", "down", "same", "adjacent", "any"] = "any"
    suit: Literal["same", "other", "colour", "alternate", "any"] = "any"
    wrap: bool = Field(False, description="The highest and lowest ranks are neighbours.")
    among: Annotated[tuple[Suit | TileSuit, ...], OneOrMore] = Field(
        (), description="Holds only between cards of these suits."
    )


# Where several relations are listed, any one is enough.
Relations = Annotated[tuple[Relation, ...], OneOrMore, Field(max_length=8)]


class DeckRule(Model):
    """The cards that are shuffled."""

    ranks: Annotated[tuple[Rank, ...], OneOrMore] = Field(
        ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"),
        min_length=1,
        max_length=52,
        description="Lowest first: 'up' and 'down' follow this order.",
    )
    suits: Annotated[tuple[Suit, ...], OneOrMore] = Field(
        ("C", "D", "H", "S"), min_length=1, max_length=32
    )
    copies: int = Field(1, ge=1, le=8, description="How many of each card.")
    tiles: bool = Field(False, description="The 144 mahjong tiles instead of cards.")


class TileRow(Model):
    """Places side by side, measured in half tiles from the top left."""

    x: int = Field(ge=0, le=100)
    y: int = Field(ge=0, le=100)
    count: int = Field(1, ge=1, le=50)


class PileGroup(Model):
    """Piles that share a name. The group called `stock` takes whatever is not dealt."""

    deal: Annotated[tuple[Amount, ...], OneOrMore] = Field(
        (), max_length=MAX_PILES, description="Cards for each pile; one number serves them all."
    )
    count: int | None = Field(None, ge=1, le=MAX_PILES, description="How many piles.")
    hidden: Literal["covered"] | Annotated[tuple[Amount, ...], OneOrMore] = Field(
        (), description="Face-down cards in each pile, or 'covered' for all that lie under another."
    )
    order: Literal["rows", "piles"] = Field("rows", description="Row by row, or pile by pile.")
    holds: int | None = Field(None, ge=1, le=MAX_CARDS, description="The most cards in a pile.")
    start: Annotated[tuple[str, ...], OneOrMore] = Field(
        (), max_length=52, description="Ranks or cards taken out and laid here before the deal."
    )
    collect: Annotated[tuple[str, ...], OneOrMore] = Field(
        (), max_length=52, description="Ranks or cards brought here after the deal, however deep."
    )
    bottom: Annotated[tuple[str, ...], OneOrMore] = Field(
        (), max_length=52, description="Ranks or cards taken out and put under the stock."
    )
    open: bool = Field(False, description="The stock's top card lies face up.")
    pyramid: int | None = Field(None, ge=1, le=20, description="A pyramid of so many rows.")
    layers: tuple[tuple[TileRow, ...], ...] = Field(
        (), description="Layers from the bottom up. A place needs its top and one side clear."
    )
    row: bool = Field(False, description="A row that grows as it is dealt and closes as it folds.")
    show: Literal["column", "fan", "top"] | None = Field(
        None, description="Drawn overlapping downwards, sideways, or by its top card alone."
    )


class Verb(Model):
    forced: bool = Field(False, description="When this can be done, nothing else may be.")


class MoveRule(Verb):
    """Move cards from pile to pile."""

    move: Groups
    to: str
    fit: Relations = Field((), description="How the card must stand to the one it lands on.")
    empty: Annotated[tuple[Rank | Literal["any"], ...], OneOrMore] = Field(
        (), description="The ranks that may fill an empty pile."
    )
    lift: Literal["one", "any"] | Relation = Field(
        "one", description="One card, any face-up card with all on it, or a run so related."
    )


class RemoveRule(Verb):
    """Take free cards, or a run on top of one pile, out of play."""

    remove: Groups
    count: int = Field(2, ge=1, le=MAX_CARDS)
    match: Relations = Field((), description="How each card must stand to every other.")
    sum: int | None = Field(None, ge=1, le=52, description="Their total: ace 1 to king 13.")
    run: Relation | None = Field(None, description="They lie on one pile, each so related.")


class DrawRule(Verb):
    """Turn cards from the stock onto every pile of a group."""

    draw: Literal["stock"]
    to: str
    count: int = Field(1, ge=1, le=MAX_CARDS, description="Cards for each pile.")
    passes: Passes = 1
    needs: Literal["filled"] | None = Field(None, description="Barred while a pile is empty.")


class FoldRule(Verb):
    """In a row, when two tops match, lay the pile after the first upon it. Leftmost first."""

    fold: str
    match: Relations = Field(min_length=1)
    gap: int = Field(1, ge=0, le=10, description="Piles between the two that are compared.")


class DiscardRule(Verb):
    """In a row, when two tops match, take what lies between them out of play. Leftmost first."""

    discard: str
    match: Relations = Field(min_length=1)
    most: int = Field(1, ge=1, le=10, description="The most piles between the two; fewest first.")
    ends: bool = Field(False, description="Once the stock is out, the row's two ends match.")


class CoverRule(Verb):
    """Cover from the stock every top card that matches another, left to right."""

    cover: str
    match: Relations = Field(min_length=1)


class CallRule(Verb):
    """Turn the stock while calling the ranks in order. A card that answers leaves."""

    call: Literal["stock"]
    to: str
    passes: Passes = 1
    shuffle: bool = Field(False, description="Shuffle between passes.")
    restart: bool = Field(False, description="Each pass calls from the lowest rank again.")
    idle: int | None = Field(
        None, ge=1, le=100, description="Fail after so many whole passes without an answer."
    )


VERBS: dict[str, type[Model]] = {
    "move": MoveRule,
    "remove": RemoveRule,
    "draw": DrawRule,
    "fold": FoldRule,
    "discard": DiscardRule,
    "cover": CoverRule,
    "call": CallRule,
}


def verb_of(rule: object) -> str | None:
    keys = rule if isinstance(rule, dict) else getattr(rule, "__dict__", {})
    return next((verb for verb in VERBS if verb in keys), None)


Rule = MoveRule | RemoveRule | DrawRule | FoldRule | DiscardRule | CoverRule | CallRule
TaggedRule = Annotated[
    Annotated[MoveRule, Tag("move")]
    | Annotated[RemoveRule, Tag("remove")]
    | Annotated[DrawRule, Tag("draw")]
    | Annotated[FoldRule, Tag("fold")]
    | Annotated[DiscardRule, Tag("discard")]
    | Annotated[CoverRule, Tag("cover")]
    | Annotated[CallRule, Tag("call")],
    Discriminator(verb_of),
]


class Win(Model):
    """When the patience has come out."""

    empty: Annotated[tuple[str, ...], OneOrMore] = Field((), description="These hold no card.")
    piles: dict[str, Amount] = Field({}, description="These have at most so many piles in use.")


class Score(Model):
    """Points: a start, and so many for each move or draw and for each removal."""

    start: Points = 0
    move: Points = 0
    remove: Points = 0


class Declaration(Model):
    """One spread, once any `extends` has been resolved."""

    name: Name
    aliases: Annotated[tuple[Name, ...], OneOrMore] = Field((), description="Other names for -s.")
    principal: bool = Field(False, description="Marked in the list as one to begin with.")
    purpose: Purpose | None = Field(None, description="The heading that it is listed under.")
    good_for: Prose = Field("", description="What it is good for asking.")
    rules: Prose = Field("", description="The rules, for a person to read.")
    rulings: Annotated[tuple[Prose, ...], OneOrMore] = Field((), description="Doubts settled.")
    deck: DeckRule = Field(default_factory=lambda: DeckRule.model_construct())
    piles: dict[str, PileGroup] = Field(min_length=1, max_length=16)
    moves: dict[str, TaggedRule] = Field(min_length=1, max_length=32)
    win: Win
    score: Score | None = None
