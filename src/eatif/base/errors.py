"""Every exception that eatif raises on purpose."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eatif.base.findings import Finding


class EatifError(Exception):
    """The base of eatif's errors. Its text is a whole message for the user: `path:line: reason`.

    These three are attributes too. `path` and `line` are None where they do not apply.
    """

    def __init__(self, reason: str, path: str | os.PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = None if path is None else os.fspath(path)
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.reason}" if place else self.reason

    def rename(self, name_of: Callable[[str], str]) -> None:
        """Replace each path that the error holds, as when the user knows a file by another name."""
        self.path = self.path and name_of(self.path)


class InputError(EatifError, ValueError):
    """An input cannot be read, is past a limit, or is not what the call needs."""


class NoConversationError(InputError):
    """A log holds no prompt and no response. In a folder, such a log is skipped."""


class LeftOutError(InputError):
    """The whole of an input is what an option leaves out. In a batch, it is skipped."""


class NothingToWriteError(InputError):
    """A format can hold no part of a conversation. In a batch, it is skipped and the findings say why."""

    def __init__(self, reason: str, path: str | None = None, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(reason, path)
        self.findings = list(findings)


class InvalidTrajectoryError(InputError):
    """A trajectory breaks the rules of its format. `findings` lists the errors."""

    def __init__(self, reason: str, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(reason, *((findings[0].path, findings[0].line) if findings else ()))
        self.findings = list(findings)

    def rename(self, name_of: Callable[[str], str]) -> None:
        """Replace the paths of the error and of its findings."""
        super().rename(name_of)
        self.findings = [finding.renamed(name_of) for finding in self.findings]


class OutputError(EatifError):
    """An output cannot be written. Nothing partial is left behind."""


class UsageError(EatifError, ValueError):
    """The arguments of a call are wrong or contradict each other."""


class MissingExtraError(EatifError):
    """A feature needs an optional dependency."""


def missing_extra(feature: str, extra: str) -> MissingExtraError:
    from eatif.base.installation import advice_for

    return MissingExtraError(f'{feature} needs the "{extra}" extra. {advice_for(extra)}')
