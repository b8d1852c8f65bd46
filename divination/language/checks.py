"""Every fault in a folder of readings, and the lines in it that no reading will use.

The templates of a reading may use the facts that facts.py declares. A caption or label may use
those that ours use under the same key, in any language.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import nodes

from divination.errors import did_you_mean
from divination.files.faults import Fault, FaultyFile
from divination.files.yaml_loader import laid_over, read_bundled
from divination.language.facts import CARDS, COUNTS, NARRATED, facts_for
from divination.language.folder import Files, our_files, own_folder
from divination.language.former_keys import former_keys
from divination.language.overlay import Overlay, read_overlays
from divination.language.sandbox import LOOP, Sandbox
from divination.language.words import ASKED_FOLDERS, Words
from divination.messages import tr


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


def unused_lines(root: Path) -> list[Fault]:
    """A note for each line of a sound folder that had a place only in the first release."""
    notes: dict[tuple[str, str], Fault] = {}
    for lang, files in own_folder(root).languages.items():
        ours = Words(lang)
        for name, overlay in read_overlays(files, lang, ours.sandbox)[0].items():
            unused = {_any_variant(key) for key, _ in _texts(name, former_keys(name, "unused"))}
            for key, text in overlay.texts.items():
                if (key := _any_variant(key)) in unused and not ours.has(key):
                    note = tr("{key}: Readings no longer have a place for this line.", key=key)
                    notes.setdefault((overlay.file, key), Fault(overlay.file, text.line, note))
    return list(notes.values())


def _unknown_facts(name: str, overlay: Overlay, grammar: dict[str, Any]) -> Iterator[Fault]:
    forms: dict[str, set[str]] = {"loop": set(LOOP)}
    agreeing = {form for gender in grammar["genders"].values() for form in gender}
    of_card = agreeing | {*grammar["cases"], "essence"}
    if name.startswith(ASKED_FOLDERS):
        forms["card"] = of_card
    elif name in NARRATED:
        forms |= dict.fromkeys(CARDS, of_card)
        forms |= {count: {"n", *grammar["counted"]} for count in COUNTS}
    for key, text in overlay.texts.items():
        if "{" in text:
            for node, cause in _misuses(overlay.sandbox.tree(text), _facts(key), forms):
                yield Fault(overlay.file, text.line + node.lineno - 1, f"{key}: {cause}")


def _misuses(
    tree: nodes.Template, facts: set[str], forms: dict[str, set[str]]
) -> Iterator[tuple[nodes.Node, str]]:
    """`forms` has, for the facts that come in several, the ones that there are."""
    for name in _asked_for(tree):
        if name.name not in facts:
            given = tr("This key is given none.")
            if facts:
                given = tr("This key is given {facts}.", facts=", ".join(sorted(facts)))
            hint = did_you_mean(name.name, facts) or f" {given}"
            yield name, tr("Unknown variable '{name}'.", name=name.name) + hint
    for dot in tree.find_all(nodes.Getattr):
        fact = dot.node
        if isinstance(fact, nodes.Name) and dot.attr not in forms.get(fact.name, [dot.attr]):
            choices = sorted(forms[fact.name])
            hint = did_you_mean(dot.attr, choices) or " " + tr(
                "It has {forms}.", forms=", ".join(choices)
            )
            yield dot, tr("'{fact}' has no form '{form}'.", fact=fact.name, form=dot.attr) + hint
    for output in tree.find_all(nodes.Output):
        for shown in output.nodes:
            if isinstance(shown, nodes.Name) and shown.name in facts & forms.keys():
                choices = sorted(forms[shown.name])
                yield (
                    shown,
                    tr(
                        "'{fact}' has several forms. Pick one of {forms}.",
                        fact=shown.name,
                        forms=", ".join(choices),
                    ),
                )


def _asked_for(tree: nodes.Template) -> list[nodes.Name]:
    names = list(tree.find_all(nodes.Name))
    own = {name.name for name in names if name.ctx == "store"}
    return [name for name in names if name.name not in (own and {"loop", *own})]


def _facts(key: str) -> set[str]:
    key, name = _any_variant(key), key.partition(".")[0]
    return set(facts_for(key)) | (set() if name in NARRATED else _used_by_ours(name)[key])


def _any_variant(key: str) -> str:
    head, _, last = key.rpartition(".")
    return head if last.isdecimal() else key


_plain_sandbox = cache(Sandbox)


@cache
def _used_by_ours(name: str) -> dict[str, set[str]]:
    used: dict[str, set[str]] = defaultdict(set)
    sandbox = _plain_sandbox()
    for files in our_files().values():
        for key, text in _texts(name, read_bundled(files[name]) if name in files else {}):
            if "{" in text:
                used[_any_variant(key)] |= {each.name for each in _asked_for(sandbox.tree(text))}
    return used


def _texts(key: str, data: Any) -> Iterator[tuple[str, str]]:
    if isinstance(data, str):
        yield key, data
    else:
        for part, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(f"{key}.{part}", inner)
