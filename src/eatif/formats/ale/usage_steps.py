"""Makes the steps add up to the run's totals. Usage that is no response's goes on a system step, as ALE puts it."""

from typing import Any, NamedTuple

import msgspec

from eatif.formats.ale.tokens import TOKEN_FIELDS, Counting
from eatif.model.transcript import Usage
from eatif.model.usage import Spent, spent_on, sum_of, totals_extra, usage_in, usage_of
from eatif_generated import ale, atif
from eatif_generated.totals import OffStepUsage, UsageEntry

SUBAGENTS = "usage_subagents"
RECONCILIATION = "usage_reconciliation"
OFF_STEP = "usage_off_step"


class UsageStep(NamedTuple):
    metrics: ale.StepMetrics
    extra: dict[str, Any]


def usage_of_entry(entry: UsageEntry | OffStepUsage) -> Usage:
    return msgspec.structs.replace(usage_of(entry), output_only=False, output_unknown=False, cost_usd=entry.cost_usd)


class UsageSteps:
    """The usage steps and the totals of one trajectory, given what each of its subagents spent."""

    def __init__(self, trajectory: atif.Trajectory, subagents: list[Spent], counting: Counting) -> None:
        self._counting = counting
        self._totals = trajectory.final_metrics or atif.FinalMetrics()
        self._off_step = totals_extra(self._totals).off_step_usage
        self._subagents = sum_of(subagents)
        parts = [spent_on(step.metrics) for step in trajectory.steps if step.metrics] + [self._subagents]
        counted, priced = sum_of(parts), sum(part.cost or 0 for part in parts)
        reported = self._reported(counted.usage)
        rest = _excess(reported, counted.usage)
        # A usage step only adds. Where the harness's own figures are the lower ones, they replace the sums.
        is_recorded = (self._totals.extra or {}).get("totals_source") == "recorded"
        has_fewer_tokens = is_recorded and counts_of(reported) != counts_of(counted.usage.plus(rest))
        cost = self._totals.total_cost_usd
        if cost is None and not (has_fewer_tokens or _has_tokens(rest)):
            cost = counted.cost
        cost_beyond = None if cost is None else round(cost - priced, 9)
        self.overrides_sums = has_fewer_tokens or (is_recorded and (cost_beyond or 0) < 0)
        if self.overrides_sums:
            self._rest, self.spent = Spent(Usage(), 0), Spent(reported, cost)
        else:
            self._rest = Spent(rest, cost_beyond and max(cost_beyond, 0))
            self.spent = Spent(counted.usage.plus(rest), None if cost is None else max(cost, round(priced, 9)))

    def steps(self, untimed_ms: int, *, with_off_step: bool) -> list[UsageStep]:
        steps = []
        if _has_tokens(self._subagents.usage) or self._subagents.cost:
            steps.append(UsageStep(self._counting.metrics(*self._subagents), {SUBAGENTS: True}))
        if with_off_step and (off_step := self._off_step):
            metrics = self._counting.metrics(usage_of_entry(off_step), off_step.cost_usd)
            steps.append(UsageStep(metrics, {OFF_STEP: True, "entries": msgspec.to_builtins(off_step.entries or [])}))
        if (has_usage := _has_tokens(self._rest.usage) or self._rest.cost) or untimed_ms:
            metrics = self._counting.metrics(*self._rest) if has_usage else ale.StepMetrics()
            metrics.duration_ms = untimed_ms or None
            steps.append(UsageStep(metrics, {RECONCILIATION: True}))
        return steps

    def final_metrics(self, *, with_off_step: bool) -> ale.FinalMetrics:
        parts = [self.spent]
        if with_off_step and (off_step := self._off_step):
            parts.append(Spent(usage_of_entry(off_step), off_step.cost_usd))
        whole = self._counting.metrics(*sum_of(parts))
        counts = {f"total_{field}": getattr(whole, field) for field in TOKEN_FIELDS}
        return ale.FinalMetrics(**counts, total_cost_usd=float(whole.cost_usd or 0))

    def _reported(self, counted: Usage) -> Usage:
        """A total that the trajectory leaves out is taken to be what was counted."""
        totals = self._totals
        prompt, output, read = totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cached_tokens
        metrics = atif.Metrics(
            prompt_tokens=counted.prompt if prompt is None else prompt,
            completion_tokens=counted.output if output is None else output,
            cached_tokens=counted.cache_read if read is None else read,
            extra=totals.extra,
        )
        return usage_in(metrics)


def _excess(reported: Usage, counted: Usage) -> Usage:
    """By the whole prompt, since the two may split it differently."""
    prompt = max(reported.prompt - counted.prompt, 0)
    read = min(max(reported.cache_read - counted.cache_read, 0), prompt)
    written = min(max(reported.cache_write - counted.cache_write, 0), prompt - read)
    return Usage(prompt - read - written, read, written, max(reported.output - counted.output, 0))


def counts_of(usage: Usage) -> tuple[int, ...]:
    return usage.input, usage.cache_read, usage.cache_write, usage.output


def _has_tokens(usage: Usage) -> bool:
    return any(counts_of(usage))
