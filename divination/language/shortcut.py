"""Filling our own simpler templates without Jinja, which takes a tenth of an `ask` to start.

Their expressions are also Python, so Python's parser reads them. Jinja remains the authority:
it gets every template of a user's, and whatever is unknown here or goes wrong here.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

MAX_TEXT = 5_000  # characters in a filled template, whoever fills it

Filters = Mapping[str, Callable[..., Any]]

_TAG = re.compile(r"{{ (.*?) }}|{% (if|elif|else|endif)\b(.*?) %}")
_FILTERS: Filters = {"capitalize": str.capitalize, "lower": str.lower}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, among: item in among,
}


class _NeedsJinja(Exception):
    pass


class _Tag(NamedTuple):
    keyword: str | None  # None in `{{ }}`
    expression: ast.expr


def filled_directly(source: str, facts: Mapping[str, object], filters: Filters) -> str | None:
    """What the sandbox would make of a template, or None if only the sandbox can say."""
    try:
        text = "".join(_Filler(facts, filters).pieces(source))
    except Exception:  # Jinja will cope, or else fail in its own words
        return None
    return text if len(text) <= MAX_TEXT else None


@lru_cache(1 << 10)
def _parsed(source: str) -> list[str | _Tag]:
    if "{" in _TAG.sub("", source) or source.endswith("\n"):  # Jinja drops a last newline
        raise _NeedsJinja
    parts: list[str | _Tag] = []
    start = 0
    for tag in _TAG.finditer(source):
        code = (tag[1] or tag[3] or "True").strip()  # `else` is `elif True`
        parts += source[start : tag.start()], _Tag(tag[2], ast.parse(code, mode="eval").body)
        start = tag.end()
    return [*parts, source[start:]]


class _Filler:
    def __init__(self, facts: Mapping[str, object], filters: Filters) -> None:
        self.facts = facts
        self.filters = {**_FILTERS, **filters}

    def pieces(self, source: str) -> Iterator[str]:
        in_if, showing, settled = False, True, False
        for part in _parsed(source):
            match part:
                case str():
                    yield part if showing else ""
                case _Tag(None, expression):
                    yield self.shown(expression) if showing else ""
                case _Tag("if", test) if not in_if:
                    in_if = True
                    showing = settled = bool(self.value(test))
                case _Tag("elif" | "else", test) if in_if:
                    showing = not settled and bool(self.value(test))
                    settled |= showing
                case _Tag("endif") if in_if:
                    in_if, showing = False, True
                case _:
                    raise _NeedsJinja
        if in_if:
            raise _NeedsJinja

    def shown(self, node: ast.expr) -> str:
        if not isinstance(value := self.value(node), str | int):
            raise _NeedsJinja
        return str(value)

    def value(self, node: ast.expr) -> Any:
        value = self.value
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self.facts[name]
            case ast.List(items):
                return [value(item) for item in items]
            case ast.Attribute(owner, name):
                return value(owner)[name]
            case ast.Subscript(owner, index):
                return value(owner)[value(index)]
            case ast.Slice(start, stop, None):
                return slice(start and value(start), stop and value(stop))
            case ast.IfExp(test, then, otherwise):
                return value(then if value(test) else otherwise)
            case ast.UnaryOp(ast.Not(), operand):
                return not value(operand)
            case ast.BoolOp(ast.Or(), [one, other]):
                return value(one) or value(other)
            case ast.Compare(first, signs, rest):
                terms = [value(term) for term in (first, *rest)]
                return all(
                    _COMPARISONS[type(sign)](*terms[at : at + 2]) for at, sign in enumerate(signs)
                )
            case ast.BinOp(left, ast.Mod(), right) if isinstance(number := value(left), int):
                return number % value(right)
            case ast.BinOp(ast.BinOp(), ast.BitOr()):
                pass  # in `a % b | f`, Jinja filters `b` alone
            case ast.BinOp(subject, ast.BitOr(), ast.Name(name)):
                return self.filters[name](value(subject))
            case ast.BinOp(subject, ast.BitOr(), ast.Call(ast.Name(name), arguments, [])):
                return self.filters[name](value(subject), *map(value, arguments))
        raise _NeedsJinja
