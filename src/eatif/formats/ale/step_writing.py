"""The steps of an EATIF trajectory as ALE's, in which results follow their calls on a step of their own."""

from datetime import datetime
from typing import Any, Literal

from eatif.formats.ale.clock import Clock, ale_time, utc
from eatif.formats.ale.screenshots import Screenshots
from eatif.formats.ale.tokens import Counting
from eatif.model.extensions import extension_data
from eatif.model.usage import spent_on
from eatif.model.walk import is_compaction, text_of
from eatif_generated import ale, atif

UNDATED = "timestamp_inferred"
"""In a step's `extra`: the log has no time for it, and ALE requires one."""

_KINDS_THAT_SOURCE_HIDES = ("agent_message", "delegation")


def own_extra(extra: dict[str, Any] | None) -> dict[str, Any]:
    return {key: value for key, value in (extra or {}).items() if key != "eatif"}


class StepWriter:
    def __init__(
        self, model: str | None, counting: Counting, screenshots: Screenshots, clock: Clock, *, timed: bool
    ) -> None:
        self.steps: list[ale.Step] = []
        self._model = model
        self._counting = counting
        self._screenshots = screenshots
        self._clock = clock
        self._timed = timed

    def add(self, step: atif.Step) -> None:
        results = list(filter(_came_back, step.observation.results)) if step.observation else []
        if step.source == "system" and is_compaction(step.extra):
            texts = (text_of(step.message), *(text_of(result.content) for result in results))
            self._add_turn(step, "\n\n".join(filter(None, texts)))
            return
        if step.message or step.source != "system" or not results:
            self._add_turn(step, step.message)
        if results:
            self._add_results(step, results)

    def append(
        self, source: Literal["system", "user", "agent", "environment"], moment: datetime | None, **fields: Any
    ) -> ale.Step:
        timestamp = ale_time(moment or self._clock.latest)
        step = ale.Step(step_id=len(self.steps) + 1, timestamp=timestamp, source=source, **fields)
        self.steps.append(step)
        return step

    def _add_turn(self, step: atif.Step, message: str | list[atif.ContentPart]) -> None:
        moment = utc(step.timestamp)
        turn = self.append(step.source, moment, reasoning=step.reasoning_content, extra=self._extra(step))
        turn.message = self._screenshots.parts(message) if isinstance(message, list) else message or None
        calls = step.tool_calls or ()
        turn.tool_calls = [
            ale.ToolCall(id=call.tool_call_id, name=call.function_name, arguments=call.arguments) for call in calls
        ]
        if step.metrics:
            turn.metrics = self._metrics(step.metrics)
        # A response lasts until its last call is written.
        self._time(turn, _latest([extension_data(call).get("started_at") for call in calls], moment))
        if moment is None:
            turn.extra[UNDATED] = True

    def _add_results(self, step: atif.Step, results: list[atif.ObservationResult]) -> None:
        moment = _latest([extension_data(result).get("completed_at") for result in results], None)
        if moment is None and step.source == "system":
            moment = utc(step.timestamp)
        observation = ale.Observation(results=[self._result(result) for result in results])
        answer = self.append("environment", moment, observation=observation, extra={} if moment else {UNDATED: True})
        self._time(answer, moment)

    def _result(self, result: atif.ObservationResult) -> ale.ToolResult:
        extension = extension_data(result)
        return ale.ToolResult(
            tool_call_id=result.source_call_id or "",
            content=self._screenshots.parts(result.content),
            is_error=bool(extension.get("is_error")) or extension.get("status") in ("error", "interrupted"),
        )

    def _metrics(self, metrics: atif.Metrics) -> ale.StepMetrics:
        written = self._counting.metrics(*spent_on(metrics))
        if metrics.cached_tokens is None:
            written.cache_read_tokens, written.cache_creation_tokens = None, written.cache_creation_tokens or None
        if metrics.prompt_tokens is None:
            written.input_tokens = written.cache_creation_tokens = None
        written.output_tokens = metrics.completion_tokens
        return written

    def _extra(self, step: atif.Step) -> dict[str, Any]:
        extension, extra = extension_data(step), own_extra(step.extra)
        facts = {
            "kind": extension.get("kind") if extension.get("kind") in _KINDS_THAT_SOURCE_HIDES else None,
            "model": step.model_name if step.model_name != self._model else None,
            "stop_reason": extension.get("stop_reason"),
            "is_copied_context": step.is_copied_context,
        }
        if step.source == "user" and "tool" in (extension.get("roles") or ()):
            facts["kind"] = "tool_result"
        return extra | {key: value for key, value in facts.items() if value}

    def _time(self, step: ale.Step, end: datetime | None) -> None:
        if end and (duration := self._clock.advance(end)) and self._timed:
            step.metrics = step.metrics or ale.StepMetrics()
            step.metrics.duration_ms = duration


def _came_back(result: atif.ObservationResult) -> bool:
    """ATIF needs a result to refer to a subagent, even for a call that was never answered."""
    return result.content is not None or bool(result.extra) or not result.subagent_trajectory_ref


def _latest(times: list[object], other: datetime | None) -> datetime | None:
    return max(filter(None, (*map(utc, times), other)), default=None) if times else other
