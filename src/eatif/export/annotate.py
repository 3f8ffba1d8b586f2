"""Adds the EATIF extensions to the steps of a finished ATIF export, and changes nothing else."""

from typing import Any

import msgspec

from eatif.export.accounting import Bill
from eatif.export.activity import Tally, listed
from eatif.export.plan import Plan
from eatif.model.extensions import Host
from eatif.model.grouping import StepDraft
from eatif.model.transcript import Compaction, Delegation, Message, Prompt, Record, SystemPrompt, ToolResult
from eatif.model.usage import token_split
from eatif.model.walk import results_in
from eatif_generated import eatif
from eatif_generated.atif import ObservationResult, Step


def extend(node: Host, extension: msgspec.Struct) -> None:
    """As plain data, so that an export equals the same export loaded from its file."""
    data = msgspec.to_builtins(extension)
    if node.extra:
        node.extra["eatif"] = data
    else:
        node.extra = {"eatif": data}


def annotate_step(step: Step, draft: StepDraft, bill: Bill | None, plan: Plan, tally: Tally) -> None:
    first = draft.first
    extension = eatif.StepExtension(message_indexes=draft.indexes, permission_mode=first.permission_mode)
    if draft.parts:
        _describe_response(extension, draft, bill)
        if draft.calls:
            _annotate_calls(step, draft, plan, tally)
    else:
        _describe_event(extension, first)
        if isinstance(first, ToolResult) and step.observation:
            outcome = tally.result(first)
            outcome.unmatched = True
            tally.unmatched_results += 1
            _extend_result(step.observation.results[0], outcome, draft.indexes[0])
    if draft.unlinked:
        for node, (index, result) in zip(results_in(step)[-len(draft.unlinked) :], draft.unlinked, strict=True):
            _extend_result(node, tally.result(result), index)
    if draft.timestamp is None:
        extension.timestamp_status = "session-order-only"
        tally.undated_steps += 1
    if plan.transcript.sidechain:
        extension.sidechain, extension.agent_id = True, plan.transcript.session_id
    if draft.context:
        extension.context = context_entries(draft.context)
    extend(step, extension)


def _describe_event(extension: eatif.StepExtension, message: Message) -> None:
    if message.uuid:
        extension.provider_ids = eatif.ProviderIds(uuids=[message.uuid])
    if isinstance(message, Prompt):
        extension.kind = "agent_message" if message.author == "agent" else "prompt"
        extension.human = message.human if message.author == "user" else False
        if message.author == "tool":
            extension.roles = ["user", "tool"]
        if message.attachments:
            extension.attachments = listed(message.attachments)
    elif isinstance(message, Delegation):
        extension.kind = "delegation"
        envelope: dict[str, Any] = {name: getattr(message, name) for name in eatif.Delegation.__struct_fields__}
        extension.delegation = eatif.Delegation(**envelope)
    elif isinstance(message, SystemPrompt):
        extension.kind = "system_prompt"
    else:
        extension.kind = "compaction" if isinstance(message, Compaction) else "tool_result"


def _describe_response(extension: eatif.StepExtension, draft: StepDraft, bill: Bill | None) -> None:
    request_ids: dict[str, None] = {}
    uuids, attachments = [], []
    only_reasons = not draft.calls
    for part in draft.parts:
        if part.request_id:
            request_ids[part.request_id] = None
        if part.uuid:
            uuids.append(part.uuid)
        if part.attachments:
            attachments += part.attachments
        if part.stop_reason:
            extension.stop_reason = part.stop_reason
        if part.text:
            only_reasons = False
    extension.kind = "reasoning" if only_reasons and any(part.reasoning for part in draft.parts) else "response"
    if len(draft.indexes) > len(draft.parts):
        extension.roles = ["assistant", "tool"]
    message_id = draft.parts[0].message_id
    if request_ids or message_id or uuids:
        extension.provider_ids = eatif.ProviderIds(
            request_ids=list(request_ids) or None, message_ids=[message_id] if message_id else None, uuids=uuids or None
        )
    if attachments:
        extension.attachments = listed(attachments)
    if bill is None:
        return
    usage = bill.usage
    if usage.estimated:
        extension.usage = eatif.Usage(estimated=True)
        return
    split: dict[str, Any] = token_split(usage)
    extension.usage = eatif.Usage(**split)
    if bill.cost is not None:
        extension.cost_source = "estimated"


def _annotate_calls(step: Step, draft: StepDraft, plan: Plan, tally: Tally) -> None:
    """The ATIF lists results in the order of their calls, so one pass meets each."""
    nodes = results_in(step)
    position = 0
    for node, call in zip(step.tool_calls or (), draft.calls, strict=True):
        extension, outcomes = tally.call(call.call, [result for _, result in call.results])
        extension.started_at = call.call.started_at or call.timestamp
        if draft.unlinked and not outcomes:  # any of them may be its answer
            extension.status = None
        if call.id != call.call.id:
            extension.original_id = call.call.id or None
        extend(node, extension)

        children = plan.started.get(call.id)
        if children:
            for reference, child in zip(nodes[position].subagent_trajectory_ref or (), children, strict=True):
                if child.transcript.title:
                    extend(reference, eatif.SubagentTrajectoryRefExtension(title=child.transcript.title))
            position += not outcomes
        for (index, _), outcome in zip(call.results, outcomes, strict=True):
            _extend_result(nodes[position], outcome, index)
            position += 1


def _extend_result(node: ObservationResult, outcome: eatif.ObservationResultExtension, index: int) -> None:
    outcome.message_index = index
    extend(node, outcome)


def context_title(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def context_entries(records: list[tuple[int, Record]]) -> list[eatif.ContextEntry]:
    return [
        eatif.ContextEntry(
            message_index=index,
            timestamp=record.timestamp,
            role=record.role,
            kind=record.kind,
            title=context_title(record.kind),
            text=record.text,
        )
        for index, record in records
    ]
