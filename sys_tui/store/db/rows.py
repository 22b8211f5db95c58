"""Objects as the JSON in a column."""

import json
from dataclasses import fields
from typing import Any


def to_json(record: Any) -> str:
    """Of a dataclass that holds no other. `asdict` would copy it all first, while moves wait."""
    return json.dumps({field.name: getattr(record, field.name) for field in fields(record)})
