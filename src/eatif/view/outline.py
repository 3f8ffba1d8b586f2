"""All that the page draws beyond the trajectory's own text. It refers to that text by position."""

from typing import Any

from msgspec import Struct

from eatif.export.actions import changed_files, command_of
from eatif.export.figures import Member, call_of, step_costs
from eatif.export.pricing import Pricer
from eatif.model.extensions import extension_data
from eatif.model.usage import Spent
from eatif.model.walk import Exchange, calls_of_step, error_flag, records_outcomes, results_in, text
from eatif.view.diffs import Diff, Differ, edits_its_target
from eatif.view.markdown import Tree, markdown
from eatif.view.notices import Notice, notices_in
from eatif.view.totals import Amount, charges_of, cost_of
from eatif_generated.atif import Step, Trajectory

_LONGEST_SUBJECT = 200
_TELLING_ARGUMENTS = ("command", "cmd", "pattern", "query", "url", "description")


class Row(Struct, omit_defaults=True, gc=False):
    """A call with its results. A step's rows follow its calls, and then come the results that answer none."""

    results: list[int]
    failed: bool = False
    subject: str = ""
    lines: tuple[int, int] | None = None
    is_uncounted: bool = False
    """It changed files, and the log does not say how much."""
    diff: Diff | None = None
    summary: Tree | None = None


class StepOutline(Struct, omit_defaults=True, gc=False):
    tokens: tuple[int, int, int, int] | None = None
    """Read from a cache, written to one, fresh, and output."""
    cost: float | None = None
    errors: int = 0
    is_compaction: bool = False
    message: Tree | None = None
    reasoning: Tree | None = None
    rows: list[Row] = []
    notices: list[Notice] = []


class RunOutline(Struct, kw_only=True):
    """The conversation or a subagent's."""

    title: str
    agent_type: str | None
    started_by: tuple[int, int] | None
    """The positions of a step of its parent, and of a result in that."""
    cost: Amount
    errors: int
    """This and the cost include its subagents'."""
    steps: list[StepOutline]
    last_notices: list[Notice]
    subagents: list["RunOutline"]


def outline_of(trajectory: Trajectory, member: Member, pricer: Pricer, folder: str | None) -> RunOutline:
    """`member` has the trajectory's figures. Paths within `folder` are shown without it."""
    facts, has_outcomes, differ = extension_data(trajectory), records_outcomes(trajectory), Differ()
    steps = [
        _step(step, spent, calls_of_step(step, has_outcomes), differ, folder)
        for step, spent in zip(trajectory.steps, step_costs(trajectory, pricer), strict=True)
    ]
    last_notices = notices_in(facts.get("trailing_context"))
    steps[-1].errors += _errors(last_notices)
    children = trajectory.subagent_trajectories or []
    subagents = [outline_of(*pair, pricer, folder) for pair in zip(children, member.subagents, strict=True)]
    if subagents:
        _link(trajectory, subagents)
    return RunOutline(
        title=(facts.get("session") or {}).get("title") or "",
        agent_type=None,
        started_by=None,
        cost=cost_of(charges_of(member)),
        errors=sum(step.errors for step in steps) + sum(subagent.errors for subagent in subagents),
        steps=steps,
        last_notices=last_notices,
        subagents=subagents,
    )


def within(folder: str | None, path: str) -> str:
    is_inside = folder and path.startswith((f"{folder}/", f"{folder}\\")) and len(path) > len(folder) + 1
    return path[len(folder or "") + 1 :] if is_inside else path


def _link(parent: Trajectory, subagents: list[RunOutline]) -> None:
    """Gives each subagent what only its parent knows of it."""
    listed = {run.get("trajectory_id"): run for run in extension_data(parent).get("subagent_runs") or ()}
    starts: dict[str | None, tuple[tuple[int, int], str | None]] = {}
    for at, step in enumerate(parent.steps):
        for position, result in enumerate(results_in(step)):
            for reference in result.subagent_trajectory_ref or ():
                starts.setdefault(reference.trajectory_id, ((at, position), extension_data(reference).get("title")))
    for child, outline in zip(parent.subagent_trajectories or (), subagents, strict=True):
        entry = listed.get(child.trajectory_id, {})
        outline.started_by, title = starts.pop(child.trajectory_id, (None, None))
        outline.title = outline.title or entry.get("title") or title or child.trajectory_id or child.agent.name
        outline.agent_type = entry.get("agent_type")


def _step(
    step: Step, spent: Spent | None, exchanges: list[Exchange], differ: Differ, folder: str | None
) -> StepOutline:
    facts, results = extension_data(step), results_in(step)
    boundary = (step.extra or {}).get("context_management")
    outline = StepOutline(is_compaction=facts.get("kind") == "compaction" or bool(boundary))
    if spent:
        usage, outline.cost = spent
        outline.tokens = usage.cache_read, usage.cache_write, usage.input, usage.output
    if step.source == "agent":
        outline.message, outline.reasoning = markdown(text(step)), markdown(step.reasoning_content)
    unanswered = {id(result): position for position, result in enumerate(results)}
    for exchange in exchanges:
        outline.rows.append(_row(exchange, [unanswered.pop(id(r)) for r in exchange.results], differ, folder))
    for position in unanswered.values():
        summary = markdown(text(results[position])) if outline.is_compaction else None
        outline.rows.append(Row([position], bool(error_flag(results[position], step)), summary=summary))
    outline.notices = notices_in(facts.get("context"))
    outline.errors = sum(row.failed for row in outline.rows) + _errors(outline.notices)
    return outline


def _errors(notices: list[Notice]) -> int:
    return sum(notice.kind == "error" for notice in notices)


def _row(exchange: Exchange, positions: list[int], differ: Differ, folder: str | None) -> Row:
    row = Row(positions, bool(exchange.is_error))
    figures = call_of(exchange)
    row.is_uncounted = figures.lines_added is None
    if any("lines_added" in extension_data(result) for result in exchange.results):
        row.lines = figures.lines_added or 0, figures.lines_removed or 0
    row.diff = differ.diff(exchange, row.lines)
    files = [] if row.lines and edits_its_target(exchange) else changed_files(exchange)
    paths = dict.fromkeys(within(folder, file.path) for file in files if file.path)
    row.subject = (", ".join(paths) or _subject(exchange, folder)).lstrip()[:_LONGEST_SUBJECT]
    return row


def _subject(exchange: Exchange, folder: str | None) -> str:
    """What a call was about, for its heading."""
    facts, arguments = extension_data(exchange.call), exchange.call.arguments
    telling: Any = command_of(exchange.call) or next(filter(None, map(arguments.get, _TELLING_ARGUMENTS)), None)
    if (target := facts.get("target")) and not (facts.get("category") == "search" and telling):
        return within(folder, target)
    telling = telling or next((value for value in arguments.values() if value and isinstance(value, str)), None)
    if isinstance(telling, list):
        return " ".join(map(str, telling))
    return telling if isinstance(telling, str) else ", ".join(f"{key}: {value}" for key, value in arguments.items())
