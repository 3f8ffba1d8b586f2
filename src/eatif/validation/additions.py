"""The fields, values and forms in a trajectory that came with a later version than a given one."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET, Struct

from eatif.model.versions import CONTENT_PARTS, REFERENCE_LISTS, Version, parse_version
from eatif.validation.leniencies import BareReference
from eatif.validation.parts import Parts
from eatif_generated.rule_tables import ADDED_FIELDS, ADDED_VALUES


class Addition(Struct, frozen=True):
    node: object
    field: str
    description: str
    since: Version


def additions_after(version: Version, parts: Parts) -> Iterator[Addition]:
    """Each use, in one trajectory, of something that `version` lacks."""
    fields, values = _added_after(version)
    for owner, name, since in fields:
        for node in _objects(parts, owner):
            if (held := getattr(node, name)) is not None and held is not UNSET:
                yield Addition(node, name, f'"{name}"', parse_version(since))
    if version < REFERENCE_LISTS:
        for result in parts.referring:
            if not isinstance(result.subagent_trajectory_ref, BareReference):
                yield Addition(result, "subagent_trajectory_ref", "a list of references", REFERENCE_LISTS)
    if version < CONTENT_PARTS:
        for node, name in parts.multipart:
            yield Addition(node, name, "a list of parts", CONTENT_PARTS)
    for owner, name, value, since in values:
        for node in _objects(parts, owner):
            if getattr(node, name) == value:
                yield Addition(node, name, str(value), parse_version(since))


@functools.cache
def _added_after(version: Version) -> list[list[Any]]:
    return [[row for row in table if parse_version(row[-1]) > version] for table in (ADDED_FIELDS, ADDED_VALUES)]


def _objects(parts: Parts, owner: str) -> Sequence[Any]:
    return parts.content if owner == "ContentPart" else parts.by_class[owner]
