"""Why a run ended, and whether the agent was to blame."""

import re

from eatif_generated.ale_run import Termination

# ALE's categories, in its order. It too goes by the words of the message.
_CATEGORIES = {
    "rate_limited": r"rate.?limit|\b429\b|too many requests",
    "vm_quota_exhausted": r"quota|stockout|resource.exhausted",
    "auth_failed": r"\b40[13]\b|unauthori[sz]ed|forbidden|permission denied|auth\w*.failed|invalid api key",
    "gcs_missing": r"no such object|matched no objects|bucket.?not.?found",
    "transport_error": r"connection (?:reset|refused)|broken pipe|\b503\b|service unavailable|deadline exceeded",
    "rpc_timeout": r"timeout|timed out",
}
_BEFORE_THE_AGENT = ("env_start", "stage_inputs", "task_setup")


def category_of(message: str | None) -> str | None:
    return next((name for name, words in _CATEGORIES.items() if re.search(words, message or "", re.IGNORECASE)), None)


def is_fault_of_infrastructure(ending: Termination) -> bool:
    """As in Harbor, a run that the agent failed or did not finish in time still counts."""
    if ending.reason != "failed":
        return ending.reason == "cancelled"
    message = ending.error.message if ending.error else None
    return bool(ending.category or category_of(message)) or ending.phase in _BEFORE_THE_AGENT
