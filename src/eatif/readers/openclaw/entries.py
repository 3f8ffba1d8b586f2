"""What OpenClaw adds to pi's entries."""

from pathlib import Path

from eatif.base.json_out import json_text
from eatif.model.edits import unified_diff_counts
from eatif.model.transcript import Delegation, FileChange, Message, Prompt, ToolResult
from eatif.readers.kit.messages import calls_in
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import object_at, text_at
from eatif.readers.openclaw.detect import OPENCLAW_NAMES
from eatif.readers.pi.entries import Entries
from eatif.readers.pi.lines import AgentMessage, Block, Details, Entry, Provenance

SUBAGENT_MARK = "[Subagent Context]"

_FAILURES = ("error", "failed", "forbidden", "timeout")
_WRAPPER = "tool_call"
"""Tools outside the core set are called through this one, whose result holds theirs."""
# The gateway's own prompts, which older versions do not mark.
_SCHEDULED = (
    "Read HEARTBEAT.md",
    "[OpenClaw heartbeat poll]",
    "[cron:",
    "A new session was started via /new",
    "Pre-compaction memory flush",
)


class _ResultRecord(Block):
    output: object = None


class OpenClawEntries(Entries):
    prefix = "openclaw"

    def __init__(self, path: Path, reading: Reading) -> None:
        super().__init__(path, reading)
        self.spawned: dict[str, str] = {}
        """The call that started each subagent, by its session key."""

    def message(self, message: AgentMessage, timestamp: str | None = None, uuid: str | None = None) -> list[Message]:
        if message.custom_type != "openclaw.nested-tool.v1":
            return super().message(message, timestamp, uuid)
        # It repeats a call made within another, whose own details may have been cut for their size.
        if isinstance(details := message.details, Details) and isinstance(details.parent_tool_call_id, str):
            self._note_spawn(text_at(details.result, "details", "childSessionKey"), details.parent_tool_call_id)
        return []

    def assistant(self, message: AgentMessage) -> list[Message]:
        if message.provider in OPENCLAW_NAMES:  # a note of what the gateway sent to a channel; no model wrote it
            text = self.file.content(message.content)[0]
            return [self.record(message.model or "delivery", text, role="assistant")]
        messages = super().assistant(message)
        for call in calls_in(messages):
            if call.name == _WRAPPER:
                call.title = text_at(call.arguments, "id")
        return messages

    def result(self, message: AgentMessage) -> ToolResult:
        """A command that fails is not flagged."""
        result = super().result(message)
        if not isinstance(details := message.details, Details):
            return result
        inner = object_at(details.result, "details") if message.tool_name == _WRAPPER else {}
        result.is_error |= bool(details.exit_code or inner.get("exitCode"))
        result.is_error |= details.status in _FAILURES or inner.get("status") in _FAILURES
        if message.tool_name in ("sessions_spawn", _WRAPPER):
            self._note_spawn(details.child_session_key or inner.get("childSessionKey"), result.call_id)
        if message.tool_name == "write" and isinstance(details.patch, str) and not result.is_error:
            result.changes = [FileChange(None, *unified_diff_counts(details.patch))]
        return result

    def _note_spawn(self, key: object, call_id: str) -> None:
        if isinstance(key, str):
            self.spawned.setdefault(key, call_id)

    def user(self, message: AgentMessage) -> list[Message]:
        blocks = message.content if isinstance(message.content, list) else []
        results = [self._block_result(b) for b in blocks if isinstance(b, Block) and b.type == "tool_result"]
        if results:
            message.content = [block for block in blocks if isinstance(block, str) or block.type != "tool_result"]
        return [*results, self._prompt(message)] if message.content or not results else [*results]

    def _prompt(self, message: AgentMessage) -> Message:
        text, attachments = self.file.content(message.content)
        source = message.provenance or Provenance()
        if source.source_tool == "subagent_announce":
            return Delegation(text, source.source_tool, author=source.source_session_key)
        if source.kind == "inter_session" or SUBAGENT_MARK in text[:100]:
            return Prompt(text, False, "agent", attachments)
        is_scheduled = source.kind == "internal_system" or text.startswith(_SCHEDULED)
        return Prompt(text, not is_scheduled, attachments=attachments)

    def notice(self, entry: Entry) -> list[Message]:
        if entry.type == "tool_result" and (record := self.file.decode(_ResultRecord)):
            if record.output is not None:
                record.content = json_text(record.output)
            return [self._block_result(record)]
        if entry.custom_type == "openclaw.cache-ttl":  # hashes of every result so far
            return [self.record(entry.custom_type, None, "nothing")]
        return super().notice(entry)

    def _block_result(self, block: Block) -> ToolResult:
        block.tool_use_id = block.tool_use_id or block.call_id
        return self.file.result(block)
