"""A subagent as its parent's progress lines relay it, for when its own file is gone."""

from msgspec import Raw, Struct, field

from eatif.model.transcript import Response, ToolResult, Transcript
from eatif.readers.claude_code.branches import Entry
from eatif.readers.claude_code.history import Thread, settle
from eatif.readers.claude_code.lines import Line
from eatif.readers.claude_code.turns import Turns
from eatif.readers.dialects.anthropic import ApiMessage
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped

_NOTE = "The subagent's own log is absent. These steps are what its parent's log relays, and may lack its text."


class _Data(Struct, gc=False):
    type: str = ""
    agentId: str | None = None
    message: Raw = Raw()


class _ProgressLine(Struct, gc=False):
    data: _Data = field(default_factory=_Data)
    parentToolUseID: str | None = None


class Progress:
    """Keeps the relayed lines undecoded, since the subagent's own file is usually there."""

    def __init__(self, file: LogFile) -> None:
        self._file = file
        self._lines: dict[str, list[tuple[int, Raw]]] = {}
        self._calls: dict[str, str | None] = {}

    def take(self) -> bool:
        """Whether the file's current line relays a subagent's line."""
        line = self._file.decode(_ProgressLine)
        if not line or line.data.type not in ("agent_progress", "skill_progress") or not line.data.message:
            return False
        name = line.data.agentId or line.parentToolUseID or ""
        self._calls.setdefault(name, line.parentToolUseID)
        self._lines.setdefault(name, []).append((self._file.line or 0, line.data.message.copy()))
        return True

    def subagents(self, parent: Transcript, present: set[str | None]) -> list[Transcript]:
        """`present` has the ids, and the calls, of the subagents that were read from logs of their own."""
        names = [name for name, call in self._calls.items() if present.isdisjoint((name, call or name))]
        results = {m.call_id: m for m in parent.messages if isinstance(m, ToolResult)} if names else {}
        return [self._subagent(name, results.get(self._calls[name] or ""), parent) for name in names]

    def _subagent(self, name: str, result: ToolResult | None, parent: Transcript) -> Transcript:
        file = self._file
        turns, thread = Turns(file), Thread(name)
        for number, text in self._lines[name]:
            file.line = number
            line = file.decode(Line, text)
            if not line or not isinstance(message := line.message, ApiMessage):
                continue
            if line.uuid in thread.positions and thread.is_replay(line):
                continue
            line.is_sidechain = True
            said = turns.assistant(line, message) if line.type == "assistant" else turns.user(line, message.content)
            thread.add(Entry(number, line.uuid, None, None, True, stamped(said, line.timestamp, line.uuid)), line)
        run = Transcript(
            session_id=name, parent_call_id=self._calls[name], cwd=parent.cwd, sidechain=True, notes=[_NOTE]
        )
        settle(thread, run, file)
        # The closing answer is seldom relayed, but the call's result has it, with its usage.
        if result and not result.copied and (spend := parent.subagent_spends.get(result.call_id)):
            last = next((m for m in reversed(run.messages) if isinstance(m, Response)), Response())
            if not last.usage or last.usage.prompt != spend.usage.prompt:
                answer = Response(result.text or "", usage=spend.usage, model=spend.model or last.model, group="answer")
                run.messages += stamped([answer], result.timestamp)
        return run
