"""The law of EATIF, as an assertion."""

from eatif.base.errors import InvalidTrajectoryError
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.verbs import verify


def assert_strips_to(eatif: AnyInput, atif: AnyInput, *, strict: bool = False) -> None:
    """Raise AssertionError, with each fault and its place, unless `eatif.verify` passes the pair."""
    __tracebackhide__ = True  # for pytest
    try:
        errors = [finding for finding in verify(eatif, atif, strict=strict).findings if finding.severity == "error"]
    except InvalidTrajectoryError as error:
        raise AssertionError(str(error)) from None
    if errors:
        raise AssertionError("\n".join(["the pair breaks the rules of EATIF:", *map(str, errors)]))
