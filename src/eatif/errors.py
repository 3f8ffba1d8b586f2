"""Every exception that eatif raises on purpose."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eatif.findings import Finding


class EatifError(Exception):
    """The base of eatif's errors. Its text is a whole message for the user."""


class InputError(EatifError, ValueError):
    """An input cannot be read, is past a limit, or is not what the call needs."""


class NoConversationError(InputError):
    """A log holds no prompt and no response. In a folder, such a log is skipped."""


class InvalidTrajectoryError(InputError):
    """A trajectory breaks the rules of its format."""

    def __init__(self, message: str, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(message)
        self.findings = list(findings)


class OutputError(EatifError):
    """An output cannot be written. Nothing partial is left behind."""


class UsageError(EatifError, ValueError):
    """The arguments of a call are wrong or contradict each other."""


class MissingExtraError(EatifError):
    """A feature needs an optional dependency."""


def missing_extra(feature: str, extra: str) -> MissingExtraError:
    return MissingExtraError(f'{feature} needs the "{extra}" extra. In a clone of eatif, run: pip install ".[{extra}]"')
