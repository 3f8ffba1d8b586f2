"""The errors that the models let through: the schema's conditional rules, and those that no schema can state.

tools/generate/twins.py holds the schema text that these functions stand for. Change the two together.
"""

from collections.abc import Iterator
from operator import attrgetter

from eatif.model.versions import EMBEDDING, REFERENCE_LISTS
from eatif.model.walk import results_in
from eatif.validation import codes, timestamps
from eatif.validation.faults import Fault, missing_field, shown, wrong_type
from eatif.validation.leniencies import BareReference
from eatif.validation.parts import Parts
from eatif_generated.atif import ContentPart
from eatif_generated.rule_tables import AGENT_ONLY_FIELDS, ZERO_CALL_FIELDS

_agent_only_values = attrgetter(*AGENT_ONLY_FIELDS)
_ALL_ABSENT = (None,) * len(AGENT_ONLY_FIELDS)


def errors(parts: Parts) -> Iterator[Fault]:
    if parts.version < EMBEDDING:
        for node in (parts.trajectory, *parts.references):
            if node.session_id is None:
                message = f'expected the field "session_id", which {parts.version} requires'
                yield parts.fault(codes.MISSING_FIELD, node, message=message)
    yield from _step_order(parts)
    yield from _timestamps(parts)
    yield from _fields_by_source(parts)
    yield from _call_links(parts)
    for part in parts.content:
        yield from _content_part(parts, part)
    if parts.referring:
        yield from _references(parts)
    if parts.children:
        yield from _embedded_ids(parts)


def _step_order(parts: Parts) -> Iterator[Fault]:
    previous = 0
    for position, step in enumerate(parts.steps, 1):
        number = step.step_id
        # One gap is one fault, not one for each step after it.
        if number != position and type(number) is int and number != previous + 1:
            yield parts.fault(codes.STEP_ORDER, step, "step_id", message=f"expected {position}, got {shown(number)}")
        previous = number if type(number) is int else previous + 1


def _timestamps(parts: Parts) -> Iterator[Fault]:
    for step in parts.steps:
        text = step.timestamp
        if type(text) is not str:
            continue
        if timestamps.parsed(text):
            if text[10:11] == "T" or "T" in text or len(text) <= len("2026-01-02"):
                continue
        elif not timestamps.portable(text):
            message = f'expected ISO 8601, such as "2026-03-02T14:05:09Z", got {shown(text)}'
            yield parts.fault(codes.INVALID_TIMESTAMP, step, "timestamp", message=message)
            continue
        message = f'expected a form that all readers take, such as "2026-03-02T14:05:09Z", got {shown(text)}'
        yield parts.fault(codes.TIMESTAMP_FORM, step, "timestamp", message=message)


def _fields_by_source(parts: Parts) -> Iterator[Fault]:
    for step in parts.steps:
        if step.source == "agent":
            if step.llm_call_count != 0:
                continue
            code, names, where = codes.ZERO_CALL_STEP, list(ZERO_CALL_FIELDS), "a step with llm_call_count 0"
        elif step.source and _agent_only_values(step) != _ALL_ABSENT:
            code, names, where = codes.AGENT_ONLY_FIELD, list(AGENT_ONLY_FIELDS), f"a {step.source} step"
        else:
            continue
        for name in names:
            if (value := getattr(step, name)) is not None:
                yield parts.fault(code, step, name, message=f'expected no "{name}" on {where}, got {shown(value)}')


def _call_links(parts: Parts) -> Iterator[Fault]:
    for step in parts.observed:
        calls = step.tool_calls
        known = {call.tool_call_id for call in calls} if calls else set()
        for result in results_in(step):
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
                yield parts.fault(codes.UNKNOWN_CALL, result, "source_call_id", message=message)


def _content_part(parts: Parts, part: ContentPart) -> Iterator[Fault]:
    if not part.type:
        return
    code, needed, barred = (
        (codes.TEXT_PART, "text", "source") if part.type == "text" else (codes.MEDIA_PART, "source", "text")
    )
    if getattr(part, needed) is None:
        yield missing_field(parts.place(part), needed, code)
    if (value := getattr(part, barred)) is not None:
        message = f'expected no "{barred}" in a part of type "{part.type}", got {shown(value)}'
        yield parts.fault(code, part, barred, message=message)
    if part.type == "text" or not part.source:
        return
    media_type = part.source.media_type
    if media_type and not media_type.startswith(part.type):
        message = f'expected an {part.type} type in a part of type "{part.type}", got {shown(media_type)}'
        yield parts.fault(code, part, "source", "media_type", message=message)
    elif part.type == "image" and part.source.duration_sec is not None:
        yield parts.fault(code, part, "source", "duration_sec", message='expected no "duration_sec" for an image')


def _references(parts: Parts) -> Iterator[Fault]:
    for result in parts.referring:
        if isinstance(result.subagent_trajectory_ref, BareReference) and parts.version >= REFERENCE_LISTS:
            yield wrong_type((*parts.place(result), "subagent_trajectory_ref"), ["array"], {})
    if parts.version < EMBEDDING:
        return
    embedded = {child.trajectory.trajectory_id for child in parts.children}
    are_known = isinstance(parts.trajectory.subagent_trajectories, list | None) and all(
        isinstance(identity, str) for identity in embedded
    )
    for reference in parts.references:
        named = reference.trajectory_id
        if reference.trajectory_path is not None or (named is not None and named in embedded):
            continue
        if named is None:
            message = 'expected "trajectory_id" or "trajectory_path", got neither'
            yield parts.fault(codes.UNRESOLVABLE_REFERENCE, reference, message=message)
        elif are_known and isinstance(named, str):
            message = f"expected the trajectory_id of an entry in subagent_trajectories, got {shown(named)}"
            yield parts.fault(codes.DANGLING_REFERENCE, reference, "trajectory_id", message=message)


def _embedded_ids(parts: Parts) -> Iterator[Fault]:
    seen = set()
    for child in parts.children:
        identity = child.trajectory.trajectory_id
        if identity is None:
            yield missing_field(child.keys, "trajectory_id", codes.EMBEDDED_TRAJECTORY_ID)
        elif identity in seen:
            message = f"expected an id that no sibling has, got {shown(identity)} again"
            yield Fault(codes.REPEATED_TRAJECTORY_ID, (*child.keys, "trajectory_id"), message)
        elif isinstance(identity, str):
            seen.add(identity)
