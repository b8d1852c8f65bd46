"""A user's file of words, fitted to the shape of ours so that it can be laid over it."""

from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path
from typing import Any

from divination.cards.card import BY_CODE
from divination.errors import did_you_mean
from divination.files.faults import Fault, FaultyFile, Text, first_line, quoted
from divination.files.yaml_loader import duplicate, laid_over, read_bundled, read_document
from divination.language.folder import Files, our_files
from divination.language.former_keys import former_keys
from divination.language.meanings import MOTIF_LISTS, MOTIFS
from divination.language.sandbox import MAX_TEMPLATE, Sandbox, filled
from divination.language.words import ASKED_FOLDERS
from divination.messages import deferred, tr
from divination.rules.inheritance import kebab_case

# Where the keys are the user's to choose. Each may have whatever any of ours there has.
BY_SPREAD = ("spreads", "accounts.spreads", "accounts.images")
OPEN = (
    *BY_SPREAD,
    "grammar.ranks.*", "grammar.tiles.*", "grammar.genders", "grammar.genders.*",
    "grammar.counted", "grammar.numerals", "lore.pairs", "lore.told",
    "topics.classes", "topics.contractions", "risks.classes", "cues.classes", "subject-names",
    "matters.declension.endings", "matters.liaisons",
    "people.relations", "people.endings", "*/*.details", "*/*.details.*.names",
)  # fmt: skip
# Where the keys are ours, but each may have whatever its neighbours have.
ALIKE = (
    "subjects/*", "topics.topics", "topics.cautions", "risks.danger", "risks.grave",
    "cues.subjects", "cues.outcomes", "cues.steps", "matters.things", "signs",
)  # fmt: skip
# Texts that name an entry in another section of the grammar.
REFERENCES = {
    "grammar.counted.*.numerals": "numerals",
    "grammar.ranks.*.gender": "genders",
    "grammar.tiles.*.gender": "genders",
}
# Read by position, so that they keep their length.
POSITIONAL = ("page.months", "journal.index.columns", "labels.tiles.*.ranks")
_ANSWERS = ("yes", "almost", "not-yet", "no")
# What a whole reading may have, in any file or detail.
_READING = {
    "helps": ["x"],
    "hinders": ["x"],
    **dict.fromkeys((*_ANSWERS, "headline", "lead", "dated", "undated", "who", "where"), "x"),
    **dict.fromkeys(("for", "against", "close", "short"), "x"),
}
_WHOLE = {"out": [_READING], "failed": [_READING]}
# What any of a user's details may have, whichever of these ours in that file use.
_DETAIL = {
    **dict.fromkeys(("note", "hopeful", "doubtful", "warning", "counsel", *_ANSWERS), "x"),
    "signs": ["x"],
    "unless": ["x"],
    "avoid": ["x"],
    "failed": {
        motif: dict.fromkeys(("with", "why", "for", "against", "close"), "x")
        for motif in MOTIFS["against"]
    },
    "names": {"any": "x"},
}
_EXPECTED = {
    dict: deferred("Expected a set of keys, not {found}."),
    list: deferred("Expected a list, not {found}."),
    str: deferred("Expected text, not {found}."),
}


def read_overlays(
    files: Files, lang: str, sandbox: Sandbox
) -> tuple[dict[str, "Overlay"], list[Fault]]:
    """A language's files, and every fault that shows without a game to tell of."""
    overlays, faults = {}, []
    for name, path in files.items():
        try:
            overlays[name] = Overlay(name, path, lang, sandbox)
            faults += overlays[name].faults
        except FaultyFile as error:
            faults += error.faults
    return overlays, faults


def matches(key: str, patterns: tuple[str, ...]) -> bool:
    return any(key.count(".") == p.count(".") and fnmatchcase(key, p) for p in patterns)


