"""The one exporter."""

from eatif.base.times import now
from eatif.export.activity import Tally
from eatif.export.annotate import annotate_step, extend
from eatif.export.atif import atif_step, atif_trajectory
from eatif.export.plan import Plan
from eatif.export.pricing import Pricer
from eatif.export.summary import trajectory_extension
from eatif_generated.atif import Trajectory


def export_plan(plan: Plan, pricer: Pricer, *, extended: bool, exported_at: str | None = None) -> Trajectory:
    """The plain ATIF, and if `extended`, its EATIF extensions too. It uses up the plan's steps."""
    if not extended:
        return _plain(plan, pricer)
    return _extended(plan, None, pricer, now() if exported_at is None else exported_at)


def _plain(plan: Plan, pricer: Pricer) -> Trajectory:
    steps = [atif_step(*planned, plan) for planned in plan.take_steps()]
    return atif_trajectory(plan, steps, [_plain(child, pricer) for child in plan.children], pricer)


def _extended(plan: Plan, parent: Plan | None, pricer: Pricer, exported_at: str) -> Trajectory:
    """Each step is annotated as soon as it is built, while its messages are in the processor's cache."""
    tally, steps = Tally(plan.shelf), []
    for number, draft, bill in plan.take_steps():
        steps.append(step := atif_step(number, draft, bill, plan))
        annotate_step(step, draft, bill, plan, tally)
    subagents = [_extended(child, plan, pricer, exported_at) for child in plan.children]
    trajectory = atif_trajectory(plan, steps, subagents, pricer)
    extend(trajectory, trajectory_extension(trajectory, plan, parent, tally, pricer, exported_at))
    return trajectory
