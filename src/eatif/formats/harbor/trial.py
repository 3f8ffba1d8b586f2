"""Reads a trial's folder as one run, with its outcome."""

from pathlib import Path
from typing import Any, TypeVar

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file, matching
from eatif.formats.contracts import Content
from eatif.formats.harbor.agent_logs import AgentLogs
from eatif.formats.harbor.grading import outcome_of_result, outcome_without_result
from eatif.formats.harbor.joining import joined_trajectories, joined_transcripts
from eatif.formats.harbor.records import AGENT, CONFIG, RESULT, STEPS, AgentInfo, Config, ConfiguredAgent, Result
from eatif.model.outcome import NO_LOG, OUTCOME_KEYS
from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Reading
from eatif_generated.atif import Agent, FinalMetrics, Step, Trajectory

T = TypeVar("T")

_TOTALS = {
    "total_prompt_tokens": "n_input_tokens",
    "total_cached_tokens": "n_cache_tokens",
    "total_completion_tokens": "n_output_tokens",
    "total_cost_usd": "cost_usd",
}


def read_trial(folder: Path, reading: Reading) -> Content:
    result = _document(folder / RESULT, Result, reading)
    config = (result and result.config) or _document(folder / CONFIG, Config, reading)
    if not (result or config):
        raise InputError(f"is no Harbor trial that can be read: it needs a sound {RESULT} or {CONFIG}", folder)
    config = config or Config()
    outcome = outcome_of_result(result, config) if result else outcome_without_result(folder, config, reading)
    agent = _agent(result, config)
    outcome.model = agent.model_name
    content = _conversation([AgentLogs(path, folder, reading) for path in _agent_folders(folder, result)], reading)
    if content is None:
        step = Step(step_id=1, source="system", message=NO_LOG, extra={"reason": "no_transcript"})
        session_id = (result and result.id) or f"{outcome.job}/{outcome.trial}"
        content = Trajectory(schema_version="ATIF-v1.7", session_id=session_id, agent=agent, steps=[step])

    if isinstance(content, Transcript):
        content.model = content.model or agent.model_name
        content.versions = content.versions or ([agent.version] if agent.version != "unknown" else [])
        outcome.agent = outcome.agent or content.harness
    else:
        content.agent.model_name = content.agent.model_name or agent.model_name
        content.final_metrics = content.final_metrics or (_recorded_totals(result) if result else None)
        outcome.agent = outcome.agent or content.agent.name
    times = {"started_at": result.started_at, "ended_at": result.finished_at} if result else {}
    own = {key: value for key, value in (content.extra or {}).items() if key not in OUTCOME_KEYS}
    content.extra = own | outcome.as_extra() | {key: time for key, time in times.items() if time}
    return content


def _document(path: Path, shape: type[T], reading: Reading) -> T | None:
    if not (is_file(path) and is_inside(path, path.parent)):
        return None
    if (document := reading.document(path, shape)) is None:
        reading.warn("unreadable-file", path, None, f"it is no {path.name} of a trial, so it is not used")
    return document


def _agent(result: Result | None, config: Config) -> Agent:
    info, given = (result and result.agent_info) or AgentInfo(), config.agent or ConfiguredAgent()
    return Agent(
        name=info.name or given.name or given.import_path or "unknown",
        version=info.version or "unknown",
        model_name=(info.model_info and info.model_info.name) or given.model_name,
    )


def _agent_folders(folder: Path, result: Result | None) -> list[Path]:
    """In the order of the steps. The step that was under way when a trial stopped is still in agent/."""
    order = {step.step_name: number for number, step in enumerate((result and result.step_results) or ())}
    steps = sorted(matching(folder / STEPS, f"*/{AGENT}"), key=lambda path: order.get(path.parent.name, len(order)))
    return [*steps, folder / AGENT]


def _conversation(steps: list[AgentLogs], reading: Reading) -> Content | None:
    """From the harness's own logs, unless Harbor's ATIF has a step that they lack."""
    native = {step: step.native() for step in steps}
    if not any(step.converted() for step in steps if not native[step]):
        transcripts = [transcript for step in steps for transcript in native[step]]
        return joined_transcripts(transcripts) if transcripts else None
    for step in steps:
        if native[step] and not step.converted():
            message = "this step has no ATIF, and another has nothing else, so it is left out"
            reading.warn("missing-file", step.folder, None, message)
    return joined_trajectories([trajectory for step in steps for trajectory in step.converted()])


def _recorded_totals(result: Result) -> FinalMetrics | None:
    """A trial of several steps has its usage in the steps only."""
    attempts = [result] if result.agent_result else result.attempts
    totals: dict[str, Any] = {}
    for name, recorded in _TOTALS.items():
        amounts = [getattr(attempt.agent_result, recorded) for attempt in attempts if attempt.agent_result]
        if known := [amount for amount in amounts if amount is not None]:
            totals[name] = sum(known)
    return FinalMetrics(**totals, extra={"totals_source": "recorded"}) if totals else None
