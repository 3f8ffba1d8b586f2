"""The one typed walk of a trajectory: its subagents, each call with its results, and the text of any content."""

from collections.abc import Iterator, Sequence

from eatif_generated.atif import ContentPart, ObservationResult, Step, ToolCall, Trajectory


def walk(trajectory: Trajectory) -> Iterator[Trajectory]:
    """The trajectory, and then each embedded subagent followed by its own."""
    waiting = [trajectory]
    while waiting:
        yield (member := waiting.pop())
        waiting += reversed(member.subagent_trajectories or ())


def results_in(step: Step) -> Sequence[ObservationResult]:
    return (step.observation and step.observation.results) or ()


def answered(step: Step) -> list[tuple[ToolCall, list[ObservationResult]]]:
    """Each call of a step, with its results. Of calls that share an id, the first has them."""
    if not step.tool_calls:
        return []
    results: dict[str | None, list[ObservationResult]] = {}
    for result in results_in(step):
        results.setdefault(result.source_call_id, []).append(result)
    return [(call, results.pop(call.tool_call_id, [])) for call in step.tool_calls]


def unlinked_results(step: Step) -> list[ObservationResult]:
    """The results that name no call."""
    return [result for result in results_in(step) if result.source_call_id is None]


def text_of(content: str | list[ContentPart] | None) -> str:
    if isinstance(content, list):
        return "\n".join(part.text for part in content if part.text)
    return content or ""
