"""The one exporter."""

from eatif.base.times import now
from eatif.export.activity import Tally
from eatif.export.annotate import annotate_step, extend
from eatif.export.atif import build_atif
from eatif.export.plan import Plan
from eatif.export.pricing import Pricer
from eatif.export.summary import trajectory_extension
from eatif_generated.atif import Trajectory


def export_plan(plan: Plan, pricer: Pricer, *, extended: bool) -> Trajectory:
    """The plain ATIF, and if `extended`, its EATIF extensions too."""
    trajectory = build_atif(plan, pricer)
    if extended:
        _annotate(trajectory, plan, None, pricer, now())
    return trajectory


def _annotate(trajectory: Trajectory, plan: Plan, parent: Plan | None, pricer: Pricer, exported_at: str) -> None:
    tally = Tally(plan.shelf)
    for step, draft, bill in zip(trajectory.steps, plan.steps, plan.bills, strict=True):
        annotate_step(step, draft, bill, plan, tally)
    extend(trajectory, trajectory_extension(trajectory, plan, parent, tally, pricer, exported_at))
    for embedded, child in zip(trajectory.subagent_trajectories or (), plan.children, strict=True):
        _annotate(embedded, child, plan, pricer, exported_at)
