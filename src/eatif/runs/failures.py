"""Why a run or its grading ended badly, in run.json's terms."""

import traceback
from subprocess import TimeoutExpired
from typing import Literal

from eatif.formats.ale.endings import category_of
from eatif_generated.ale_run import RunError, Termination

Status = Literal["completed", "timeout", "failed", "cancelled"]


def reported(status: Status, message: str | None) -> Termination:
    """From what the caller says of the agent."""
    error = RunError(type="Exception", message=message, traceback=message) if message else None
    return Termination(
        reason=status, phase=None if status == "completed" else "agent_run", category=category_of(message), error=error
    )


def raised(exception: BaseException, phase: str) -> Termination:
    if not isinstance(exception, Exception | SystemExit):
        return Termination(reason="cancelled", phase=phase)
    message = str(exception)
    return Termination(
        reason="timeout" if isinstance(exception, TimeoutError | TimeoutExpired) else "failed",
        phase=phase,
        category=category_of(message),
        error=RunError(
            type=type(exception).__name__, message=message, traceback="".join(traceback.format_exception(exception))
        ),
    )
