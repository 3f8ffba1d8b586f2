"""The verdict on a trajectory that was built, and not parsed. It loads what explains a fault only if there is one."""

import msgspec
from msgspec.structs import replace

from eatif.model.walk import walk
from eatif.validation.faults import Fault
from eatif.validation.parts import Parsed
from eatif.validation.verdict import errors_of
from eatif_generated import recheck
from eatif_generated.atif import Trajectory

_STEPS_AT_ONCE = 128


def require_valid(trajectory: Trajectory, name: str) -> None:
    """Raise InvalidTrajectoryError if a model has an error. NaN in its user data is left for `dump` to refuse."""
    if errors := _errors_in(trajectory):
        from eatif.base.documents import Document
        from eatif.validation.report import Judged

        Judged(Document(None, name), errors).refuse()


def _errors_in(trajectory: Trajectory) -> list[Fault]:
    try:
        _check_types(trajectory)
        return errors_of(Parsed(trajectory, []))
    # The last two come of something else in the place of a list or a Struct.
    except (msgspec.ValidationError, UnicodeError, RecursionError, AttributeError, TypeError):
        from eatif.validation.parsing import parse_data

        return errors_of(parse_data(trajectory))


def _check_types(trajectory: Trajectory) -> None:
    """Structs check none as they are built. Converting does, and each copy of a few steps reuses the last's memory."""
    for member in walk(trajectory):
        beginning = replace(member, steps=member.steps[:_STEPS_AT_ONCE], subagent_trajectories=None)
        msgspec.convert(beginning, recheck.Trajectory, from_attributes=True)
        for start in range(_STEPS_AT_ONCE, len(member.steps), _STEPS_AT_ONCE):
            msgspec.convert(member.steps[start : start + _STEPS_AT_ONCE], list[recheck.Step], from_attributes=True)
