"""The tool calls that one agent has made, so that a result or a subagent finds its own."""

from collections import Counter

from msgspec import to_builtins

from eatif.base.errors import UsageError
from eatif.model.transcript import Message, Response, ToolCall, ToolResult
from eatif.readers.kit.messages import calls_in
from eatif_generated import atif


class Calls:
    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._unnamed: list[ToolCall] = []
        """Of the latest response, those that came without an id and still wait."""

    def name(self, messages: list[Message]) -> list[ToolCall]:
        """Give an id to each call without one, and to the result that came with it. Returns those that wait."""
        number, unnamed = len(self._uses), []
        given = {call.id for call in calls_in(messages)}
        for message in messages:
            for call in (message.calls or ()) if isinstance(message, Response) else ():
                while not call.id:
                    number += 1
                    if (name := f"call_{number}") not in self._uses and name not in given:
                        call.id = name
                        unnamed.append(call)
            if isinstance(message, ToolResult) and not message.call_id and unnamed:
                message.call_id = unnamed.pop(0).id
        return unnamed

    def note(self, messages: list[Message], unnamed: list[ToolCall]) -> list[atif.ToolCall]:
        """Returns the calls that the provider has not answered itself, as copies that the agent may change."""
        calls = calls_in(messages)
        self._uses.update(call.id for call in calls)
        self._unnamed = unnamed
        answered = {message.call_id for message in messages if isinstance(message, ToolResult)}
        return [
            atif.ToolCall(tool_call_id=call.id, function_name=call.name, arguments=to_builtins(call.arguments))
            for call in calls
            if call.id not in answered
        ]

    def find(self, call: str | atif.ToolCall) -> str:
        """Its id. A call that came without one also goes by its tool's name."""
        name = call.tool_call_id if isinstance(call, atif.ToolCall) else call
        if isinstance(name, str) and name in self._uses:
            return name
        if waiting := next((call for call in self._unnamed if call.name == name), None):
            return waiting.id
        raise UsageError(f"no response has made a call with the id {name!r}")

    def answer(self, call_id: str) -> None:
        self._unnamed = [call for call in self._unnamed if call.id != call_id]

    def repeats(self, call_id: str) -> int:
        """How many calls had this id before the latest."""
        return self._uses[call_id] - 1
