"""Reduces every `extra` to what is known to quote nothing, since producers copy any content there."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from eatif.model.extensions import EXTENSION_TYPES, Host, extension_data, in_written_shapes, is_extended
from eatif.model.tree import Json
from eatif.model.walk import results_in
from eatif_generated.atif import Trajectory
from eatif_generated.totals import OffStepUsage, SubagentOf, UsageEntry

Rule = Callable[[Any], Any]
"""Gives the harmless part of a value, or None."""

_is_word = re.compile(r"[\w.:@/+-]{1,200}").fullmatch


def keep_harmless(trajectory: Trajectory) -> None:
    """Change one trajectory in place, without its subagents."""
    if trajectory.extra and is_extended(trajectory):
        trajectory.extra["eatif"] = in_written_shapes(trajectory.extra["eatif"])
    _reduce_host(trajectory, _RUN_FACTS)
    trajectory.agent.extra = _reduced(trajectory.agent.extra, {"system_turn_models": _model_names})
    if totals := trajectory.final_metrics:
        totals.extra = _reduced(totals.extra, _TOTALS, others=_counts)
    for step in trajectory.steps:
        _reduce_host(step, _STEP_FACTS)
        if step.metrics:
            step.metrics.extra = _reduced(step.metrics.extra, _REQUEST_FACTS, others=_counts)
        for call in step.tool_calls or ():
            _reduce_host(call, {})
            _reduce_field(extension_data(call), "code_mode_wrapper", bool)
        for result in results_in(step):
            _reduce_host(result, {})
            for reference in result.subagent_trajectory_ref or ():
                _reduce_host(reference, {})


def _number(value: Any) -> Any:
    """A flag is one too. A list of numbers is none: token ids spell out a text."""
    return value if isinstance(value, int | float) else None


def _word(value: Any) -> Any:
    return value if isinstance(value, str) and _is_word(value) else _number(value)


def _text(value: Any) -> Any:
    return value if isinstance(value, str) else None


def _model_names(value: Any) -> Any:
    return list(filter(_word, value)) if isinstance(value, list) else None


def _counts(value: Any) -> Any:
    """Providers group the details of their usage."""
    return _reduced(value) if isinstance(value, dict) else _number(value)


def _shaped(shape: Any) -> Rule:
    """The rule that keeps the fields which a type declares, of a value that has that type."""

    def rule(value: Any) -> Any:
        try:
            return msgspec.to_builtins(msgspec.convert(value, shape, strict=False))  # 1.0 is an integer
        except msgspec.ValidationError:
            return None
        except UnicodeError:  # msgspec cannot look up a key that holds half of a surrogate pair
            return rule(_mended(value))

    return rule


def _mended(value: Any) -> Any:
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _reduced(members: Any, rules: Mapping[str, Rule] = {}, others: Rule = _number) -> Json | None:
    if not members or not isinstance(members, dict):
        return None
    reduced = ((key, rules.get(key, others)(value)) for key, value in members.items() if _is_word(key))
    return {key: value for key, value in reduced if value is not None} or None


def _reduce_host(node: Host, rules: Mapping[str, Rule]) -> None:
    extension = {"eatif": _EXTENSIONS[type(node)](extension_data(node))} if is_extended(node) else {}
    node.extra = (_reduced(node.extra, rules) or {}) | extension or None


def _reduce_field(fields: Json, name: str, rule: Rule) -> None:
    if name in fields:
        fields[name] = rule(fields[name])
        if fields[name] is None:
            del fields[name]


def _words(*keys: str) -> dict[str, Rule]:
    return dict.fromkeys(keys, _word)


_EXTENSIONS = {host: _shaped(model) for host, model in EXTENSION_TYPES.items()}
_RUN_FACTS = {
    **_words("episode_id", "run_id", "status", "started_at", "ended_at", "exit_status", "instance_id"),
    **dict.fromkeys(("instruction", "job_name", "task_path", "trial_name", "agent_label", "exception_type"), _text),
    "model_label": _text,
    "rewards": _counts,
    "step_rewards": lambda value: _reduced(value, others=_counts),
}
_TOTALS = {
    **_RUN_FACTS,
    **_words("totals_source"),
    "recorded_usage": _shaped(list[UsageEntry]),
    "off_step_usage": _shaped(OffStepUsage),
    "subagent_of": _shaped(SubagentOf),
}
_REQUEST_FACTS = _words("stop_reason", "finish_reason", "service_tier", "speed", "cost_source")
_STEP_FACTS = {**_REQUEST_FACTS, "context_management": lambda value: _reduced(value, _words("type", "boundary"))}
