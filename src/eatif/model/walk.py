"""The one typed walk of a trajectory: its subagents, each call with its results, and the text of any content."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from eatif.base.brief import Brief
from eatif.base.errors import UsageError
from eatif.model.extensions import extension_data
from eatif_generated.atif import ContentPart, ObservationResult, Step, ToolCall, Trajectory


class Exchange(Brief, Struct, gc=False):
    """A tool call, with its step and its results. `calls` yields these."""

    step: Step
    call: ToolCall
    results: list[ObservationResult]
    is_error: bool | None
    """None if the call has no answer, or the trajectory does not record failures."""


def walk(trajectory: Trajectory) -> Iterator[Trajectory]:
    """Yield the trajectory, and then each embedded subagent followed by its own."""
    waiting = [trajectory]
    while waiting:
        yield (member := waiting.pop())
        waiting += reversed(member.subagent_trajectories or ())


def calls(trajectory: Trajectory) -> Iterator[Exchange]:
    """Yield each tool call of the trajectory's own steps, in order, with its results. For subagents, use `walk`."""
    has_outcomes = records_outcomes(trajectory)
    for step in trajectory.steps:
        yield from calls_of_step(step, has_outcomes)


def text(
    node: Step | Exchange | ObservationResult | ContentPart | Sequence[ObservationResult | ContentPart] | str | None,
) -> str:
    """Return the text of a step's message, of a call's results, or of any content, with parts joined by newlines."""
    if isinstance(node, Step):
        return text_of(node.message)
    if isinstance(node, ObservationResult):
        return text_of(node.content)
    if isinstance(node, ContentPart):
        return node.text or ""
    if node is None or isinstance(node, str):
        return node or ""
    if not isinstance(node, Exchange | Sequence):
        raise UsageError(f"expected a step, an exchange, a result or content, got {type(node).__name__}")
    return "\n".join(filter(None, map(text, node.results if isinstance(node, Exchange) else node)))


def calls_of_step(step: Step, has_outcomes: bool) -> list[Exchange]:
    exchanges = []
    for call, results in answered(step):
        failed = False
        for result in results:
            failed = failed or bool(error_flag(result, step))
        # A call that never returned still has a result if it started a subagent.
        is_known = failed or (has_outcomes and results and extension_data(call).get("status") != "pending")
        exchanges.append(Exchange(step, call, results, failed if is_known else None))
    return exchanges


def records_outcomes(trajectory: Trajectory) -> bool:
    """Plain ATIF has no error flag. A producer that adds one may leave it out for a success."""
    facts = extension_data(trajectory)
    if facts and (facts.get("source") or {}).get("source_type") not in ("atif", "otel", "messages"):
        return True
    return any(
        extension_data(result).get("status") or error_flag(result, step) is not None
        for step in trajectory.steps
        for result in results_in(step)
    )


def error_flag(result: ObservationResult, step: Step) -> bool | None:
    """Under the names that other producers use. Before v1.7 a result had no `extra`, so its step's held the flag."""
    if not (extra := result.extra or (step.extra and len(results_in(step)) == 1 and step.extra)):
        return None
    for flag in ((extra.get("eatif") or {}).get("is_error"), extra.get("is_error"), extra.get("tool_result_is_error")):
        if flag is True or flag is False:
            return flag
    return None


def is_compaction(extra: dict[str, Any] | None) -> bool:
    """Whether a step with this `extra` is marked as one."""
    boundary = (extra or {}).get("context_management")
    return isinstance(boundary, dict) and boundary.get("type") == "compaction"


def keeps_more_than_summary(extra: dict[str, Any] | None) -> bool:
    """Of a compaction's step. It says what in counts of steps, which no longer hold in another format."""
    boundary = (extra or {}).get("context_management")
    return isinstance(boundary, dict) and bool(boundary.keys() - {"type", "boundary"})


def results_in(step: Step) -> Sequence[ObservationResult]:
    return (step.observation and step.observation.results) or ()


def answered(step: Step) -> list[tuple[ToolCall, list[ObservationResult]]]:
    """Each call of a step, with its results. Of calls that share an id, the first has them."""
    if not step.tool_calls:
        return []
    listed = results_in(step)
    if len(listed) == len(step.tool_calls) == 1 and listed[0].source_call_id == step.tool_calls[0].tool_call_id:
        return [(step.tool_calls[0], [listed[0]])]  # as in most steps
    results: dict[str | None, list[ObservationResult]] = {}
    for result in listed:
        results.setdefault(result.source_call_id, []).append(result)
    return [(call, results.pop(call.tool_call_id, [])) for call in step.tool_calls]


def unlinked_results(step: Step) -> list[ObservationResult]:
    """The results that name no call."""
    return [result for result in results_in(step) if result.source_call_id is None]


def text_of(content: str | list[ContentPart] | None) -> str:
    if isinstance(content, list):
        return "\n".join(part.text for part in content if part.text)
    return content or ""
