"""Whatever a caller gives for a run's summary or events, as JSON data without credentials."""

import json
import re
from typing import Any

from eatif.model.media import Media
from eatif.redaction.redactor import Redactor

_SECRET_SETTING = re.compile("(api.?key|secret|secret.?(access.?)?key|password|token)$", re.IGNORECASE)


def as_data(value: Any, redactor: Redactor) -> Any:
    """What JSON cannot hold, such as a path or NaN, becomes text."""
    text = json.dumps(value, ensure_ascii=False, default=_attributes_or_text).encode(errors="replace")
    data = json.loads(text, parse_constant=str, object_hook=_masked if redactor.credentials else None)
    return redactor.value(data, Media())


def _attributes_or_text(value: object) -> object:
    """Not the repr of a settings object, in which a key would be harder to find."""
    is_settings = hasattr(value, "__dataclass_fields__") or hasattr(value, "model_dump")
    return vars(value) if is_settings and hasattr(value, "__dict__") else str(value)


def _masked(settings: dict[str, Any]) -> dict[str, Any]:
    """In a log, a value must also look like a secret. In settings the name is enough."""
    return {
        name: "[REDACTED:assigned_secret]"
        if value and isinstance(value, str) and _SECRET_SETTING.search(name)
        else value
        for name, value in settings.items()
    }
