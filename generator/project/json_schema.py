"""The JSON Schema of decks and templates, for editors that complete and check YAML."""

from generator.deck.schema import DECK_FILE
from generator.source.schema import Json, Schema
from generator.template.schema import ELEMENT, TEMPLATE_FILE


def json_schema(kind: str | None = None) -> Json:
    """Of a "deck", of a "template", or of a file that may be either."""
    schemas: dict[str, Schema] = {"deck": DECK_FILE, "template": TEMPLATE_FILE}
    chosen = [kind] if kind else list(schemas)
    definitions = {name: schemas[name].json_schema() for name in chosen}
    if "template" in chosen:
        definitions["element"] = ELEMENT.json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cardpress {' or '.join(chosen)}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in chosen],
        "$defs": definitions,
    }
