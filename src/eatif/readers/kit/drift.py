"""Holds what was read against what the log says of itself, so that a change of format does not pass in silence."""

from pathlib import Path

from msgspec.structs import replace

from eatif.model.grouping import requests_in
from eatif.model.transcript import ToolResult, Transcript, Usage
from eatif.model.usage import total
from eatif.readers.kit.nesting import members_of
from eatif.readers.kit.reading import Reading


def account_for_absent_subagents(family: list[Transcript], path: Path, reading: Reading) -> None:
    """Reports each subagent that a result names and that was not read. What the result says that it used counts."""
    if family[0].form == "stream":  # it is not meant to hold them
        return
    present = {member.session_id for member in family}
    answered = {member.parent_call_id for member in family}
    absent: dict[str, None] = {}
    for member in family:
        for result in member.messages:
            if type(result) is not ToolResult or not result.subagent_id:
                continue
            if result.subagent_id not in present and result.call_id not in answered:
                absent[result.subagent_id] = None
                spend = member.subagent_spends.get(result.call_id)
                if spend and not result.copied:  # a fork's source may still have the log
                    member.off_step.append(replace(spend, kind="subagent", timestamp=result.timestamp))
    for name in absent:
        reading.missing_subagent(path, name)


def check_totals(member: Transcript, path: Path, reading: Reading) -> None:
    """Totals may exceed the requests that were read only where the reader knows what else they hold."""
    recorded = member.recorded
    if not recorded or not recorded.by_model or recorded.is_partial:
        return
    stated = total(spend.usage for spend in recorded.by_model)
    covered = members_of(member) if recorded.includes_subagents else [member]
    # The harness may or may not count a fork's inherited turns and the requests outside the steps.
    own: list[Usage] = []
    other: list[Usage] = []
    seen: set[str | None] = set()
    for transcript in covered:
        for part in requests_in(transcript.messages):
            if part.usage and not part.usage.estimated:
                identity = part.identity
                (other if part.copied or (identity and identity in seen) else own).append(part.usage)
                seen.add(identity)
        other += (spend.usage for spend in transcript.off_step)
    least = total(own)
    most = total([least, *other])
    if _exceeds(least, stated) or (recorded.use == "reference" and _exceeds(stated, most)):
        message = (
            f"the log states {stated.prompt:,} input and {stated.output:,} output tokens, "
            f"but the requests that were read have {most.prompt:,} and {most.output:,}"
        )
        reading.warn("totals-differ", path, None, message)


def _exceeds(usage: Usage, limit: Usage) -> bool:
    return usage.prompt > limit.prompt or usage.output > limit.output
