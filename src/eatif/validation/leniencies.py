"""The two forms that the models refuse and eatif reads all the same."""

from typing import Any

from eatif.base.findings import Keys
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif_generated.rule_tables import AUDIO_TYPES

_AUDIO_ALIASES = {
    "audio/mp3": "audio/mpeg",
    "audio/mpga": "audio/mpeg",
    "audio/x-mpeg": "audio/mpeg",
    "audio/x-wav": "audio/wav",
    "audio/wave": "audio/wav",
    "audio/vnd.wave": "audio/wav",
    "audio/m4a": "audio/mp4",
    "audio/x-m4a": "audio/mp4",
    "audio/x-aac": "audio/aac",
    "audio/x-flac": "audio/flac",
    "audio/x-aiff": "audio/aiff",
}


class BareReference(list[Any]):
    """The one subagent reference of v1.0 and v1.1, which the file holds without a list around it."""


def in_usual_form(owner: str, data: dict[str, Any], keys: Keys, faults: list[Fault]) -> dict[str, Any]:
    """An object of the class `owner`, with a bare reference put in a list and an audio type under its own name."""
    if owner == "ObservationResult" and isinstance(reference := data.get("subagent_trajectory_ref"), dict):
        return data | {"subagent_trajectory_ref": BareReference([reference])}
    if owner == "MediaSource" and isinstance(written := data.get("media_type"), str):
        spelling = written.strip().lower()
        usual = _AUDIO_ALIASES.get(spelling, spelling)
        if usual != written and usual in AUDIO_TYPES:
            message = f"expected {shown(usual)}, got {shown(written)}"
            faults.append(Fault(codes.MEDIA_TYPE_ALIAS, (*keys, "media_type"), message))
            return data | {"media_type": usual}
    return data
