"""The trajectory.json and the screenshots of a run that is being written."""

from pathlib import Path

from msgspec.structs import replace

from eatif.base.files import write_file
from eatif.export.pricing import Pricer
from eatif.formats.ale.directory import TRAJECTORY
from eatif.formats.ale.episode import Episode
from eatif.formats.ale.trajectory_reading import supply_model
from eatif.formats.ale.writing import to_ale
from eatif.formats.contracts import Content
from eatif.formats.writers import WRITERS
from eatif.model.dumping import json_chunks
from eatif.model.transcript import Transcript
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.discover import Ref
from eatif.pipeline.options import ConvertOptions
from eatif.pipeline.output import Conversion
from eatif.redaction.redactor import Redactor
from eatif_generated import ale, atif


def converted_log(
    ref: Ref, options: ConvertOptions, redactor: Redactor, model: str | None
) -> Conversion[atif.Trajectory]:
    """Converts a run's log to EATIF. `model` is for a log that names none."""

    def complete(content: Content, _path: Path) -> None:
        if isinstance(content, Transcript):
            supply_model(content, model)

    return convert_ref(ref, WRITERS["eatif"], options, redactor=redactor, complete=complete)


def stand_in(agent_name: str, reason: str, message: str) -> atif.Trajectory:
    """For a log that is missing or cannot be read. ALE says so in a system step."""
    step = atif.Step(step_id=1, source="system", message=message, extra={"reason": reason})
    agent = atif.Agent(name=agent_name, version="unknown")
    return atif.Trajectory(schema_version="ATIF-v1.7", agent=agent, steps=[step])


def write_trajectory(
    run: Path,
    source: atif.Trajectory,
    images: dict[str, bytes],
    episode: Episode,
    model: str | None,
    pricer: Pricer,
) -> tuple[ale.Trajectory, int]:
    """Returns it, and the number of screenshots. They come first, so that it never names a missing one."""
    if model:
        steps = [
            replace(step, model_name=step.model_name or source.agent.model_name) if step.source == "agent" else step
            for step in source.steps
        ]
        source = replace(source, agent=replace(source.agent, model_name=model), steps=steps)
    trajectory, screenshots = to_ale(source, images, pricer, run=episode)
    for name, data in screenshots.items():
        write_file(run / name, [data], durable=True)
    write_file(run / TRAJECTORY, json_chunks(trajectory), durable=True)
    return trajectory, len(screenshots)
