"""What the index says of each run. The figures are those of the run's page, and the names those of `stats`."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from eatif.base.json_in import storable
from eatif.base.limits import UNIQUE_ID_LENGTH
from eatif.base.times import instant
from eatif.export.figures import figures_of
from eatif.export.pricing import Pricer
from eatif.formats.contracts import Export
from eatif.model.extensions import extension_data
from eatif.model.outcome import NO_LOG, Outcome, outcome_of
from eatif.model.walk import text
from eatif.pipeline.selection import traits_of
from eatif.statistics.facts import facts_of
from eatif.view.notices import last_error
from eatif.view.totals import totals_of
from eatif_generated.atif import Trajectory

_LONGEST_NAME = 120


class Row(Struct, kw_only=True, omit_defaults=True):
    """None stands for what is not known."""

    page: str = ""
    source: str = ""
    """The name of its input."""
    name: str
    id: str | None = None
    """Its trial or its session, where that tells it from other runs."""
    is_copy: bool = False
    job: str | None = None
    task: str | None = None
    agent: str
    model: str | None = None
    given_model: str | None = None
    has_outcome: bool = False
    reward: float | None = None
    passed: bool = False
    status: str | None = None
    exception: str | None = None
    ended_in_error: bool = False
    """As its log tells, and not its outcome."""
    cost: float | None = None
    cost_is_partial: bool = False
    steps: int | None = None
    calls: int | None = None
    errors: int | None = None
    errors_are_partial: bool = False
    seconds: float | None = None
    started: float | None = None
    """Milliseconds since 1970."""


def row_of(export: Export) -> Row:
    trajectory = export.trajectory
    figures = figures_of(trajectory, export.pricer or Pricer())
    facts = facts_of(trajectory, figures, traits_of(trajectory))
    totals = totals_of(trajectory, figures)
    outcome = outcome_of(trajectory) or Outcome()
    has_log = not all(step.message == NO_LOG for step in trajectory.steps)
    start = instant(totals.started_at) or facts.start
    return Row(
        name=name_of(export),
        id=facts.trial or (facts.session_id if len(facts.session_id or "") >= UNIQUE_ID_LENGTH else None),
        job=outcome.job and storable(outcome.job),
        task=facts.task if facts.has_outcome else None,
        agent=facts.agent or facts.harness or "unknown",
        model=facts.main_model,
        given_model=facts.given_model,
        has_outcome=facts.has_outcome,
        reward=facts.reward,
        passed=facts.reward is not None and facts.reward >= 1,
        status=outcome.status and storable(outcome.status),
        exception=outcome.exception and storable(outcome.exception),
        ended_in_error=last_error(trajectory) is not None,
        cost=totals.cost.value,
        cost_is_partial=totals.cost.value is not None and totals.cost.at_least,
        steps=len(trajectory.steps) if has_log else None,
        calls=totals.calls if has_log else None,
        errors=int(totals.failed_calls.value) if has_log and totals.failed_calls.value is not None else None,
        errors_are_partial=totals.failed_calls.at_least,
        seconds=totals.seconds,
        started=start * 1000 if start else None,
    )


def name_of(export: Export) -> str:
    """Gives a run's trial, or else its title or the start of its first prompt, on one line."""
    trajectory = export.trajectory
    trial = (outcome_of(trajectory) or Outcome()).trial
    title = (extension_data(trajectory).get("session") or {}).get("title")
    words = " ".join((trial or title or _first_prompt(trajectory))[: 4 * _LONGEST_NAME].split()) or export.name
    return storable(words if len(words) <= _LONGEST_NAME else f"{words[: _LONGEST_NAME - 1]}…")


def _first_prompt(trajectory: Trajectory) -> str:
    prompts = (step for step in trajectory.steps if step.source == "user")
    return next((text(step) for step in prompts if extension_data(step).get("human") is not False), "").lstrip()


def together(rows: Iterable[Row]) -> list[Row]:
    """Gives the rows in order, with what only the others can tell of each."""
    ordered = sorted(rows, key=lambda row: (row.source, row.page))
    spellings: dict[str | None, set[str]] = defaultdict(set)
    for row in ordered:
        if row.model and row.given_model:
            spellings[row.given_model].add(row.model)
    seen = set()
    for row in ordered:
        if not row.model:  # as in `stats`, a run that left no step goes under its model as the others spell it
            known = spellings[row.given_model]
            row.model = min(known) if len(known) == 1 else row.given_model
        identity = row.id, row.job, row.task, row.agent, row.started, row.calls, row.reward, row.cost
        row.is_copy = bool(row.id) and identity in seen
        seen.add(identity)
        row.id = row.given_model = None
    return ordered
