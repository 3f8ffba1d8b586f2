"""Puts together what a stdout stream prints in pieces, or interleaved."""

from eatif.model.transcript import Response, Transcript
from eatif.readers.kit.messages import calls_in
from eatif.readers.kit.nesting import describe_subagent, nest


class Pieces:
    """The text and reasoning of a response, as they arrive."""

    def __init__(self) -> None:
        self.text: list[str] = []
        self.reasoning: list[str] = []
        self.timestamp: str | None = None

    def add(self, timestamp: str | None, text: str | None = None, reasoning: str | None = None) -> None:
        self.timestamp = self.timestamp or timestamp
        self.text.append(text or "")
        self.reasoning.append(reasoning or "")

    def take(self) -> Response | None:
        """What has arrived since the last call."""
        response = Response("".join(self.text), "".join(self.reasoning).strip() or None, timestamp=self.timestamp)
        self.text, self.reasoning, self.timestamp = [], [], None
        return response if response.text or response.reasoning else None


class Lanes:
    """The conversation and its subagents, whose lines name the call that started them."""

    def __init__(self, root: Transcript) -> None:
        self.root = root
        self.subagents: dict[str, Transcript] = {}

    def of(self, call_id: str | None) -> Transcript:
        if not call_id:
            return self.root
        if call_id not in self.subagents:
            self.subagents[call_id] = Transcript(
                form="stream", session_id=call_id, parent_call_id=call_id, sidechain=True
            )
        return self.subagents[call_id]

    def finish(self) -> Transcript:
        members = (self.root, *self.subagents.values()) if self.subagents else ()
        arguments = {call.id: call.arguments for member in members for call in calls_in(member.messages)}
        for call_id, run in self.subagents.items():
            run.cwd = self.root.cwd
            describe_subagent(run, arguments.get(call_id, {}))
        nest(self.root, self.subagents.values())
        return self.root
