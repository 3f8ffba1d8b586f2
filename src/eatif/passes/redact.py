"""The one redaction. It runs straight after reading, since a title that is cut later would keep half of a key."""

from collections import Counter

from msgspec.structs import replace

from eatif.export.summary import redaction_summary
from eatif.model.extensions import extension_data
from eatif.model.media import Media
from eatif.model.transcript import Transcript, without_token_ids
from eatif.model.walk import walk
from eatif.redaction.scrub import Scrubber
from eatif_generated.atif import Trajectory


def redact_transcript(transcript: Transcript, media: Media, *, enabled: bool = True) -> Transcript:
    """A copy without credentials, if `enabled`. Inline media becomes attachments either way."""

    def redacted(member: Transcript) -> Transcript:
        scrubber = Scrubber(redact=enabled, media=media)
        facts = scrubber.value(replace(member, messages=[], subagents=[]))
        messages = scrubber.each(member.messages)
        found = scrubber.counts + Counter(member.redactions)  # a journal was redacted as it was written
        counts = dict(found) if enabled or found else None
        copy = replace(facts, messages=messages, subagents=member.subagents, redactions=counts)
        return without_token_ids(copy) if found else copy

    family = [redacted(transcript)]
    for member in family:  # grows as it goes
        member.subagents = list(map(redacted, member.subagents))
        family += member.subagents
    return family[0]


def redact_trajectory(trajectory: Trajectory) -> tuple[Trajectory, list[Counter[str]]]:
    """A copy without credentials, and how many of each kind each member had, in the order of `walk`."""
    scrubber = Scrubber()
    facts = scrubber.value(replace(trajectory, steps=[], subagent_trajectories=None))
    redacted = replace(facts, steps=scrubber.each(trajectory.steps))
    counts = [scrubber.counts]
    if trajectory.subagent_trajectories is not None:
        children = list(map(redact_trajectory, trajectory.subagent_trajectories))
        redacted.subagent_trajectories = [child for child, _ in children]
        counts += (found for _, below in children for found in below)
    return redacted, counts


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
