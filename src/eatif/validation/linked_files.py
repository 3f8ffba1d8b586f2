"""The local files that a trajectory names. No media is opened, nothing outside its folder, and no URL."""

import os
from collections.abc import Iterator
from typing import Any

from eatif.base.documents import documents_in
from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.json_in import peek
from eatif.model.tree import Json, family, objects, results_of
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif.validation.identify import declares_version, is_ale, is_trajectory
from eatif.validation.parts import Parts
from eatif.validation.syntax import parse_with_faults


def link_faults(parts: Parts, folder: str) -> Iterator[Fault]:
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
        if not path or "://" in path:
            continue
        if not os.path.isfile(file := os.path.join(folder, path)):
            yield parts.fault(code, node, *keys, message=f"expected a file at {shown(path)}, found none")
        elif code is codes.MISSING_TRAJECTORY_FILE and is_inside(file, folder) and not holds_trajectory(file):
            message = f"expected a trajectory in {shown(path)}, found something else"
            yield parts.fault(codes.LINKED_NON_TRAJECTORY, node, *keys, message=message)


def holds_trajectory(path: str) -> bool:
    """Whether the file is meant as one. Whether it is valid is for its own report to say."""
    try:
        if declares_version(peek(path)):
            return True
        text = next(documents_in(path)).content
    except InputError:
        return False
    data = parse_with_faults(text)[0] if isinstance(text, bytes) else text
    return is_trajectory(data) or is_ale(data)


def local_links(data: Json) -> Iterator[tuple[Json, str]]:
    """In plain data of any shape: each object that names a local file, with the key under which it does."""
    for trajectory in family(data):
        links: list[tuple[Any, str]] = [(trajectory, "continued_trajectory_ref")]
        for step in objects(trajectory, "steps"):
            parts = objects(step, "message")
            for result in results_of(step):
                parts += objects(result, "content")
                links += [(reference, "trajectory_path") for reference in objects(result, "subagent_trajectory_ref")]
            links += [(source, "path") for part in parts for source in objects(part, "source")]
        for node, key in links:
            if isinstance(path := node.get(key), str) and path and "://" not in path:
                yield node, key
