"""Calls and their results. An output has no error flag: its text tells, or an item that says what the tool did."""

import re
from collections import deque
from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.commits import printed_commits
from eatif.model.edits import line_count, patch_changes, unified_diff_counts
from eatif.model.transcript import FileChange, ToolCall, ToolResult
from eatif.readers.codex.content import Contents, joined, parts_of
from eatif.readers.codex.lines import Change, Content, Item, McpResult, Part, Payload
from eatif.readers.kit.values import arguments_of, decoded, function_definition

CATEGORIES = {
    "CommandExecution": "shell",
    "exec_command_end": "shell",
    "FileChange": "edit",
    "patch_apply_end": "edit",
    "McpToolCall": "mcp",
    "mcp_tool_call_end": "mcp",
    "ImageView": "read",
    "view_image_tool_call": "read",
    "SubAgentActivity": "task",
    "sub_agent_activity": "task",
    "CollabAgentToolCall": "task",
    "collab_agent_spawn_end": "task",
    "DynamicToolCall": "other",
    "dynamic_tool_call_response": "other",
}
"""The items and events that say what a tool did."""

_FAILURE = re.compile(
    r"(?P<aborted>(?:Wall time: .*\n)?aborted(?: by user.*+)?\s*+\Z)"
    # A command's header. Its first line can quote a command of many lines.
    r"|(?:Command: (?s:.*?)\n(?=Chunk ID: ))?+(?:(?:Chunk ID|Wall time): .*\n)*+"
    r"(?:Exit code:|Process exited with code) -?[1-9]"
    r'|\{"chunk_id":[^{]{0,120}?"exit_code":-?[1-9]'
    r"|Script failed|\w{1,30}_\w{1,30} (?:verification )?failed|(?:exec command|patch) rejected"
    r"|collab \w+ failed|(?:Command|Tool call) blocked by|(?:execution|tool call) error|err: "
    r"|failed (?:to parse|in sandbox)|approval policy is|command timed out"
    r"|unsupported (?:custom tool )?call|unable to (?:locate|read|process) image"
)
_SCRIPTS_KEPT = 32


class _Metadata(Struct):
    exit_code: int = 0


class _Wrapped(Struct):
    """A command's output, as JSON inside the output's text."""

    output: str
    metadata: _Metadata | None = None


class _Run(Struct, gc=False):
    call: ToolCall
    result: ToolResult
    """Made with the call, since what the tool did is logged both before and after its output."""
    turn_id: str | None
    is_answered: bool = False
    has_items: bool = False


