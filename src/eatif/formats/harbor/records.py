"""What eatif reads of a trial's config.json and result.json, and how it knows a trial's folder."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.footprint import is_dir, is_file
from eatif.readers.kit.reading import Log

CONFIG = "config.json"
RESULT = "result.json"
AGENT = "agent"
VERIFIER = "verifier"
STEPS = "steps"


class Policy(Struct):
    has_valid_reward: bool | None = None


class Raised(Struct):
    exception_type: str
    policy: Policy | None = None
    policy_override: Policy | None = None


class Spending(Struct):
    n_input_tokens: int | None = None
    """Cache reads included."""
    n_cache_tokens: int | None = None
    n_output_tokens: int | None = None
    cost_usd: float | None = None


class Verdict(Struct):
    rewards: dict[str, float | None] | None = None


class Attempt(Struct, kw_only=True):
    """A trial, or one of its steps."""

    step_name: str | None = None
    agent_result: Spending | None = None
    verifier_result: Verdict | None = None
    exception_info: Raised | None = None


class Task(Struct):
    name: str | None = None
    path: str | None = None


class ConfiguredAgent(Struct):
    name: str | None = None
    import_path: str | None = None
    model_name: str | None = None


class Config(Struct):
    trial_name: str | None = None
    trials_dir: str | None = None
    task: Task | None = None
    agent: ConfiguredAgent | None = None


class Model(Struct):
    name: str | None = None


class AgentInfo(Struct):
    name: str | None = None
    version: str | None = None
    model_info: Model | None = None


class Result(Attempt, kw_only=True):
    trial_name: str
    task_name: str
    id: str | None = None
    trial_uri: str | None = None
    config: Config | None = None
    agent_info: AgentInfo | None = None
    started_at: str | None = None
    finished_at: str | None = None
    step_results: list[Attempt] | None = None
    reward_valid: bool | None = None

    @property
    def attempts(self) -> list[Attempt]:
        return [self, *(self.step_results or ())]


def is_trial(folder: Path) -> bool:
    """Even an unfinished or damaged one. A job's files have the same names, and may quote its trials'."""
    for name, key in ((CONFIG, "task"), (RESULT, "task_name")):
        with suppress(InputError):
            is_likely = is_file(folder / name) and b'"trial_name"' in (log := Log(folder / name)).start
            if is_likely and (is_dir(folder / AGENT) or {"trial_name", key} <= log.first.keys()):
                return True
    return False
