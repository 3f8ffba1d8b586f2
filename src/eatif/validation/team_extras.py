"""A team's own schemas: for the `extra` objects, and for the whole trajectory."""

from collections.abc import Iterator
from typing import Any

from eatif.base.json_out import non_finite_numbers
from eatif.base.schemas import schema
from eatif.model.tree import Json
from eatif.validation import codes
from eatif.validation.explain import explained, validator_of
from eatif.validation.faults import Fault, shown
from eatif.validation.parts import Parts
from eatif.validation.places import PLACES
from eatif.validation.team_schema import subschemas

_DEFINED_KEYS = {
    "trajectory": {
        *("episode_id", "run_id", "task_path", "variant_index", "instruction", "reward", "status", "exit_status"),
        *("started_at", "ended_at", "total_duration_ms", "timestamps_are_parse_times"),
    },
    "step": {"context_management", "original_timestamp"},
    "result": {"subagent_trajectory_ref"},
    "metrics": {"cache_creation_input_tokens", "reasoning_tokens"},
    "final_metrics": set(schema("totals-v1.0")["definitions"]["TotalsExtra"]["properties"]),
}
"""By place, the keys of `extra` that ATIF or eatif defines, besides `eatif` itself."""


def extra_faults(parts: Parts, place: str, rules: Json, hidden: set[str]) -> Iterator[Fault]:
    validator = validator_of(rules)
    for node in parts.by_class[PLACES[place]]:
        if not isinstance(node.extra, dict):
            continue
        own = {key: value for key, value in node.extra.items() if key not in hidden}
        # NaN is reported already, and jsonschema's arithmetic fails on it.
        if (own or not node.extra) and not non_finite_numbers(own):
            for fault in explained(validator.iter_errors(own)):
                yield parts.fault(codes.TEAM_EXTRA, node, "extra", *fault.keys, message=fault.message)


def hidden_keys(place: str, rules: Json) -> set[str]:
    """Those that a team's schema does not see: the defined ones that it does not name itself."""
    named = {key for node in subschemas(rules) for word in ("properties", "required") for key in _names(node.get(word))}
    return {"eatif"} | (_DEFINED_KEYS.get(place, set()) - named)


def _names(value: object) -> list[str]:
    return list(value) if isinstance(value, dict | list) else []


def with_unmet_requirements(data: Any, faults: list[Fault], rules: Json, name: str) -> list[Fault]:
    if any(fault.code is codes.NON_FINITE_NUMBER for fault in faults):
        return faults
    why = f"(required by {shown(rules.get('title') or name)})"
    unmet = explained(validator_of(rules).iter_errors(data))
    return faults + [Fault(codes.UNMET_REQUIREMENT, fault.keys, f"{fault.message} {why}") for fault in unmet]
