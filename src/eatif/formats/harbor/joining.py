"""The conversations of a trial's steps as one run."""

from itertools import pairwise

from msgspec.structs import replace

from eatif.formats.linked import append_continuation
from eatif.model.transcript import Compaction, RecordedTotals, Response, Spend, Transcript
from eatif_generated.atif import Trajectory


def joined_transcripts(parts: list[Transcript]) -> Transcript:
    """Joins them in order. The stored log of a resumed session holds its earlier steps, so its last copy stands."""
    by_session = {n if part.form == "stream" else part.session_id: part for n, part in enumerate(parts)}
    parts = list(by_session.values())
    whole = parts[0]
    for number, (earlier, part) in enumerate(pairwise(parts)):
        if part.session_id != earlier.session_id:  # the model starts afresh
            whole.messages.append(Compaction())
        for message in part.messages:
            if isinstance(message, Response) and message.group is not None:
                message.group = f"{number} {message.group}"
        whole.messages += part.messages
        whole.off_step = whole.off_step + part.off_step
        whole.subagents = whole.subagents + part.subagents
        whole.recorded = _added(whole.recorded, part.recorded)
    return whole


def joined_trajectories(parts: list[Trajectory]) -> Trajectory:
    """Joins them in order, but for one that the next repeats, as that of a resumed session does."""
    whole, *rest = [part for part, later in pairwise(parts) if not _repeats(later, part)] + parts[-1:]
    for part in rest:
        append_continuation(whole, part, may_be_cumulative=False)
    return whole


def _repeats(later: Trajectory, earlier: Trajectory) -> bool:
    return len(later.steps) >= len(earlier.steps) and all(
        (one.source, one.timestamp, one.message) == (other.source, other.timestamp, other.message)
        for one, other in zip(earlier.steps, later.steps, strict=False)
    )


def _added(one: RecordedTotals | None, other: RecordedTotals | None) -> RecordedTotals | None:
    if not (one and other and one.use == other.use):
        return one or other
    by_model: dict[tuple[str | None, bool], Spend] = {}
    for spend in one.by_model + other.by_model:
        known = by_model.get(key := (spend.model, spend.uncharged))
        by_model[key] = replace(known, usage=known.usage.plus(spend.usage), summed=True) if known else spend
    cost = one.cost_usd + other.cost_usd if one.cost_usd and other.cost_usd else None
    return replace(one, by_model=list(by_model.values()), cost_usd=cost)
