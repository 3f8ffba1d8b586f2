"""The trajectories of an ATIF file: one, or one on each line."""

from collections.abc import Iterator

import msgspec

from eatif.base.errors import InvalidTrajectoryError
from eatif.base.findings import Finding
from eatif.base.json_in import read_document
from eatif.passes.upgrade import upgrade
from eatif.pipeline.loading import from_text
from eatif.validation import json_lines
from eatif_generated.atif import Trajectory


def trajectories_in(path: str, findings: list[Finding]) -> Iterator[tuple[int | None, Trajectory]]:
    """Each with its line, where there are lines. An invalid line costs that line, and joins `findings`."""
    if json_lines.is_named_so(path):
        records = json_lines.records_of_file(path)
    elif json_lines.has_several(text := read_document(path)):
        records = json_lines.records_of(text, path)
    else:
        yield None, upgrade(from_text(text, path, path))
        return
    for line, text in records:
        try:
            yield line, upgrade(from_text(text))
        except InvalidTrajectoryError as error:
            findings += (msgspec.structs.replace(found, path=path, line=line) for found in error.findings[:1])
