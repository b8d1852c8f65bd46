"""The YAML parser's complaints, in our own sentences. libyaml and PyYAML word them differently."""

import re

import yaml

from divination.messages import deferred, tr

MAX_DEPTH = 20

# A pattern for what the parser found and where it was, then the cause. The first that fits is told.
_CAUSES = (
    ("tab character", deferred("YAML is indented with spaces, and this line has a tab.")),
    ("mapping values", deferred("A colon is out of place. Check the indent of this line.")),
    (
        "escape|hexdecimal",
        deferred("A backslash here starts no valid escape. Double it, or use single quotes."),
    ),
    ("quoted scalar", deferred("The quote that opens on line {start} is never closed.")),
    ("flow sequence", deferred("The [ on line {start} lacks its ], or a comma between entries.")),
    ("flow mapping", deferred("The {{ on line {start} lacks its }}, or a comma between keys.")),
    ("simple key", deferred("The key on line {start} needs a colon and a space after it.")),
    (
        "block mapping|block collection|sequence entries|document start",
        deferred("This does not line up with what comes before it. Check the indents and quotes."),
    ),
    (
        "cannot start any token|anchor|alias|tag|directive|block scalar",
        deferred("A value starts with a sign that YAML reserves. Put quotes round it."),
    ),
    ("node content", deferred("A value is missing here, or a bracket is not closed.")),
)


def too_deep() -> str:
    return tr("This is nested deeper than the limit of {limit}.", limit=MAX_DEPTH)


def quoting_advice() -> str:
    return tr("Put quotes round text that starts with {brace} or has ': ' in it.", brace="{")


def explained(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line of a syntax error, and its cause."""
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    start = error.context_mark.line + 1 if error.context_mark else line
    complaint, text = f"{error.problem} {error.context}", lines[line - 1]
    if "nesting depth" in complaint:  # the scanner reads ahead, and may get there first
        return line, too_deep()
    if re.match("[ -]*\t", text):
        return line, tr("YAML is indented with spaces, and this line has a tab.")
    if text.startswith("```"):
        return line, tr("This is a Markdown fence, and no part of the YAML. Drop it.")
    cause = next((cause for found, cause in _CAUSES if re.search(found, complaint)), None)
    told = [
        tr("This is not valid YAML."),
        tr(cause, start=start) if cause else tr("Check the indents, brackets and quotes."),
    ]
    if "mapping values" in complaint or "{{" in text or "{%" in text:
        told.append(quoting_advice())
    return line, " ".join(told)
