# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Literal

from msgspec import Struct

from eatif_generated.brief import Brief


class EvalError(Brief, Struct, omit_defaults=True, kw_only=True):
    """An exception, as text."""

    type: str
    """The name of its class."""
    message: str
    """Its message."""
    traceback: str | None = None
    """Where it was raised. A timeout has none."""


class EvalResult(Brief, Struct, omit_defaults=True, kw_only=True):
    """The grader's verdict."""

    eval_status: Literal['success', 'failed', 'timeout', 'not_executed']
    """Whether the grader ran to its end. `success` does not mean that the task was passed."""
    score: float | None
    """The score that it gave."""
    eval_duration_s: float | None
    """The seconds that it took."""
    error: EvalError | None
    """What stopped it."""
