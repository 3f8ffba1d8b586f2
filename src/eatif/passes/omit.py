"""The one leaving-out, on a trajectory with or without its extensions, whatever it was made from."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, MatchKind
from msgspec import Struct
from msgspec.structs import asdict

from eatif.export.annotate import context_title
from eatif.export.plan import Plan
from eatif.model.extensions import extension_data
from eatif.model.kept import Kept
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Compaction, Delegation, Message, Prompt, Quotes
from eatif.model.walk import is_compaction, results_in, walk
from eatif.passes.harmless import keep_harmless
from eatif.passes.own_totals import own_totals
from eatif_generated.atif import Observation, ObservationResult, Step, Trajectory


class Provenance(Struct, kw_only=True):
    """Where a trajectory's texts came from. A log tells more of that than a trajectory's own fields do."""

    relays: set[int]
    """The steps, by id, whose own message is a tool's output, as a background task's report is."""
    summaries: set[int]
    """The steps whose observation is no tool's output, but the summary of a compaction."""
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
            summaries={number for number, step in enumerate(member.steps, 1) if isinstance(step.first, Compaction)},
            quotes={at: item.quotes for at, item in member.records.items()},
            reasoning_blocks={
                number: sum(bool(part.reasoning) for part in step.parts) for number, step in enumerate(member.steps, 1)
            },
            unanswered={call.id for step in member.steps for call in step.calls if not call.results},
        )
        for member in plan.family()
    ]


def provenance_of_trajectory(trajectory: Trajectory) -> list[Provenance]:
    """The same, as far as its own fields tell. A message that may be a tool's output counts as one."""
    return [
        Provenance(
            relays=set(_possible_relays(member.steps)),
            summaries={step.step_id for step in member.steps if _is_compaction(step)},
        )
        for member in walk(trajectory)
    ]


def _possible_relays(steps: list[Step]) -> Iterator[int]:
    sources: set[str] = set()
    for step in steps:
        extension = extension_data(step)
        kind = extension.get("kind")
        if step.source == "user":
            # A harness's first prompt is the task. A later one may be a skill's body or a file.
            is_added = extension.get("human") is False and kind != "agent_message" and "user" in sources
            is_relay = is_added or "tool" in (extension.get("roles") or ())
        else:
            is_notice = kind is None and step.source == "system" and "agent" in sources
            is_relay = is_notice and not _is_compaction(step)
        has_content = step.message or extension.get("attachments")
        if kind == "delegation" or (has_content and (is_relay or kind == "tool_result")):
            yield step.step_id
        sources.add(step.source)


def _is_compaction(step: Step) -> bool:
    return step.source == "system" and (is_compaction(step.extra) or extension_data(step).get("kind") == "compaction")


def _relays_tool_output(message: Message) -> bool:
    return isinstance(message, Delegation) or (isinstance(message, Prompt) and message.author == "tool")


def omit(trajectory: Trajectory, kept: Kept, provenances: list[Provenance], shelf: Shelf = NO_SHELF) -> None:
    """Take out, in place, what is not kept. An extension that is there records it."""
    counts: Counter[str] = Counter()
    if not kept.subagents:
        _omit_subagent_titles(trajectory)
        if trajectory.subagent_trajectories:
            counts["subagent_runs"] = _omit_subagents(trajectory, provenances[0])
    for member, provenance in zip(walk(trajectory), provenances, strict=False):
        keep_harmless(member)
        for step in member.steps:
            _omit_from_step(step, kept, provenance, counts)
        if not kept.tool_output:
            _omit_printed_titles(member, shelf)
        extension = extension_data(member)
        _omit_context_text(extension.get("trailing_context"), kept, provenance)
        _record(extension, kept, counts)
        counts.clear()


def _omit_from_step(step: Step, kept: Kept, provenance: Provenance, counts: Counter[str]) -> None:
    if not kept.reasoning and step.reasoning_content is not None:
        step.reasoning_content = None
        counts["reasoning"] += provenance.reasoning_blocks.get(step.step_id, 1)
    if not kept.tool_output:
        if step.step_id in provenance.relays:
            _omit_relayed(step)
            counts["tool_outputs"] += 1
        if step.step_id not in provenance.summaries:
            _omit_results(step)
            counts["tool_outputs"] += len(_outputs(step, provenance))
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
            if entry.get("title") != context_title(entry.get("kind", "")):
                entry.pop("title", None)


def _omit_relayed(step: Step) -> None:
    step.message = ""
    extension = extension_data(step)
    extension.pop("attachments", None)
    extension.get("delegation", {}).pop("task_name", None)  # some harnesses sum up the report there


def _omit_results(step: Step) -> None:
    for result in results_in(step):
        result.content = None
        extension_data(result).pop("attachments", None)


def _omit_printed_titles(trajectory: Trajectory, shelf: Shelf) -> None:
    """A call or a commit may be titled by what came back. Its title stays only where the agent spells it out."""
    calls = [call for step in trajectory.steps for call in step.tool_calls or ()]
    for call in calls:
        extension = extension_data(call)
        if "title" in extension and not any(extension["title"] in text for text in _texts_in(call.arguments, shelf)):
            del extension["title"]
    activity = extension_data(trajectory).get("activity", {})
    commits = [commit for commit in activity.get("commits", ()) if commit.get("title")]
    if not commits:
        return
    titles = [_utf8(commit["title"]) for commit in commits]
    find = BytesAhoCorasick(titles, matchkind=MatchKind.LeftmostLongest).find_matches_as_indexes
    texts = _texts_in([call.arguments for call in calls], shelf)
    typed = {titles[index] for text in texts for index, _, _ in find(_utf8(text))}
    for commit, title in zip(commits, titles, strict=True):
        if title not in typed:
            del commit["title"]


def _texts_in(data: Any, shelf: Shelf) -> Iterator[str]:
    waiting = [data]
    while waiting:
        if isinstance(value := waiting.pop(), str):
            yield shelf.text(value)
        elif isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _outputs(step: Step, provenance: Provenance) -> list[ObservationResult]:
    return [result for result in results_in(step) if result.source_call_id not in provenance.unanswered]


def _omit_subagent_titles(trajectory: Trajectory) -> None:
    extension_data(trajectory).pop("subagent_runs", None)
    for result in (result for step in trajectory.steps for result in results_in(step)):
        for reference in result.subagent_trajectory_ref or ():
            extension_data(reference).pop("title", None)


def _omit_subagents(trajectory: Trajectory, provenance: Provenance) -> int:
    """Returns how many runs that leaves out, with those that the subagents had not embedded either."""
    _, *subagents = walk(trajectory)
    unembedded = sum((extension_data(run).get("omissions") or {}).get("subagent_runs") or 0 for run in subagents)
    trajectory.final_metrics = own_totals(trajectory)
    trajectory.subagent_trajectories = None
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
