"""What `qwen` prints with `--output-format stream-json` or `json`, to a Transcript."""

from pathlib import Path

from msgspec import Struct

from eatif.model.transcript import Compaction, Message, Prompt, Retained, Transcript, Usage
from eatif.readers.dialects import anthropic
from eatif.readers.dialects.anthropic import ApiMessage, Block
from eatif.readers.dialects.genai_usage import usage_of_totals
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.run_totals import RunTotals
from eatif.readers.kit.streams import Lanes
from eatif.readers.kit.values import add_new


class Counts(Struct, gc=False):
    """Anthropic's names, but the input includes the cache reads."""

    input_tokens: int = 0
    cache_read_input_tokens: int = 0
    output_tokens: int = 0
    total_tokens: int = 0

    def usage(self) -> Usage | None:
        if not (self.input_tokens or self.output_tokens):
            return None
        cached = self.cache_read_input_tokens
        return usage_of_totals(self.input_tokens, cached, self.output_tokens, self.total_tokens)


class Turn(Struct, gc=False):
    model: str | None = None
    content: str | list[Block | str] | None = None
    stop_reason: str | None = None
    usage: Counts | None = None


class Line(Struct, gc=False):
    type: str = ""
    subtype: str | None = None
    uuid: str | None = None
    session_id: str | None = None
    parent_tool_use_id: str | None = None
    message: Turn | str | None = None
    cwd: str | None = None
    model: str | None = None
    permission_mode: str | None = None
    qwen_code_version: str | None = None
    usage: Counts | None = None


class StreamReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "qwen")
        self._media = reading.media
        self._lanes = Lanes(Transcript(form="stream"))
        self._totals = RunTotals()
        self._permission_mode: str | None = None
        self._open: dict[str | None, int] = {}
        """For each lane, the number of the response that is being printed."""
        self._has_usage: dict[int, bool] = {}
        self._models: set[str | None] = set()

    def read(self) -> Transcript:
        root = self._lanes.root
        for line in self._file.records(Line):
            root.session_id = line.session_id or root.session_id
            if line.type == "stream_event":  # pieces of a block, which is printed again once it is whole
                continue
            if line.type == "assistant" and isinstance(line.message, Turn):
                messages = self._response(line, line.message)
            elif line.type == "user" and isinstance(line.message, Turn):
                messages = self._user(line, line.message)
            else:
                messages = [self._other(line)]
            for message in messages:
                message.uuid = line.uuid
            self._lanes.of(line.parent_tool_use_id).messages += messages
        is_exact = all(self._has_usage.values()) and not self._lanes.subagents
        self._totals.record(root, self._file, steps_are_exact=is_exact)
        if root.recorded and len(self._models) == 1:
            for spend in root.recorded.by_model:
                spend.model = next(iter(self._models))
        return self._lanes.finish()

    def _response(self, line: Line, turn: Turn) -> list[Message]:
        """The lines of a response have different ids, and the last has the usage."""
        message = ApiMessage(model=turn.model, content=turn.content, stop_reason=turn.stop_reason)
        response, results = anthropic.response_of(message, self._media, self._file.unknown_block)
        response.group = group = self._open.setdefault(line.parent_tool_use_id, len(self._has_usage))
        response.usage = turn.usage.usage() if turn.usage else None
        response.permission_mode = self._permission_mode
        self._has_usage[group] = bool(response.usage)
        self._models.add(turn.model)
        self._totals.saw(group, response)
        if response.usage:
            del self._open[line.parent_tool_use_id]
        return [response, *results]

    def _user(self, line: Line, turn: Turn) -> list[Message]:
        self._open.pop(line.parent_tool_use_id, None)
        results, text, attachments = self._file.user_content(turn.content)
        if not text and not attachments:
            return list(results)
        is_task = bool(line.parent_tool_use_id)
        return [*results, Prompt(text, False if is_task else None, "agent" if is_task else "user", attachments)]

    def _other(self, line: Line) -> Message:
        root = self._lanes.root
        if line.subtype == "compact_boundary":
            return Compaction(retained=Retained(unknown=True))
        if line.qwen_code_version or line.subtype in ("init", "session_start"):
            self._open.clear()
            self._totals.start_run()
            self._permission_mode, root.model, root.cwd = line.permission_mode, line.model, root.cwd or line.cwd
            add_new(root.versions, line.qwen_code_version)
            return self._file.context("init", "nothing", self._file.fields("subtype"))
        if line.type == "result":
            self._open.clear()
            if line.usage and (usage := line.usage.usage()) and not line.parent_tool_use_id:
                self._totals.add_counters({None: usage})  # one counter for all models
            return self._file.context("result", "tool_output", self._file.fields("result", "usage"))
        return self._file.context(line.subtype or line.type, "anything", self._file.fields("subtype"))
