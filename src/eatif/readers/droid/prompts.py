"""Tells a person's prompt from what Droid adds in the user's role."""

from eatif.model.transcript import Attachment, Message, Prompt, Record

_OPENING, _CLOSING = "<system-reminder>", "</system-reminder>"
_INTERRUPTIONS = ("Request cancelled by user", "Request interrupted by user")


def user_messages(text: str, attachments: list[Attachment] | None = None, *, from_agent: bool = False) -> list[Message]:
    if text.strip() in _INTERRUPTIONS:
        return [Record("droid_interruption", text, "nothing", "user", interruption=True)]
    messages: list[Message] = []
    typed, *rest = text.split(_OPENING)
    pieces = [typed]
    for piece in rest:
        reminder, closing, after = piece.partition(_CLOSING)
        if closing:
            messages.append(Record("droid_system_reminder", reminder.strip(), role="user"))
        pieces.append(after if closing else _OPENING + piece)
    if messages:
        typed = "".join(pieces).strip()
        if not typed and not attachments:
            return messages
    prompt = Prompt(typed if messages else text, not from_agent, "agent" if from_agent else "user", attachments)
    return [*messages, prompt]
