"""The pattern language, which readings/en/topics.yaml documents.

The lexicon is large and a process hears one question, so the question is indexed and the
patterns are read as they stand: compiling them would cost more than it could save.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import Any

from divination.question.spelling import Speller, bare, entries, folded

_GAP = 4
_LONGEST_STEM = 24
_LONGEST_TAIL = 5

_NEXT_WORD = re.compile(r" ?([^\W\d_]+)")
_TOKENS = re.compile(
    r"(?P<number>\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d+)(?:[.,]\d+)?"
    r"|(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*)"
    r"|(?P<currency>[$£¥\u20a0-\u20bf])"
    r"|(?P<stop>[.?!]+)"
    r"|(?P<pause>[,;:()\n\u2013\u2014]|\s-+\s)"
)

Span = tuple[int, int]  # the first word, and the one after the last
Section = Mapping[str, Any]


def words_in(spans: Iterable[Span]) -> set[int]:
    return {place for start, end in spans for place in range(start, end)}


class Text:
    """A question, indexed by every pattern element that each of its words satisfies.

    `lexicon` is a language's topics.yaml. `more` is another file of patterns, with its own classes.
    """

    def __init__(self, question: str, lexicon: Section, more: Section | None = None) -> None:
        self.sentences: list[range] = []
        self.questions: list[range] = []  # the sentences that end in a question mark
        self.clause_starts = {0}
        self.spelt: dict[int, str] = {}  # each word, folded and spelt out
        self._question = question
        self._typed: dict[int, Span] = {}  # each word's characters in the question
        self._size = 0
        self._index: dict[str, set[int]] = defaultdict(set)
        self._endings = ["", *entries(lexicon.get("endings"))]
        self._read(lexicon)
        self._sentence_of = {place: each for each in self.sentences for place in each}
        for source in (lexicon, more or {}):
            for name, members in source.get("classes", {}).items():
                if places := self._places(entries(members)):
                    self._index[f"<{folded(name)}>"] |= places
        self._anchors = {
            "^": self.clause_starts,
            "^^": {sentence.start for sentence in self.sentences},
            "$": {sentence.stop for sentence in self.sentences}
            | self.clause_starts
            | self._places(entries(lexicon.get("conjunctions"))),
        }

    def _read(self, lexicon: Section) -> None:
        speller = Speller(lexicon)
        abbreviations = entries(lexicon.get("abbreviations"))
        large = str(lexicon.get("large_sum", ""))
        thousands = entries(lexicon.get("thousands"))
        pieces = [bare(character) for character in self._question + " !"]
        origin = [place for place, piece in enumerate(pieces) for _ in piece]
        origin.append(len(pieces))
        start, word = 0, ""
        for token in _TOKENS.finditer("".join(pieces)):
            first = origin[token.start()]
            typed = (first, max(origin[token.end()], first + 1))
            if token["word"]:
                word = token["word"].casefold()
                head = token["word"].partition("'")[0]
                if self._size > start and len(head) > 1 and head.istitle():
                    self._index["<name>"].add(self._size)
                for part in speller.spelt_out(word):
                    self._add(typed, *self._keys(part), *self._keys(speller.corrected(part)))
                continue
            if token["number"]:
                digits = re.sub(r"\D", "", token["number"])
                unit = _NEXT_WORD.match(token.string, token.end())
                scale = 1000 if unit and unit[1].casefold() in thousands else 1
                # As floats, because int() refuses very long numbers.
                if large.isdecimal() and float(digits) * scale >= float(large):
                    self._index["<large>"].add(self._size)
                self._add(typed, "<number>", digits)
            elif token["currency"]:
                self._add(typed, "<currency>")
            elif token["pause"]:
                self.clause_starts.add(self._size)
            elif self._size > start and not (token["stop"] == "." and word in abbreviations):
                self.sentences.append(range(start, self._size))
                if "?" in token["stop"]:
                    self.questions.append(self.sentences[-1])
                # An empty place, so that no phrase runs on into the next sentence.
                start = self._size = self._size + 1
                self.clause_starts.add(start)
            word = ""

    def _keys(self, word: str) -> list[str]:
        stems = (word[:n] + "*" for n in range(1, min(len(word), _LONGEST_STEM) + 1))
        roots = (word.removesuffix(end) + "~" for end in self._endings if word.endswith(end))
        tails = ("*" + word[-n:] for n in range(1, _LONGEST_TAIL + 1))
        return [word, *stems, *roots, *tails]

    def _add(self, typed: Span, *keys: str) -> None:
        for key in (*keys, "_"):
            self._index[key].add(self._size)
        self._typed[self._size] = typed
        self.spelt[self._size] = keys[0]
        self._size += 1

    def _places(self, keys: Iterable[str]) -> set[int]:
        return {place for key in self._index.keys() & keys for place in self._index[key]}

    def classes(self, hidden: Set[int]) -> list[str]:
        """The classes, such as `<partner>`, that the other words belong to."""
        return [key for key, places in self._index.items() if key[0] == "<" and places - hidden]

    def root(self, word: str) -> str:
        """A word without its longest ending, if that leaves three letters."""
        roots = (word.removesuffix(end) for end in self._endings)
        return min((each for each in roots if len(each) >= 3), key=len, default=word)

    def quote(self, places: range) -> str:
        """These words as they were typed."""
        return self._question[self._typed[places[0]][0] : self._typed[places[-1]][1]]

    def skip(self, fillers: list[Span]) -> None:
        """Let a clause begin after its fillers, too."""
        for anchor in ("^", "^^"):
            starts = self._anchors[anchor] = set(self._anchors[anchor])
            for start, end in sorted(fillers):
                if start in starts:
                    starts.add(end)

    def begin_clause(self, place: int) -> None:
        """Let a clause begin where the asker typed no comma."""
        for anchor in ("^", "$"):
            self._anchors[anchor] = self._anchors[anchor] | {place}

    def clause_at(self, place: int) -> range:
        """The words between the pauses on either side of one."""
        sentence = self._sentence_of[place]
        start = max(each for each in self.clause_starts if each <= place)
        later = (each for each in self.clause_starts if each > place)
        return range(start, min([sentence.stop, *later]))

    def after_comma(self, place: int) -> bool:
        return "," in self._question[self._typed[place - 1][1] : self._typed[place][0]]

    def outside(self, places: Iterable[int]) -> set[int]:
        """All the other words."""
        return self._sentence_of.keys() - set(places)

    def signs(
        self, section: Section, key: str = "signs", hidden: Set[int] = frozenset()
    ) -> list[Span]:
        """Where a section's signs occur, outside its exceptions."""
        signs = section.get(key)
        if not self.find(signs, hidden):  # the usual case, which need not read the exceptions
            return []
        return self.find(signs, words_in(self.find(section.get("unless"))) | hidden)

    def find(self, lines: Any, hidden: Set[int] = frozenset()) -> list[Span]:
        """Where any of the patterns occurs, making no use of the hidden words."""
        found: list[Span] = []
        known = self._index.keys()
        for pattern in entries(lines):
            first = pattern.partition(" ")[0]
            if first[-1] not in "^?." and known.isdisjoint(first.split("|")):
                continue  # nearly every pattern ends here
            local, *anywhere = pattern.split("&")
            phrase, *company = local.split("+")
            spans = self._match(phrase, hidden)
            for other in company if spans else ():
                near = {self._sentence_of[start] for start, _ in self._match(other, hidden)}
                spans = [span for span in spans if self._sentence_of[span[0]] in near]
            if spans and all(self._match(other, frozenset()) for other in anywhere):
                found += spans
        return found

    def _match(self, phrase: str, hidden: Set[int]) -> list[Span]:
        spans: set[Span] | None = None  # None until something has fixed where it may start
        for element in phrase.split():
            if element in self._anchors:
                places = self._anchors[element]
                spans = {span for span in self._begun(spans, places) if span[1] in places}
            elif element == "...":
                spans = spans and {
                    (start, later)
                    for start, end in spans
                    for later in range(end, end + _GAP + 1)
                    if later <= self._sentence_of[start].stop
                }
            else:
                places = self._places(element.removesuffix("?").split("|")) - hidden
                optional = element.endswith("?")
                before = self._begun(spans, self._sentence_of.keys() if optional else places)
                spans = {(start, end + 1) for start, end in before if end in places}
                if optional:
                    spans |= before
            if spans is not None and not spans:
                break
        return [(start, end) for start, end in spans or () if end > start]

    def _begun(self, spans: set[Span] | None, places: Set[int]) -> set[Span]:
        if spans is None:
            return {(place, place) for place in places if place in self._sentence_of}
        return spans
