"""Why a run or its grading ended badly, in run.json's terms."""

import re
import traceback
from subprocess import TimeoutExpired
from typing import Literal

from eatif_generated.ale_run import RunError, Termination

Status = Literal["completed", "timeout", "failed", "cancelled"]

# ALE's categories, in its order. It too goes by the words of the message.
_CATEGORIES = {
    "rate_limited": r"rate.?limit|\b429\b|too many requests",
    "vm_quota_exhausted": r"quota|stockout|resource.exhausted",
    "auth_failed": r"\b40[13]\b|unauthori[sz]ed|forbidden|permission denied|auth\w*.failed|invalid api key",
    "gcs_missing": r"no such object|matched no objects|bucket.?not.?found",
    "transport_error": r"connection (?:reset|refused)|broken pipe|\b503\b|service unavailable|deadline exceeded",
    "rpc_timeout": r"timeout|timed out",
}


def reported(status: Status, message: str | None) -> Termination:
    """From what the caller says of the agent."""
    error = RunError(type="Exception", message=message, traceback=message) if message else None
    return Termination(
        reason=status, phase=None if status == "completed" else "agent_run", category=_category(message), error=error
    )


def raised(exception: BaseException, phase: str) -> Termination:
    if not isinstance(exception, Exception | SystemExit):
        return Termination(reason="cancelled", phase=phase)
    message = str(exception)
    return Termination(
        reason="timeout" if isinstance(exception, TimeoutError | TimeoutExpired) else "failed",
        phase=phase,
        category=_category(message),
        error=RunError(
            type=type(exception).__name__, message=message, traceback="".join(traceback.format_exception(exception))
        ),
    )


def _category(message: str | None) -> str | None:
    return next((name for name, words in _CATEGORIES.items() if re.search(words, message or "", re.IGNORECASE)), None)
