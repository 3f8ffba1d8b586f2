"""Subagents as files beside their conversation's: those past Hansard's limits on embedding, or all of them."""

import re
import zlib
from collections import deque
from collections.abc import Iterator
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eatif.model.extensions import extension_data
from eatif.model.usage import total, totals_extra, totals_usage, usage_of
from eatif.model.walk import results_in, walk
from eatif_generated.atif import FinalMetrics, Observation, ObservationResult, Step, SubagentTrajectoryRef, Trajectory
from eatif_generated.totals import Ancestor, SubagentOf


class Embedding(Struct, frozen=True):
    """How many subagents one file may hold."""

    levels: int
    trajectories: int


WITHIN_LIMITS = Embedding(3, 100)
NONE_EMBEDDED = Embedding(0, 0)

NAME_PART = r"\.subagent-[0-9a-f]{8}-\d+"
_ENDING = re.compile(r"(\.e?atif)?\.jsonl?(\.gz|\.zst)?$")


def names_beside(name: str, root: Trajectory) -> Iterator[str]:
    """Endless. They hold a mark of the conversation, so that another which takes this name later has other files."""
    stem = _ENDING.sub("", name)
    ending = name[len(stem) :].replace(".jsonl", ".json") or ".json"
    mark = zlib.crc32(ascii((root.session_id, root.trajectory_id, _started_at(root))).encode())
    return (f"{stem}.subagent-{mark:08x}-{number}{ending}" for number in count(1))


def split(root: Trajectory, name: str, embedding: Embedding) -> tuple[Trajectory, dict[str, Trajectory]]:
    """What stays in the file of this name, and the other files by name. The trajectory is not changed."""
    if not root.subagent_trajectories:
        return root, {}
    splitter = _Splitter(root, name, embedding)
    kept, files = splitter.file_of(root, SubagentOf(ancestors=[], started_at=_started_at(root))), {}
    for file_name, subagent, place in splitter.waiting:  # grows as it goes
        member = splitter.file_of(subagent, place)
        totals = member.final_metrics or FinalMetrics()
        extra = (totals.extra or {}) | {"subagent_of": msgspec.to_builtins(place)}
        files[file_name] = replace(member, final_metrics=replace(totals, extra=extra))
    return kept, files


class _Splitter:
    def __init__(self, root: Trajectory, name: str, embedding: Embedding) -> None:
        self._embedding = embedding
        self._names = names_beside(name, root)
        self.waiting: list[tuple[str, Trajectory, SubagentOf]] = []

    def file_of(self, top: Trajectory, place: SubagentOf) -> Trajectory:
        """Level by level, so that the limits move the deepest and the latest."""
        names: dict[int, str] = {}
        room = self._embedding.trajectories
        parents = deque([(top, place, 1)])
        while parents:
            parent, place, level = parents.popleft()
            if not parent.subagent_trajectories:
                continue
            ancestor = Ancestor(session_id=parent.session_id, trajectory_id=parent.trajectory_id)
            is_counted = place.in_recorded_totals or _totals_hold_subagents(parent) or None
            below = replace(place, ancestors=[*place.ancestors, ancestor], in_recorded_totals=is_counted)
            for child in parent.subagent_trajectories:
                if room and level <= self._embedding.levels:
                    room -= 1
                    parents.append((child, below, level + 1))
                else:
                    names[id(child)] = name = next(self._names)
                    self.waiting.append((name, child, below))
        return _without(top, names) if names else top


def _without(member: Trajectory, names: dict[int, str]) -> Trajectory:
    """A copy that refers to the files of these subagents, which are known by `id`."""
    from eatif.passes.own_totals import own_totals

    children = member.subagent_trajectories or []
    moved = {child.trajectory_id: child for child in children if id(child) in names}
    kept = [_without(child, names) for child in children if id(child) not in names]
    if not moved and all(one is other for one, other in zip(kept, children, strict=True)):
        return member
    copy = replace(member, subagent_trajectories=kept or None)
    # To `own_totals`, every step that stays in this file is the trajectory's own.
    staying = [step for part in walk(copy) for step in part.steps]
    leaving = replace(member, steps=staying, subagent_trajectories=list(_moved_out(member, names)))
    copy.final_metrics = own_totals(leaving, keeps_unembedded=True)
    if member.final_metrics and copy.final_metrics and _totals_hold_subagents(member):
        copy.final_metrics = replace(member.final_metrics, extra=copy.final_metrics.extra)
    if moved:
        copy.steps = _referring(member.steps, {key: names[id(child)] for key, child in moved.items()}, moved)
        if copy.final_metrics and copy.final_metrics.total_steps == len(member.steps):
            copy.final_metrics.total_steps = len(copy.steps)
        if extension := extension_data(member):
            omissions = extension.get("omissions") or {}
            runs = [run for run in extension.get("subagent_runs") or () if run.get("trajectory_id") not in moved]
            count = (omissions.get("subagent_runs") or 0) + len(moved)
            extension = extension | {"omissions": omissions | {"subagent_runs": count}, "subagent_runs": runs}
            if not runs:
                del extension["subagent_runs"]
            copy.extra = (member.extra or {}) | {"eatif": extension}
    return copy


def _moved_out(member: Trajectory, names: dict[int, str]) -> Iterator[Trajectory]:
    for child in member.subagent_trajectories or ():
        yield from [child] if id(child) in names else _moved_out(child, names)


def _referring(steps: list[Step], paths: dict[str | None, str], moved: dict[str | None, Trajectory]) -> list[Step]:
    """Only a result can refer to a file, so subagents that no call is known to have started get a last step."""
    unnamed = dict(moved)

    def with_paths(result: ObservationResult) -> ObservationResult:
        references = list(result.subagent_trajectory_ref or ())
        for index, reference in enumerate(references):
            if reference.trajectory_id in paths:
                references[index] = replace(reference, trajectory_path=paths[reference.trajectory_id])
                unnamed.pop(reference.trajectory_id, None)
        return replace(result, subagent_trajectory_ref=references) if references else result

    steps = [
        replace(step, observation=Observation(results=list(map(with_paths, results_in(step)))))
        if any(result.subagent_trajectory_ref for result in results_in(step))
        else step
        for step in steps
    ]
    if unnamed:
        references = [
            SubagentTrajectoryRef(trajectory_id=key, session_id=child.session_id, trajectory_path=paths[key])
            for key, child in unnamed.items()
        ]
        observation = Observation(results=[ObservationResult(subagent_trajectory_ref=references)])
        steps.append(Step(step_id=len(steps) + 1, source="system", message="", observation=observation))
    return steps


def _totals_hold_subagents(member: Trajectory) -> bool:
    """Whether they are the harness's one figure for it and its subagents, which cannot be split."""
    if not (member.final_metrics and (recorded := totals_extra(member.final_metrics).recorded_usage)):
        return False
    listed, whole = total(map(usage_of, recorded)), totals_usage(member.final_metrics)
    return (listed.prompt, listed.output) == (whole.prompt, whole.output)


def _started_at(trajectory: Trajectory) -> str | None:
    return next((step.timestamp for step in trajectory.steps if step.timestamp), None)
