"""EATIF: the schema and place of each extension, and whether it agrees with the ATIF fields."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import msgspec

from eatif.model.extensions import EXTENSION_TYPES
from eatif.model.usage import with_whole_prompt
from eatif.validation import codes
from eatif.validation.counts import copied_metrics, sum_of
from eatif.validation.faults import Fault, errors_among, shown
from eatif.validation.parts import Parts
from eatif.validation.schema_check import CONVERSION_DECLINED, checked_model
from eatif_generated.atif import Metrics
from eatif_generated.eatif import Accounting, Activity, SubagentRun, TrajectoryExtension, Usage

Extensions = dict[str, list[tuple[Any, Any]]]
"""By class, the objects that have an extension, each with its typed view."""

_BATCH = 256
_MODELS = {owner.__name__: model for owner, model in EXTENSION_TYPES.items()}


def faults_of(extended: list[tuple[Parts, list[Any]]], with_warnings: bool) -> list[Fault]:
    """`extended` holds each trajectory of a document that has extensions, with the objects that have them."""
    faults: list[Fault] = []
    for parts, hosts in extended:
        if with_warnings:
            errors: list[Fault] = []
            extensions = _read(parts, hosts, errors)
            faults += errors or _contradictions(parts, extensions)
        else:
            for start in range(0, len(hosts), _BATCH):  # no view is kept, so each batch reuses the memory of the last
                _read(parts, hosts[start : start + _BATCH], faults)
    first, hosts = extended[0]
    if with_warnings and not errors_among(faults) and (first.keys or hosts[0] is not first.trajectory):
        message = "expected extra.eatif.version, since the trajectory has EATIF extensions, got none"
        faults.append(Fault(codes.NO_EATIF_VERSION, (), message))
    return faults


def _read(parts: Parts, hosts: list[Any], errors: list[Fault]) -> Extensions:
    extensions: Extensions = defaultdict(list)
    for kind, group in groupby(hosts, type):
        owner, nodes = kind.__name__, list(group)
        if owner in _MODELS:
            extensions[owner] += zip(nodes, _views(parts, nodes, _MODELS[owner], errors), strict=True)
        else:
            message = 'expected "eatif" only on a trajectory, step, tool call, result or subagent reference'
            errors += [
                parts.fault(codes.MISPLACED_EXTENSION, node, "extra", "eatif", message=message) for node in nodes
            ]
    return extensions


def _views(parts: Parts, hosts: list[Any], model: type[msgspec.Struct], errors: list[Fault]) -> list[Any]:
    try:
        return msgspec.convert([host.extra["eatif"] for host in hosts], list[model])  # type: ignore[valid-type]
    except CONVERSION_DECLINED:
        return [
            checked_model(host.extra["eatif"], model, (*parts.place(host), "extra", "eatif"), errors) for host in hosts
        ]


def _contradictions(parts: Parts, extensions: Extensions) -> Iterator[Fault]:
    for step, view in extensions["Step"]:
        if view.usage and step.metrics:
            for message in _against_metrics(view.usage, with_whole_prompt(step.metrics, parts.trajectory.agent)):
                yield parts.fault(codes.USAGE_MISMATCH, step, "extra", "eatif", "usage", message=message)
    for _, root in extensions["Trajectory"]:
        if root.accounting and parts.metrics:
            yield from _accounting(parts, root.accounting)
        if root.activity:
            yield from _activity(parts, root, extensions)
        if root.subagent_runs is not None:
            yield from _subagent_runs(parts, root.subagent_runs)


def _against_metrics(split: Usage | Accounting, metrics: Metrics) -> Iterator[str]:
    if getattr(split, "estimated", False) and (metrics.prompt_tokens or metrics.completion_tokens):
        yield "expected estimated usage to stay out of metrics, got token counts there"
        return
    cached = split.cache_read_input_tokens or 0
    if split.input_tokens is not None and metrics.prompt_tokens is not None:
        prompt = split.input_tokens + cached + (split.cache_creation_input_tokens or 0)
        if prompt != metrics.prompt_tokens:
            yield _differs(
                "input, cache reads and cache writes to add up to prompt_tokens", metrics.prompt_tokens, prompt
            )
    if split.cache_read_input_tokens is not None and metrics.cached_tokens not in (None, cached):
        yield _differs("cache reads to equal cached_tokens", metrics.cached_tokens, cached)
    output = split.output_tokens
    # Some providers count reasoning within the output, and some beside it.
    if output is not None and metrics.completion_tokens not in (None, output, output + (split.reasoning_tokens or 0)):
        yield _differs("output to equal completion_tokens", metrics.completion_tokens, output)


def _differs(what: str, expected: object, found: object) -> str:
    return f"expected {what}, {shown(expected)}, got {shown(found)}"


def _accounting(parts: Parts, accounting: Accounting) -> Iterator[Fault]:
    names = ("prompt_tokens", "completion_tokens", "cached_tokens")
    copied = copied_metrics(parts)
    whole = [with_whole_prompt(metrics, parts.trajectory.agent) for metrics in parts.metrics]
    sums: dict[str, Any] = {name: sum_of(whole, name) for name in names}
    fresh: dict[str, Any] = {name: sums[name] - sum_of(copied, name) for name in names}
    if any(sums.values()) and any(_against_metrics(accounting, Metrics(**fresh))):
        for message in _against_metrics(accounting, Metrics(**sums)):
            yield _at_root(parts, codes.USAGE_MISMATCH, "accounting", message=f"over the steps, {message}")


def _activity(parts: Parts, root: TrajectoryExtension, extensions: Extensions) -> Iterator[Fault]:
    activity = root.activity or Activity()
    results = [view for _, view in extensions["ObservationResult"]]
    counted = {"tool_calls": len(parts.calls)}
    if results and not (root.options and root.options.tool_output is False):
        counted["tool_errors"] = sum(view.is_error is True for view in results)
        counted["lines_added"] = sum(view.lines_added or 0 for view in results)
        counted["lines_removed"] = sum(view.lines_removed or 0 for view in results)
    claims: dict[tuple[str, ...], tuple[int | None, int]] = {
        (name,): (getattr(activity, name), count) for name, count in counted.items()
    }

    categories = Counter(view.category for _, view in extensions["ToolCall"] if view.category)
    if activity.by_category is not None and categories.total() == len(parts.calls):
        claims |= {("by_category", name): (claimed, categories[name]) for name, claimed in activity.by_category.items()}
        for name in sorted(categories.keys() - activity.by_category.keys()):
            message = f"expected a count for {shown(name)}, {categories[name]}, got none"
            yield _at_root(parts, codes.ACTIVITY_MISMATCH, "activity", "by_category", message=message)
    for keys, (claimed, count) in claims.items():
        if claimed is not None and claimed != count:
            message = _differs("the count over the steps", count, claimed)
            yield _at_root(parts, codes.ACTIVITY_MISMATCH, "activity", *keys, message=message)


def _subagent_runs(parts: Parts, runs: list[SubagentRun]) -> Iterator[Fault]:
    code = codes.SUBAGENT_RUNS_MISMATCH
    # A producer may list the runs of every level on the root.
    family = parts.family()
    known: dict[str, set[Any]] = {
        "trajectory_id": {member.trajectory.trajectory_id for member in family[1:]},
        "tool_call_id": {call.tool_call_id for member in family for call in member.calls},
    }
    for index, run in enumerate(runs):
        for name, what in (("trajectory_id", "an embedded trajectory"), ("tool_call_id", "a tool call")):
            if (named := getattr(run, name)) is not None and named not in known[name]:
                message = f"expected the id of {what}, got {shown(named)}"
                yield _at_root(parts, code, "subagent_runs", index, name, message=message)
    listed = {run.trajectory_id for run in runs}
    for child in parts.children:
        if child.trajectory.trajectory_id not in listed:
            message = f"expected an entry for the embedded trajectory {shown(child.trajectory.trajectory_id)}, got none"
            yield _at_root(parts, code, "subagent_runs", message=message)


def _at_root(parts: Parts, code: codes.Code, *keys: str | int, message: str) -> Fault:
    return parts.fault(code, parts.trajectory, "extra", "eatif", *keys, message=message)
