"""How a message or a call is known again in another span."""

from eatif.model.transcript import Message, Prompt, Response, SystemPrompt, ToolCall


def marks_of(message: Message) -> set[str]:
    if isinstance(message, Response):
        calls = {f"call {call.id}" if call.id else mark_without_id(call) for call in message.calls or ()}
        return calls or {f"reply {''.join(message.text.split())}"}
    return {f"said {message.text}"} if isinstance(message, Prompt | SystemPrompt) else set()


def mark_without_id(call: ToolCall) -> str:
    return f"call {call.name} {call.arguments}"


def likeness(first: ToolCall, second: ToolCall) -> tuple[bool, bool]:
    return first.name == second.name, _values(first) == _values(second)


def _values(call: ToolCall) -> list[str]:
    """Without their names, which a span of positional arguments lacks."""
    positional = call.arguments.get("args")
    named = (value for key, value in call.arguments.items() if key != "args")
    return sorted(map(str, [*positional, *named] if isinstance(positional, list) else call.arguments.values()))