class Overlay:
    """`data` is plain, with the faulty parts left out. `texts` has each text by its key."""

    def __init__(self, name: str, path: Path, lang: str, sandbox: Sandbox) -> None:
        self.file, data, self.faults = read_document(path)
        self.sandbox = sandbox
        self.texts: dict[str, Text] = {}
        ours = our_files()
        nearest_last = sorted(ours, key=lambda each: (each == lang, each == "en"))
        models = [read_bundled(ours[each][name]) for each in nearest_last if name in ours[each]]
        models = [former_keys(name, "used"), former_keys(name, "unused"), *models]
        if "details" in models[-1]:
            models.insert(0, {"details": {"any": _DETAIL}})
        self.data: dict[str, Any] = {}
        if data:
            self.data = self._fitted(data, reduce(laid_over, models), name, first_line(data)) or {}
        if name == "grammar":
            self._check_references(laid_over(models[-1], self.data))

    def _check_references(self, grammar: dict[str, Any]) -> None:
        for key, text in self.texts.items():
            for pattern, section in REFERENCES.items():
                if matches(key, (pattern,)) and text not in grammar[section]:
                    self.fault(
                        key,
                        text.line,
                        tr(
                            "There is no {name} under `{section}`.",
                            name=quoted(text),
                            section=section,
                        ),
                    )

    def fault(self, key: str, line: int, cause: str) -> None:
        self.faults.append(Fault(self.file, line, f"{key[:120]}: {cause}"))

    def _fitted(self, data: Any, model: Any, key: str, line: int) -> Any:
        if isinstance(model, list) and isinstance(data, str):
            data = [data]
        kind = next(kind for kind in (dict, list, str) if isinstance(model, kind))
        if not isinstance(data, kind):
            found = tr("nothing") if data in (None, "") else quoted(data)
            self.fault(key, line, tr(_EXPECTED[kind], found=found))
        elif matches(key, POSITIONAL) and len(data) != len(model):
            self.fault(
                key,
                line,
                tr(
                    "Expected a length of {wanted}, not {found}.",
                    wanted=len(model),
                    found=len(data),
                ),
            )
        elif isinstance(data, dict):
            return self._mapping(data, model, key)
        elif isinstance(data, list):
            return self._list(data, model, key, line)
        else:
            return self._text(data, model, key)
        return None

    def _mapping(self, data: dict[Any, Any], model: dict[str, Any], key: str) -> dict[str, Any]:
        any_one = None
        if key.startswith((*ASKED_FOLDERS, "undecided")) and matches(key, ("*", "*.details.*")):
            model = {**model, "whole": _WHOLE}
        if matches(key, OPEN + ALIKE):
            any_one = reduce(laid_over, model.values(), "")
            model = dict.fromkeys(model, any_one)
        spelt = {kebab_case(name): name for name in model}
        fitted: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for typed, value in data.items():
            name = (
                str(typed) if typed in model else spelt.get(kebab_case(typed), _new_key(typed, key))
            )
            if name in lines:
                self.fault(key, typed.line, duplicate(typed, lines[name]))
            elif name not in model and not matches(key, OPEN):
                hint = did_you_mean(name, model) or " " + tr(
                    "The keys here are {keys}.", keys=_some(list(model))
                )
                self.fault(key, typed.line, tr("Unknown key {key}.", key=quoted(typed)) + hint)
            elif "." in name or (key == "lore.pairs" and not _is_cards(name, 2)):
                self.fault(
                    key, typed.line, tr("{key} will not do as a key here.", key=quoted(typed))
                )
            else:
                like = model.get(name, any_one)
                # A heading with nothing under it changes nothing.
                if value != "" or isinstance(like, str):
                    fitted[name] = self._fitted(value, like, f"{key}.{name}", typed.line)
            lines[name] = typed.line
        return {name: value for name, value in fitted.items() if value is not None}

    def _list(self, data: list[Any], model: list[Any], key: str, line: int) -> list[Any] | None:
        if not data and not key.startswith(
            ("topics.", "risks.", "cues.", "spreads.", "matters.declension.")
        ):
            self.fault(key, line, tr("This list needs at least one entry."))
            return None
        like = reduce(laid_over, model, "")
        items = (
            self._fitted(item, like, f"{key}.{n}", first_line(item) or line)
            for n, item in enumerate(data)
        )
        return [item for item in items if item is not None]

    def _text(self, data: Any, model: str, key: str) -> str | None:
        text, line = data.strip("\n"), data.line
        causes = [(0, cause)] if (cause := _unfit(key, text, model)) else []
        if not causes and "{" in text:
            causes = list(self.sandbox.objections(text))
        if not causes and key == "grammar.plural" and (cause := _plural_cause(text, self.sandbox)):
            causes = [(0, cause)]
        for below, cause in causes:
            self.fault(key, line + below, cause)
        if causes:
            return None
        self.texts[key] = Text(text, line)
        return str(text)


def _unfit(key: str, text: str, model: str) -> str | None:
    """Texts that the program reads, or that a reading cannot do without."""
    if len(text) > MAX_TEMPLATE:
        return tr("This is longer than the limit of {limit:,} characters.", limit=MAX_TEMPLATE)
    if not text.strip() and model.strip() and not key.startswith("grammar."):
        return tr("There is no text here.")
    if matches(key, ("lore.wish", "lore.disappointment")) and not _is_cards(text, 1):
        return tr("Expected a card such as 9H, not {found}.", found=quoted(text))
    if matches(key, ("cards/*.*.tone",)) and text not in ("good", "mixed", "ill"):
        return tr("Expected good, mixed or ill, not {found}.", found=quoted(text))
    for side, motifs in MOTIFS.items():
        listed = fnmatchcase(key, f"*.whole.*.{MOTIF_LISTS[side]}.*")
        if (listed or matches(key, (f"subjects/*.*.{side}.motif",))) and text not in motifs:
            return tr(
                "Expected one of {choices}, not {found}.",
                choices=", ".join(motifs),
                found=quoted(text),
            )
    return None


def _new_key(typed: str, parent: str) -> str:
    if parent == "lore.pairs":
        return " ".join(typed.upper().split())
    return kebab_case(typed) if parent in BY_SPREAD else str(typed)


def _is_cards(text: str, count: int) -> bool:
    codes = text.split(" ")
    return len(codes) == count and all(code in BY_CODE for code in codes)


def _plural_cause(rule: str, sandbox: Sandbox) -> str | None:
    if "|" in rule:
        return tr("The filters rest on this rule, so it can use none of them.")
    try:
        template = sandbox.from_string(rule)
        if all(filled(template, {"n": n}).strip() in list("0123456789") for n in range(1_001)):
            return None
    except Exception as error:
        return tr("The template failed: {error}.", error=error)
    return tr("For any number n, this must give the place of a form: 0, 1, 2 and so on.")


def _some(names: list[str]) -> str:
    return ", ".join(names[:15]) + ", ..." * (len(names) > 15)
