"""The lines of a session that are not conversation: facts about it, and context entries."""

from typing import Any

import msgspec

from eatif.base.json_out import json_text
from eatif.model.transcript import MemoryFile, Message, Quotes, Record, Spend, SystemPrompt, Transcript, Usage
from eatif.readers.claude_code.lines import ModelUsage, ToolSchema
from eatif.readers.claude_code.prompts import user_message
from eatif.readers.dialects.anthropic import Block, blocks_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.values import function_definition, record_kind, repo_of, text_at

# These restate the conversation, or a request made from it.
DUPLICATES = frozenset({"api-request", "api-request-blob", "call-started", "queue-operation", "last-prompt"})

_ENVELOPE = frozenset(
    "type subtype uuid parentUuid logicalParentUuid timestamp sessionId session_id version cwd gitBranch "
    "isSidechain agentId userType entrypoint slug isMeta".split()
)
_QUOTE_NOTHING = frozenset(
    "mode agent-name pr-link tools-used api-request-route file-history-snapshot file-history-delta "
    "worktree-state turn_duration api_error environment model date date_change skill_listing "
    "agent_listing_delta deferred_tools_delta mcp_instructions_delta total_tokens_reminder "
    "command_permissions auto_mode plan_mode plan_mode_exit remote_session_change".split()
)
_TITLES = {"summary": "summary", "ai-title": "aiTitle", "custom-title": "customTitle"}


class Notices:
    """Reads these lines into a transcript's facts, and gives the messages that they stand for."""

    def __init__(self, transcript: Transcript, file: LogFile) -> None:
        self._transcript = transcript
        self._file = file
        self._titles: dict[str, str] = {}
        self._summaries: dict[str, str] = {}
        self._tools: dict[str, dict[str, Any]] = {}
        self._memory: dict[str, MemoryFile] = {}
        self._system_prompt: str | None = None
        self._latest: SystemPrompt | None = None

    def read(self, kind: str, line: dict[str, Any]) -> list[Message]:
        """Raises msgspec.ValidationError for a known kind in an unknown shape."""
        if kind == "attachment":
            return self._attachment(msgspec.convert(line.get("attachment"), dict[str, Any]), line)
        if kind == "api-request-shape":
            shape = msgspec.convert(line.get("shape"), _Shape)
            self._define(shape.tools)
            if self._latest is None:
                return self._changed_system_prompt(shape.system)
            if (sent := _text_of(shape.system)).endswith(self._latest.text):  # a snapshot lacks its first line
                self._latest.text = sent
            return []
        if kind == "permission-mode":
            return [
                Record("claude_permission_mode", f"Claude permission mode: {line.get('permissionMode')}", "nothing")
            ]
        if kind == "progress" and text_at(line, "data", "type") != "hook_progress":
            return []  # a tool's output, which comes again in full
        if title := text_at(line, _TITLES.get(kind, "")):
            if kind != "summary":
                self._titles[kind] = title
                return []
            self._summaries[text_at(line, "leafUuid") or ""] = title
        if kind == "pr-link":
            self._transcript.repo = repo_of((text_at(line, "prUrl") or "").partition("/pull/")[0])
        name = text_at(line, "subtype") or text_at(line, "data", "type") or kind
        self._file.check_for_usage(name, self._file.text.decode(errors="replace"))
        return [as_record(name, line, "tool_output" if kind in ("system", "progress") else "anything")]

    def finish(self, uuids: dict[str, int]) -> None:
        # A summary line may be about another session; its leaf tells.
        own_summary = next((text for leaf, text in reversed(self._summaries.items()) if leaf in uuids), None)
        self._transcript.title = self._titles.get("custom-title") or self._titles.get("ai-title") or own_summary
        self._transcript.tool_definitions = list(self._tools.values())
        self._transcript.memory = list(self._memory.values())

    def _attachment(self, attachment: dict[str, Any], line: dict[str, Any]) -> list[Message]:
        kind = text_at(attachment, "type") or "attachment"
        if kind == "queued_command":
            return [self._queued_prompt(attachment)]
        if kind == "prompt_snapshot":
            return self._changed_system_prompt(msgspec.convert(attachment.get("systemPrompt"), _Content))
        if kind == "deferred_tools_record":
            self._define(msgspec.convert(attachment.get("entries"), list[ToolSchema]))
            return []
        if kind in ("instructions", "nested_memory", "relevant_memories"):
            files = attachment.get("files") or attachment.get("memories") or [attachment.get("content"), attachment]
            for file in files if isinstance(files, list) else ():
                if path := text_at(file, "path"):
                    scope = text_at(file, "type") if file is not attachment else None
                    self._memory.setdefault(path, MemoryFile(path, scope and scope.lower(), kind))
        if kind not in _QUOTE_NOTHING:
            self._file.check_for_usage(kind, self._file.text.decode(errors="replace"))
        record = as_record(kind, attachment, "tool_output")
        if isinstance(rendered := line.get("rendered"), list):
            record.text = "\n".join(filter(None, (text_at(part, "content") for part in rendered))) or record.text
            record.role = text_at(line, "renderedRole") or record.role
        return [record]

    def _queued_prompt(self, attachment: dict[str, Any]) -> Message:
        text, attachments = self._file.content(msgspec.convert(attachment.get("prompt"), _Content))
        is_notification = attachment.get("commandMode") == "task-notification"
        origin = "task-notification" if is_notification else text_at(attachment, "origin", "kind")
        return user_message(text, attachments, origin=origin, is_meta=attachment.get("isMeta") is True)

    def _changed_system_prompt(self, content: "_Content") -> list[Message]:
        text = _text_of(content)
        if not text or text == self._system_prompt:
            return []
        self._system_prompt, self._latest = text, SystemPrompt(text)
        return [self._latest]

    def _define(self, tools: list[ToolSchema]) -> None:
        self._tools |= {
            tool.name: function_definition(tool.name, tool.description, tool.input_schema) for tool in tools
        }


_Content = str | list[Block | str] | None


class _Shape(msgspec.Struct):
    system: _Content = None
    tools: list[ToolSchema] = []


def _text_of(content: _Content) -> str:
    return "\n\n".join(block.text for block in blocks_of(content) if block.text)


def as_record(name: str, fields: dict[str, Any], quotes: Quotes) -> Record:
    rest = {key: value for key, value in fields.items() if key not in _ENVELOPE}
    text = text_at(rest, "content") or text_at(rest, "text") or (json_text(rest) if rest else None)
    if name in _QUOTE_NOTHING:
        quotes = "nothing"
    elif "thinking" in name or '"thinking"' in (text or ""):
        quotes = "anything"
    return Record(record_kind("claude", name), text, quotes)


def spends_by_model(usages: dict[str, ModelUsage]) -> list[Spend]:
    """A suffix such as [1m] names a context size, which responses leave out of the model's name."""
    return [
        Spend(
            Usage(
                usage.input_tokens,
                usage.cache_read_input_tokens,
                usage.cache_creation_input_tokens,
                usage.output_tokens,
                usage.thinking_tokens,
                usage.one_hour_tokens,
                usage.web_search_requests,
            ),
            model.partition("[")[0],
            summed=True,
        )
        for model, usage in usages.items()
    ]
