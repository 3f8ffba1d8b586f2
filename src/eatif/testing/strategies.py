"""Valid ATIF and EATIF for Hypothesis: drawn from the schemas, then made to keep the rules that no schema states."""

import copy
import functools
from collections.abc import Iterator
from datetime import UTC, datetime

from hypothesis import strategies as st

from eatif.base.errors import UsageError
from eatif.base.schemas import schema
from eatif.model.tree import Json, family, objects, results_of
from eatif.model.versions import EMBEDDING, parse_version
from eatif.testing.from_schema import Strategies
from eatif.validation.linked_files import local_links
from eatif_generated.rule_tables import VERSIONS

_SUBAGENT_LEVELS = 2
_TIMES = st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1), timezones=st.sampled_from([UTC, None]))


def trajectories(version: str | None = None, *, extended: bool = False) -> st.SearchStrategy[Json]:
    """Return a Hypothesis strategy for valid trajectories as dicts, of one version such as `ATIF-v1.7` or of any.

    `extended` gives EATIF. They have no errors, and may have warnings. Their media and linked files are URLs.
    """
    known = [name for name in VERSIONS if not extended or parse_version(name) >= EMBEDDING]
    if version not in (None, *known):
        raise UsageError(f'no version{" of EATIF" * extended} is named "{version}"; choose from {", ".join(known)}')
    return st.one_of([_trajectories(name, extended) for name in ([version] if version else reversed(known))])


@functools.cache
def _defined(schema_name: str, definition: str) -> st.SearchStrategy[Json]:
    return Strategies(schema(schema_name), _SUBAGENT_LEVELS).named(definition).map(copy.deepcopy)


@st.composite
def _trajectories(draw: st.DrawFn, version: str, extended: bool) -> Json:
    root = draw(_defined(version, "Trajectory"))
    members = list(family(root))
    for member in members:
        member["schema_version"] = version
        _link_steps(draw, member)
        _link_subagents(draw, member)
    for number, (node, key) in enumerate(local_links(root)):
        node[key] = f"https://example.com/files/{number}"
    for member in members if extended else ():
        for host, kind in _hosts(member):
            if host is root or draw(st.booleans()):
                host["extra"] = (host.get("extra") or {}) | {"eatif": draw(_defined("eatif-v1.0", f"{kind}Extension"))}
    return root


def _link_steps(draw: st.DrawFn, trajectory: Json) -> None:
    for number, step in enumerate(trajectory["steps"], 1):
        step["step_id"] = number
        if step.get("timestamp") is not None:
            step["timestamp"] = draw(_TIMES).isoformat()
        call_ids = [call["tool_call_id"] for call in objects(step, "tool_calls")]
        for result in results_of(step):
            if call_ids or "source_call_id" in result:
                result["source_call_id"] = draw(st.sampled_from([*call_ids, None]))


def _link_subagents(draw: st.DrawFn, trajectory: Json) -> None:
    children = objects(trajectory, "subagent_trajectories")
    for number, child in enumerate(children):
        child["trajectory_id"] += f"#{number}"
    for reference, kind in _hosts(trajectory):
        if kind == "SubagentTrajectoryRef" and reference.get("trajectory_id") is not None:
            if children:
                reference["trajectory_id"] = draw(st.sampled_from(children))["trajectory_id"]
            else:
                reference["trajectory_path"] = "subagent.json"


def _hosts(trajectory: Json) -> Iterator[tuple[Json, str]]:
    """Each object of one trajectory that may have an extension, with the name of its class."""
    yield trajectory, "Trajectory"
    for step in trajectory["steps"]:
        yield step, "Step"
        yield from ((call, "ToolCall") for call in objects(step, "tool_calls"))
        for result in results_of(step):
            yield result, "ObservationResult"
            yield from ((each, "SubagentTrajectoryRef") for each in objects(result, "subagent_trajectory_ref"))
