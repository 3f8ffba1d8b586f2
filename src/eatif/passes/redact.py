"""The one redaction. It runs straight after reading, since a title that is cut later would keep half of a key."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.findings import Finding
from eatif.export.summary import redaction_summary
from eatif.model.extensions import extension_data
from eatif.model.media import FOLDER, Media, media_sources
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Transcript, without_token_ids
from eatif.model.walk import walk
from eatif.redaction.redactor import Redactor
from eatif_generated.atif import Trajectory


class Redacted(Struct, frozen=True):
    trajectory: Trajectory
    counts: list[Counter[str]] | None
    """How many of each kind each member had, in the order of `walk`. None if credentials were not looked for."""
    findings: list[Finding]


def redact_transcript(transcript: Transcript, media: Media, redactor: Redactor, shelf: Shelf = NO_SHELF) -> Transcript:
    """A copy without what the redactor takes out. Inline media becomes attachments, whatever that is."""

    def redacted(member: Transcript) -> Transcript:
        scrubber = redactor.scrubber(media, shelf)
        to_come = sum(len(subagent.messages) for subagent in member.subagents)
        facts = scrubber.value(replace(member, messages=[], subagents=[]))
        messages = scrubber.each(member.messages, to_come)
        found = scrubber.counts + Counter(member.redactions)  # a journal was redacted as it was written
        counts = dict(found) if redactor.credentials or found else None
        copy = replace(facts, messages=messages, subagents=member.subagents, redactions=counts)
        return without_token_ids(copy) if found else copy

    redactor.learn(transcript, shelf)
    family = [redacted(transcript)]
    for member in family:  # grows as it goes
        member.subagents = list(map(redacted, member.subagents))
        family += member.subagents
    return family[0]


def redact_trajectory(trajectory: Trajectory, redactor: Redactor, files: dict[str, bytes]) -> Redacted:
    """A copy without what the redactor takes out. `files` is its media, which gains any that needs another name."""
    if not (redactor.credentials or redactor.is_extended):
        return Redacted(trajectory, None, [])
    redactor.learn(trajectory)
    counts: list[Counter[str]] = []
    result, dropped = _redacted_family(trajectory, redactor, counts, is_in_context=False)
    if files and any(counts):
        _rename_media(trajectory, result, files)
    message = f"{dropped:,} lists of token ids are left out, because they would spell a redacted text"
    findings = [Finding(code="token-ids-dropped", severity="warning", message=message)] if dropped else []
    return Redacted(result, counts if redactor.credentials else None, findings)


def _redacted_family(
    member: Trajectory, redactor: Redactor, counts: list[Counter[str]], *, is_in_context: bool
) -> tuple[Trajectory, int]:
    """With the number of lists of token ids that went. `is_in_context` says that a parent had something redacted."""
    scrubber, dropped = redactor.scrubber(), 0
    counts.append(scrubber.counts)
    to_come = sum(len(subagent.steps) for subagent in member.subagent_trajectories or ())
    steps = scrubber.each(member.steps, to_come)
    facts = scrubber.value(replace(member, steps=[], subagent_trajectories=None))
    copy = replace(facts, steps=steps)
    if is_affected := is_in_context or bool(scrubber.counts):
        from eatif.passes.token_ids import drop_token_ids

        dropped = drop_token_ids(member, copy, is_in_context=is_in_context or facts.agent != member.agent)
    if (subagents := member.subagent_trajectories) is not None:
        children = [_redacted_family(child, redactor, counts, is_in_context=is_affected) for child in subagents]
        copy.subagent_trajectories = [child for child, _ in children]
        dropped += sum(count for _, count in children)
    return copy, dropped


def _rename_media(original: Trajectory, redacted: Trajectory, files: dict[str, bytes]) -> None:
    """A file whose name was redacted is named by its hash, so that the reference to it holds."""
    import hashlib

    for before, after in zip(media_sources(original), media_sources(redacted), strict=True):
        if after.path != before.path and before.path in files:
            data = files[before.path]
            after.path = f"{FOLDER}/{hashlib.sha256(data).hexdigest()}.{after.media_type.partition('/')[2]}"
            files[after.path] = data


def record_redactions(trajectory: Trajectory, counts: list[Counter[str]] | None, derived: list[bool]) -> None:
    """Write the counts into each member's extension: one that was just `derived`, or one in which more was found."""
    for index, member in enumerate(walk(trajectory)):
        extension, found = extension_data(member), counts[index] if counts else None
        earlier = extension.get("redaction")
        if earlier is None and (found or derived[index]):
            extension["redaction"] = redaction_summary(found)
        elif found and isinstance(earlier, dict) and _is_our_tally(by_kind := earlier.get("by_kind")):
            earlier |= redaction_summary(found + Counter(by_kind))


def _is_our_tally(by_kind: object) -> bool:
    """EATIF leaves the field's shape open, and another producer's stays as it is."""
    return isinstance(by_kind, dict) and all(type(count) is int for count in by_kind.values())
