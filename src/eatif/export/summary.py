"""The EATIF extension of a whole trajectory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from eatif.export.activity import Tally
from eatif.export.annotate import context_entries
from eatif.export.plan import Plan
from eatif.export.pricing import Pricer, usd
from eatif.model.transcript import MemoryFile, Prompt, Usage
from eatif.model.usage import token_split, total, whole
from eatif.version import __version__
from eatif_generated import eatif
from eatif_generated.atif import Trajectory
from eatif_generated.shapes import Redaction


def common_extension(
    trajectory: Trajectory, tally: Tally, loaded: list[MemoryFile], exported_at: str
) -> eatif.TrajectoryExtension:
    """The fields that need no transcript."""
    default_model = trajectory.agent.model_name
    models = Counter(
        step.model_name or default_model
        for step in trajectory.steps
        if step.source == "agent" and step.llm_call_count != 0
    )
    used = {"loaded": loaded, "read": tally.memory_read.values(), "written": tally.memory_written.values()}
    memory: Any = {use: [_memory_entry(file) for file in files] for use, files in used.items() if files}
    return eatif.TrajectoryExtension(
        version="EATIF-v1.0",
        producer=eatif.Producer(name="eatif", version=__version__),
        exported_at=exported_at,
        options=eatif.ExportOptions(reasoning=True, tool_output=True, subagents=True),
        models=[{"model": model, "steps": steps} for model, steps in models.items() if model],
        memory=memory or None,
    )


def trajectory_extension(
    trajectory: Trajectory, plan: Plan, parent: Plan | None, tally: Tally, pricer: Pricer, exported_at: str
) -> eatif.TrajectoryExtension:
    transcript = plan.transcript
    records = plan.records.values()
    extension = common_extension(trajectory, tally, transcript.memory, exported_at)
    extension.source = eatif.Source(
        provider=transcript.provider,
        harness=transcript.harness,
        harness_label=transcript.harness_label,
        source_type=transcript.form,
        parser_version=__version__,
        harness_versions=transcript.versions,
        imported_at=exported_at,
    )
    extension.session = _session(plan, parent)
    if transcript.repo or transcript.cwd or transcript.git_branches:
        extension.workspace = eatif.Workspace(
            repo=transcript.repo, cwd=transcript.cwd, git_branches=transcript.git_branches or None
        )
    extension.accounting = _accounting(plan, pricer)
    extension.activity = tally.activity(sum(record.interruption for record in records))
    extension.redaction = redaction_summary(transcript.redactions)
    extension.omissions = _omissions(plan, tally)
    extension.context_records = len(records)
    extension.trailing_context = context_entries(plan.trailing) or None
    extension.subagent_runs = _subagent_runs(plan) or None
    return extension


def redaction_summary(counts: Mapping[str, int] | None) -> Redaction:
    """From the credentials found, by kind. None says that nobody looked."""
    by_kind = dict(sorted((counts or {}).items()))
    return {"enabled": counts is not None, "total": sum(by_kind.values()), "by_kind": by_kind}


def own_accounting(parts: Sequence[tuple[Usage, int | None]]) -> eatif.Accounting:
    split: dict[str, Any] = token_split(total(usage for usage, _ in parts)) if parts else {}
    costs = [cost for _, cost in parts]
    cost = usd(whole(costs)) if parts else None
    return eatif.Accounting(
        **split, cost_usd=cost, cost_source=None if cost is None else "estimated", unpriced_steps=costs.count(None)
    )


def _accounting(plan: Plan, pricer: Pricer) -> eatif.Accounting:
    bills = [bill for bill in plan.bills if bill]
    measured = [(bill.usage, bill.cost) for bill in bills if not bill.usage.estimated]
    accounting = own_accounting(measured)
    accounting.pricing_version = pricer.version
    accounting.estimated_usage_steps = len(bills) - len(measured)
    if recorded := plan.transcript.recorded:
        totals: Any = token_split(total(s.usage for s in recorded.by_model)) if recorded.by_model else {}
        accounting.recorded_session_totals = totals | ({"cost_usd": recorded.cost_usd} if recorded.cost_usd else {})
    return accounting


def _session(plan: Plan, parent: Plan | None) -> eatif.Session:
    transcript, prompts = plan.transcript, plan.prompts
    is_subagent = parent is not None or transcript.is_subagent
    return eatif.Session(
        title=transcript.title or title_from(prompts) or (_task_title(prompts) if is_subagent else None),
        kind="subagent" if is_subagent else "sdk_job" if transcript.is_sdk_job else "conversation",
        started_at=plan.started_at,
        ended_at=plan.ended_at,
        parent_session_id=parent.transcript.session_id if parent else transcript.parent_session_id,
        message_count=plan.message_count,
        user_message_count=len(prompts),
        human_user_message_count=sum(prompt.human is True and prompt.author == "user" for prompt in prompts),
    )


def title_from(prompts: list[Prompt]) -> str | None:
    typed = (prompt.text for prompt in prompts if prompt.human is not False and prompt.author == "user")
    return _shortened(next(typed, ""))


def _task_title(prompts: list[Prompt]) -> str | None:
    tasks = (prompt.text for prompt in prompts if prompt.author == "agent" and not prompt.copied)
    return _shortened(next(tasks, ""))


def _shortened(text: str) -> str | None:
    words = " ".join(text[:400].split())
    return (words if len(words) <= 80 else f"{words[:79]}…") or None


def _omissions(plan: Plan, tally: Tally) -> eatif.Omissions:
    return eatif.Omissions(
        reasoning=0,
        tool_outputs=0,
        unmatched_tool_results=tally.unmatched_results,
        timestamps=tally.undated_steps,
        subagent_runs=plan.omitted_children,
    )


def _subagent_runs(plan: Plan) -> list[eatif.SubagentRun]:
    first_calls = {id(child): call_id for call_id, children in reversed(plan.started.items()) for child in children}
    return [
        eatif.SubagentRun(
            trajectory_id=child.trajectory_id,
            tool_call_id=first_calls.get(id(child)),
            title=child.transcript.title or _task_title(child.prompts),
            agent_type=child.transcript.agent_type,
        )
        for child in plan.children
    ]


def _memory_entry(file: MemoryFile) -> dict[str, Any]:
    return {key: value for key, value in msgspec.structs.asdict(file).items() if value is not None}
