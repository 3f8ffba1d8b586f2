"""An ALE trajectory as a transcript."""

from contextlib import suppress
from pathlib import Path

import msgspec

from eatif.base.files import is_inside
from eatif.base.footprint import is_file
from eatif.base.json_in import DECLINED
from eatif.base.json_out import json_text
from eatif.formats.ale import usage_steps
from eatif.formats.ale.documents import decode
from eatif.formats.ale.episode import KEPT_IN_EXTRA, episode_of
from eatif.formats.ale.step_reading import StepReader, is_ours, text_in
from eatif.formats.ale.tokens import Counting, harness_key, quirks_of
from eatif.model.transcript import (
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Spend,
    SystemPrompt,
    Transcript,
    Usage,
)
from eatif.model.usage import total
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.values import record_kind
from eatif.validation.check import only_document
from eatif.validation.positions import Positions
from eatif.validation.report import Judged
from eatif_generated import ale
from eatif_generated.totals import UsageEntry

_READ_KEYS = {"producer", "session_id", "title", "notes", "totals_source", "parent_tool_call_id", "agent_type"}
_READ_KEYS |= KEPT_IN_EXTRA


def load_chunks(log: Log, reading: Reading) -> ale.Trajectory:
    """The trajectory in a file, with the steps and totals of the earlier files that it continues."""
    path = log.path
    whole = chunk = _load(log, reading)
    chunks, seen, folder = [whole], {path.resolve()}, path.parent
    while reference := chunk.continued_trajectory_ref:
        earlier = path.parent / reference
        if not (is_inside(earlier, folder) and is_file(earlier)) or earlier.resolve() in seen:
            message = f'"{reference[:200]}" is no earlier file in the same folder, so its steps are missing'
            reading.warn("missing-continuation", path, None, message)
            break
        path, chunk = earlier, _load(Log(earlier), reading)
        seen.add(path.resolve())
        chunks.append(chunk)
    if len(chunks) > 1:
        whole.started_at = chunk.started_at
        whole.steps = [step for chunk in reversed(chunks) for step in chunk.steps]
        whole.subagent_trajectories = [child for chunk in reversed(chunks) for child in chunk.subagent_trajectories]
        _add_up(whole.final_metrics, [chunk.final_metrics for chunk in chunks[1:]], len(whole.steps))
    return whole


def _add_up(last: ale.FinalMetrics | None, earlier: list[ale.FinalMetrics | None], steps: int) -> None:
    """The last file's totals may already cover every step."""
    if last and last.total_steps < steps:
        for field in (field for field in last.__struct_fields__ if field.startswith("total_")):
            setattr(last, field, sum(getattr(totals, field) for totals in (last, *earlier) if totals))


def _load(log: Log, reading: Reading) -> ale.Trajectory:
    reading.paths[log.path] = None
    document = only_document(log.documents())
    text = document.content
    assert isinstance(text, bytes)
    with suppress(*DECLINED):
        return msgspec.json.decode(text, type=ale.Trajectory)
    trajectory, faults = decode(text, ale.Trajectory)
    Judged(document, faults, Positions(text)).refuse()
    # It is valid. Read as a log is, it loses any half of a surrogate pair, which no export can hold.
    mended = reading.part(text, dict[str, object], log.path, None)
    assert trajectory is not None
    return msgspec.convert(mended, ale.Trajectory, strict=False) if mended else trajectory


def transcript_of(trajectory: ale.Trajectory, path: Path, reading: Reading) -> Transcript:
    steps = StepReader(trajectory, path, reading)
    agent, extra = trajectory.agent, trajectory.extra
    harness = HARNESSES.get(harness_key(agent.name))
    episode = episode_of(trajectory)
    episode.timestamps_are_parse_times = not is_ours(trajectory) or extra.get("timestamps_are_parse_times") or None
    transcript = Transcript(
        harness=harness.key if harness else agent.name,
        harness_label=harness.label if harness else None,
        provider=harness.provider if harness else None,
        form="ale",
        versions=[agent.version] if agent.version else [],
        session_id=text_in(extra, "session_id") or trajectory.episode_id,
        title=text_in(extra, "title"),
        model=agent.model,
        notes=[notes] if (notes := text_in(extra, "notes")) else [],
        extra=episode.as_extra(),
        messages=steps.messages + _records(trajectory),
        off_step=_off_step(trajectory),
        subagents=[transcript_of(child, path, reading) for child in trajectory.subagent_trajectories],
        parent_call_id=text_in(extra, "parent_tool_call_id"),
        agent_type=text_in(extra, "agent_type"),
    )
    supply_prompt(transcript, trajectory.instruction, trajectory.started_at or None)
    transcript.recorded = _recorded(trajectory, transcript, steps.repeated_usage)
    if steps.repeated_usage:
        message = "ALE counted the usage of a response once for each of its parts; here it counts once"
        reading.warn("ale-totals-differ", path, None, message)
    return transcript


def supply_prompt(transcript: Transcript, instruction: str | None, timestamp: str | None) -> None:
    """For a log that holds only the agent's side, as most streams do."""
    messages = transcript.messages
    if instruction and not isinstance(next((m for m in messages if isinstance(m, Prompt | Response)), None), Prompt):
        position = next(
            (at for at, m in enumerate(messages) if not isinstance(m, SystemPrompt | Record)), len(messages)
        )
        messages.insert(position, Prompt(instruction, timestamp=timestamp))


