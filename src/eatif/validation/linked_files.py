"""Whether the local files that a trajectory names exist. None is opened, and no URL is fetched."""

import os
from collections.abc import Iterator

from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif.validation.parts import Parts


def missing_files(parts: Parts, folder: str) -> Iterator[Fault]:
    links: list[tuple[codes.Code, object, tuple[str, ...], str | None]] = [
        (
            codes.MISSING_TRAJECTORY_FILE,
            parts.trajectory,
            ("continued_trajectory_ref",),
            parts.trajectory.continued_trajectory_ref,
        ),
        *[(codes.MISSING_MEDIA, part, ("source", "path"), part.source.path) for part in parts.content if part.source],
    ]
    embedded = {child.trajectory.trajectory_id for child in parts.children}
    for reference in parts.references:
        if reference.trajectory_id not in embedded:
            links.append((codes.MISSING_TRAJECTORY_FILE, reference, ("trajectory_path",), reference.trajectory_path))
    for code, node, keys, path in links:
        if path and "://" not in path and not os.path.isfile(os.path.join(folder, path)):
            yield parts.fault(code, node, *keys, message=f"expected a file at {shown(path)}, found none")
