"""Tells a person's prompt from everything else that Claude Code writes in the user's role."""

import re

from eatif.model.transcript import Attachment, Delegation, Message, Prompt, Record
from eatif.readers.kit.values import record_kind

SUMMARY_OPENING = "This session is being continued from a previous conversation"

_COMMAND_TAGS = ("command-name", "command-message", "command-args", "local-command-caveat", "bash-input")
_OUTPUT_TAGS = (
    "local-command-stdout",
    "local-command-stderr",
    "bash-stdout",
    "bash-stderr",
    "system-reminder",
    "user-prompt-submit-hook",
    "ide_opened_file",
    "ide_selection",
)
_AGENT_ORIGINS = ("peer", "coordinator", "teammate", "agent")


def user_message(
    text: str,
    attachments: list[Attachment] | None = None,
    *,
    origin: str | None = None,
    source: str | None = None,
    is_meta: bool = False,
    from_agent: bool = False,
) -> Message:
    """The origin and the source decide. Older files have neither, so flags and wrapper tags must."""
    opening = re.match(r"\s*<([\w-]+)[ >]", text)
    tag = opening[1] if opening else None
    if tag == "command-message" and (typed := _typed_command(text)):
        text = typed
    elif tag in _COMMAND_TAGS or text.startswith("Caveat: The messages below were generated"):
        return Record("claude_command", text, "nothing", "user")
    if origin == "human" or source == "typed":
        return Prompt(text, True, attachments=attachments)
    if "task-notification" in (origin, tag):
        return Delegation(text, "task-notification", _element("summary", text), _element("task-id", text))
    if text.startswith("[Request interrupted by user"):
        return Record("claude_interruption", text, "nothing", "user", interruption=True)
    if tag in _OUTPUT_TAGS and not attachments and text.rstrip().endswith(tuple(f"</{t}>" for t in _OUTPUT_TAGS)):
        return Record(record_kind("claude", tag), text, role="user")
    if is_meta:  # such as the body of a skill, or the pages of a file that was read
        return Prompt(text, False, "tool", attachments)
    if from_agent or origin in _AGENT_ORIGINS or tag == "teammate-message":
        return Prompt(text, False, "agent", attachments)
    return Prompt(text, origin is None and source != "system", attachments=attachments)


def _typed_command(text: str) -> str | None:
    """A command that prompts the model has its message first. One that the harness handles has its name first."""
    name = _element("command-name", text)
    if not name or not name.startswith("/"):  # a skill that the model chose
        return None
    arguments = text.partition("<command-args>")[2].rpartition("</command-args>")[0]
    return f"{name} {arguments}".strip()


def _element(tag: str, text: str) -> str | None:
    match = re.search(f"<{tag}>([^<]{{1,300}})</{tag}>", text)
    return match[1] if match else None