class Tools:
    def __init__(self, contents: Contents) -> None:
        self.turn_id: str | None = None
        self.spawned: dict[str, ToolResult] = {}
        """The result of the call that started each subagent, by its thread."""
        self._contents = contents
        self._runs: dict[str | None, _Run] = {}
        self._scripts: deque[_Run] = deque(maxlen=_SCRIPTS_KEPT)

    def call(self, payload: Payload, name: str, given: Any, timestamp: str | None) -> ToolCall:
        is_raw = payload.type == "custom_tool_call" and isinstance(given, str)
        arguments = {"input": given} if is_raw else arguments_of(given)
        call = ToolCall(payload.call_id or payload.id or "", name, arguments, started_at=timestamp)
        run = self._runs[call.id] = _Run(call, ToolResult(call.id), self.turn_id)
        if payload.namespace and payload.namespace.startswith("mcp__"):
            call.mcp_server = payload.namespace.removeprefix("mcp__").partition("__")[0]
        elif (is_raw and name == "exec") or (name == "wait" and "cell_id" in arguments):
            call.code_mode = True
            self._scripts.append(run)
        elif isinstance(command := arguments.get("command"), list) and command[:1] == ["apply_patch"]:
            call.category = "edit"
        return call

    def result(self, call_id: str, output: Content, timestamp: str | None) -> ToolResult:
        run = self._runs.get(call_id)
        result = run.result if run and not run.is_answered else ToolResult(call_id)
        result.timestamp = timestamp
        if isinstance(output, str):
            texts, result.text = [output], output
        else:
            texts, result.attachments = self._contents.read(parts_of(output))
            result.text = joined(texts) if texts else None
            result.is_error |= isinstance(output, Part) and output.success is False
        is_script = run is not None and run.call.code_mode
        for position, text in enumerate(texts if is_script else texts[:1]):
            # What a script prints is its own, unless it is a command's whole report.
            if (position == 0 or text.startswith('{"chunk_id"')) and (failure := _FAILURE.match(text)):
                result.is_error = True
                result.interrupted |= failure["aborted"] is not None
        if result.text and result.text.startswith(('{"output":', '{"metadata":')):
            _unwrap(result)
        if run:
            run.is_answered = True
            self._read_text(run, result, texts)
        return result

    def did(self, item: Item, turn_id: str | None) -> bool:
        """Whether the item belongs to a call."""
        run = self._runs.get(item.call_id or item.id or item.event_id)
        is_inner = run is None
        if is_inner and item.source != "user_shell" and item.kind in (None, "started"):
            run = self._script_of(item, turn_id or self.turn_id)
        if run is None:
            return False
        call, result = run.call, run.result
        server = item.server or (item.invocation.server if item.invocation else None)
        if is_inner:  # a script is of the kind that all of its work is
            category = CATEGORIES.get(item.type, "other")
            is_uniform = not run.has_items or (call.category, call.mcp_server) == (category, server)
            call.category, call.mcp_server = (category, server) if is_uniform else (None, None)
        elif server:
            call.mcp_server = server
        run.has_items = True

        if _failed(item):
            # A command that outlives its call fails in the output of the call that waits for it.
            result.is_error |= not run.is_answered or item.command is None
        elif item.changes:
            result.changes = result.changes or []
            result.changes += (_counted(path, change) for path, change in item.changes.items())
        if item.command and item.aggregated_output and "git" in (command := _command(item.command)):
            _note_commits(result, command, decoded(item.aggregated_output, str))
        for thread_id in _started_threads(item):
            self.spawned.setdefault(thread_id, result)
        return True

    def _script_of(self, item: Item, turn_id: str | None) -> _Run | None:
        """No id links a script with what it ran: the script's text does, or else its place."""
        scripts = [run for run in self._scripts if run.turn_id == turn_id]
        running = [run for run in scripts if not run.is_answered]
        if not scripts or (len(running) == 1 and not _failed(item)):
            return running[0] if running else None
        clue = _clue(item)
        candidates = running + scripts[::-1]
        named = (run for run in candidates if clue and clue in str(run.call.arguments.get("input")))
        return next(named, candidates[0])

    def _read_text(self, run: _Run, result: ToolResult, texts: list[str]) -> None:
        """Rollouts that hold no items say the same in the output alone."""
        call, text = run.call, result.text or ""
        if call.name == "spawn_agent" and (agent := re.search(r'"agent_id":\s*"([^"]+)"', text)):
            self.spawned.setdefault(agent[1], result)
        elif run.has_items:
            return
        elif call.code_mode:
            for wrapped in filter(None, (decoded(text, _Wrapped) for text in texts if text.startswith('{"chunk_id"'))):
                _note_commits(result, str(call.arguments.get("input")), wrapped.output)
        elif not result.is_error and "Success. Updated the following files" in text[:200]:
            command = call.arguments.get("command") or call.arguments.get("cmd")
            result.changes = patch_changes(_command(command)) or None


def _unwrap(result: ToolResult) -> None:
    if (wrapped := decoded(result.text or "", _Wrapped)) and wrapped.metadata:
        result.text = wrapped.output
        result.is_error |= wrapped.metadata.exit_code != 0


def _failed(item: Item) -> bool:
    if isinstance(outcome := item.result, McpResult) and (outcome.Err is not None or (outcome.Ok or outcome).isError):
        return True
    return bool(item.exit_code) or item.success is False or item.status in ("failed", "declined")


def _command(command: Any) -> str:
    """The last word of `bash -lc SCRIPT` or `apply_patch PATCH` is the one that matters, and starts a line."""
    return "\n".join(map(json_text, command)) if isinstance(command, list) else json_text(command)


def _clue(item: Item) -> str:
    """Words that the script must hold, and that no quoting changes."""
    if item.changes:
        return re.split(r"[/\\]", next(iter(item.changes)))[-1]
    command = item.command[-1] if isinstance(item.command, list) and item.command else item.command
    return max(re.split(r"""["'`\\\n\t]""", str(command or item.tool or "")), key=len)


def _note_commits(result: ToolResult, command: str, output: str | None) -> None:
    if output and (commits := printed_commits(command, output)):
        result.commits = (result.commits or []) + commits


def _counted(path: str, change: Change) -> FileChange:
    if change.unified_diff is not None:
        return FileChange(change.move_path or path, *unified_diff_counts(change.unified_diff))
    lines = line_count(change.content or "")
    return FileChange(path, 0, lines) if change.type == "delete" else FileChange(path, lines, 0)


def _started_threads(item: Item) -> list[str]:
    if item.tool == "spawn_agent":
        return item.receiver_thread_ids or []
    thread_id = item.agent_thread_id if item.kind == "started" else item.new_thread_id
    return [thread_id] if thread_id else []


def definitions_of(tools: Any, namespace: str = "") -> dict[str, dict[str, Any]]:
    """By qualified name. A call names its tool without the namespace, and so does the definition."""
    found: dict[str, dict[str, Any]] = {}
    for tool in tools if isinstance(tools, list) else [tools]:
        if isinstance(tool, dict) and isinstance(name := tool.get("name"), str):
            if "tools" in tool:
                found |= definitions_of(tool["tools"], name)
            else:
                parameters = tool.get("parameters") or tool.get("inputSchema")
                found[f"{namespace}.{name}"] = function_definition(name, tool.get("description"), parameters)
    return found
