"""What OpenClaw adds to pi's entries."""

from pathlib import Path

from eatif.base.json_out import json_text
from eatif.model.transcript import Delegation, Message, Prompt, ToolResult
from eatif.readers.kit.reading import Reading
from eatif.readers.openclaw.detect import OPENCLAW_NAMES
from eatif.readers.pi.entries import Entries
from eatif.readers.pi.lines import AgentMessage, Block, Details, Entry, Provenance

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

    def assistant(self, message: AgentMessage) -> list[Message]:
        if message.provider in OPENCLAW_NAMES:  # a note of what the gateway sent to a channel; no model wrote it
            text = self.file.content(message.content)[0]
            return [self.record(message.model or "delivery", text, role="assistant")]
        return super().assistant(message)

    def result(self, message: AgentMessage) -> ToolResult:
        """A command that fails is not flagged."""
        result = super().result(message)
        if isinstance(details := message.details, Details):
            result.is_error |= bool(details.exit_code) or details.status in ("error", "failed", "forbidden", "timeout")
            if message.tool_name == "sessions_spawn" and isinstance(details.child_session_key, str):
                self.spawned[details.child_session_key] = result.call_id
        return result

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
        if source.kind == "inter_session" or "[Subagent Context]" in text[:100]:
            return Prompt(text, False, "agent", attachments)
        is_scheduled = source.kind == "internal_system" or text.startswith(_SCHEDULED)
        return Prompt(text, not is_scheduled, attachments=attachments)

    def notice(self, entry: Entry) -> list[Message]:
        if entry.type == "tool_result" and (record := self.file.decode(_ResultRecord)):
            if record.output is not None:
                record.content = json_text(record.output)
            return [self._block_result(record)]
        return super().notice(entry)

    def _block_result(self, block: Block) -> ToolResult:
        block.tool_use_id = block.tool_use_id or block.call_id
        return self.file.result(block)
