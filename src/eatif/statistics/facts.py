"""What a run is grouped by, and how it was graded."""

from collections import Counter
from typing import NamedTuple

from eatif.base.json_in import storable
from eatif.base.times import instant
from eatif.export.figures import Figures
from eatif.model.extensions import extension_data
from eatif.model.outcome import Outcome, outcome_of
from eatif.pipeline.selection import Traits
from eatif.statistics.entries import UNKNOWN
from eatif_generated import atif


class Facts(NamedTuple):
    """Its texts are not redacted."""

    start: float | None
    has_outcome: bool
    reward: float | None
    session_id: str | None
    harness: str | None
    repo: str | None
    folder: str | None
    main_model: str | None
    """The one that answered most of the main conversation's steps."""
    given_model: str | None
    """As the agent was told to use it, without a provider. A gateway may spell it otherwise."""
    task: str | None
    trial: str | None
    agent: str | None


def facts_of(trajectory: atif.Trajectory, figures: Figures, traits: Traits) -> Facts:
    workspace, outcome = extension_data(trajectory).get("workspace") or {}, outcome_of(trajectory) or Outcome()
    models = Counter(step.model for step in figures.root.steps or figures.root.totals if step.model)
    texts = (
        trajectory.session_id,
        figures.harness,
        workspace.get("repo"),
        workspace.get("cwd"),
        models.most_common(1)[0][0] if models else None,
        (outcome.model or trajectory.agent.model_name or "").rpartition("/")[2],
        outcome.task,
        outcome.trial,
        outcome.agent,
    )
    # A log that is converted to ALE gets the task `unknown`, and any producer may write a status.
    has_outcome = bool(outcome.trial) or outcome.task not in (None, UNKNOWN) or outcome.reward_is_valid is not None
    start = instant(figures.started_at) or traits.first or None
    return Facts(start, has_outcome, outcome.reward, *(storable(text) if text else None for text in texts))
