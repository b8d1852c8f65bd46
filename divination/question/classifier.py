"""Hear a question: its topic, its form, and whether it calls for care.

All the words are in a language's topics.yaml; readings/en/topics.yaml documents the patterns.
The lexicon is large and a process hears one question, so the question is indexed and the
patterns are read as they stand: compiling them would cost more than it could save.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any

TOPICS = ("general", "love", "work", "money", "journey")

_CAUTIONS = ("health", "law", "money")  # gravest first
_WEIGHTS = {"sure": 12.0, "strong": 6.0, "likely": 4.0, "faint": 2.0}
_CAUTION_VOTES = {"health": ("general", 9.0), "law": ("general", 9.0), "money": ("money", 5.0)}
_PREAMBLE = 0.55  # a strong word in the preamble beats a faint one in the question, and no more
_SUPPORT = 0.2  # further cues add little, so that many weak ones do not outvote a telling one
_GAP = 4
_LONGEST_STEM = 24

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_APOSTROPHES = re.compile("[\u2018\u2019\u02bc`\u00b4]")
_NEXT_WORD = re.compile(r" ?([^\W\d_]+)")
_TOKENS = re.compile(
    r"(?P<number>\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d+)(?:[.,]\d+)?"
    r"|(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*)"
    r"|(?P<currency>[$£¥\u20a0-\u20bf])"
    r"|(?P<stop>[.?!]+)"
    r"|(?P<pause>[,;:()\n\u2013\u2014]|\s-+\s)"
)

_Span = tuple[int, int]  # the first word, and the one after the last


@dataclass(frozen=True)
class Hearing:
    """What was understood of a question."""

    topic: str
    open: bool  # what, how, when or why, rather than yes or no
    feared: bool  # it names an outcome that the asker dreads
    caution: str | None  # "health", "law", or "money" for a large sum
    crisis: bool  # it is about harming oneself


def hear(question: str, lexicon: Mapping[str, Any]) -> Hearing:
    """Understand a question, given the parsed topics.yaml of its language."""
    text = _Text(question, lexicon)
    is_open, asked = _form(text, lexicon.get("form", {}))
    cautions = {name: text.signs(lexicon.get("cautions", {}).get(name, {})) for name in _CAUTIONS}
    return Hearing(
        topic=_topic(text, lexicon, asked, cautions),
        open=is_open,
        feared=any(end - 1 in asked for _, end in text.signs(lexicon.get("feared", {}))),
        caution=next((name for name in _CAUTIONS if cautions[name]), None),
        crisis=bool(text.signs(lexicon.get("crisis", {}))),
    )


def in_crisis(question: str, lexicon: Mapping[str, Any]) -> bool:
    """Whether the question speaks of harming oneself, in this lexicon's language."""
    return bool(_Text(question, lexicon).signs(lexicon.get("crisis", {})))


