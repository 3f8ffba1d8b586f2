"""An ALE trajectory: its shape, its files, and the conventions that ALE keeps but does not enforce."""

import os
from collections.abc import Iterable, Iterator

from eatif.base.documents import Document
from eatif.base.files import is_inside
from eatif.base.findings import Keys
from eatif.formats.ale import codes
from eatif.formats.ale.documents import decode
from eatif.formats.ale.tokens import TOKEN_FIELDS, quirks_of
from eatif.validation.codes import MISSING_MEDIA, MISSING_TRAJECTORY_FILE
from eatif.validation.duplicates import sketch_of
from eatif.validation.faults import Fault, shown
from eatif.validation.policy import Policy
from eatif.validation.positions import Positions
from eatif.validation.report import Judged, Report, report_of
from eatif_generated.ale import ContentPart, Step, Trajectory

_SOURCE_OF_FIELD = {"reasoning": "agent", "tool_calls": "agent", "observation": "environment"}
_FIELD_OF_IMAGE = {"path": "path", "url": "url", "base64": "data"}


def check_trajectories(documents: Iterable[Document], policy: Policy = Policy()) -> Report:  # noqa: B008
    """Where they have a file, the screenshots are looked for beside it."""

    def judged(document: Document) -> Judged:
        text = document.content
        assert isinstance(text, bytes)
        trajectory, faults = decode(text, Trajectory)
        if trajectory:
            folder = os.path.dirname(document.path) or "." if policy.check_media and document.path else None
            faults += trajectory_faults(trajectory, folder)
        sketch = sketch_of(trajectory) if trajectory else None
        return Judged(document, policy.graded(policy.screened(document, faults)), Positions(text), sketch)

    return report_of(map(judged, documents))


def trajectory_faults(trajectory: Trajectory, folder: str | None, keys: Keys = ()) -> Iterator[Fault]:
    call_ids = {"", *(call.id for step in trajectory.steps for call in step.tool_calls)}
    number = 0
    for index, step in enumerate(trajectory.steps):
        here = (*keys, "steps", index)
        # A later chunk may go on counting, and one gap is one fault.
        if step.step_id != number + 1 and (index or not trajectory.continued_trajectory_ref):
            yield Fault(codes.STEP_ORDER, (*here, "step_id"), f"expected {number + 1}, got {shown(step.step_id)}")
        number = step.step_id
        yield from _step_faults(step, None if trajectory.continued_trajectory_ref else call_ids, folder, here)
    yield from _totals_faults(trajectory, (*keys, "final_metrics"))
    earlier = trajectory.continued_trajectory_ref
    if earlier and _is_missing(earlier, folder):
        yield Fault(MISSING_TRAJECTORY_FILE, (*keys, "continued_trajectory_ref"), _expected_file(earlier))
    for index, child in enumerate(trajectory.subagent_trajectories):
        yield from trajectory_faults(child, folder, (*keys, "subagent_trajectories", index))


def _step_faults(step: Step, call_ids: set[str] | None, folder: str | None, keys: Keys) -> Iterator[Fault]:
    for field, source in _SOURCE_OF_FIELD.items():
        if step.source != source and getattr(step, field):
            message = f"expected it on an {source} step, got the source {shown(step.source)}"
            yield Fault(codes.MISPLACED_FIELD, (*keys, field), message)
    if isinstance(step.message, list):
        yield from _part_faults(step.message, folder, (*keys, "message"))
    for index, result in enumerate(step.observation.results if step.observation else ()):
        here = (*keys, "observation", "results", index)
        if call_ids is not None and result.tool_call_id not in call_ids:
            yield Fault(codes.UNKNOWN_CALL, (*here, "tool_call_id"), f"no call has the id {shown(result.tool_call_id)}")
        yield from _part_faults(result.content, folder, (*here, "content"))
    screenshot = step.extra.get("screenshot_path")
    if isinstance(screenshot, str) and _is_missing(screenshot, folder):
        yield Fault(MISSING_MEDIA, (*keys, "extra", "screenshot_path"), _expected_file(screenshot))


def _part_faults(parts: list[ContentPart], folder: str | None, keys: Keys) -> Iterator[Fault]:
    for index, part in enumerate(parts):
        if getattr(part, part.type) is None:
            yield Fault(codes.EMPTY_PART, (*keys, index), f"expected a value for {shown(part.type)}, got none")
        if image := part.image:
            here, field = (*keys, index, "image"), _FIELD_OF_IMAGE[image.type]
            if not getattr(image, field):
                yield Fault(codes.EMPTY_PART, here, f"expected a value for {shown(field)}, got none")
            if image.data:
                yield Fault(codes.INLINE_IMAGE, (*here, "data"), "expected a path in screenshots/, got the data itself")
            if image.type == "path" and image.path and _is_missing(image.path, folder):
                yield Fault(MISSING_MEDIA, (*here, "path"), _expected_file(image.path))


def _totals_faults(trajectory: Trajectory, keys: Keys) -> Iterator[Fault]:
    totals = trajectory.final_metrics
    if totals is None or trajectory.continued_trajectory_ref:
        return
    sums: dict[str, float] = {"total_steps": len(trajectory.steps)}
    # A harness may put its own figures in place of the sums.
    if not quirks_of(trajectory.agent.name).own_totals and trajectory.extra.get("totals_source") != "recorded":
        metrics = [step.metrics for step in trajectory.steps if step.metrics]
        fields = (*TOKEN_FIELDS, "cost_usd") if totals.total_cost_usd else TOKEN_FIELDS
        sums |= {f"total_{field}": sum(getattr(item, field) or 0 for item in metrics) for field in fields}
    for field, expected in sums.items():
        if abs((found := getattr(totals, field)) - expected) > 1e-5:
            message = f"expected {shown(round(expected, 6))}, as the steps have, got {shown(found)}"
            yield Fault(codes.TOTALS_MISMATCH, (*keys, field), message)


def _is_missing(relative_path: str, folder: str | None) -> bool:
    if folder is None:
        return False
    path = os.path.join(folder, relative_path)
    return not (is_inside(path, folder) and os.path.isfile(path))


def _expected_file(relative_path: str) -> str:
    return f"expected a file at {shown(relative_path)}, within the trajectory's folder; found none"
