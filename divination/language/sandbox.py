"""The Jinja that templates get: plain data in, a short text out, and nothing that can run away.

Jinja's own sandbox keeps a template from Python. The rest is here: no calls, assignments or
nested loops, arithmetic on numbers alone, and a cap on whatever goes into or out of a filter.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, wraps
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.exceptions import SecurityError
from jinja2.filters import FILTERS
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from divination.errors import did_you_mean
from divination.language.shortcut import MAX_TEXT
from divination.messages import SOURCE_LANGUAGE, deferred, message_language, tr

MAX_TEMPLATE = 2_000  # characters

LOOP = ("first", "last", "index", "index0", "length")
_FILTERS = (
    "abs", "capitalize", "default", "first", "int", "join", "last", "length", "lower", "replace",
    "string", "title", "trim", "upper",
)  # fmt: skip
_TESTS = ("defined", "undefined", "none")  # not odd or even: they would give % a text to pad
_ALLOWED = (
    nodes.Output, nodes.If, nodes.For, nodes.Literal, nodes.Pair, nodes.Name, nodes.Getattr,
    nodes.Getitem, nodes.Slice, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.Concat,
    nodes.And, nodes.Or, nodes.UnaryExpr, nodes.Add, nodes.Sub, nodes.Mul, nodes.Div,
    nodes.FloorDiv, nodes.Mod, nodes.Filter, nodes.Test, nodes.Keyword,
)  # fmt: skip
_REFUSED = {
    "Call": deferred("Calls are not allowed in a template."),
    "Pow": deferred("Powers are not allowed in a template."),
    "Assign": deferred("Assignments are not allowed in a template."),
    "Macro": deferred("Macros are not allowed in a template."),
}
_PLAIN_TAG = re.compile(r"(?<!{){{ [\w.| ]+ }}|(?<!{){% (?:if \w+|else|endif) %}")
_OTHER_TAG = deferred("Tags other than `if` and `for` are not allowed in a template.")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "%"))

    def __init__(self, **filters: Callable[..., str]) -> None:
        super().__init__(undefined=StrictUndefined, finalize=_shown, optimized=False)
        self.globals.clear()
        chosen = {name: FILTERS[name] for name in _FILTERS} | filters
        self.filters = {name: _capped(function) for name, function in chosen.items()}
        self.tests = {name: self.tests[name] for name in _TESTS}
        self._template = cache(self.from_string)
        self._parsed = cache(self.parse)

    def tree(self, source: str) -> nodes.Template:
        """A template's syntax, for checking. Thousands differ only in the words between tags."""
        tags_alone = not re.search("[{\n]", _PLAIN_TAG.sub("", source))
        return self._parsed("".join(_PLAIN_TAG.findall(source)) if tags_alone else source)

    def fill(self, source: str, facts: Mapping[str, object]) -> str:
        return filled(self._template(source), facts)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise SecurityError(tr("* and % are for numbers only"))
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return isinstance(obj, LoopContext) and attr in LOOP

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def objections(self, source: str) -> Iterator[tuple[int, str]]:
        """Why a user's template may not be run: lines, counted from 0, and causes."""
        try:
            found = list(self.tree(source).find_all(nodes.Node))
        except TemplateSyntaxError as error:
            yield error.lineno - 1, _unreadable(error.message)
        except RecursionError:
            yield 0, tr("The template is nested too deeply.")
        else:
            for node in found:
                if cause := self._objection(node):
                    yield (node.lineno or 1) - 1, cause

    def _objection(self, node: nodes.Node) -> str | None:
        if not isinstance(node, _ALLOWED):
            return tr(_REFUSED.get(type(node).__name__, _OTHER_TAG))
        if isinstance(node, nodes.Filter | nodes.Test):
            known = self.filters if isinstance(node, nodes.Filter) else self.tests
            if node.name not in known:
                choices = tr("There are {names}.", names=", ".join(sorted(known)))
                hint = did_you_mean(node.name, known) or f" {choices}"
                if isinstance(node, nodes.Filter):
                    return tr("Unknown filter '{name}'.", name=node.name) + hint
                return tr("Unknown test '{name}'.", name=node.name) + hint
        if isinstance(node, nodes.Getattr) and node.attr.startswith("_"):
            return tr("'{name}' is not allowed in a template.", name=node.attr)
        if isinstance(node, nodes.For):
            over = node.iter.node if isinstance(node.iter, nodes.Getitem) else node.iter
            if node.recursive or node.find(nodes.For) or not isinstance(over, nodes.Name):
                return tr("A loop goes over one of the facts, and has no loop inside it.")
        return None


def filled(template: Template, facts: Mapping[str, object]) -> str:
    text = ""
    for piece in template.generate(facts):
        text = _short(text + piece)
    return text


def _shown(value: object) -> object:
    if isinstance(value, dict):
        raise SecurityError(
            tr("this fact has several forms, so pick one of {forms}", forms=", ".join(value))
        )
    return value


def _short(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise SecurityError(
            tr("the text grows past the limit of {limit:,} characters", limit=MAX_TEXT)
        )
    return value


def _capped(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def capped(*args: Any, **named: Any) -> Any:
        for value in (*args, *named.values()):
            _short(value)
        return _short(function(*args, **named))

    return capped


def _unreadable(complaint: str | None) -> str:
    """Jinja complains only in English."""
    if message_language() == SOURCE_LANGUAGE:
        return tr("The template cannot be read: {error}", error=complaint)
    return tr("The template cannot be read. Check its braces, quotes and tags.")