def _bare(text: str) -> str:
    """Drop the accents and unify the apostrophes, since people type both unevenly."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", text)))


def _entries(lines: Any) -> list[str]:
    """The comma-separated entries of a list of lines, or of a single line."""
    joined = lines if isinstance(lines, str) else ",".join(lines or ())
    return [entry for part in _bare(joined).casefold().split(",") if (entry := part.strip())]


def _words_in(spans: list[_Span]) -> set[int]:
    return {place for start, end in spans for place in range(start, end)}


class _Text:
    """A question, indexed by every pattern element that each of its words satisfies."""

    def __init__(self, question: str, lexicon: Mapping[str, Any]) -> None:
        self.sentences: list[range] = []
        self.questions: list[range] = []  # the sentences that end in a question mark
        self.clause_starts = {0}
        self._size = 0
        self._index: dict[str, set[int]] = defaultdict(set)
        self._endings = ["", *_entries(lexicon.get("endings"))]
        self._read(question, lexicon)
        self._sentence_of = {place: each for each in self.sentences for place in each}
        for name, members in lexicon.get("classes", {}).items():
            if places := self._places(_entries(members)):
                self._index[f"<{_bare(name).casefold()}>"] |= places
        self._anchors = {
            "^": self.clause_starts,
            "^^": {sentence.start for sentence in self.sentences},
            "$": {sentence.stop for sentence in self.sentences}
            | self.clause_starts
            | self._places(_entries(lexicon.get("conjunctions"))),
        }

    def _read(self, question: str, lexicon: Mapping[str, Any]) -> None:
        short = {
            _bare(key).casefold(): _bare(full).casefold()
            for key, full in lexicon.get("contractions", {}).items()
        }
        abbreviations = _entries(lexicon.get("abbreviations"))
        large = str(lexicon.get("large_sum", ""))
        thousands = _entries(lexicon.get("thousands"))
        start, word = 0, ""
        for token in _TOKENS.finditer(_bare(question) + " !"):
            if token["word"]:
                word = token["word"].casefold()
                head, _, tail = word.partition("'")
                if self._size > start and len(head) > 1 and token["word"][: len(head)].istitle():
                    self._index["<name>"].add(self._size)
                full = short.get(word) or head + " " + short.get("'" + tail, "")
                for part in full.split():
                    self._add_word(part)
                continue
            if token["number"]:
                digits = re.sub(r"\D", "", token["number"])
                unit = _NEXT_WORD.match(token.string, token.end())
                scale = 1000 if unit and unit[1].casefold() in thousands else 1
                # As floats, because int() refuses very long numbers.
                if large.isdecimal() and float(digits) * scale >= float(large):
                    self._index["<large>"].add(self._size)
                self._add("<number>", digits)
            elif token["currency"]:
                self._add("<currency>")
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

    def _add_word(self, word: str) -> None:
        stems = (word[:n] + "*" for n in range(1, min(len(word), _LONGEST_STEM) + 1))
        roots = (word.removesuffix(end) + "~" for end in self._endings if word.endswith(end))
        self._add(word, *stems, *roots)

    def _add(self, *keys: str) -> None:
        for key in (*keys, "_"):
            self._index[key].add(self._size)
        self._size += 1

    def _places(self, keys: list[str]) -> set[int]:
        return {place for key in self._index.keys() & keys for place in self._index[key]}

    def skip(self, fillers: list[_Span]) -> None:
        """Let a clause begin after its fillers, too."""
        for anchor in ("^", "^^"):
            starts = self._anchors[anchor] = set(self._anchors[anchor])
            for start, end in sorted(fillers):
                if start in starts:
                    starts.add(end)

    def signs(self, section: Mapping[str, Any]) -> list[_Span]:
        """Where a section's signs occur, outside its exceptions."""
        signs = section.get("signs")
        if not self.find(signs):  # the usual case, which need not read the exceptions
            return []
        return self.find(signs, _words_in(self.find(section.get("unless"))))

    def find(self, lines: Any, hidden: Set[int] = frozenset()) -> list[_Span]:
        """Where any of the patterns occurs, making no use of the hidden words."""
        found: list[_Span] = []
        known = self._index.keys()
        for pattern in _entries(lines):
            first = pattern.partition(" ")[0]
            if first[-1] not in "^?." and known.isdisjoint(first.split("|")):
                continue  # nearly every pattern ends here
            phrase, *company = pattern.split("+")
            spans = self._match(phrase, hidden)
            for other in company:
                near = {self._sentence_of[start] for start, _ in self._match(other, hidden)}
                spans = [span for span in spans if self._sentence_of[span[0]] in near]
            found += spans
        return found

    def _match(self, phrase: str, hidden: Set[int]) -> list[_Span]:
        spans: set[_Span] | None = None  # None until something has fixed where it may start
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

    def _begun(self, spans: set[_Span] | None, places: Set[int]) -> set[_Span]:
        if spans is None:
            return {(place, place) for place in places if place in self._sentence_of}
        return spans


def _form(text: _Text, form: Mapping[str, Any]) -> tuple[bool, set[int]]:
    """Whether the question is open, and which words ask it rather than lead up to it."""
    fillers = text.find(form.get("fillers"))
    text.skip(fillers)
    idle = _words_in(fillers)
    questions = [each for each in text.questions if not idle.issuperset(each)]
    # Without a question mark, the question is most likely the last thing said.
    candidates = questions or text.sentences[::-1]
    hidden = idle | _words_in(text.find(form.get("unless")))
    rules = [
        (kind == "open", text.find(patterns, hidden))
        for rule in form.get("rules", ())
        for kind, patterns in rule.items()
    ]
    marked = {place for each in questions for place in each}
    for sentence in candidates:
        for is_open, spans in rules:
            if starts := [start for start, _ in spans if start in sentence]:
                clause = max(place for place in text.clause_starts if place <= min(starts))
                return is_open, (marked | set(sentence)) - set(range(sentence.start, clause))
    return False, marked or {place for each in text.sentences for place in each}


def _topic(
    text: _Text, lexicon: Mapping[str, Any], asked: Set[int], cautions: Mapping[str, list[_Span]]
) -> str:
    hidden = _words_in(text.find(lexicon.get("idioms")))
    cues: dict[str, list[tuple[float, _Span]]] = {topic: [] for topic in TOPICS}
    for topic in TOPICS:
        tiers = lexicon.get("topics", {}).get(topic, {})
        for tier, weight in _WEIGHTS.items():
            cues[topic] += [(weight, span) for span in text.find(tiers.get(tier), hidden)]
    for name, (topic, weight) in _CAUTION_VOTES.items():
        cues[topic] += [(weight, span) for span in cautions[name]]
    # On a tie, max keeps the first: general, when nothing was heard at all.
    return max(TOPICS, key=lambda topic: _score(cues[topic], asked))


def _score(cues: list[tuple[float, _Span]], asked: Set[int]) -> tuple[float, int]:
    """A topic's weight, each word counted once; then, for a tie, how early its best cue comes."""
    ranked = sorted(
        (-weight * (1 if end - 1 in asked else _PREAMBLE), start, end)
        for weight, (start, end) in cues
    )
    score = 0.0
    counted: set[int] = set()
    for negated, start, end in ranked:
        if counted.isdisjoint(range(start, end)):
            score -= negated * (_SUPPORT if counted else 1)
            counted.update(range(start, end))
    return score, -ranked[0][1] if ranked else 0
