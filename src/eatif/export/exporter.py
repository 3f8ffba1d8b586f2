"""The one exporter."""

from eatif.base.errors import NoConversationError
from eatif.base.times import now
from eatif.export.activity import Tally
from eatif.export.annotate import annotate_step, extend
from eatif.export.atif import build_atif
from eatif.export.options import Options
from eatif.export.plan import Plan, make_plan
from eatif.export.summary import redaction_summary, trajectory_extension
from eatif.model.extensions import strip
from eatif.model.transcript import Transcript
from eatif.redaction.scrub import Scrubber
from eatif.validation.check import require_valid
from eatif_generated.atif import Trajectory

_LOGS_IN_ATIF = "terminus-2"


def export(transcript: Transcript, options: Options, *, extended: bool, name: str = "the transcript") -> Trajectory:
    """A valid trajectory: EATIF if `extended`, else ATIF. `name` stands for the input in messages."""
    trajectory = assemble(transcript, options, extended=extended, name=name)
    require_valid(trajectory, name)
    return trajectory


def assemble(transcript: Transcript, options: Options, *, extended: bool, name: str) -> Trajectory:
    """As `export`, but the caller validates."""
    plan = make_plan(transcript, options)
    if not plan.has_conversation():
        raise NoConversationError("holds no conversation: it has no prompt and no response", name)
    trajectory = build_atif(plan, options)
    if extended:
        _annotate(trajectory, plan, None, options, now())
    return trajectory


def reassemble(trajectory: Trajectory, options: Options, *, extended: bool, is_log: bool = False) -> Trajectory:
    """The same for a trajectory that was read from a file, which it may change. Only a harness's log is scrubbed."""
    from eatif.export.derive import derive
    from eatif.passes.omit import omit

    scrubber = Scrubber(options.redact, options.media) if is_log or trajectory.agent.name == _LOGS_IN_ATIF else None
    if scrubber:
        trajectory = scrubber.value(trajectory)
    omits = not (options.reasoning and options.tool_output and options.subagents)
    if extended or omits:
        derive(trajectory, options, now())
        if scrubber and trajectory.extra:
            trajectory.extra["eatif"].setdefault("redaction", redaction_summary(scrubber.counts, options))
    if omits:
        omit(trajectory, options)
    return trajectory if extended else strip(trajectory)


def _annotate(trajectory: Trajectory, plan: Plan, parent: Plan | None, options: Options, exported_at: str) -> None:
    tally = Tally()
    for step, draft, bill in zip(trajectory.steps, plan.steps, plan.bills, strict=True):
        annotate_step(step, draft, bill, plan, tally, options)
    extend(trajectory, trajectory_extension(trajectory, plan, parent, tally, options, exported_at))
    for embedded, child in zip(trajectory.subagent_trajectories or (), plan.children, strict=True):
        _annotate(embedded, child, plan, options, exported_at)
