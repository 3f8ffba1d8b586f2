"""What `claude -p` prints with `--output-format stream-json` or `json`, to a Transcript."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from eatif.model.transcript import Delegation, Message, Response, Transcript, Usage
from eatif.readers.claude_code.branches import Entry
from eatif.readers.claude_code.history import Thread
from eatif.readers.claude_code.lines import ModelUsage
from eatif.readers.claude_code.notices import as_record, spends_by_model
from eatif.readers.claude_code.stream_lines import Event, Result, StreamLine, System
from eatif.readers.claude_code.turns import Turns, restore_interrupted_replies
from eatif.readers.dialects.anthropic import ApiMessage, ApiUsage
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.run_totals import ByModel, RunTotals
from eatif.readers.kit.streams import Lanes, Pieces
from eatif.readers.kit.values import add_new

# Signs of life, which say nothing that later lines do not.
_HEARTBEATS = frozenset({"thinking_tokens", "keep_alive", "tool_progress"})
_READ_FROM_RESULT = ("result", "usage", "modelUsage", "model_usage_since_last_result")


class StreamReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self.transcript = Transcript(form="stream")
        self._file = LogFile(path, reading, "claude")
        self._turns = Turns(self._file)
        self._thread = Thread()
        self._lanes = Lanes(self.transcript)
        self._totals = RunTotals()
        self._is_exact: dict[object, bool] = {}
        """Whether a response's final usage is known."""
        self._started: dict[str | None, ApiMessage] = {}
        self._unfinished = Pieces()
        self._background: dict[str | None, str | None] = {}
        self._permission_mode: str | None = None
        self._has_turns = False

    def read(self) -> Transcript:
        for line in self._file.records(StreamLine):
            if line.type in _HEARTBEATS or line.subtype in _HEARTBEATS:
                continue
            if line.uuid in self._thread.positions and self._thread.is_replay(line):
                continue
            lane = self._lanes.of(line.parent_tool_use_id)
            self.transcript.session_id = line.session_id or self.transcript.session_id
            if line.event:
                messages = self._partial(line, line.event)
            elif line.type in ("assistant", "user") and isinstance(line.message, ApiMessage):
                lane.session_id = (line.parent_tool_use_id and line.agent_id) or lane.session_id
                messages = self._turn(line, line.message)
            else:
                lane, messages = self._other(line, lane)
            for message in messages:
                message.timestamp, message.uuid = line.timestamp or line.written_at, line.uuid
            lane.messages += messages
        self._keep_unfinished_block()
        restore_interrupted_replies(self.transcript.messages)
        # A subagent's last response is never printed, so no stream with a subagent has every request.
        is_exact = all(self._is_exact.values()) and not self._lanes.subagents
        self._totals.record(self.transcript, self._file, steps_are_exact=is_exact)
        return self._lanes.finish()

    def _turn(self, line: StreamLine, message: ApiMessage) -> list[Message]:
        self._has_turns = True
        line.is_sidechain = bool(line.parent_tool_use_id)
        if line.type == "user":
            messages = self._turns.user(line, message.content)
        else:
            messages = self._response(line, message)
            if not line.is_sidechain:
                self._unfinished.take()
        self._thread.add(Entry(self._file.line or 0, line.uuid, None, line.session_id, True, messages), line)
        return messages

    def _response(self, line: StreamLine, message: ApiMessage) -> list[Message]:
        messages = self._turns.assistant(line, message)
        if isinstance(response := messages[0], Response):
            response.permission_mode = self._permission_mode
            usage = response.usage
            if usage and not (usage.prompt or usage.output):  # a gateway that reports usage only at the end
                usage = response.usage = None
            elif usage and not message.stop_reason:  # printed before the response ended, with a placeholder output
                usage = response.usage = msgspec.structs.replace(usage, estimated=True)
            request = message.id or self._file.line
            if not self._is_exact.get(request):
                self._is_exact[request] = bool(usage and not usage.estimated)
                self._totals.saw(request, response)
        return messages

    def _partial(self, line: StreamLine, event: Event) -> list[Message]:
        """Each block is printed again once it is whole. Only these events have the final usage."""
        if event.type == "message_start" and event.message:
            self._started[line.parent_tool_use_id] = event.message
            self._unfinished.take()
        elif event.type == "content_block_delta" and event.delta and not line.parent_tool_use_id:
            self._unfinished.add(None, event.delta.text, event.delta.thinking)
        elif event.type == "message_delta" and (start := self._started.get(line.parent_tool_use_id)):
            final = {name: value for name, value in msgspec.structs.asdict(event.usage or ApiUsage()).items() if value}
            usage = msgspec.structs.replace(start.usage or ApiUsage(), **final)
            stop_reason = event.delta.stop_reason if event.delta else None
            return self._response(line, ApiMessage(start.id, model=start.model, stop_reason=stop_reason, usage=usage))
        return []

    def _keep_unfinished_block(self) -> None:
        """A run that is killed leaves the pieces of its last block only."""
        if (block := self._unfinished.take()) and (start := self._started.get(None)):
            self.transcript.messages += self._response(StreamLine(), start)
            block.message_id = start.id
            self.transcript.messages.append(block)

    def _other(self, line: StreamLine, lane: Transcript) -> tuple[Transcript, list[Message]]:
        fields = self._file.decode(dict[str, Any]) or {}
        if not line.subtype and isinstance(inner := fields.get("message"), dict) and "subtype" in inner:
            fields, self._file.text = inner, msgspec.json.encode(inner)  # as programs that run the SDK save it
            if isinstance(session_id := fields.get("session_id"), str):
                self.transcript.session_id = session_id
        name = str(fields.get("subtype") or line.type)
        if line.type == "result":
            return lane, self._result(name, fields, self._file.decode(Result))
        self._file.check_for_usage(name, self._file.text.decode(errors="replace"))
        if line.type == "system":
            system = self._file.decode(System) or System()
            return self._system(name, fields, system, lane)
        if line.type in ("", "user", "assistant"):
            self._file.unknown_record()
        return lane, [as_record(name, fields, "anything")]

    def _system(
        self, name: str, fields: dict[str, Any], system: System, lane: Transcript
    ) -> tuple[Transcript, list[Message]]:
        root = self.transcript
        self._permission_mode = system.permissionMode or self._permission_mode
        if name == "compact_boundary":
            return lane, [self._turns.boundary()]
        if name == "init":
            self._keep_unfinished_block()
            self._totals.start_run()
            root.cwd, root.model = root.cwd or system.cwd, root.model or system.model
            add_new(root.versions, system.claude_code_version)
            return lane, [as_record(name, fields, "nothing")]
        if name == "vcs_state_changed":
            add_new(root.git_branches, system.branch)
        elif name == "task_started":
            if system.task_type == "local_agent" and system.tool_use_id:
                self._lanes.of(system.tool_use_id).session_id = system.task_id or system.tool_use_id
            if system.is_backgrounded is not False:
                self._background[system.task_id] = system.description
        elif name == "task_notification" and system.task_id in self._background and system.summary:
            title = self._background[system.task_id]
            return lane, [Delegation(system.summary, "task-notification", title, system.task_id)]
        return self._lanes.subagents.get(system.tool_use_id or "", lane), [as_record(name, fields, "tool_output")]

    def _result(self, name: str, fields: dict[str, Any], result: Result | None) -> list[Message]:
        result = result or Result()
        messages: list[Message] = []
        if result.result and not result.is_error and not self._has_turns:
            # With `--output-format json`, this line is all there is.
            model = max(result.modelUsage, key=lambda name: result.modelUsage[name].output_tokens, default="")
            answer = Response(result.result, model=model.partition("[")[0] or None, stop_reason=result.stop_reason)
            answer.group = len(self.transcript.messages)
            self._is_exact[self._file.line] = False
            messages.append(answer)
        self._close_run(result)
        omitted = _READ_FROM_RESULT[1:] if result.is_error else _READ_FROM_RESULT
        rest = {key: value for key, value in fields.items() if key not in omitted}
        return [*messages, as_record("result", {"outcome": name} | rest, "tool_output")]

    def _close_run(self, result: Result) -> None:
        turn = result.usage.split() if result.usage else Usage()
        counters = _by_model(result.modelUsage)
        if (since := result.model_usage_since_last_result) is not None:
            self._totals.add(_by_model(since), sum(usage.cost_usd for usage in since.values()))
            self._totals.kind = "run"  # and not the session so far
        elif any(usage.prompt or usage.output for usage in counters.values()):
            self._totals.add_counters(counters, result.total_cost_usd, turn)
        elif turn.prompt or turn.output:
            self._totals.add({self.transcript.model: turn}, result.total_cost_usd)


def _by_model(usages: Mapping[str, ModelUsage]) -> ByModel:
    sums: ByModel = {}
    for spend in spends_by_model(dict(usages)):
        sums[spend.model] = sums.get(spend.model, Usage()).plus(spend.usage)
    return sums
