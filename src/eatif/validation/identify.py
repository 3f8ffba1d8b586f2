"""Whether parsed JSON is meant as ATIF, and what it is otherwise. Every command asks here."""

import re
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from eatif.base.findings import Keys, json_pointer
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif_generated.rule_tables import VERSIONS

SAMPLE_LINES = 5
"""How many lines decide whether a file holds trajectories."""

WRAPPER_DEPTH = 3
_WRAPPER_WIDTH = 1000


def is_trajectory(data: Any) -> bool:
    """Whether the data is meant as ATIF, however broken."""
    if not isinstance(data, dict) or is_ale(data):
        return False
    if _declared(data).upper().startswith("ATIF"):
        return True
    steps = data.get("steps")
    first = steps[0] if isinstance(steps, list) and steps else None
    if isinstance(first, Struct) or (isinstance(first, dict) and {"source", "message"} <= first.keys()):
        return True
    # A CI pipeline also has an agent and steps.
    has_a_sign = "session_id" in data or "schema_version" in data or (isinstance(first, dict) and "step_id" in first)
    return {"agent", "steps"} <= data.keys() and (has_a_sign or {"name", "version"} <= _keys(data["agent"]))


def holds_trajectories(data: Any) -> bool:
    """Whether it is a wrapper around some, or a draft of the next ATIF."""
    return _version(data).startswith("ATIF-v2") or next(_wrapped(data, ()), None) is not None


def is_ale(data: Any) -> bool:
    """ALE's own reader needs no schema_version."""
    version = _declared(data)
    return version.startswith("ALE-") if version else {"episode_id", "task_path"} <= _keys(data)


def _keys(data: Any) -> AbstractSet[str]:
    return data.keys() if isinstance(data, dict) else set()


def _version(data: Any) -> str:
    return _declared(data) or _declared(data.get("meta") if isinstance(data, dict) else None)


def _declared(data: Any) -> str:
    version = data.get("schema_version") if isinstance(data, dict) else None
    return version if isinstance(version, str) else ""


def other_format(data: Any) -> Fault | None:
    """One fault that names the document, or None if it can be checked as ATIF v1."""
    if (version := _version(data)).startswith("ATIF-v2"):
        message = (
            f"expected {VERSIONS[0]} to {VERSIONS[-1]}, got {shown(version)}, a draft of another, line-delimited format"
        )
        return Fault(codes.UNKNOWN_VERSION, ("schema_version",) if _declared(data) else (), message)
    return None if is_trajectory(data) else not_a_trajectory(_description(data))


def other_lines(first_lines: Sequence[bytes]) -> Fault | None:
    """One fault that names a file of JSON Lines, or None if its lines are to be taken one by one."""
    from eatif.validation.syntax import parse_with_faults

    records = []
    for line in first_lines:
        data, _ = parse_with_faults(line)
        if data is not UNSET:
            if is_trajectory(data) and "steps" in data:
                return None
            records.append(data)
        elif has_signs_of_trajectory(line):
            return None
    fault = other_format(records[0]) if records else not_a_trajectory("lines of text")
    if fault is None and any("step_id" in _keys(record) for record in records):
        fault = not_a_trajectory("a header line and then a step a line; `eatif repair` joins them")
    return fault and replace(fault, line=1)


def has_signs_of_trajectory(text: bytes) -> bool:
    """For text that is not JSON: whether it is a damaged trajectory rather than some other file."""
    return bool(re.search(rb'"schema_version"\s*:\s*"(ATIF|ALE)-|"step_id"\s*:', text))


def declares_version(start: bytes) -> bool:
    """Whether a text opens as most trajectories do."""
    return bool(re.match(rb'\s*\{\s*"schema_version"\s*:\s*"(ATIF|ALE)-', start))


def convertible(label: str) -> Fault:
    return replace(not_a_trajectory(f"{label}; `eatif convert` turns it into one"), line=1)


def not_a_trajectory(description: str) -> Fault:
    return Fault(codes.NOT_A_TRAJECTORY, (), f"expected an ATIF trajectory, got {description}")


def _description(data: Any) -> str:
    if is_ale(data):
        return "an ALE trajectory; `eatif convert` turns it into one"
    if places := list(_wrapped(data, ())):
        where = ", ".join([json_pointer(*keys) for keys in places[:3]] + ["..."] * (len(places) > 3))
        what = "one" if len(places) == 1 else "several"
        return f"a wrapper ({shown(data)}) around {what}, at {where}; `eatif repair` unwraps it"
    if isinstance(data, dict):
        return 'an object that lacks "schema_version", "agent" or "steps"'
    return shown(data)


def is_whole(data: Any) -> bool:
    """A trajectory with a list of steps, unlike a header line or the `properties` of a schema."""
    return is_trajectory(data) and isinstance(data.get("steps"), list)


def _wrapped(data: Any, keys: Keys) -> Iterator[Keys]:
    if is_whole(data):
        yield keys
    elif isinstance(data, dict | list) and len(keys) < WRAPPER_DEPTH:
        children = data.items() if isinstance(data, dict) else enumerate(data[:_WRAPPER_WIDTH])
        for key, child in children:
            yield from _wrapped(child, (*keys, key))
