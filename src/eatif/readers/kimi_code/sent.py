"""What Kimi Code makes of its journal when it sends a request."""

from itertools import takewhile

from eatif.model.transcript import Compaction, Message, Prompt, Record, Retained, SystemPrompt
from eatif.readers.kimi_code.content import is_failed_attempt
from eatif.readers.kimi_code.lines import Details, Result
from eatif.readers.kit.messages import restated

_EMPTY = "Tool output is empty."
_FAILED = "ERROR: Tool execution failed."
_GO_ON = (
    "<system-reminder>\nContext compaction is complete — continue the work that was in progress when it began.\n"
    "</system-reminder>"
)


def result_text(result: Result, output: str, has_media: bool) -> str:
    """A tool's output, with its time, its status and its note."""
    is_empty = not (has_media or output.strip())
    if result.note:
        output, is_empty = f"{_EMPTY if is_empty else output}\n{result.note}", False
    if result.is_error:
        output = f"<system>{_FAILED} {_EMPTY}</system>" if is_empty else f"<system>{_FAILED}</system>\n{output}"
    elif is_empty or output.strip() == _EMPTY:
        output = f"<system>{_EMPTY}</system>"
    return output if result.duration_ms is None else f"Wall time: {result.duration_ms / 1000:.3f} seconds\n{output}"


def after_compaction(line: Details, summary: str | None, messages: list[Message]) -> list[Message]:
    """The next context: the typed prompts, the summary, and the latest messages if those were spared."""
    latest = takewhile(lambda message: not isinstance(message, Compaction), reversed(messages))
    context = list(filter(_is_in_context, latest))[::-1]
    head, tail = context[: line.compacted_count], context[line.compacted_count :]
    prompts = [message for message in head if isinstance(message, Prompt) and message.human]
    is_whole = len(prompts) == line.kept_user_message_count and line.kept_head_user_message_count is None
    if not (is_whole and summary and len(context) == (line.protected_tail_start or line.compacted_count)):
        return [Compaction(summary, Retained(unknown=True))]
    is_asked = tail and isinstance(tail[-1], Prompt) and tail[-1].human
    reminder = [Prompt(_GO_ON, False)] if line.retention_strategy and not is_asked else []
    return [Compaction(), *restated([*prompts, Prompt(line.context_summary or summary, False), *tail, *reminder])]


def _is_in_context(message: Message) -> bool:
    if isinstance(message, Record):
        return message.role != "system"
    return not (isinstance(message, SystemPrompt) or is_failed_attempt(message))
