"""From what was read to a valid trajectory: redact, export, leave out, validate."""

from collections import Counter

from msgspec.structs import replace

from eatif.base.errors import LeftOutError, NoConversationError
from eatif.base.findings import Finding
from eatif.base.times import now
from eatif.export.exporter import export_plan
from eatif.export.plan import Plan, make_plan
from eatif.export.pricing import Pricer
from eatif.formats.contracts import Content
from eatif.model.extensions import is_extended, stripped
from eatif.model.media import Media
from eatif.model.outcome import NO_LOG, outcome_in
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import SystemPrompt, ToolResult, Transcript
from eatif.model.walk import walk
from eatif.passes.redact import record_redactions, redact_trajectory, redact_transcript
from eatif.passes.sidechains import embed_sidechains, is_subagent
from eatif.pipeline.options import Settings
from eatif.readers.kit.nesting import members_of
from eatif.redaction.redactor import Redactor
from eatif.validation.built import require_valid
from eatif_generated.atif import Trajectory


def export(
    content: Content,
    settings: Settings,
    *,
    extended: bool,
    derives: bool = True,
    media: Media | None = None,
    shelf: Shelf = NO_SHELF,
    name: str = "the transcript",
    redactor: Redactor | None = None,
    findings: list[Finding] | None = None,
) -> Trajectory:
    """EATIF if `extended`, else ATIF. It may change a trajectory that it is given. `name` is for messages."""
    if not settings.kept.subagents and (
        content.is_subagent if isinstance(content, Transcript) else is_subagent(content)
    ):
        raise LeftOutError("a subagent's conversation, which --no-subagents leaves out", name)
    media, redactor = media or Media(), redactor or settings.redactor()
    if isinstance(content, Transcript):
        content = redact_transcript(content, media, redactor, shelf)
        plan = _planned(content, settings.pricer, name, shelf)
        del content  # the plan lets go of each message in turn
        content = _from_plan(plan, settings, extended)
    else:
        if not settings.kept.subagents:
            embed_sidechains(content)
        redacted = redact_trajectory(content, redactor, media.files)
        del content
        content = _from_trajectory(redacted.trajectory, settings, extended, derives, redacted.counts)
        if findings is not None:
            findings += (replace(finding, path=name) for finding in redacted.findings)
    require_valid(content, name)
    return content


def export_for_figures(content: Content, pricer: Pricer, name: str) -> Trajectory:
    """EATIF that is not redacted, so none of its text may be shown as it is. A log's tool output is dropped."""
    if isinstance(content, Transcript):
        for member in members_of(content):
            for message in member.messages:
                if type(message) is ToolResult:
                    message.text = None  # no figure needs it, and the exporter would count its lines
        return export_plan(_planned(content, pricer, name), pricer, extended=True, exported_at="")
    from eatif.export.derive import derive

    derive(content, "", pricer)
    return content


def _from_plan(plan: Plan, settings: Settings, extended: bool) -> Trajectory:
    if settings.kept.is_everything:
        return export_plan(plan, settings.pricer, extended=extended)
    from eatif.passes.omit import omit, provenance_of_plan

    provenances = provenance_of_plan(plan)
    trajectory = export_plan(plan, settings.pricer, extended=extended)
    omit(trajectory, settings.kept, provenances, plan.shelf)
    return trajectory


def _planned(transcript: Transcript, pricer: Pricer, name: str, shelf: Shelf = NO_SHELF) -> Plan:
    plan = make_plan(transcript, pricer, shelf)
    if plan.has_conversation():
        return plan
    outcome = outcome_in(transcript.extra)
    if not (outcome and outcome.reward_is_valid is not None):
        raise NoConversationError("holds no conversation: it has no prompt and no response", name)
    # A graded run counts even so, and ATIF needs a step.
    return make_plan(replace(transcript, messages=[SystemPrompt(NO_LOG), *transcript.messages]), pricer, shelf)


def _from_trajectory(
    trajectory: Trajectory, settings: Settings, extended: bool, derives: bool, counts: list[Counter[str]] | None
) -> Trajectory:
    provenances = None
    if not settings.kept.is_everything:
        from eatif.passes.omit import omit, provenance_of_trajectory

        provenances = provenance_of_trajectory(trajectory)
    if not extended:
        trajectory = stripped(trajectory)
    elif derives:
        from eatif.export.derive import derive

        is_plain = [not is_extended(member) for member in walk(trajectory)]
        derive(trajectory, now(), settings.pricer)
        record_redactions(trajectory, counts, is_plain)
    if provenances:
        omit(trajectory, settings.kept, provenances)
    return trajectory