def supply_model(transcript: Transcript, model: str | None) -> None:
    """For a log that names none, as some streams do. Its totals then belong to this model too."""
    named = (message.model for message in transcript.messages if isinstance(message, Response))
    if model and not transcript.model and not any(named):
        transcript.model = model
        for spend in transcript.off_step + (transcript.recorded.by_model if transcript.recorded else []):
            spend.model = spend.model or model


def _records(trajectory: ale.Trajectory) -> list[Message]:
    extra = {key: value for key, value in trajectory.extra.items() if key not in _READ_KEYS}
    extra |= {"agent_extra": trajectory.agent.extra} if trajectory.agent.extra else {}
    # A key that is a sentence is content, which the kind of a record must not hold.
    named = (("extra", {key: value}) if " " in key else (key, value) for key, value in extra.items())
    return [Record(record_kind("ale", key), json_text(value), "anything") for key, value in named]


def _flagged(trajectory: ale.Trajectory, flag: str) -> list[ale.Step]:
    return [step for step in trajectory.steps if step.extra.get(flag) is True]


def _off_step(trajectory: ale.Trajectory) -> list[Spend]:
    spends = []
    for step in _flagged(trajectory, usage_steps.OFF_STEP):
        entries = []
        with suppress(msgspec.ValidationError):
            entries = msgspec.convert(step.extra.get("entries"), list[UsageEntry])
        spends += [
            Spend(
                usage_steps.usage_of_entry(entry),
                entry.model,
                kind=entry.kind,
                request_id=entry.request_id,
                timestamp=entry.timestamp,
                summed=entry.kind == "side_requests",
                copied=bool(entry.is_copied_context),
            )
            for entry in entries
        ]
        if not entries and (usage := Counting(trajectory.agent.name).usage(step.metrics)):
            spends.append(Spend(usage, summed=True))
    return spends


def _recorded(trajectory: ale.Trajectory, transcript: Transcript, repeated_usage: bool) -> RecordedTotals | None:
    """ALE's totals, which stand in for the sums wherever the responses do not hold all of the usage."""
    counting = Counting(trajectory.agent.name)
    responses = [message for message in transcript.messages if isinstance(message, Response)]
    if quirks_of(trajectory.agent.name).usage_by_turn and not is_ours(trajectory):
        _drop_turn_totals(responses)
    # Of the parts of a response, the last with the most output has its final usage.
    metered = sorted(((part.group, part.usage) for part in responses if part.usage), key=lambda pair: pair[1].output)
    counted = total(dict(metered).values())
    totals = trajectory.final_metrics or ale.FinalMetrics()
    reported, cost = counting.total(totals), totals.total_cost_usd
    if not any(usage_steps.counts_of(reported)):
        reported, _ = _spent_on(trajectory.steps, counting)
    if not (cost or (trajectory.final_metrics and is_ours(trajectory))):
        cost = sum(step.metrics.cost_usd or 0 for step in trajectory.steps if step.metrics)
    if quirks_of(trajectory.agent.name).wrong_cost_unit and not is_ours(trajectory):
        cost = 0
    if repeated_usage:
        reported = _without_repeats(trajectory, reported, counted)

    off_step, off_step_cost = _spent_on(_flagged(trajectory, usage_steps.OFF_STEP), counting)
    reported, cost = reported.plus(off_step, -1), max(round(cost - off_step_cost, 9), 0)
    subagents = _flagged(trajectory, usage_steps.SUBAGENTS)
    delegated, delegated_cost = _spent_on(subagents, counting)
    counted = counted.plus(delegated)
    if not cost and not any(usage_steps.counts_of(reported) + usage_steps.counts_of(counted)):
        return None
    counted_cost = delegated_cost + sum(part.usage.cost_usd or 0 for part in responses if part.usage)
    agrees = usage_steps.counts_of(reported) == usage_steps.counts_of(counted) and (
        not cost or abs(cost - counted_cost) < 1e-6
    )
    # A total that eatif could not price, with the log at hand, is not one model's.
    spend = Spend(reported, trajectory.agent.model if cost or not is_ours(trajectory) else None, summed=True)
    return RecordedTotals([spend], cost or None, "reference" if agrees else "totals", is_ours(trajectory))


def _spent_on(steps: list[ale.Step], counting: Counting) -> tuple[Usage, float]:
    metrics = [step.metrics for step in steps if step.metrics]
    return total(filter(None, map(counting.usage, metrics))), sum(item.cost_usd or 0 for item in metrics)


def _drop_turn_totals(responses: list[Response]) -> None:
    """Unless each response has its own usage, the one that has any holds the others' too."""
    if {part.group for part in responses} != {part.group for part in responses if part.usage}:
        for part in responses:
            part.usage = None


def _without_repeats(trajectory: ale.Trajectory, reported: Usage, counted: Usage) -> Usage:
    """ALE's total is the larger of its sum and Claude Code's figure. This is the same with the sum put right."""
    result = trajectory.extra.get("result")
    usage = result.get("usage") if isinstance(result, dict) else None
    carried, _ = _spent_on(_flagged(trajectory, usage_steps.RECONCILIATION), Counting(trajectory.agent.name))
    keys = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
    figures = [usage.get(key) if isinstance(usage, dict) else None for key in keys]
    fresh, read, written, output = (
        whole if added else max(own, figure if type(figure) is int else 0)
        for whole, added, own, figure in zip(
            *map(usage_steps.counts_of, (reported, carried, counted)), figures, strict=True
        )
    )
    return Usage(fresh, read, written, output)
