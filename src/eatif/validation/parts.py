"""The objects of one trajectory, in a flat list for each kind, so that each rule is one short loop."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from eatif.base.findings import Keys
from eatif.base.limits import MAX_NESTING
from eatif.model.versions import parse_version
from eatif.validation.codes import Code
from eatif.validation.faults import Fault
from eatif.validation.leniencies import BareReference
from eatif_generated.atif import ContentPart, Metrics, ObservationResult, Step, ToolCall, Trajectory
from eatif_generated.rule_tables import VERSIONS


class Parsed(Struct):
    trajectory: Trajectory | None
    """None when nothing more can be checked. With errors among the faults, it has UNSET in the damaged places."""
    faults: list[Fault]


class Parts:
    def __init__(self, trajectory: Trajectory, keys: Keys = ()) -> None:
        if len(keys) > MAX_NESTING:  # Harbor refuses subagents this deep, however deep Python could go
            raise RecursionError
        self.trajectory = trajectory
        self.keys = keys
        self.version = parse_version(trajectory.schema_version or VERSIONS[-1])
        self.steps = steps = trajectory.steps or []
        self.metrics: list[Metrics] = [step.metrics for step in steps if step.metrics]
        self.calls: list[ToolCall] = [call for step in steps if step.tool_calls for call in step.tool_calls]
        self.observed = [step for step in steps if step.observation]
        self.results = results = [result for step in self.observed for result in step.observation.results or ()]  # type: ignore[union-attr]
        self.referring = [result for result in results if isinstance(result.subagent_trajectory_ref, list)]
        self.references = [reference for result in self.referring for reference in result.subagent_trajectory_ref or ()]
        self.multipart: list[tuple[Step | ObservationResult, str]] = [
            *[(step, "message") for step in steps if type(step.message) is list],
            *[(result, "content") for result in results if type(result.content) is list],
        ]
        self.content: list[ContentPart] = [part for node, name in self.multipart for part in getattr(node, name)]
        self.children = [
            Parts(child, (*keys, "subagent_trajectories", index))
            for index, child in enumerate(trajectory.subagent_trajectories or ())
        ]
        self.by_class: dict[str, Sequence[Any]] = {
            "Trajectory": (trajectory,),
            "Agent": (trajectory.agent,) if trajectory.agent else (),
            "Step": steps,
            "ToolCall": self.calls,
            "ObservationResult": results,
            "SubagentTrajectoryRef": self.references,
            "Metrics": self.metrics,
            "FinalMetrics": (trajectory.final_metrics,) if trajectory.final_metrics else (),
        }
        self._places: dict[int, Keys] = {}

    def family(self) -> list["Parts"]:
        return [self, *[member for child in self.children for member in child.family()]]

    def with_extension(self) -> list[Any]:
        """The objects whose `extra` has an `eatif` key, rightly or not."""
        return [node for nodes in self.by_class.values() for node in nodes if node.extra and "eatif" in node.extra]

    def place(self, node: object) -> Keys:
        """Places are worked out only once something is wrong."""
        root = self.trajectory
        if not self._places:
            self._places = {id(root): (), id(root.agent): ("agent",), id(root.final_metrics): ("final_metrics",)}
            self._places |= {id(step): ("steps", index) for index, step in enumerate(self.steps)}
        if id(node) not in self._places:
            for index, step in enumerate(self.steps):
                self._places |= {id(part): ("steps", index, *keys) for part, keys in _within(step) if part}
        return self.keys + self._places[id(node)]

    def fault(self, code: Code, node: object, *keys: str | int, message: str) -> Fault:
        return Fault(code, self.place(node) + keys, message)


def _within(step: Step) -> Iterator[tuple[object, Keys]]:
    yield step.metrics, ("metrics",)
    yield from _listed(step.message, "message")
    yield from _listed(step.tool_calls, "tool_calls")
    for result, keys in _listed(step.observation and step.observation.results, "observation", "results"):
        yield result, keys
        yield from _listed(result.content, *keys, "content")
        yield from _listed(result.subagent_trajectory_ref, *keys, "subagent_trajectory_ref")


def _listed(nodes: object, *keys: str | int) -> list[tuple[Any, Keys]]:
    if isinstance(nodes, BareReference):
        return [(nodes[0], keys)]
    return [(node, (*keys, index)) for index, node in enumerate(nodes)] if isinstance(nodes, list) else []
