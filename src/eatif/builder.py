"""Trajectories written by your own agent, as it runs."""

import json
import uuid
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

import msgspec

from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.base.gc_pause import gc_paused
from eatif.base.json_in import mend_surrogates
from eatif.base.json_out import json_text
from eatif.base.times import now, parse_time, time_text
from eatif.export.pricing import Pricer
from eatif.model.transcript import (
    Compaction,
    Message,
    Prompt,
    Response,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
)
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from eatif.pipeline.output import save_trajectory
from eatif.readers.dialects.provider_usage import split_usage
from eatif.readers.kit.values import arguments_of
from eatif_generated.atif import Trajectory

T = TypeVar("T")
Time = datetime | str | None


class Builder:
    """Say what happened, in order. The builder numbers, links, totals, prices, redacts and validates.

    Usage, tool calls and tool definitions may be dicts or a provider SDK's own objects. Each is copied as it is given.
    """

    def __init__(
        self,
        agent: str,
        version: str,
        *,
        model: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        title: str | None = None,
        cwd: str | None = None,
        tool_definitions: Iterable[object] = (),
    ) -> None:
        self._transcript = Transcript(
            harness=_checked(agent, str),
            versions=[_checked(version, str)],
            form="builder",
            model=_optional_text(model),
            provider=_optional_text(provider),
            session_id=_optional_text(session_id) or str(uuid.uuid4()),
            title=_optional_text(title),
            cwd=_optional_text(cwd),
            tool_definitions=_checked(list(tool_definitions), list[dict[str, Any]]),
        )
        self._call_ids: set[str] = set()

    def system_prompt(self, text: str, *, timestamp: Time = None) -> None:
        self._add(SystemPrompt(_checked(text, str)), timestamp)

    def prompt(self, text: str, *, human: bool = True, timestamp: Time = None) -> None:
        """In a subagent, a prompt is a message from the agent that started it."""
        author: Literal["agent", "user"] = "agent" if self._transcript.is_subagent else "user"
        self._add(Prompt(_checked(text, str), bool(human), author), timestamp)

    def response(
        self,
        text: str | None = None,
        *,
        reasoning: str | None = None,
        tool_calls: Iterable[object] | None = None,
        usage: object = None,
        model: str | None = None,
        request_id: str | None = None,
        timestamp: Time = None,
    ) -> None:
        """One inference. A call is `{"id", "name", "arguments"}`, or in OpenAI's or Anthropic's form."""
        response = Response(
            _optional_text(text) or "",
            _optional_text(reasoning),
            [_tool_call(_checked(call, dict[str, Any])) for call in tool_calls or ()],
            None if usage is None else split_usage(_checked(usage, dict[str, Any])),
            _optional_text(model),
            request_id=_optional_text(request_id),
            group=len(self._transcript.messages),
            provider=self._transcript.provider,
        )
        self._add(response, timestamp)
        self._call_ids.update(call.id for call in response.calls or ())

    def tool_result(self, call_id: str, content: object, *, is_error: bool = False, timestamp: Time = None) -> None:
        """Content that is not text is written as JSON."""
        text = None if content is None else json_text(_checked(content, object))
        self._add(ToolResult(self._known(call_id), text, bool(is_error)), timestamp)

    def compaction(
        self, summary: str, *, usage: object = None, model: str | None = None, timestamp: Time = None
    ) -> None:
        """The summary replaces the earlier context. The usage of the request that wrote it is off-step usage."""
        spent = None if usage is None else split_usage(_checked(usage, dict[str, Any]))
        model = _optional_text(model) or self._transcript.model
        message = Compaction(_checked(summary, str))
        self._add(message, timestamp)
        if spent:
            spend = Spend(spent, model, self._transcript.provider, "compaction", timestamp=message.timestamp)
            self._transcript.off_step.append(spend)

    def subagent(
        self, call_id: str, *, title: str | None = None, agent_type: str | None = None, model: str | None = None
    ) -> "Builder":
        """A builder for the subagent that a call started. Its trajectory is embedded in this one."""
        own = self._transcript
        child = Builder(
            own.harness,
            own.versions[0],
            model=model or own.model,
            provider=own.provider,
            session_id=f"{own.session_id}.{len(own.subagents) + 1}",
            title=title,
            cwd=own.cwd,
        )
        child._transcript.is_subagent = True
        child._transcript.parent_call_id = self._known(call_id)
        child._transcript.agent_type = _optional_text(agent_type)
        own.subagents.append(child._transcript)
        return child

    @gc_paused
    def build(
        self, format: Literal["eatif", "atif"] = "eatif", *, redact: bool = True, prices: StrPath | None = None
    ) -> Trajectory:
        """The trajectory so far. The builder can go on afterwards."""
        if format not in ("eatif", "atif"):
            raise UsageError(f'format must be "eatif" or "atif", not {format!r}')
        settings = Settings(redact=redact, pricer=Pricer(prices))
        return export(self._transcript, settings, extended=format == "eatif", name="the builder")

    def save(
        self,
        path: StrPath,
        format: Literal["eatif", "atif"] = "eatif",
        *,
        redact: bool = True,
        prices: StrPath | None = None,
    ) -> None:
        save_trajectory(self.build(format, redact=redact, prices=prices), path)

    def _add(self, message: Message, timestamp: Time) -> None:
        if isinstance(timestamp, datetime):
            timestamp = time_text(timestamp.astimezone(UTC))
        elif timestamp is not None and parse_time(_checked(timestamp, str)) is None:
            raise UsageError(f"a timestamp must be a datetime or ISO 8601 text, not {timestamp!r}")
        message.timestamp = timestamp or now()
        self._transcript.messages.append(message)

    def _known(self, call_id: str) -> str:
        if call_id not in self._call_ids:
            raise UsageError(f"no response has made a call with the id {call_id!r}")
        return call_id


def _tool_call(call: dict[str, Any]) -> ToolCall:
    function = call["function"] if isinstance(call.get("function"), dict) else call
    identity, name = call.get("call_id") or call.get("id"), function.get("name")
    if not isinstance(identity, str) or not isinstance(name, str):
        raise UsageError(f"a tool call needs an id and a name; this one has the keys: {', '.join(call)}")
    return ToolCall(
        identity, name, arguments_of(function.get("arguments", function.get("input", function.get("args"))))
    )


def _optional_text(value: object) -> str | None:
    return None if value is None else _checked(value, str)


def _checked(value: object, shape: type[T]) -> T:
    """A copy that JSON can hold, so that a fault shows at the call that made it."""
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, default=_fields)
        return msgspec.json.decode(mend_surrogates(text)[0], type=shape)
    except (TypeError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise UsageError(f"a value cannot go into a trajectory: {str(error).replace('`', '')}") from None


def _fields(value: Any) -> Any:
    if hasattr(value, "model_dump"):  # the providers' SDKs use Pydantic
        return value.model_dump(mode="json", exclude_none=True)
    return dict(value) if isinstance(value, Mapping) else msgspec.to_builtins(value)
