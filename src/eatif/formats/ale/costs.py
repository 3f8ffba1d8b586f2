"""Prices what a trajectory leaves without a cost, which ALE would take for 0."""

from msgspec.structs import replace

from eatif.export.figures import spent_by, step_costs
from eatif.export.pricing import Pricer
from eatif.model.usage import totals_extra
from eatif_generated import atif


def priced(trajectory: atif.Trajectory, pricer: Pricer, *, is_root: bool) -> atif.Trajectory:
    """A copy whose own steps and totals have the costs that `stats` gives them."""
    totals, steps = trajectory.final_metrics or atif.FinalMetrics(), trajectory.steps
    if any(step.metrics and step.metrics.cost_usd is None for step in steps):
        steps = [
            replace(step, metrics=replace(step.metrics, cost_usd=spent.cost)) if step.metrics and spent else step
            for step, spent in zip(steps, step_costs(trajectory, pricer), strict=True)
        ]
    off_step = totals_extra(totals).off_step_usage
    if totals.total_cost_usd is None or (off_step and off_step.cost_usd is None):
        spending = spent_by(trajectory, pricer, is_root=is_root)
        if spending.whole and spending.whole.cost is not None:
            aside = (off_step and spending.off_step and spending.off_step.cost) or 0
            totals = replace(totals, total_cost_usd=round(spending.whole.cost - aside, 12))
            if off_step and totals.extra:
                totals.extra = totals.extra | {"off_step_usage": totals.extra["off_step_usage"] | {"cost_usd": aside}}
    return replace(trajectory, steps=steps, final_metrics=totals)
