"""PyYAML's own parser, made to read as libyaml does, for installs that lack libyaml.

Left alone it refuses tabs between words and a `?` inside brackets, and fails outright on an escape
beyond Unicode. Its scanner decides by `peek` and copies text by `prefix`, so a character can be
classed as another and still be kept as it was written.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import yaml
from yaml.scanner import ScannerError

_TAB_AS_SPACE = {"\t": " "}


class FallbackLoader(yaml.BaseLoader):
    _classed: dict[str, str] = {}  # noqa: RUF012 (replaced, never changed)

    def peek(self, index: int = 0) -> str:
        letter: str = self.buffer[self.pointer + index]
        return self._classed.get(letter, letter)

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        with self._classing(_TAB_AS_SPACE | {"?": "x"}):
            token = super().scan_plain()
        if self.flow_level and (":?" in token.value or re.match(r":[][{},]", self.prefix(2))):
            self._refuse("found unexpected ':'")
        return token

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        start = self.pointer
        spaces = super().scan_plain_spaces(indent, start_mark)
        for line in self.buffer[start : self.pointer].splitlines()[1:]:
            if "\t" in line[:indent]:
                self._refuse("found a tab character that violates indentation")
        return spaces

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._classing(_TAB_AS_SPACE | {"#": " "}):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        indentation = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            self._refuse("found a tab character where an indentation space is expected")
        return indentation

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._classing(_TAB_AS_SPACE):
            super().scan_block_scalar_ignored_line(start_mark)

    def scan_tag(self) -> Any:
        with self._classing(_TAB_AS_SPACE):
            return super().scan_tag()

    def scan_flow_scalar(self, style: str) -> Any:
        try:
            return super().scan_flow_scalar(style)
        except (ValueError, OverflowError):
            self._refuse("found invalid Unicode character escape code")

    @contextmanager
    def _classing(self, classed: dict[str, str]) -> Iterator[None]:
        self._classed = classed
        try:
            yield
        finally:
            self._classed = {}

    def _refuse(self, problem: str) -> NoReturn:
        raise ScannerError(problem=problem, problem_mark=self.get_mark())
