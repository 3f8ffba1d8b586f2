"""The errors that the models let through: the schema's conditional rules, and those that no schema can state.

tools/generate/twins.py holds the schema text that these functions stand for. Change the two together.

The generated Pydantic models hold a copy of each function that gives a `Breach`. So these use only the standard
library, and expect no field that an older version of ATIF lacks.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from eatif.model.versions import EMBEDDING, REFERENCE_LISTS, Version
from eatif.validation.codes import CODES
from eatif.validation.faults import Fault, shown
from eatif.validation.leniencies import BareReference
from eatif.validation.parts import Parts
from eatif.validation.timestamps import parsed, portable
from eatif_generated.rule_tables import AGENT_ONLY_FIELDS, ZERO_CALL_FIELDS

_CODES = {code.name: code for code in CODES}
_agent_only_values = attrgetter(*AGENT_ONLY_FIELDS)
_ALL_ABSENT = (None,) * len(AGENT_ONLY_FIELDS)


class Breach(NamedTuple):
    """A broken rule, at the place to which `keys` lead from `node`."""

    code: str
    node: Any
    keys: tuple[str | int, ...]
    message: str
    expected: tuple[str, ...] = ()


def errors(parts: Parts) -> Iterator[Fault]:
    breaches = chain(
        session_ids(parts.trajectory, parts.references, parts.version),
        step_order(parts.steps),
        _timestamps(parts.steps),
        fields_by_source(parts.steps),
        call_links(parts.observed),
        content_parts(parts.content),
        reference_lists(parts.referring, parts.version),
        reference_targets(parts.trajectory, parts.references, parts.version),
        embedded_ids(parts.trajectory),
    )
    for code, node, keys, message, expected in breaches:
        yield Fault(_CODES[code], parts.place(node) + keys, message, expected)


def _timestamps(steps: Iterable[Any]) -> Iterator[Breach]:
    for step in steps:
        text = step.timestamp
        if type(text) is not str or (parsed(text) and ("T" in text or len(text) <= len("2026-01-02"))):
            continue
        message = f'expected a form that all readers take, such as "2026-03-02T14:05:09Z", got {shown(text)}'
        yield next(invalid_timestamp(step), Breach("timestamp-form", step, ("timestamp",), message))


def invalid_timestamp(step: Any) -> Iterator[Breach]:
    if step.timestamp is not None and not portable(step.timestamp):
        message = f'expected ISO 8601, such as "2026-03-02T14:05:09Z", got {shown(step.timestamp)}'
        yield Breach("invalid-timestamp", step, ("timestamp",), message)


def session_ids(trajectory: Any, references: Iterable[Any], version: Version) -> Iterator[Breach]:
    for node in (trajectory, *references) if version < EMBEDDING else ():
        if node.session_id is None:
            yield Breach("missing-field", node, (), f'expected the field "session_id", which {version} requires')


def step_order(steps: Iterable[Any]) -> Iterator[Breach]:
    previous = 0
    for position, step in enumerate(steps, 1):
        number = step.step_id
        # One gap is one fault, not one for each step after it.
        if number != position and type(number) is int and number != previous + 1:
            yield Breach("step-order", step, ("step_id",), f"expected {position}, got {shown(number)}")
        previous = number if type(number) is int else previous + 1


def fields_by_source(steps: Iterable[Any]) -> Iterator[Breach]:
    for step in steps:
        if step.source == "agent":
            if getattr(step, "llm_call_count", None) != 0:
                continue
            code, names, where = "zero-call-step", list(ZERO_CALL_FIELDS), "a step with llm_call_count 0"
        elif step.source and _agent_only_values(step) != _ALL_ABSENT:
            code, names, where = "agent-only-field", list(AGENT_ONLY_FIELDS), f"a {step.source} step"
        else:
            continue
        for name in names:
            if (value := getattr(step, name)) is not None:
                yield Breach(code, step, (name,), f'expected no "{name}" on {where}, got {shown(value)}')


def call_links(observed_steps: Iterable[Any]) -> Iterator[Breach]:
    for step in observed_steps:
        calls = step.tool_calls
        known = {call.tool_call_id for call in calls} if calls else set()
        for result in step.observation.results or ():
            named = result.source_call_id
            if named is None or named in known:
                continue
            if all(isinstance(value, str) for value in (named, *known)) and isinstance(calls, list | None):
                choices = ", ".join(
                    [shown(call.tool_call_id) for call in (calls or [])[:3]] + ["..."] * (len(known) > 3)
                )
                message = (
                    f"expected the id of a tool call of this step ({choices or 'it has none'}), got {shown(named)}"
                )
                yield Breach("unknown-call", result, ("source_call_id",), message)


def content_parts(content: Iterable[Any]) -> Iterator[Breach]:
    for part in content:
        if not part.type:
            continue
        is_text = part.type == "text"
        code, needed, barred = ("text-part", "text", "source") if is_text else ("media-part", "source", "text")
        if getattr(part, needed) is None:
            yield _missing(code, part, (), needed)
        if (value := getattr(part, barred)) is not None:
            message = f'expected no "{barred}" in a part of type "{part.type}", got {shown(value)}'
            yield Breach(code, part, (barred,), message)
        if is_text or not part.source:
            continue
        media_type = part.source.media_type
        if media_type and not media_type.startswith(part.type):
            message = f'expected an {part.type} type in a part of type "{part.type}", got {shown(media_type)}'
            yield Breach(code, part, ("source", "media_type"), message)
        elif part.type == "image" and getattr(part.source, "duration_sec", None) is not None:
            yield Breach(code, part, ("source", "duration_sec"), 'expected no "duration_sec" for an image')


def reference_lists(results: Iterable[Any], version: Version) -> Iterator[Breach]:
    for result in results if version >= REFERENCE_LISTS else ():
        if isinstance(result.subagent_trajectory_ref, BareReference):
            message = "expected an array, got an object"
            yield Breach("wrong-type", result, ("subagent_trajectory_ref",), message, ("array",))


def reference_targets(trajectory: Any, references: Sequence[Any], version: Version) -> Iterator[Breach]:
    if version < EMBEDDING or not references:
        return
    children = trajectory.subagent_trajectories
    embedded = {child.trajectory_id for child in children or ()}
    are_known = isinstance(children, list | None) and all(isinstance(identity, str) for identity in embedded)
    for reference in references:
        named = reference.trajectory_id
        if reference.trajectory_path is not None or (named is not None and named in embedded):
            continue
        if named is None:
            message = 'expected "trajectory_id" or "trajectory_path", got neither'
            yield Breach("unresolvable-reference", reference, (), message)
        elif are_known and isinstance(named, str):
            message = f"expected the trajectory_id of an entry in subagent_trajectories, got {shown(named)}"
            yield Breach("dangling-reference", reference, ("trajectory_id",), message)


def embedded_ids(trajectory: Any) -> Iterator[Breach]:
    seen = set()
    for index, child in enumerate(getattr(trajectory, "subagent_trajectories", None) or ()):
        identity, keys = child.trajectory_id, ("subagent_trajectories", index)
        if identity is None:
            yield _missing("embedded-trajectory-id", trajectory, keys, "trajectory_id")
        elif identity in seen:
            message = f"expected an id that no sibling has, got {shown(identity)} again"
            yield Breach("repeated-trajectory-id", trajectory, (*keys, "trajectory_id"), message)
        elif isinstance(identity, str):
            seen.add(identity)


def _missing(code: str, node: Any, keys: tuple[str | int, ...], name: str) -> Breach:
    return Breach(code, node, keys, f"expected the field {shown(name)}, which is missing", (name,))
