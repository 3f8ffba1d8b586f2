"""What a run adds up to with its subagents, from the figures that `stats` adds up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from eatif.base.times import instant, time_span
from eatif.export.figures import Charge, Figures, Member, family_of
from eatif.model.extensions import extension_data
from eatif.model.outcome import outcome_of
from eatif.model.usage import total, totals_extra
from eatif.model.walk import results_in, walk
from eatif_generated.atif import Trajectory

_PURPOSES = {
    "compaction": "compaction",
    "title": "the title",
    "rewound": "rewound turns",
    "side_requests": "side requests, such as summaries",
    "retry": "retries",
    "subagent": "subagents without a log",
}
_OTHER_REQUESTS = "requests outside the steps"


class Amount(Struct, gc=False):
    value: float | None
    """None if nothing is known of it."""
    at_least: bool = False


class Totals(Struct, kw_only=True):
    cost: Amount
    cost_parts: list[tuple[str, Amount]]
    """What each was spent on, in words."""
    gaps: list[str]
    """Why the cost or the tokens are not whole, in words."""
    input: Amount
    cached: int
    output: Amount
    reasoning: int | None
    calls: int
    failed_calls: Amount
    added: Amount
    removed: Amount
    started_at: str | None
    seconds: float | None


def totals_of(trajectory: Trajectory, figures: Figures) -> Totals:
    parts = _parts(trajectory, figures)
    charges = list(chain.from_iterable(parts.values()))
    metered = [charge.usage for charge in charges if charge.usage]
    usage, unmetered = total(metered), len(charges) - len(metered)
    unpriced = sum(bool(charge.usage) and charge.cost_usd is None for charge in charges)
    bounds = [member.lower_bounds for member in family_of(figures.root) if member.lower_bounds]
    lacks_input = any("output counts are lower" not in notes for notes in bounds)
    lacks_input |= bool(unmetered) or any(part.output_only for part in metered)
    lacks_output = bool(unmetered or bounds) or any(part.output_unknown for part in metered)
    gaps = [_requests(unpriced, "without a price"), _requests(unmetered, "without usage")]

    calls = [call for member in family_of(figures.root) for step in member.steps for call in step.calls]
    judged = [call.failed for call in calls if call.failed is not None]
    added, removed = sum(call.lines_added or 0 for call in calls), sum(call.lines_removed or 0 for call in calls)
    has_uncounted_edits = any(call.lines_added is None for call in calls)
    are_lines_known = added or removed or not has_uncounted_edits
    started_at, seconds = _time(trajectory)
    return Totals(
        cost=cost_of(charges, is_bound=bool(bounds)),
        cost_parts=[(purpose, cost_of(part)) for purpose, part in parts.items()],
        gaps=list(filter(None, [*gaps, "the log lacks some usage" if bounds else None])),
        input=Amount(usage.prompt if metered and not usage.output_only else None, lacks_input),
        cached=usage.cache_read,
        output=Amount(usage.output if metered and not usage.output_unknown else None, lacks_output),
        reasoning=usage.reasoning,
        calls=len(calls),
        failed_calls=Amount(sum(judged) if judged or not calls else None, len(judged) < len(calls)),
        added=Amount(added if are_lines_known else None, has_uncounted_edits),
        removed=Amount(removed if are_lines_known else None, has_uncounted_edits),
        started_at=started_at,
        seconds=seconds,
    )


def cost_of(charges: list[Charge], *, is_bound: bool = False) -> Amount:
    costs = [charge.cost_usd for charge in charges if charge.cost_usd is not None]
    return Amount(round(sum(costs), 12) if costs else None, is_bound or len(costs) < len(charges))


def charges_of(member: Member) -> list[Charge]:
    """Gives what a member and its subagents are charged with. A step that made no request is free."""
    below = () if member.totals_hold_subagents else member.subagents
    return [*_own_charges(member), *chain.from_iterable(map(charges_of, below))]


def _own_charges(member: Member) -> list[Charge]:
    return member.totals or [step for step in member.steps if step.requests or step.usage]


def _parts(trajectory: Trajectory, figures: Figures) -> dict[str, list[Charge]]:
    root = figures.root
    parts: dict[str, list[Charge]] = defaultdict(list)
    own = _own_charges(root)
    for charge in own:
        parts["turns copied from an earlier session" if charge.copied else "the conversation"].append(charge)
    for charge in charges_of(root)[len(own) :]:
        parts["subagents"].append(charge)
    off_step = totals_extra(trajectory.final_metrics).off_step_usage
    kinds = (entry.kind for entry in (off_step and off_step.entries) or ())  # these come first among the charges
    for charge in figures.off_step:
        parts[_PURPOSES.get(next(kinds, None) or "", _OTHER_REQUESTS)].append(charge)
    return parts


def _requests(count: int, lack: str) -> str | None:
    return f"{count:,} request{'s' * (count != 1)} {lack}" if count else None


def _time(trajectory: Trajectory) -> tuple[str | None, float | None]:
    """The start and the length. A harness's other records may be far older than its steps, so they do not count."""
    start, end = time_span(list(filter(None, _times(trajectory))))
    seconds = instant(end) - instant(start)
    if (extra := trajectory.extra or {}).get("timestamps_are_parse_times"):
        start, seconds = extra["started_at"] if isinstance(extra.get("started_at"), str) else None, 0
    outcome = outcome_of(trajectory)
    return start, outcome.duration_ms / 1000 if outcome and outcome.duration_ms else seconds or None


def _times(trajectory: Trajectory) -> Iterator[str | None]:
    for step in (step for member in walk(trajectory) for step in member.steps):
        yield step.timestamp
        for result in results_in(step):
            yield extension_data(result).get("completed_at")
