"""Tells a person's prompt from what Gemini CLI writes in the user's role."""

from typing import Literal

from eatif.model.transcript import Attachment, Prompt, Record
from eatif.readers.dialects.genai import Part, without_context

_CONTEXT_TAGS = ("session_context", "hook_context", "system_note")
_NOTICES = {
    "I ran the following shell command:\n": "gemini_shell_command",
    "Here is the user's editor context": "gemini_editor_context",
    "Here is a summary of changes in the user's editor context": "gemini_editor_context",
    "This is the Gemini CLI. We are setting up the context": "gemini_session_context",
}
_NUDGES = ("System: Potential loop detected", "System: Please continue.")


def user_messages(
    parts: list[Part], attachments: list[Attachment] | None, author: Literal["user", "agent", "tool"]
) -> list[Record | Prompt]:
    text, records = without_context(parts, _CONTEXT_TAGS, "gemini")
    if kind := next((kind for opening, kind in _NOTICES.items() if text.startswith(opening)), None):
        return [*records, Record(kind, text, role="user")]
    if not text and not attachments:
        return [*records]
    return [*records, Prompt(text, author == "user" and not text.startswith(_NUDGES), author, attachments)]
