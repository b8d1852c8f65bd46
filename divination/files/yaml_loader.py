"""Reading a YAML file as plain data, with every scalar a string."""

import re
import sys
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml

from divination.files.faults import Fault, FaultyFile, Text, os_cause, quoted
from divination.files.yaml_errors import MAX_DEPTH, explained, quoting_advice, too_deep
from divination.messages import tr

MAX_BYTES = 1 << 20

_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map", "merge")
_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


def read_bundled(path: Path) -> Any:
    return parse_bundled(path.read_bytes())


def parse_bundled(source: bytes) -> Any:
    """One of our own files, which the tests have checked already.

    Built straight from the parser's events, in half the time that `yaml.load` takes.
    """
    next_event = _loader()(source.decode()).get_event
    anchors: dict[str, Any] = {}

    def built(event: Any) -> Any:
        data: Any
        if type(event) is yaml.ScalarEvent:
            data = event.value
        elif type(event) is yaml.AliasEvent:
            return anchors[event.anchor or ""]
        else:
            data = []
            while not isinstance(inner := next_event(), yaml.CollectionEndEvent):
                data.append(built(inner))
            if type(event) is yaml.MappingStartEvent:
                data = dict(zip(data[::2], data[1::2], strict=True))
        if event.anchor:
            anchors[event.anchor] = data
        return data

    return next((built(e) for e in iter(next_event, None) if isinstance(e, yaml.NodeEvent)), None)


def laid_over(ours: Any, theirs: Any) -> Any:
    """Key by key. A list, like a text, is replaced whole."""
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    return ours | {key: laid_over(ours.get(key), value) for key, value in theirs.items()}


class Document(NamedTuple):
    """A user's file. Its scalars are Text, or None for `null`; `faults` did not stop the read."""

    name: str
    data: Any
    faults: list[Fault]


def read_document(path: Path) -> Document:
    """Read a user's file, or standard input for `-`, within the limits."""
    return parse_document(*read_source(path))


def read_source(path: Path) -> tuple[str, bytes]:
    """The name that faults give a file, and its bytes as far as one past the limit."""
    name = "<stdin>" if str(path) == "-" else str(path)
    try:
        if str(path) == "-":
            return name, sys.stdin.buffer.read(MAX_BYTES + 1)
        with path.open("rb") as file:
            return name, file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = tr("Cannot be read: {cause}.", cause=os_cause(error))
        raise FaultyFile([Fault(name, 0, cause)]) from None


def parse_document(name: str, raw: bytes) -> Document:
    return _Reader(name).read(raw)


def _loader() -> Any:
    if hasattr(yaml, "CBaseLoader"):
        return yaml.CBaseLoader
    from divination.files.yaml_fallback import FallbackLoader

    return FallbackLoader


class _Built(NamedTuple):
    data: Any
    size: int  # in characters, with aliases written out
    depth: int


class _Reader:
    """Builds from the parser's events, so that a limit stops it before anything has grown."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.faults: list[Fault] = []
        self.anchors: dict[str, _Built] = {}
        self.expanded = 0

    def refuse(self, line: int, cause: str) -> NoReturn:
        raise FaultyFile([*self.faults, Fault(self.name, line, cause)])

    def read(self, raw: bytes) -> Document:
        if len(raw) > MAX_BYTES:
            self.refuse(0, tr("The file is over the limit of 1 MB."))
        text = re.sub("\r\n?", "\n", self.decoded(raw))
        text = re.sub("(?<![^\n\u2028\u2029])\ufeff+", "", text)  # left where files were joined
        # Text pasted from a page is often indented with no-break spaces.
        text = re.sub("(?m)^[ \xa0]+|(?<=[:,-])\xa0", lambda found: " " * len(found[0]), text)
        if control := re.search(_CONTROL, text):
            line = text.count("\n", 0, control.start()) + 1
            self.refuse(line, tr("This is not text: it has a control character. Save it as UTF-8."))
        self.events = yaml.parse(text, _loader())
        data = None
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent) and (more := self.node(event, 0).data):
                    if data:
                        self.refuse(
                            _line(event), tr("A second document starts here. Drop the ---.")
                        )
                    data = more
        except yaml.MarkedYAMLError as error:
            self.refuse(*explained(error, text.split("\n")))
        return Document(self.name, data, self.faults)

    def decoded(self, raw: bytes) -> str:
        try:
            return raw.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = raw.count(b"\n", 0, error.start) + 1
        from divination.files.encoding import NotText, decode

        try:
            return decode(raw)
        except NotText as error:
            self.refuse(line, str(error))

    def node(self, event: Any, depth: int) -> _Built:
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, depth)
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            self.refuse(line, tr("Tags such as {tag} are not read.", tag=quoted(event.tag)))
        if isinstance(event, yaml.ScalarEvent):
            built = self.scalar(event, line)
        else:
            self.keep_shallow(depth + 1, line)
            parts = []
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                parts.append(self.node(inner, depth + 1))
            items = [part.data for part in parts]
            built = _Built(
                items if isinstance(event, yaml.SequenceStartEvent) else self.mapping(items, line),
                size=1 + sum(part.size for part in parts),
                depth=1 + max((part.depth for part in parts), default=0),
            )
        if event.anchor:
            self.anchors[event.anchor] = built
        return built

    def scalar(self, event: yaml.ScalarEvent, line: int) -> _Built:
        if re.search(_CONTROL, event.value):
            self.refuse(line, tr("An escape here stands for a control character."))
        null = not event.style and event.value in ("~", "null", "Null", "NULL")
        line += event.style in ("|", ">")  # a block starts under its sign
        return _Built(None if null else Text(event.value, line), len(event.value) + 1, 0)

    def alias(self, anchor: str, line: int, depth: int) -> _Built:
        if anchor not in self.anchors:
            self.refuse(
                line, tr("The alias {alias} names no finished anchor.", alias=quoted("*" + anchor))
            )
        built = self.anchors[anchor]
        self.expanded += built.size
        if self.expanded > MAX_BYTES:
            self.refuse(line, tr("The aliases expand to more than the limit of 1 MB."))
        self.keep_shallow(depth + built.depth, line)
        return built

    def keep_shallow(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            self.refuse(line, too_deep())

    def mapping(self, items: list[Any], line: int) -> dict[Text, Any]:
        mapping: dict[Text, Any] = {}
        lines: dict[str, int] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                cause = tr("A key must be a word.") + " " + quoting_advice()
                self.faults.append(Fault(self.name, line, cause))
            elif key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    if not isinstance(merged, dict):
                        self.refuse(key.line, tr("'<<' merges sets of keys, and nothing else."))
                    mapping |= {new: item for new, item in merged.items() if new not in mapping}
            elif key in lines:
                self.faults.append(Fault(self.name, key.line, duplicate(key, lines[key])))
            else:
                mapping[key], lines[key] = value, key.line
        return mapping


def duplicate(key: str, first: int) -> str:
    return tr("Duplicate key {key}: it is also on line {line}.", key=quoted(key), line=first)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def version_fault(version: object, newest: int) -> str | None:
    """What is wrong with a file's `version`, if it has one."""
    if version is None:
        return None
    if not (number := re.fullmatch(r"([1-9]\d{0,8})(\.0)?", str(version))):
        return tr(
            "The version is a whole number such as {newest}, not {given}.",
            newest=newest,
            given=quoted(version),
        )
    if int(number[1]) <= newest:
        return None
    return tr(
        "This is version {given} of the format, newer than {newest}. Upgrade divination.",
        given=number[1],
        newest=newest,
    )
