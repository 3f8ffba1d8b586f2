"""The Builder."""

import os
import uuid
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, Unpack, get_args

from eatif.base.brief import brief
from eatif.base.errors import EatifError, UsageError
from eatif.base.files import StrPath, is_folder
from eatif.base.times import instant, now
from eatif.builder.calls import Calls
from eatif.builder.recorder import Recorder
from eatif.builder.responses import add_call_extra, add_metrics, calls_of, replied, set_apart
from eatif.builder.values import Image, Time, checked, extra_of, listed, optional, result_of, time_of, with_images
from eatif.formats.ale.episode import Episode
from eatif.formats.journal import Entry
from eatif.formats.writers import Format, writer_named
from eatif.model.dumping import Model
from eatif.model.grouping import spends_of
from eatif.model.media import Media
from eatif.model.transcript import Compaction, Message, Prompt, Record, Sampling, SystemPrompt, Transcript
from eatif.pipeline.options import ConvertOptions
from eatif.readers.dialects.content import content_of
from eatif.readers.dialects.tools import definitions_of
from eatif.readers.kit.messages import stamped
from eatif_generated.atif import ToolCall, Trajectory

Extra = Mapping[str, object] | Model | None
Status = Literal["completed", "timeout", "failed", "cancelled"]


class Builder:
    """Records a run of your own agent, and writes it as a trajectory.

    Call its methods as things happen. It numbers, links, totals, prices, redacts and validates. As a context manager
    it writes each call to a journal, and at the end saves the trajectory to `out`.
    """

    def __init__(
        self,
        agent: str,
        version: str,
        *,
        model: str | None = None,
        provider: str | None = None,
        title: str | None = None,
        cwd: str | None = None,
        tool_definitions: Iterable[object] = (),
        extra: Extra = None,
        agent_extra: Extra = None,
        out: StrPath = ".",
        format: Format = "eatif",
        **options: Unpack[ConvertOptions],
    ) -> None:
        """The options are those of `convert`. `session_id` names this run, and is by default a new UUID."""
        start = Transcript(
            harness=checked(agent, str),
            versions=[checked(version, str)],
            form="builder",
            model=optional(model, str),
            provider=optional(provider, str),
            session_id=optional(options.pop("session_id", None), str) or str(uuid.uuid4()),
            title=optional(title, str),
            cwd=optional(cwd, str),
            tool_definitions=_definitions(tool_definitions),
            extra=extra_of(extra) or {},
            agent_extra=extra_of(agent_extra),
        )
        writer_named(format)  # a wrong name must not show only when the run is over
        self._out, self._format = out, format
        self._join(Recorder(options), start, None)

    def _join(self, recorder: Recorder, start: Transcript, parent: int | None) -> None:
        self._recorder, self._own, self._calls = recorder, start, Calls()
        self._member = len(recorder.recording.members)
        recorder.add(Entry(self._member, start, parent=parent))

    def system_prompt(self, text: str, *, extra: Extra = None, timestamp: Time = None) -> None:
        """Add the system prompt as a step."""
        self._add([SystemPrompt(checked(text, str), extra=extra_of(extra))], timestamp)

    def prompt(
        self,
        text: str | Sequence[object],
        *,
        images: Iterable[Image] = (),
        human: bool = True,
        extra: Extra = None,
        timestamp: Time = None,
    ) -> None:
        """Add a prompt, as text or content parts. In a subagent, it is a message from the agent that started it."""
        media, unread = Media(keep=True), list[str]()
        content = checked(text, str) if isinstance(text, str) else checked(text, list[Any])
        words, attachments = content_of(content, media, unread.append)
        author: Literal["agent", "user"] = "agent" if self._member else "user"
        prompt = Prompt(words, bool(human), author, with_images(attachments, images, media), extra=extra_of(extra))
        self._add([prompt], timestamp, media, unread)

    def response(
        self,
        text: object = None,
        *,
        reasoning: str | None = None,
        tool_calls: Iterable[object] | None = None,
        images: Iterable[Image] = (),
        usage: object = None,
        cost_usd: float | None = None,
        prompt_token_ids: Iterable[int] | None = None,
        completion_token_ids: Iterable[int] | None = None,
        logprobs: Iterable[float] | None = None,
        stop_reason: str | None = None,
        model: str | None = None,
        request_id: str | None = None,
        extra: Extra = None,
        metrics_extra: Extra = None,
        call_extra: Mapping[str, Extra] | None = None,
        timestamp: Time = None,
    ) -> list[ToolCall]:
        """Add one model response, as text or the provider's whole object, and return the calls that await a result.

        A keyword takes the place of what the response holds. `call_extra` goes by a call's id, or its tool's name.
        """
        media, unread = Media(keep=True), list[str]()
        response, messages = replied(text, usage, media, unread.append)
        response.reasoning = optional(reasoning, str) or response.reasoning
        response.calls = response.calls if tool_calls is None else calls_of(tool_calls)
        response.attachments = with_images(response.attachments, images, media)
        response.stop_reason = optional(stop_reason, str) or response.stop_reason
        response.model = optional(model, str) or response.model or self._own.model
        response.provider = self._own.provider or response.provider
        response.request_id = optional(request_id or getattr(text, "_request_id", None), str)
        response.extra = extra_of(extra)
        ids = listed(prompt_token_ids, list[int]), listed(completion_token_ids, list[int])
        sampling = Sampling(*ids, listed(logprobs, list[float]), extra_of(metrics_extra))
        add_metrics(response, optional(cost_usd, float), sampling)
        with self._recorder.lock:
            unnamed = self._calls.name(messages)
            add_call_extra(response, call_extra or {})
            set_apart(messages, len(self._own.messages), self._recorder.request_ids)
            self._add(messages, timestamp, media, unread)
            self._recorder.request_ids.update(filter(None, [response.identity]))
            return self._calls.note(messages, unnamed)

    def tool_result(
        self,
        call_id: str | ToolCall,
        content: object,
        *,
        images: Iterable[Image] = (),
        is_error: bool | None = None,
        extra: Extra = None,
        timestamp: Time = None,
    ) -> None:
        """Add what a tool returned or raised. An exception is an error, unless `is_error` says otherwise."""
        media, unread = Media(keep=True), list[str]()
        result = result_of(content, media, unread.append)
        result.attachments, result.extra = with_images(result.attachments, images, media), extra_of(extra)
        result.is_error = result.is_error if is_error is None else bool(is_error)
        with self._recorder.lock:
            result.call_id = self._calls.find(call_id)
            self._add([result], timestamp, media, unread)
            self._calls.answer(result.call_id)

    def compaction(
        self,
        summary: str,
        *,
        usage: object = None,
        cost_usd: float | None = None,
        model: str | None = None,
        extra: Extra = None,
        timestamp: Time = None,
    ) -> None:
        """Record that a summary replaced the earlier context. The usage of writing it counts as off-step usage."""
        message = Compaction(checked(summary, str), extra=extra_of(extra), timestamp=time_of(timestamp))
        request, _ = replied(None, usage, Media(), list[str]().append)
        request.model, request.provider = optional(model, str), self._own.provider
        request.timestamp = message.timestamp
        add_metrics(request, optional(cost_usd, float), Sampling())
        added = Transcript(messages=[message], off_step=spends_of([request], self._own, "compaction"))
        self._recorder.add(Entry(self._member, added))

    def subagent(
        self,
        call_id: str | ToolCall,
        *,
        title: str | None = None,
        agent_type: str | None = None,
        model: str | None = None,
        tool_definitions: Iterable[object] = (),
        extra: Extra = None,
        agent_extra: Extra = None,
        reference_extra: Extra = None,
    ) -> "Builder":
        """Return a builder for the subagent that a call started. Its trajectory is embedded in this one."""
        own, child = self._own, Builder.__new__(Builder)
        start = Transcript(
            harness=own.harness,
            versions=own.versions,
            form=own.form,
            model=optional(model, str) or own.model,
            provider=own.provider,
            title=optional(title, str),
            cwd=own.cwd,
            tool_definitions=_definitions(tool_definitions),
            extra=extra_of(extra) or {},
            agent_extra=extra_of(agent_extra),
            reference_extra=extra_of(reference_extra),
            is_subagent=True,
            agent_type=optional(agent_type, str),
        )
        with self._recorder.lock:
            start.session_id = f"{own.session_id}.{len(own.subagents) + 1}"
            start.parent_call_id = self._calls.find(call_id)
            start.parent_call_repeat = self._calls.repeats(start.parent_call_id)
            child._out, child._format = self._out, self._format
            child._join(self._recorder, start, self._member)
        return child

    def outcome(
        self,
        *,
        reward: float | None = None,
        status: Status | None = None,
        task: str | None = None,
        extra: Extra = None,
        metrics_extra: Extra = None,
    ) -> None:
        """Record how the run ended, in the trajectory's `extra`. `metrics_extra` goes into that of its totals."""
        if status not in (None, *get_args(Status)):
            raise UsageError(f"status must be one of {', '.join(get_args(Status))}, not {status!r}")
        score = optional(float(reward) if isinstance(reward, bool) else reward, float)
        facts = Episode(reward=score, status=status, task_path=optional(task, str)).as_extra()
        added = Transcript(extra=(extra_of(extra) or {}) | facts, totals_extra=extra_of(metrics_extra))
        self._recorder.add(Entry(self._member, added))

    def build(self, format: Literal["eatif", "atif"] = "eatif", **options: Unpack[ConvertOptions]) -> Trajectory:
        """Return the trajectory so far. The builder can go on afterwards."""
        if format not in ("eatif", "atif"):
            raise UsageError(f'format must be "eatif" or "atif", not {format!r}')
        trajectory: Trajectory = self._recorder.convert(self._member, format, options).trajectory
        return trajectory

    def save(
        self, path: StrPath | None = None, format: Format | None = None, **options: Unpack[ConvertOptions]
    ) -> Path:
        """Write the trajectory so far, with its images beside it, to a file or into a folder.

        A file that is named here is replaced, as `dump` replaces it. Elsewhere another run's output is kept.
        """
        conversion = self._recorder.convert(self._member, format or self._format, options)
        return conversion.save(path or self._out, force=path is not None and not is_folder(path))

    @property
    def journal(self) -> Path | None:
        """The journal's file while a `with` block is open, or else None."""
        return self._recorder.journal.path if self._recorder.journal else None

    def __enter__(self) -> Self:
        self._started_at = now()
        if not self._member:
            self._recorder.open_journal(self._out)
            # The agent may change its folder before the block ends.
            self._out = os.path.abspath(self._out) + os.sep * is_folder(self._out)
        return self

    def __exit__(self, kind: object, exception: BaseException | None, traceback: object) -> None:
        """The block's own exception is never hidden."""
        ending = _ending(self._started_at, exception).as_extra()
        entry = Entry(self._member, Transcript(extra={k: v for k, v in ending.items() if k not in self._own.extra}))
        try:
            if self._member:
                self._recorder.add(entry)
            else:
                self._recorder.finish(entry, self.save)
        except EatifError as error:
            if exception is None:
                raise
            exception.add_note(" ".join([f"The trajectory was not saved: {error}.", *getattr(error, "__notes__", ())]))

    def __repr__(self) -> str:
        return brief(
            self, {"agent": self._own.harness, "session_id": self._own.session_id, "messages": len(self._own.messages)}
        )

    def _add(
        self, messages: list[Message], timestamp: Time, media: Media | None = None, unread: Sequence[str] = ()
    ) -> None:
        for kind in unread:
            warnings.warn(f'eatif cannot read "{kind}" in this content, and leaves it out', stacklevel=3)
        messages = [*(Record("builder_unread_content", kind, "nothing") for kind in unread), *messages]
        added = Transcript(messages=stamped(messages, time_of(timestamp)))
        self._recorder.add(Entry(self._member, added, media.files if media else {}))


def _ending(started_at: str, exception: BaseException | None) -> Episode:
    ended_at = now()
    if exception is None or (isinstance(exception, SystemExit) and not exception.code):
        status = "completed"
    elif isinstance(exception, Exception | SystemExit):
        status = "timeout" if isinstance(exception, TimeoutError) else "failed"
    else:
        status = "cancelled"
    duration = round((instant(ended_at) - instant(started_at)) * 1000)
    return Episode(status=status, started_at=started_at, ended_at=ended_at, total_duration_ms=duration)


def _definitions(tools: Iterable[object]) -> list[dict[str, Any]]:
    return [definition for tool in checked(list(tools), list[dict[str, Any]]) for definition in definitions_of(tool)]
