"""What a document is, when it is no ATIF v1 trajectory."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from eatif.base.findings import Keys, json_pointer
from eatif.validation import codes
from eatif.validation.faults import Fault, shown

_WRAPPER_DEPTH = 3
_WRAPPER_WIDTH = 1000


def is_trajectory(data: Any) -> bool:
    """Whether the data is meant as ATIF, however broken."""
    if not isinstance(data, dict) or is_ale(data):
        return False
    if _declared(data).upper().startswith("ATIF"):
        return True
    steps = data.get("steps")
    first = steps[0] if isinstance(steps, list) and steps else None
    has_a_step = isinstance(first, Struct) or (isinstance(first, dict) and {"source", "message"} <= first.keys())
    return has_a_step or ("steps" in data and "agent" in data and ("session_id" in data or "schema_version" in data))


def is_ale(data: Any) -> bool:
    """ALE's own reader needs no schema_version."""
    version = _declared(data)
    return (
        version.startswith("ALE-") if version else isinstance(data, dict) and {"episode_id", "task_path"} <= data.keys()
    )


def _declared(data: Any) -> str:
    version = data.get("schema_version") if isinstance(data, dict) else None
    return version if isinstance(version, str) else ""


def other_format(data: Any, path: str | None) -> Fault | None:
    """One fault that names the document, or None if it can be checked as ATIF v1."""
    version = _declared(data) or _declared(data.get("meta") if isinstance(data, dict) else None)
    if version.startswith("ATIF-v2"):
        message = f"expected ATIF-v1.0 to ATIF-v1.8, got {shown(version)}, a draft of another, line-delimited format"
        return Fault(codes.UNKNOWN_VERSION, ("schema_version",) if _declared(data) else (), message)
    return None if is_trajectory(data) else not_a_trajectory(_description(data, path))


def not_a_trajectory(description: str) -> Fault:
    return Fault(codes.NOT_A_TRAJECTORY, (), f"expected an ATIF trajectory, got {description}")


def _description(data: Any, path: str | None) -> str:
    if is_ale(data):
        return "an ALE trajectory; `eatif convert` turns it into one"
    if places := list(_wrapped(data, ())):
        where = ", ".join([json_pointer(*keys) for keys in places[:3]] + ["..."] * (len(places) > 3))
        what = "one" if len(places) == 1 else "several"
        return f"a wrapper ({shown(data)}) around {what}, at {where}; give each a file or a line of its own"
    if path is not None:
        from eatif.readers.detect import harness_of

        if harness := harness_of(path):
            return f"a log of {harness.label}; `eatif convert` turns it into one"
    if isinstance(data, dict):
        return 'an object that lacks "schema_version", "agent" or "steps"'
    return shown(data)


def _wrapped(data: Any, keys: Keys) -> Iterator[Keys]:
    if is_trajectory(data):
        yield keys
    elif isinstance(data, dict | list) and len(keys) < _WRAPPER_DEPTH:
        children = data.items() if isinstance(data, dict) else enumerate(data[:_WRAPPER_WIDTH])
        for key, child in children:
            yield from _wrapped(child, (*keys, key))


def is_named_atif(path: str | None) -> bool:
    """Such a file is never passed over, whatever it holds."""
    return bool(re.search(r"\.e?atif\.json(\.gz|\.zst)?$", path or ""))


def seems_a_trajectory(text: bytes, path: str | None) -> bool:
    """For text that is not JSON: whether it is a damaged trajectory rather than some other file."""
    is_named_so = re.search(r"(atif|trajectory)[^/\\]*$", path or "", re.IGNORECASE)
    return bool(is_named_so or re.search(rb'"schema_version"\s*:\s*"(ATIF|ALE)-|"step_id"\s*:', text))
