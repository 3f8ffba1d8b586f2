"""Steps that are numbered wrongly, mended only where that changes no conversation and hides no loss."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from eatif.base.findings import Keys
from eatif.model.tree import Json
from eatif.validation import codes, timestamps
from eatif.validation.faults import Fault, kind_of, shown


def indexed(node: Json, key: str) -> list[tuple[int, Json]]:
    """The objects in the list under a key, with their places in it."""
    items = node.get(key) if isinstance(node.get(key), list) else []
    return [(index, item) for index, item in enumerate(items or ()) if isinstance(item, dict)]


def steps_in_order(trajectory: Json, keys: Keys) -> Iterator[Fault]:
    """Mends a trajectory and its subagents in place, and gives the changes."""
    steps = trajectory.get("steps")
    if isinstance(steps, list) and all(_has_whole_number(step) for step in steps) and (order := _true_order(steps)):
        for position, index in enumerate(order):
            place, number = (*keys, "steps", index), steps[index].get("step_id")
            if index != position:
                yield Fault(codes.STEP_ORDER, place, f"moved to position {position + 1}, as its number and time say")
            if number != position + 1:
                steps[index]["step_id"] = position + 1
                yield Fault(codes.STEP_ORDER, (*place, "step_id"), f"changed {shown(number)} to {position + 1}")
        steps[:] = [steps[index] for index in order]
    for index, child in indexed(trajectory, "subagent_trajectories"):
        yield from steps_in_order(child, (*keys, "subagent_trajectories", index))


def _has_whole_number(step: Any) -> bool:
    return isinstance(step, dict) and kind_of(step.get("step_id")) in ("integer", "null")


def _true_order(steps: list[Json]) -> list[int] | None:
    """The indexes of the steps in the order that they happened. None if that is unknown, or if some may be missing."""
    as_written = list(range(len(steps)))
    numbers: list[Any] = [step.get("step_id") for step in steps]
    offsets = {number - index for index, number in enumerate(numbers) if number is not None}
    if offsets <= {0} or offsets == {1} or (len(steps) > 1 and len(set(numbers)) == 1):
        return as_written
    if None in numbers or min(numbers) not in (0, 1) or max(numbers) - min(numbers) >= len(set(numbers)):
        return None
    by_number = sorted(as_written, key=numbers.__getitem__)
    if by_number == as_written:
        return as_written
    dated = [order for order in (as_written, by_number) if _times_agree([steps[index] for index in order])]
    return dated[0] if len(dated) == 1 else None


def _times_agree(steps: list[Json]) -> bool:
    times: list[Any] = [isinstance(text := step.get("timestamp"), str) and timestamps.parsed(text) for step in steps]
    if not all(times) or len({time.tzinfo is None for time in times}) > 1:
        return False
    return all(earlier <= later for earlier, later in pairwise(times))
