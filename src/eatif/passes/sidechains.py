"""Subagents' steps that a producer wrote among those of their parent."""

from msgspec.structs import replace

from eatif.model.extensions import extension_data
from eatif_generated.atif import Step, Trajectory


def is_subagent(trajectory: Trajectory) -> bool:
    """Whether its extension or its steps say that the whole of it is a subagent's."""
    kind = (extension_data(trajectory).get("session") or {}).get("kind")
    return kind == "subagent" or all(map(_is_sidechain, trajectory.steps))


def embed_sidechains(trajectory: Trajectory) -> None:
    """Move such steps, in place, to an embedded trajectory for each agent, so that they go where subagents go."""
    own: list[Step] = []
    runs: dict[str, list[Step]] = {}
    for step in trajectory.steps:
        if _is_sidechain(step):
            agent = extension_data(step).get("agent_id") or (step.extra or {}).get("agent_id")
            runs.setdefault(str(agent), []).append(step)
        else:
            own.append(step)
    if not runs:
        return
    trajectory.steps = [replace(step, step_id=number) for number, step in enumerate(own, 1)]
    if (totals := trajectory.final_metrics) and totals.total_steps is not None:
        totals.total_steps = len(own)
    trajectory.subagent_trajectories = (trajectory.subagent_trajectories or []) + [
        Trajectory(schema_version=trajectory.schema_version, agent=trajectory.agent, steps=steps)
        for steps in runs.values()
    ]
    for summary in ("models", "accounting", "activity", "memory"):  # which counted those steps too
        extension_data(trajectory).pop(summary, None)


def _is_sidechain(step: Step) -> bool:
    """By EATIF's flag, or by Harbor's."""
    return extension_data(step).get("sidechain") is True or (step.extra or {}).get("is_sidechain") is True
