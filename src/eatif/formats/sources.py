"""Tells the kinds of input apart, and reads each."""

import re

from eatif.model.media import media_sources, read_beside
from eatif.model.transcript import Transcript
from eatif.readers.detect import read_log
from eatif.readers.kit.reading import Log, Reading
from eatif_generated.atif import Trajectory

ATIF_WRITERS = ("atif", "terminus-2")
"""Names for --from whose own log is ATIF."""


def read_source(log: Log, reading: Reading, harness: str | None) -> Transcript | Trajectory:
    declared = None if harness else declared_format(log)
    if harness in ATIF_WRITERS or declared == "atif":
        return read_atif(log, reading)
    if harness == "ale" or declared == "ale":
        from eatif.formats.ale.reading import read_ale

        return read_ale(log, reading)
    return read_log(log, reading, harness)


def declared_format(log: Log) -> str | None:
    """`atif` or `ale`, for a trajectory or a run directory. None for anything else."""
    if log.path.is_dir():
        from eatif.formats.ale.directory import is_run_directory

        return "ale" if is_run_directory(log.path) else None
    # Most files open with their version, which spares parsing a large one twice.
    if opening := re.match(rb'\s*\{\s*"schema_version"\s*:\s*"(ATIF|ALE)-v', log.start):
        return opening[1].decode().lower()
    first = log.first
    if str(first.get("schema_version")).startswith("ALE-") or {"episode_id", "task_path"} <= first.keys():
        return "ale"
    return (
        "atif" if str(first.get("schema_version")).startswith("ATIF-") or {"agent", "steps"} <= first.keys() else None
    )


def read_atif(log: Log, reading: Reading) -> Trajectory:
    """Upgraded, with the media that lies in its folder, so that the output's references hold."""
    from eatif.passes.upgrade import upgrade
    from eatif.pipeline.loading import load

    trajectory = upgrade(load(log.path))
    for source in media_sources(trajectory):
        if "://" in source.path:
            continue
        data = read_beside(log.path.parent, source.path)
        if data is None:
            message = f'the media file "{source.path[:200]}" is not in the trajectory\'s folder, so it is not copied'
            reading.warn("media-not-copied", log.path, None, message)
        elif reading.media.keep and (path := reading.media.attach(data, source.media_type).path):
            source.path = path
        else:
            reading.media.files[source.path] = data
    return trajectory
