"""One mend for each kind of fault that has one right answer."""

import bisect
import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from msgspec import UNSET

from eatif.base.findings import Keys, json_pointer
from eatif.model.tree import Json, objects
from eatif.validation import codes
from eatif.validation.faults import Fault, folded, kind_of, shown
from eatif.validation.step_order import indexed, steps_in_order
from eatif.validation.syntax import parse_with_faults

_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,30}(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?\s*")
_VERSION = re.compile(r"\s*(?:atif[-_ ]?)?v?(1\.[0-9]+)\s*", re.IGNORECASE)
_SOURCES = {"assistant": "agent", "human": "user"}
_EMPTY_VALUES: dict[str, Callable[[], object]] = {"message": str, "arguments": dict}
_OTHER_NAMES = {
    "tool_call_id": ("call_id", "id"),
    "function_name": ("name",),
    "arguments": ("input", "args"),
    "source_call_id": ("tool_call_id", "tool_use_id", "call_id"),
    "model_name": ("model",),
}
"""What OpenAI, Anthropic and Gemini call a field. Of two that an object has, the first counts."""

MetricsOf = Callable[[Json, object], Json]
"""The fields of `metrics` that a provider's usage gives, in a version of ATIF."""


def unused_key(extra: Json, key: str) -> str:
    """The key itself, or with underscores after it. `eatif` is reserved."""
    while key in extra or key == "eatif":
        key += "_"
    return key


class Fixer:
    """Plain data that is mended in place."""

    def __init__(self, data: Json, metrics_of: MetricsOf) -> None:
        self._data = data
        self._metrics_of = metrics_of

    def mend(self, faults: list[Fault]) -> list[Fault]:
        """The changes made, each as its fault with a message that says what was done."""
        changes = []
        # The deepest first, since a mend may move what lies below it. Values before keys, whose mends read them.
        for fault in sorted(faults, key=lambda fault: (-len(fault.keys), fault.code is codes.UNKNOWN_FIELD)):
            mend = _MENDS.get(fault.code)
            if mend and self._at(fault.keys) is not UNSET and (message := mend(self, fault)):
                changes.append(Fault(fault.code, fault.keys, message))
        return changes or list(steps_in_order(self._data, ())) or list(self._results_moved(faults))

    def _at(self, keys: Keys) -> Any:
        node: Any = self._data
        try:
            for key in keys:
                node = node[key]
        except (LookupError, TypeError):
            return UNSET
        return node

    def _replace(self, keys: Keys, value: object, how: str = "") -> str | None:
        if value is UNSET:
            return None
        message = how or f"changed {shown(self._at(keys))} to {shown(value)}"
        self._at(keys[:-1])[keys[-1]] = value
        return message

    def retype(self, fault: Fault) -> str | None:
        value, name, kinds = self._at(fault.keys), fault.keys[-1], fault.expected
        if value is None:
            return self._replace(fault.keys, _EMPTY_VALUES[name]()) if name in _EMPTY_VALUES else None
        if name == "observation" and isinstance(value, list):
            return self._replace(fault.keys, {"results": value}, 'put the array under "results"')
        if name == "observation" and isinstance(value, str):
            return self._replace(fault.keys, {"results": [{"content": value}]}, "made the text a result")
        if name == "content" and isinstance(value, dict) and not _is_content_part(value):
            return self._replace(fault.keys, json.dumps(value, ensure_ascii=False), "wrote the object as JSON text")
        if "array" in kinds and isinstance(value, dict) and (_is_content_part(value) or _is_an_item(name, value)):
            return self._replace(fault.keys, [value], "put the object in an array")
        if name == "arguments" and isinstance(value, str):
            return self._replace(fault.keys, _parsed_object(value), "parsed the JSON text")
        # A number in a timestamp may be seconds or milliseconds, and as text it could pass for a date.
        return None if name in ("timestamp", "source", "type") else self._replace(fault.keys, _scalar(value, kinds))

    def respell(self, fault: Fault) -> str | None:
        spelling = folded(str(self._at(fault.keys)))
        choices = {folded(choice): choice for choice in fault.expected if isinstance(choice, str)}
        return self._replace(fault.keys, choices.get(_SOURCES.get(spelling, spelling), UNSET))

    def respell_version(self, fault: Fault) -> str | None:
        match = _VERSION.fullmatch(self._at(fault.keys))
        version = f"ATIF-v{match[1]}" if match else None
        return self._replace(fault.keys, version if version in fault.expected else UNSET)

    def rename_or_move(self, fault: Fault) -> str | None:
        node, name = self._at(fault.keys[:-1]), str(fault.keys[-1])
        for known in fault.expected:
            if known not in node and (folded(known) == folded(name) or name == _other_name(node, known)):
                node[known] = node.pop(name)
                return f"renamed to {shown(known)}"
        if name == "function" and "function_name" in fault.expected and _is_function(node):
            node |= node.pop(name)
            return "took its name and arguments out"
        if "results" in fault.expected and "results" not in node and _is_an_item("results", node):
            return self._replace(fault.keys[:-1], {"results": [node]}, 'put the result under "results"')
        filled = self._fill_metrics(fault, node)
        moved = self._move_into_extra(fault.keys, "extra" in fault.expected)
        return f"filled {', '.join(filled)} of the metrics from it, and {moved or 'kept it'}" if filled else moved

    def _fill_metrics(self, fault: Fault, node: Json) -> list[str]:
        """From a provider's usage, on a step or in the place of its metrics, unless the metrics say otherwise."""
        if fault.keys[-1] == "usage" and "metrics" in fault.expected and node.get("source") == "agent":
            usage, metrics = node["usage"], node.get("metrics") or {}
        elif "prompt_tokens" in fault.expected and re.search("(?i)token|usage", str(fault.keys[-1])):
            usage, metrics = node.get("usage", node), node
        else:
            return []
        if not (isinstance(usage, dict) and isinstance(metrics, dict)):
            return []
        place = fault.keys[: -4 if metrics is node else -3]
        counts = self._metrics_of(usage, self._at((*place, "schema_version")))
        if any(metrics.get(name) not in (None, count) for name, count in counts.items()):
            return []
        filled = [name for name in counts if metrics.get(name) is None]
        metrics |= counts
        if filled and metrics is not node:
            node["metrics"] = metrics
        return filled

    def move_agent_field(self, fault: Fault) -> str | None:
        # Real calls on a user step more likely mean that its source is wrong.
        return (
            None if fault.keys[-1] == "tool_calls" and self._at(fault.keys) else self._move_into_extra(fault.keys, True)
        )

    def _move_into_extra(self, keys: Keys, has_own_extra: bool) -> str | None:
        """An observation, a content part and its source have no `extra`, so they use that of their step or result."""
        depth = len(keys) - 1
        while not has_own_extra and not (depth >= 2 and keys[depth - 2] in ("steps", "results")):
            depth -= 1
        owner = self._at(keys[:depth])
        if owner.get("extra") is None:
            owner["extra"] = {}
        if not isinstance(owner["extra"], dict):
            return None
        key = unused_key(owner["extra"], ".".join(map(str, keys[depth:])))
        owner["extra"][key] = self._at(keys[:-1]).pop(keys[-1])
        return f"moved to {json_pointer(*keys[:depth], 'extra', key)}"

    def _results_moved(self, faults: list[Fault]) -> Iterator[Fault]:
        strays: defaultdict[Keys, list[tuple[Fault, Json, Json]]] = defaultdict(list)
        for fault in faults:
            if fault.code is codes.UNKNOWN_CALL:  # at .../steps/N/observation/results/M/source_call_id
                strays[fault.keys[:-6]].append((fault, self._at(fault.keys[:-4]), self._at(fault.keys[:-1])))
        for keys, found in strays.items():
            trajectory = self._at(keys)
            callers = defaultdict(list)
            moved: defaultdict[int, set[int]] = defaultdict(set)
            for index, step in indexed(trajectory, "steps"):
                for call in objects(step, "tool_calls"):
                    callers[str(call.get("tool_call_id"))].append(index)
            for fault, step, result in found:
                indexes = callers[result["source_call_id"]]
                # Where an id repeats, a result answers the latest call before it.
                earlier = bisect.bisect(indexes, int(fault.keys[-5]))
                if not earlier and len(indexes) != 1:
                    continue
                index = indexes[earlier - 1]
                if step is not (target := trajectory["steps"][index]) and _add_result(result, target):
                    moved[id(step)].add(id(result))
                    message = f"moved to {json_pointer(*keys, 'steps', index)}, its call's step"
                    yield Fault(fault.code, fault.keys[:-1], message)
            for step in objects(trajectory, "steps"):
                if gone := moved.get(id(step)):
                    _remove_results(step, gone)


def _add_result(result: Json, step: Json) -> bool:
    if step.get("observation") is None:
        step["observation"] = {"results": []}
    if not (isinstance(step["observation"], dict) and isinstance(step["observation"].get("results"), list)):
        return False
    step["observation"]["results"].append(result)
    return True


def _remove_results(step: Json, identities: set[int]) -> None:
    step["observation"]["results"] = [each for each in step["observation"]["results"] if id(each) not in identities]
    if step["observation"] == {"results": []}:
        del step["observation"]


def _other_name(node: Json, known: str) -> str | None:
    if known == "model_name" and not (isinstance(node.get("model"), str) and node.get("source", "agent") == "agent"):
        return None
    return next((name for name in _OTHER_NAMES.get(known, ()) if name in node), None)


def _is_function(call: Json) -> bool:
    """Whether the call has OpenAI's `function`, and nothing that its members would replace."""
    function = call["function"]
    return isinstance(function, dict) and "name" in function and call.keys().isdisjoint([*function, "function_name"])


def _is_content_part(value: Json) -> bool:
    return value.keys() in ({"type", "text"}, {"type", "source"}) and value["type"] in ("text", "image", "audio")


def _is_an_item(list_name: str | int, value: Json) -> bool:
    """Rather than a map of such items by their ids."""
    telling = {"tool_calls": ["function_name"], "results": ["content", "source_call_id"]}
    return list_name == "subagent_trajectory_ref" or any(key in value for key in telling.get(str(list_name), ()))


def _parsed_object(text: str) -> Any:
    data, faults = parse_with_faults(text.encode(errors="backslashreplace") if text.strip() else b"{}")
    return data if isinstance(data, dict) and not faults else UNSET


def _scalar(value: object, kinds: Any) -> Any:
    if isinstance(value, str) and _NUMBER.fullmatch(value) and math.isfinite(number := float(value)):
        if "integer" in kinds and number.is_integer():
            return int(Decimal(value))
        if "number" in kinds:
            return number
    if "boolean" in kinds and isinstance(value, str | int):
        return {"true": True, "false": False, "1": True, "0": False}.get(str(value).strip().lower(), UNSET)
    if "string" in kinds and kind_of(value) in ("integer", "number"):
        return json.dumps(value)
    return UNSET


_MENDS: dict[codes.Code, Callable[[Fixer, Fault], str | None]] = {
    codes.WRONG_TYPE: Fixer.retype,
    codes.UNKNOWN_VALUE: Fixer.respell,
    codes.UNKNOWN_VERSION: Fixer.respell_version,
    codes.UNKNOWN_FIELD: Fixer.rename_or_move,
    codes.AGENT_ONLY_FIELD: Fixer.move_agent_field,
}
