"""What is legal or common in a trajectory, but suspect."""

from collections import Counter
from collections.abc import Iterator

from eatif.model.versions import EMBEDDING, SYSTEM_OBSERVATIONS
from eatif.validation import codes, timestamps
from eatif.validation.additions import additions_after
from eatif.validation.faults import Fault, missing_field, shown
from eatif.validation.parts import Parts


def warnings(parts: Parts) -> Iterator[Fault]:
    root = parts.trajectory
    if root.session_id is None and not parts.keys and root.schema_version and parts.version >= EMBEDDING:
        yield missing_field((), "session_id", codes.NO_SESSION_ID)
    if root.agent and root.agent.tool_definitions:
        for index, definition in enumerate(root.agent.tool_definitions):
            if isinstance(definition, dict) and not ("type" in definition and "function" in definition):
                message = 'expected "type" and "function", as OpenAI defines a tool'
                yield parts.fault(codes.TOOL_DEFINITION, root.agent, "tool_definitions", index, message=message)
    for added in additions_after(parts.version, parts):
        message = f"{added.description} came with {added.since}, but the trajectory declares {parts.version}"
        yield parts.fault(codes.NEWER_FIELD, added.node, added.field, message=message)
    yield from _misplaced_in_steps(parts)
    if len({call.tool_call_id for call in parts.calls}) < len(parts.calls):
        yield from _repeated_call_ids(parts)
    for part in parts.content:
        if part.source and isinstance(path := part.source.path, str) and (not path or path.startswith("data:")):
            message = f"expected the path or URL of a file, got {shown(path)}"
            yield parts.fault(codes.MEDIA_PATH, part, "source", "path", message=message)
    for child in parts.children:
        if root.schema_version and child.trajectory.schema_version and child.version != parts.version:
            message = f'expected the parent\'s version, "{parts.version}", got "{child.version}"'
            yield Fault(codes.MIXED_VERSIONS, (*child.keys, "schema_version"), message)


def _misplaced_in_steps(parts: Parts) -> Iterator[Fault]:
    barred = ("user", "system") if parts.version < SYSTEM_OBSERVATIONS else ("user",)
    for step in parts.observed:
        if step.source in barred:
            message = f"expected no observation on a {step.source} step in {parts.version}"
            yield parts.fault(codes.MISPLACED_OBSERVATION, step, "observation", message=message)
    for step in parts.steps:
        if not step.extra or (marker := step.extra.get("context_management")) is None:
            continue
        if step.source and not (step.source == "system" and isinstance(marker, dict)):
            message = f'expected an object on a "system" step, got {shown(marker)} on a step from "{step.source}"'
            yield parts.fault(codes.CONTEXT_MANAGEMENT, step, "extra", "context_management", message=message)


def _repeated_call_ids(parts: Parts) -> Iterator[Fault]:
    seen = set()
    for call in parts.calls:
        if call.tool_call_id in seen:
            message = f"expected an id that no other call has, got {shown(call.tool_call_id)} again"
            yield parts.fault(codes.REPEATED_CALL_ID, call, "tool_call_id", message=message)
        elif isinstance(call.tool_call_id, str):
            seen.add(call.tool_call_id)


def pedantic_warnings(parts: Parts) -> Iterator[Fault]:
    """The specification is silent on these, and real runs have them: queued prompts, interrupted calls."""
    from eatif.model.walk import results_in

    yield from _time_going_back(parts)
    for step in parts.steps:
        answers = Counter(result.source_call_id for result in results_in(step))
        for call in step.tool_calls or ():
            if (count := answers[call.tool_call_id]) != 1:
                yield parts.fault(codes.RESULT_COUNT, call, message=f"expected one result for this call, got {count}")
    referenced = {reference.trajectory_id for reference in parts.references}
    for child in parts.children:
        if child.trajectory.trajectory_id not in referenced:
            message = f"expected a reference to {shown(child.trajectory.trajectory_id)} in some result, got none"
            yield Fault(codes.UNREFERENCED_SUBAGENT, child.keys, message)


def _time_going_back(parts: Parts) -> Iterator[Fault]:
    before = None
    for step in parts.steps:
        time = timestamps.parsed(step.timestamp) if step.timestamp else None
        if time and before and (time.tzinfo is None) == (before.tzinfo is None) and time < before:
            message = f"expected {before.isoformat()} or later, got {shown(step.timestamp)}"
            yield parts.fault(codes.TIME_GOES_BACK, step, "timestamp", message=message)
        before = time or before
