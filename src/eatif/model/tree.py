"""Walks over a trajectory that is plain JSON data. They pass over any part of the wrong shape."""

from collections.abc import Iterator
from typing import Any

from eatif.base import limits
from eatif.base.errors import InputError

Json = dict[str, Any]


def objects(node: Json, key: str) -> list[Json]:
    """The objects in the list under a key. A bare object, as an old subagent reference is, counts as a list of one."""
    value = node.get(key)
    if isinstance(value, list):
        return [item for item in value if isinstance(item, dict)]
    return [value] if isinstance(value, dict) else []


def family(trajectory: Json) -> Iterator[Json]:
    """A trajectory, and those embedded in it down to the limit on nesting."""
    generation = [trajectory]
    for _ in range(limits.MAX_NESTING // 2 + 1):  # each is an object in an array
        yield from generation
        generation = [child for member in generation for child in objects(member, "subagent_trajectories")]
        if not generation:
            return
    raise InputError(f"the trajectory is {limits.TOO_DEEP}")


def results_of(step: Json) -> list[Json]:
    observation = step.get("observation")
    return objects(observation, "results") if isinstance(observation, dict) else []


def extension_hosts(root: Json) -> Iterator[Json]:
    """Every object at one of EATIF's five places."""
    for trajectory in family(root):
        yield trajectory
        for step in objects(trajectory, "steps"):
            yield step
            yield from objects(step, "tool_calls")
            for result in results_of(step):
                yield result
                yield from objects(result, "subagent_trajectory_ref")
