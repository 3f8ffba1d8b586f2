"""One session file, or one subagent's file, to a Transcript."""

from eatif.model.transcript import (
    Compaction,
    Delegation,
    Message,
    Prompt,
    Quotes,
    Record,
    Response,
    Retained,
    Transcript,
)
from eatif.readers.dialects import genai
from eatif.readers.dialects.genai import Part, parts_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import calls_in, unused_spend
from eatif.readers.kit.values import add_new
from eatif.readers.qwen_code.lines import BackgroundTask, Line, Payload, Telemetry
from eatif.readers.qwen_code.requests import Requests
from eatif.readers.qwen_code.sent import after_compaction

_CONTEXT_TAGS = ("qwen:user-prompt-submit-context", "system-reminder")
_TYPED = (None, "mid_turn_user_message", "realtime_message")
_QUOTES: dict[str | None, Quotes] = {
    "attribution_snapshot": "nothing",
    "file_history_snapshot": "nothing",
    "session_model": "nothing",
    "session_approval_mode": "nothing",
    "at_command": "tool_output",
    "slash_command": "tool_output",
}


class SessionReader:
    def __init__(self, file: LogFile, requests: Requests) -> None:
        self._file = file
        self._media = file.reading.media
        self._requests = requests
        self._transcript = Transcript()
        self._ends: dict[str | None, int] = {None: 0}
        """How many messages there were after each line, in the order of the lines."""
        self._last: Response | None = None
        self._sent = 0
        """How many messages a request has carried."""
        self._prompts: set[str] = set()
        self._servers: dict[str | None, str] = {}

    def read(self, *, optional: bool = False) -> Transcript:
        transcript = self._transcript
        for line in self._file.records(Line, optional=optional):
            self._note_facts(line)
            for message in self._messages(line):
                message.timestamp, message.uuid = line.timestamp, line.uuid
                message.copied |= bool(line.forked_from)
                transcript.messages.append(message)
            if line.type == "assistant" or line.subtype in ("chat_compression", "rewind"):
                self._sent = len(transcript.messages)
            if line.uuid:
                self._ends[line.uuid] = len(transcript.messages)
        for call in calls_in(transcript.messages) if self._servers else ():
            call.mcp_server = self._servers.get(call.name)
        return transcript

    def _note_facts(self, line: Line) -> None:
        transcript = self._transcript
        transcript.cwd = transcript.cwd or line.cwd
        add_new(transcript.versions, line.version)
        add_new(transcript.git_branches, line.git_branch)
        if line.is_sidechain:
            transcript.is_subagent, transcript.agent_type = True, line.agent_name
            transcript.session_id, transcript.parent_session_id = line.agent_id, line.session_id
        else:
            transcript.session_id = line.session_id or transcript.session_id
        if line.forked_from:
            transcript.parent_session_id = line.forked_from.session_id

    def _messages(self, line: Line) -> list[Message]:
        parts = parts_of(line.message.parts) if line.message else []
        if line.type == "assistant":
            return [self._response(line, parts)]
        if line.type != "system":
            self._last = None
        if line.type == "tool_result" and line.subtype != "code_mode_tool_result":
            return self._results(line, parts)
        if line.type == "user":
            return self._user(line, parts)
        payload = line.system_payload or Payload()
        if payload.ui_event and self._read_telemetry(payload.ui_event, line):
            return []
        if line.subtype == "chat_compression":
            if self._file.reading.as_sent:
                return after_compaction(payload, self._transcript.messages[self._sent :], self._media)
            return [Compaction(self._summary(payload), Retained(unknown=True))]
        if line.subtype == "rewind":
            return self._rewind(line)
        if payload.custom_title:
            self._transcript.title = payload.custom_title
            return []
        self._transcript.parent_session_id = payload.parent_session_id or self._transcript.parent_session_id
        return [self._record(line)]

    def _response(self, line: Line, parts: list[Part]) -> Response:
        response = genai.response_of(parts, self._media)
        response.model, response.group = line.model, line.uuid or self._file.line
        if line.usage_metadata:
            response.usage = line.usage_metadata.usage()
        # A subagent's calls each have a line of their own, after the line with the text and the usage.
        is_call = line.is_sidechain and response.calls and not response.usage
        if self._last and (is_call or self._last.group == response.group):
            response.group, response.request_id = self._last.group, self._last.request_id
        else:
            self._requests.claim(response)
        self._last = response
        return response

    def _results(self, line: Line, parts: list[Part]) -> list[Message]:
        results = genai.results_of(parts, self._media)
        if outcome := line.tool_call_result:
            display = outcome.result_display
            for result in results:
                result.call_id = result.call_id or outcome.call_id or ""
                if len(results) == 1 or result.call_id == outcome.call_id:
                    genai.apply_outcome(result, outcome.status, display)
                    if isinstance(display, genai.Display) and display.subagent_session_ready:
                        result.subagent_id = display.subagent_name  # no id is given, so only the call links them
        return list(results)

    def _user(self, line: Line, parts: list[Part]) -> list[Message]:
        text, records = genai.without_context(parts, _CONTEXT_TAGS, "qwen")
        self._prompts.add(genai.text_of(parts))
        attachments = genai.attachments_of(parts, self._media)
        if not text and not attachments:
            return list(records)
        if line.subtype == "notification":
            task = (line.system_payload or Payload()).background_task or BackgroundTask()
            return [*records, Delegation(text, "notification", task.description, task.task_id)]
        from_agent = line.is_sidechain or line.provenance == "external_agent"
        is_typed = line.provenance == "real_user" if line.provenance else line.subtype in _TYPED
        prompt = Prompt(text, is_typed and not from_agent, "agent" if from_agent else "user", attachments)
        prompt.permission_mode = line.execution_context.approval_mode if line.execution_context else None
        return [*records, prompt]

    def _read_telemetry(self, event: Telemetry, line: Line) -> bool:
        """Whether the event only repeats a response or a call."""
        if event.name.endswith(".api_response"):
            self._requests.add(event, line)
        elif event.mcp_server_name:
            self._servers[event.function_name] = event.mcp_server_name
        return event.name.endswith((".api_response", ".tool_call"))

    def _summary(self, payload: Payload) -> str | None:
        """It opens the new history. A compaction that only drops tool output has none, and opens with a prompt."""
        turns = (payload.compressed_history or [])[payload.context_prefix_length or 0 :]
        texts = (genai.text_of(parts_of(turn.parts)) for turn in turns if turn.role != "model")
        first = next((text for text in texts if not text.startswith(("<system-reminder>", "This is the Qwen"))), None)
        return None if first in self._prompts else first

    def _rewind(self, line: Line) -> list[Message]:
        """Its parent is the last line that stays."""
        if line.parent_uuid not in self._ends:
            self._file.warn("broken-chain", "the rewind names no earlier line; all turns are kept")
            return []
        while next(reversed(self._ends)) != line.parent_uuid:
            self._ends.popitem()
        messages, end = self._transcript.messages, self._ends[line.parent_uuid]
        self._transcript.off_step += unused_spend(messages[end:], "rewound")
        del messages[end:]
        self._last = None
        return [Record("qwen_rewind", f"Turns were rewound at line {self._file.line}.", "nothing")]

    def _record(self, line: Line) -> Record:
        fields = self._file.fields()
        content = fields.get("systemPayload") or fields.get("message")
        return self._file.context(line.subtype or line.type, _QUOTES.get(line.subtype, "anything"), content)
