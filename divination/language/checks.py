"""Every fault in a folder of readings, the facts that its templates ask for included.

A template may use the facts that ours use under the same key, in any language, and those that
the comments in our files promise.
"""

from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import nodes

from divination.errors import did_you_mean
from divination.files.faults import Fault, FaultyFile
from divination.files.yaml_loader import laid_over, read_bundled
from divination.game.auto import play
from divination.language.folder import Files, our_files, own_folder
from divination.language.overlay import Overlay, read_overlays
from divination.language.sandbox import LOOP, Sandbox
from divination.language.words import Words
from divination.reading.card_history import CardHistory
from divination.reading.course import tally
from divination.rules.catalogue import DEFAULT_SPREAD, bundled_catalogue

_NARRATED = ("answers", "accounts", "roles", "chances")  # these get the counts of the game
_PORTRAIT = "card other fate when count"
# The first pattern that fits a key gives facts that it gets, whether or not ours use them.
_PROMISED = {
    "roles.significator.early.*": "",
    "roles.significator.late.*": "",
    "roles.significator.never.*": "",
    **{
        f"roles.{role}.*": _PORTRAIT
        for role in ("opening", "key", "crossroads", "blocker", "last", "wish", "significator")
    },
    **{f"roles.{sign}.*": "card other count rank suit" for sign in ("pair", "group", "suit")},
    "roles.went.*": "card",
    "roles.stayed.*": "card",
    "roles.when.*": "n nth",
    "answers.verdict.*": "matter",
    "answers.direction.*": "matter",
    "answers.feared.*": "matter",
    "answers.counsel.*": "card",
    "chances.tries.unmeasured": "",
    "chances.tries.*": "used allowed",
}
_CARDS = ("card", "other")
_COUNTS = ("count", "deals", "wins", "tenths", "used", "allowed")


def check_folder(root: Path) -> dict[str, Files]:
    """The folder's files by language. Raises FaultyFile with everything that is wrong."""
    languages, faults = own_folder(root)
    for lang, files in languages.items():
        ours = Words(lang)
        overlays, found = read_overlays(files, lang, ours.sandbox)
        faults += found
        grammar = ours.get("grammar")
        if "grammar" in overlays:
            grammar = laid_over(grammar, overlays["grammar"].data)
        for name, overlay in overlays.items():
            faults += _unknown_facts(name, overlay, grammar)
    if faults:
        raise FaultyFile(faults)
    return languages


def _unknown_facts(name: str, overlay: Overlay, grammar: dict[str, Any]) -> Iterator[Fault]:
    forms: dict[str, set[str]] = {"loop": set(LOOP)}
    if name in _NARRATED:
        agreeing = {form for gender in grammar["genders"].values() for form in gender}
        forms |= dict.fromkeys(_CARDS, agreeing | {*grammar["cases"], "essence"})
        forms |= {count: {"n", *grammar["counted"]} for count in (*_COUNTS, *_game_counts())}
    for key, text in overlay.texts.items():
        if "{" in text:
            for node, cause in _misuses(overlay.sandbox.parse(text), _facts(key), forms):
                yield Fault(overlay.file, text.line + node.lineno - 1, f"{key}: {cause}")


def _misuses(
    tree: nodes.Template, facts: set[str], forms: dict[str, set[str]]
) -> Iterator[tuple[nodes.Node, str]]:
    """`forms` has, for the facts that come in several, the ones that there are."""
    for name in _asked_for(tree):
        if name.name not in facts:
            known = f"is given {', '.join(sorted(facts)) or 'none'}"
            hint = did_you_mean(name.name, facts) or f" This key {known}."
            yield name, f"Unknown variable '{name.name}'.{hint}"
    for dot in tree.find_all(nodes.Getattr):
        fact = dot.node
        if isinstance(fact, nodes.Name) and dot.attr not in forms.get(fact.name, [dot.attr]):
            choices = sorted(forms[fact.name])
            hint = did_you_mean(dot.attr, choices) or f" It has {', '.join(choices)}."
            yield dot, f"'{fact.name}' has no form '{dot.attr}'.{hint}"
    for output in tree.find_all(nodes.Output):
        for shown in output.nodes:
            if isinstance(shown, nodes.Name) and shown.name in facts & forms.keys():
                choices = sorted(forms[shown.name])
                yield shown, f"'{shown.name}' has several forms. Pick one of {', '.join(choices)}."


def _asked_for(tree: nodes.Template) -> list[nodes.Name]:
    names = list(tree.find_all(nodes.Name))
    own = {name.name for name in names if name.ctx == "store"}
    return [name for name in names if name.name not in (own and {"loop", *own})]


def _facts(key: str) -> set[str]:
    key, name = _any_variant(key), key.partition(".")[0]
    promised = next((facts for each, facts in _PROMISED.items() if fnmatchcase(key, each)), "")
    facts = _used_by_ours(name)[key] | set(promised.split())
    if name in _NARRATED and not key.startswith("answers.care."):
        facts |= {"tiles", *_game_counts()}
    return facts


def _any_variant(key: str) -> str:
    head, _, last = key.rpartition(".")
    return head if last.isdecimal() else key


@cache
def _game_counts() -> list[str]:
    spread = bundled_catalogue().find(DEFAULT_SPREAD)
    return list(tally(CardHistory(spread, play(spread, spread.cards, budget=1))))


@cache
def _used_by_ours(name: str) -> dict[str, set[str]]:
    used: dict[str, set[str]] = defaultdict(set)
    sandbox = Sandbox()
    for files in our_files().values():
        for key, text in _texts(name, read_bundled(files[name]) if name in files else {}):
            if "{" in text:
                used[_any_variant(key)] |= {each.name for each in _asked_for(sandbox.parse(text))}
    return used


def _texts(key: str, data: Any) -> Iterator[tuple[str, str]]:
    if isinstance(data, str):
        yield key, data
    else:
        for part, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(f"{key}.{part}", inner)
