"""The one leaving-out, on a trajectory with or without its extensions, whatever it was made from."""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from eatif.export.plan import Plan
from eatif.model.extensions import extension_data
from eatif.model.kept import Kept
from eatif.model.transcript import Delegation, Message, Prompt, Quotes, Record
from eatif.model.walk import results_in, walk
from eatif.passes.own_totals import own_totals
from eatif_generated.atif import Observation, ObservationResult, Step, Trajectory


class Provenance(Struct, kw_only=True):
    """Where a trajectory's texts came from. A log tells more of that than a trajectory's own fields do."""

    relays: set[int]
    """The steps, by id, whose own message is a tool's output, as a background task's report is."""
    quotes: dict[int, Quotes] = {}
    """What each context entry may repeat, by its message index. Any other entry may repeat anything."""
    reasoning_blocks: dict[int, int] = {}
    """By step id, where it is known how many blocks were joined."""
    unanswered: set[str] = set()
    """The calls, by id, that had no result. One that they have in the trajectory only refers to a subagent."""


def provenance_of_plan(plan: Plan) -> list[Provenance]:
    """Of each member, in the order of `walk`."""
    return [
        Provenance(
            relays={number for number, step in enumerate(member.steps, 1) if _relays_tool_output(step.first)},
            quotes={at: item.quotes for at, item in enumerate(member.transcript.messages) if isinstance(item, Record)},
            reasoning_blocks={
                number: sum(bool(part.reasoning) for part in step.parts) for number, step in enumerate(member.steps, 1)
            },
            unanswered={call.id for step in member.steps for call in step.calls if not call.results},
        )
        for member in plan.family()
    ]


def provenance_of_trajectory(trajectory: Trajectory) -> list[Provenance]:
    """The same, as far as the extensions tell."""
    return [
        Provenance(relays={step.step_id for step in member.steps if extension_data(step).get("kind") == "delegation"})
        for member in walk(trajectory)
    ]


def _relays_tool_output(message: Message) -> bool:
    return isinstance(message, Delegation) or (isinstance(message, Prompt) and message.author == "tool")


def omit(trajectory: Trajectory, kept: Kept, provenances: list[Provenance]) -> None:
    """Take out, in place, what is not kept. An extension that is there records it."""
    counts: Counter[str] = Counter()
    if not kept.subagents and trajectory.subagent_trajectories:
        counts["subagent_runs"] = _omit_subagents(trajectory, provenances[0])
    for member, provenance in zip(walk(trajectory), provenances, strict=False):
        for step in member.steps:
            _omit_from_step(step, kept, provenance, counts)
        extension = extension_data(member)
        _omit_context_text(extension.get("trailing_context"), kept, provenance)
        _record(extension, kept, counts)
        counts.clear()


def _omit_from_step(step: Step, kept: Kept, provenance: Provenance, counts: Counter[str]) -> None:
    if not kept.reasoning and step.reasoning_content is not None:
        step.reasoning_content = None
        counts["reasoning"] += provenance.reasoning_blocks.get(step.step_id, 1)
    if not kept.tool_output:
        is_relay = step.step_id in provenance.relays
        counts["tool_outputs"] += _omit_relayed(step) if is_relay else _omit_results(step, provenance)
    if step.metrics and not (kept.reasoning and kept.tool_output):
        # Token ids spell out the very text that is left out.
        step.metrics.prompt_token_ids = None
        if not kept.reasoning:
            step.metrics.completion_token_ids = step.metrics.logprobs = None
    _omit_context_text(extension_data(step).get("context"), kept, provenance)


def _omit_context_text(entries: list[dict[str, Any]] | None, kept: Kept, provenance: Provenance) -> None:
    for entry in entries or ():
        quotes = provenance.quotes.get(entry.get("message_index", -1), "anything")
        if quotes == "anything" or (quotes == "tool_output" and not kept.tool_output):
            entry.pop("text", None)


def _omit_relayed(step: Step) -> int:
    step.message = ""
    extension_data(step).pop("attachments", None)
    return 1


def _omit_results(step: Step, provenance: Provenance) -> int:
    if step.observation is None or "context_management" in (step.extra or {}):
        return 0
    for result in step.observation.results:
        result.content = None
        extension_data(result).pop("attachments", None)
        # Producers repeat the output in `extra`, on the result or on its step.
        result.extra = _without_text(result.extra)
    step.extra = _without_text(step.extra)
    return len(_outputs(step, provenance))


def _outputs(step: Step, provenance: Provenance) -> list[ObservationResult]:
    return [result for result in results_in(step) if result.source_call_id not in provenance.unanswered]


def _without_text(extra: dict[str, Any] | None) -> dict[str, Any] | None:
    members = (extra or {}).items()
    return {key: value for key, value in members if key == "eatif" or isinstance(value, int | float)} or None


def _omit_subagents(trajectory: Trajectory, provenance: Provenance) -> int:
    """Returns how many runs that leaves out, with those that the subagents had not embedded either."""
    _, *subagents = walk(trajectory)
    unembedded = sum((extension_data(run).get("omissions") or {}).get("subagent_runs") or 0 for run in subagents)
    trajectory.final_metrics = own_totals(trajectory)
    trajectory.subagent_trajectories = None
    extension_data(trajectory).pop("subagent_runs", None)
    for step in trajectory.steps:
        for result in results_in(step):
            in_files = [ref for ref in result.subagent_trajectory_ref or () if ref.trajectory_path is not None]
            result.subagent_trajectory_ref = in_files or None
        if len(results := _outputs(step, provenance)) < len(results_in(step)):
            step.observation = Observation(results=results) if results else None
    return len(subagents) + unembedded


def _record(extension: dict[str, Any], kept: Kept, counts: Counter[str]) -> None:
    earlier, omissions = extension.get("options") or {}, extension.get("omissions") or {}
    if earlier.get("tool_output") is False:  # its empty results have been counted
        del counts["tool_outputs"]
    extension["options"] = earlier | {name: on and earlier.get(name) is not False for name, on in asdict(kept).items()}
    extension["omissions"] = omissions | {name: (omissions.get(name) or 0) + count for name, count in counts.items()}
