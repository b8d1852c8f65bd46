"""The JSON Schema of a spreads file, for editors. `divination check --schema` prints it."""

from typing import Any

from divination.rules.inheritance import DROP
from divination.rules.schema import FORMAT_VERSION, Declaration

Json = dict[str, Any]
_KEYWORDS = (
    "description", "default", "$ref", "type", "enum", "anyOf", "oneOf", "minimum", "maximum",
    "minLength", "maxLength", "items", "minItems", "maxItems", "properties", "required",
    "additionalProperties", "minProperties", "maxProperties", "$defs",
)  # fmt: skip


def json_schema() -> Json:
    """The models describe a resolved spread; a file may leave keys to `extends`, or drop them."""
    spread = _settled(Declaration.model_json_schema())
    models = spread.pop("$defs") | {"Spread": spread}
    for name, model in models.items():
        if name not in ("Relation", "TileRow"):  # these are replaced whole, never merged
            model.pop("required", None)
        for key, field in model["properties"].items():
            notes = {note: field.pop(note) for note in ("description", "default") if note in field}
            forms = [field] if key == "layers" else _forms(field)
            model["properties"][key] = notes | {"anyOf": [*forms, {"const": DROP}]}
    spread["description"] = "One game of patience."
    spread["properties"]["extends"] = {"type": "string", "description": "The id to inherit from."}
    spread["anyOf"] = [{"required": ["extends"]}, {"required": ["piles", "moves", "win"]}]
    moves = spread["properties"]["moves"]["anyOf"]
    moves.append({"type": "array", "items": moves[0]["additionalProperties"]})
    models["PileGroup"]["type"] = ["object", "null"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Spreads for divination",
        "type": "object",
        "properties": {
            "$schema": {"type": "string"},
            "version": {"const": FORMAT_VERSION},
            "spreads": {"type": "object", "additionalProperties": {"$ref": "#/$defs/Spread"}},
        },
        "required": ["spreads"],
        "additionalProperties": False,
        "$defs": dict(sorted(models.items())),
    }


def _settled(node: Json) -> Json:
    """Pydantic's schema cut down to what its versions agree on, with keywords in one order."""
    if len(wrapped := node.get("allOf", ())) == 1:
        node = wrapped[0] | node
    if "const" in node:
        node = node | {"enum": [node["const"]]}
    if node.get("type") == "array":  # behind a validator, a length is given as if for a text
        node = {key.replace("Length", "Items"): value for key, value in node.items()}
    settled = {key: node[key] for key in _KEYWORDS if key in node}
    for key, value in settled.items():
        if key in ("properties", "$defs"):
            settled[key] = {name: _settled(each) for name, each in value.items()}
        elif key in ("anyOf", "oneOf"):
            settled[key] = list(map(_settled, value))
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            settled[key] = _settled(value)
    return settled


def _forms(field: Json) -> list[Json]:
    """Every way of writing a value, as an ordinary YAML parser reads it."""
    if choices := field.get("anyOf") or field.get("oneOf"):
        return [form for choice in choices for form in _forms(choice)]
    if "enum" in field:
        return [{"enum": field["enum"] + [int(word) for word in field["enum"] if word.isdigit()]}]
    if field == {"type": "string"}:  # a rank or a name may look like a number
        return [{"type": ["string", "integer"]}]
    if "items" in field:
        one = _forms(field["items"])
        return [*one, field | {"items": {"anyOf": one}}]
    if each := field.get("additionalProperties"):
        return [field | {"additionalProperties": {"anyOf": [*_forms(each), {"const": DROP}]}}]
    return [field]
