"""A trial's outcome, by Harbor's own rule for when a reward counts."""

import math
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file
from eatif.base.json_in import read_document
from eatif.base.times import instant
from eatif.formats.harbor.records import VERIFIER, Config, Raised, Result, Verdict
from eatif.model.outcome import Outcome
from eatif.readers.kit.reading import Reading

# After these, Harbor 0.26 takes a reward for the infrastructure's fault. Older results do not state their policy.
_VOIDING_NAMES = """
    APIConnectionError APIError APIResponseValidationError AddTestsDirError AgentAuthenticationError
    AgentSetupTimeoutError ApiConnectionClosedError ApiConnectionError ApiError ApiInternalServerError
    ApiOverloadedError ApiProviderResourceNotFoundError ApiRateLimitError ApiResponseStalledError ApiUsageLimitError
    AuthenticationError BadRequestError BudgetExceededError CancelledError DownloadVerifierDirError DspyImportError
    EnvironmentStartTimeoutError GKEExecStreamClosedError GKEPodNotFoundError HealthcheckError InternalServerError
    MemoryLimitExceededError MissingExtraError ModelNotFoundError NetworkConnectionError NotFoundError
    PermissionDeniedError RateLimitError RegradeError RewardFileEmptyError RewardFileNotFoundError
    RuntimeRequestError SSHAccessError SandboxBuildFailedError SandboxLikelyOutOfMemoryError
    ServiceOperationsUnsupportedError ServiceUnavailableError Timeout UnknownApiError UnprocessableEntityError
    UnsupportedModelParametersError UnsupportedParamsError VercelScopeError VerifierOutputParseError
    VerifierTimeoutError
"""
VOIDING_EXCEPTIONS = frozenset(_VOIDING_NAMES.split())

_STATUSES = {None: "completed", "AgentTimeoutError": "timeout", "CancelledError": "cancelled"}


def outcome_of_result(result: Result, config: Config) -> Outcome:
    """Gives the outcome of a trial that has ended."""
    raised = [attempt.exception_info for attempt in result.attempts if attempt.exception_info]
    voiding = [exception for exception in raised if not _leaves_reward_valid(exception)]
    exception = next((item.exception_type for item in voiding + raised), None)
    rewards = _finite(result.verifier_result)
    by_step = {step.step_name: _finite(step.verifier_result) for step in result.step_results or ()}
    is_valid = bool(rewards) and (not voiding if result.reward_valid is None else result.reward_valid)
    started, finished = instant(result.started_at), instant(result.finished_at)
    return Outcome(
        job=_name_in(unquote(result.trial_uri or ""), -2) or _name_in(config.trials_dir),
        task=result.task_name,
        trial=result.trial_name,
        agent=(result.agent_info and result.agent_info.name) or (config.agent and config.agent.name) or None,
        reward=_main_reward(rewards) if is_valid else None,
        rewards=rewards or None,
        step_rewards={name: given for name, given in by_step.items() if name and given} or None,
        reward_is_valid=is_valid,
        status=_STATUSES.get(exception, "failed"),
        exception=exception,
        duration_ms=round((finished - started) * 1000) if 0 < started <= finished else None,
    )


def outcome_without_result(folder: Path, config: Config, reading: Reading) -> Outcome:
    """Gives the outcome of a trial that has not ended. Harbor does not count it, and runs it again on resuming."""
    return Outcome(
        job=_name_in(config.trials_dir),
        task=config.task.name or _name_in(config.task.path) if config.task else None,
        trial=config.trial_name or folder.name,
        agent=config.agent.name if config.agent else None,
        rewards=_finite(_verifiers_own(folder, reading)) or None,
        reward_is_valid=False,
        status="unfinished",
    )


def _leaves_reward_valid(exception: Raised) -> bool:
    stated = (policy.has_valid_reward for policy in (exception.policy_override, exception.policy) if policy)
    return next((flag for flag in stated if flag is not None), exception.exception_type not in VOIDING_EXCEPTIONS)


def _main_reward(rewards: dict[str, float]) -> float | None:
    return next(iter(rewards.values())) if len(rewards) == 1 else rewards.get("reward")


def _finite(verdict: Verdict | None) -> dict[str, float]:
    rewards = (verdict and verdict.rewards) or {}
    return {name: value for name, value in rewards.items() if value is not None and math.isfinite(value)}


def _verifiers_own(folder: Path, reading: Reading) -> Verdict | None:
    as_json, as_text = folder / VERIFIER / "reward.json", folder / VERIFIER / "reward.txt"
    if is_file(as_json) and is_inside(as_json, folder):
        return Verdict(reading.document(as_json, dict[str, float | None]))
    if is_file(as_text) and is_inside(as_text, folder):
        with suppress(ValueError, InputError):  # the verifier was stopped as it wrote
            return Verdict({"reward": float(read_document(as_text))})
    return None


def _name_in(path: str | None, position: int = -1) -> str | None:
    """A part of a path of the machine that ran the trial, which stays the same when the job is moved."""
    parts = re.findall(r"[^/\\]+", path or "")
    return parts[position] if len(parts) >= -position else None
