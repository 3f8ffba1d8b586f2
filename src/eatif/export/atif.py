"""The plain ATIF export. It knows nothing of EATIF."""

from collections import Counter
from typing import Any

from eatif.export.accounting import Bill
from eatif.export.plan import Plan
from eatif.export.pricing import Pricer, usd
from eatif.export.totals import final_metrics
from eatif.model.grouping import CallDraft, StepDraft
from eatif.model.transcript import Attachment, Compaction, Delegation, Message, Prompt, SystemPrompt, ToolResult
from eatif.model.walk import results_in
from eatif_generated.atif import (
    Agent,
    ContentPart,
    MediaSource,
    Metrics,
    Observation,
    ObservationResult,
    Step,
    SubagentTrajectoryRef,
    ToolCall,
    Trajectory,
)


def atif_step(number: int, draft: StepDraft, bill: Bill | None, plan: Plan) -> Step:
    step = _response(draft, bill, plan) if draft.parts else _event(draft.first)
    step.step_id = number
    step.timestamp = draft.timestamp
    step.is_copied_context = plan.copied[number - 1] or None
    if step.extra and (retained := plan.retained.get(number)):
        step.extra["context_management"] |= retained
    if draft.first.extra and not isinstance(draft.first, ToolResult):
        step.extra = draft.first.extra | (step.extra or {})
    if draft.unlinked:
        unlinked = (_result(result, None) for _, result in draft.unlinked)
        step.observation = Observation(results=[*results_in(step), *unlinked])
    return step


def atif_trajectory(plan: Plan, steps: list[Step], subagents: list[Trajectory], pricer: Pricer) -> Trajectory:
    transcript = plan.transcript
    models = Counter(step.model_name for step in steps if step.model_name)
    return Trajectory(
        schema_version="ATIF-v1.7",
        session_id=transcript.session_id,
        trajectory_id=plan.trajectory_id,
        agent=Agent(
            name=transcript.harness,
            version=transcript.versions[-1] if transcript.versions else "unknown",
            model_name=max(models, key=models.__getitem__, default=transcript.model),
            tool_definitions=transcript.tool_definitions or None,
            extra=_copy(transcript.agent_extra),
        ),
        steps=steps,
        notes=" ".join(transcript.notes) or None,
        final_metrics=final_metrics(plan, pricer),
        extra={key: value for key, value in transcript.extra.items() if key != "eatif"} or None,
        subagent_trajectories=subagents or None,
    )


def _event(message: Message) -> Step:
    step = Step(step_id=0, source="user" if isinstance(message, Prompt) else "system", message="")
    if isinstance(message, Prompt):
        step.message = _content(message.text, message.attachments)
    elif isinstance(message, SystemPrompt | Delegation):
        step.message = message.text
    elif isinstance(message, ToolResult):
        step.observation = Observation(results=[_result(message, None)])
    elif isinstance(message, Compaction):
        step.message = "Context compacted"
        step.extra = {"context_management": {"type": "compaction", "boundary": "replace"}}
        if message.summary:
            step.observation = Observation(results=[ObservationResult(content=message.summary)])
    return step


def _response(draft: StepDraft, bill: Bill | None, plan: Plan) -> Step:
    step = Step(step_id=0, source="agent", message="", model_name=plan.transcript.model)
    texts, thoughts, attachments = [], [], []
    for part in draft.parts:
        if part.text:
            texts.append(part.text)
        if part.reasoning:
            thoughts.append(part.reasoning)
        if part.attachments:
            attachments += part.attachments
        if part.model:
            step.model_name = part.model
        if part.effort:
            step.reasoning_effort = part.effort
    step.message = _content("\n\n".join(texts), attachments)
    if thoughts:
        step.reasoning_content = "\n\n".join(thoughts)

    if draft.calls:
        step.tool_calls, results = [], []
        for call in draft.calls:
            made, extra = call.call, _copy(call.call.extra)
            step.tool_calls.append(
                ToolCall(tool_call_id=call.id, function_name=made.name, arguments=made.arguments, extra=extra)
            )
            results += _results(call, plan)
        if results:
            step.observation = Observation(results=results)

    first = draft.parts[0]
    if first.scripted and not (bill or thoughts or first.sampling):
        step.llm_call_count, step.model_name = 0, None
    elif bill:
        step.llm_call_count = len(bill.requests)
        step.metrics = None if bill.usage.estimated else _metrics(bill)
    elif first.step_key is not None:
        step.llm_call_count = 1
    if sampling := first.sampling:
        step.metrics = metrics = step.metrics or Metrics()
        metrics.prompt_token_ids = sampling.prompt_token_ids
        metrics.completion_token_ids, metrics.logprobs = sampling.completion_token_ids, sampling.logprobs
        metrics.extra = (sampling.extra or {}) | (metrics.extra or {}) or None
    return step


def _results(call: CallDraft, plan: Plan) -> list[ObservationResult]:
    results = [_result(result, call.id) for _, result in call.results]
    if children := plan.started.get(call.id):
        results = results or [ObservationResult(source_call_id=call.id)]
        results[0].subagent_trajectory_ref = [
            SubagentTrajectoryRef(
                trajectory_id=child.trajectory_id,
                session_id=child.transcript.session_id,
                extra=_copy(child.transcript.reference_extra),
            )
            for child in children
        ]
    return results


def _result(result: ToolResult, call_id: str | None) -> ObservationResult:
    if result.text is None and not result.attachments:
        return ObservationResult(source_call_id=call_id, extra=_copy(result.extra))
    content = _content(result.text or "", result.attachments)
    return ObservationResult(source_call_id=call_id, content=content, extra=_copy(result.extra))


def _copy(extra: dict[str, Any] | None) -> dict[str, Any] | None:
    """The annotation adds to it."""
    return dict(extra) if extra else None


def _content(text: str, attachments: list[Attachment] | None) -> str | list[ContentPart]:
    if not attachments:
        return text
    images = [
        ContentPart(type="image", source=MediaSource(media_type=image.media_type, path=image.path))  # type: ignore[arg-type]
        for image in attachments
        if image.path
    ]
    if not images:
        return text
    return [ContentPart(type="text", text=text), *images] if text else images


def _metrics(bill: Bill) -> Metrics:
    usage = bill.usage
    extra: dict[str, Any] = {}
    if usage.cache_write:
        extra["cache_creation_input_tokens"] = usage.cache_write
    if usage.reasoning is not None:
        extra["reasoning_tokens"] = usage.reasoning
    return Metrics(
        prompt_tokens=None if usage.output_only else usage.prompt,
        completion_tokens=None if usage.output_unknown else usage.output,
        cached_tokens=None if usage.output_only or usage.cache_unknown else usage.cache_read,
        cost_usd=usd(bill.cost),
        extra=extra or None,
    )
