"""The two forms that the models refuse and eatif reads all the same."""

from typing import Any

from eatif.base.findings import Keys
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif_generated.rule_tables import AUDIO_ALIASES, AUDIO_TYPES


class BareReference(list[Any]):
    """The one subagent reference of v1.0 and v1.1, which the file holds without a list around it."""


def in_usual_form(owner: str, data: dict[str, Any], keys: Keys, faults: list[Fault]) -> dict[str, Any]:
    """An object of the class `owner`, with a bare reference put in a list and an audio type under its own name."""
    if owner == "ObservationResult" and isinstance(reference := data.get("subagent_trajectory_ref"), dict):
        return data | {"subagent_trajectory_ref": BareReference([reference])}
    if owner == "MediaSource" and isinstance(written := data.get("media_type"), str):
        usual = usual_media_type(written)
        if usual != written:
            message = f"expected {shown(usual)}, got {shown(written)}"
            faults.append(Fault(codes.MEDIA_TYPE_ALIAS, (*keys, "media_type"), message))
            return data | {"media_type": usual}
    return data


def usual_media_type(written: str) -> str:
    """An audio type under its own name, and any other as it is."""
    spelling = written.strip().lower()
    usual = dict(AUDIO_ALIASES).get(spelling, spelling)
    return usual if usual in AUDIO_TYPES else written
