"""Antigravity's tool calls, and what their results say."""

import re
from typing import Any

from eatif.model.edits import line_count, replacement_counts, unified_diff_counts
from eatif.model.transcript import FileChange, ToolCall, ToolResult
from eatif.readers.antigravity.steps import CUT, Step
from eatif.readers.kit.values import text_at

_CATEGORIES = {
    name: category
    for category, names in {
        "edit": "write_to_file replace_file_content multi_replace_file_content",
        "read": "view_file_outline view_code_item view_content_chunk",
        "search": "find_by_name",
        "shell": "command_status send_command_input",
        "web": "read_url_content",
        "task": "invoke_subagent define_subagent manage_subagents browser_subagent",
    }.items()
    for name in names.split()
}
_PATH_KEYS = ("TargetFile", "AbsolutePath", "DirectoryPath", "SearchPath", "SearchDirectory")
_TIMES = re.compile(r"(?:Created At: .*\n?|Completed At: (.*)\n?)*")
_FAILURE = re.compile(
    r"\s*(?:(?:The command|Command) (?:failed|exited with code (?!0\b))|Encountered error in step execution)"
)


def calls_of(step: Step) -> list[ToolCall]:
    """Calls have no ids, so each is named for its place."""
    return [
        ToolCall(
            call.id or f"call_{step.step_index}_{position}",
            call.name,
            call.args,
            title=text_at(call.args, "toolSummary"),
            category=_CATEGORIES.get(call.name),
            target=next(filter(None, (text_at(call.args, key) for key in _PATH_KEYS)), None),
            mcp_server=text_at(call.args, "ServerName") if call.name == "call_mcp_tool" else None,
        )
        for position, call in enumerate(step.tool_calls)
    ]


def result_of(step: Step, call: ToolCall | None) -> ToolResult:
    completed_at, output = _without_times(step.content)
    result = ToolResult(call.id if call else "", output or step.error, timestamp=completed_at or step.created_at)
    result.interrupted = step.status in ("CANCELED", "INTERRUPTED")
    result.is_error = (
        result.interrupted
        or step.status == "ERROR"
        or step.type == "ERROR_MESSAGE"
        or bool(step.exit_code or _FAILURE.match(output))
    )
    if call and call.category == "edit" and not result.is_error:
        counts = _changed_lines(call.arguments, output)
        result.changes = [FileChange(call.target, sum(n for n, _ in counts), sum(n for _, n in counts))]
    return result


def subagents_started_by(step: Step) -> list[str]:
    """Their conversations' ids."""
    if step.is_result and _without_times(step.content)[1].startswith("Created the following subagents"):
        return re.findall(r'"conversationId":\s*"([\w-]{1,100})"', step.content)
    return []


def _without_times(content: str) -> tuple[str | None, str]:
    """A result opens with the times of its tool's start and end. Gives the end, and the rest."""
    times = _TIMES.match(content)
    return (times[1], content[times.end() :]) if times else (None, content)


def _changed_lines(arguments: dict[str, Any], output: str) -> list[tuple[int, int]]:
    """From the result's diff where that is whole, and otherwise from the arguments."""
    diff = output.partition("[diff_block_start]\n")[2].rpartition("[diff_block_end]")[0]
    if diff and not CUT.search(diff):
        return [unified_diff_counts(diff)]
    if content := text_at(arguments, "CodeContent"):
        return [(line_count(content), 0)]
    chunks = arguments.get("ReplacementChunks")
    return [
        replacement_counts(text_at(chunk, "TargetContent") or "", text_at(chunk, "ReplacementContent") or "")
        for chunk in (chunks if isinstance(chunks, list) else [arguments])
    ]
