"""A trajectory to a Transcript. In version 1 a command is a block in the reply, and its output a prompt."""

import re
import textwrap
from pathlib import Path

from eatif.base.json_out import json_text
from eatif.base.times import iso_time
from eatif.model.commits import printed_commits
from eatif.model.transcript import (
    Attachment,
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
)
from eatif.readers.dialects.content import content_of
from eatif.readers.dialects.openai_messages import add_items, chat_response
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import record_kind
from eatif.readers.mini_swe_agent.shapes import (
    AgentConfig,
    Config,
    Document,
    Extra,
    Info,
    ModelConfig,
    Turn,
)

_COMMAND_BLOCKS = ((r"```(?:bash|mswea_bash_command)[ \t\r]*\n", "\n```"), ("<bash_code>", "</bash_code>"))
_INTERRUPTIONS = ("Interrupted by user:", "Command not executed.", "Commands not executed.")
_NEW_TASK = "The user added a new task:"
_NOT_RUN = "action was not executed"


class RunReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "mini")
        self._document = reading.document(path, Document) or Document()
        self._info = self._document.info or Info()
        self._config = self._info.config or Config()
        self._agent = self._config.agent or AgentConfig()
        self._model = self._config.model or ModelConfig()
        self._transcript = Transcript()
        self._position = 0
        self._has_task = False
        self._open: dict[str, ToolCall] = {}
        self._not_run: list[ToolResult] = []
        self._ids: set[str | None] = set()

    def read(self) -> Transcript:
        transcript = self._transcript
        self._describe()
        for position, text in enumerate(self._document.messages):
            self._position = position
            if turn := self._file.decode(Turn, text):
                extra = turn.extra or Extra()
                created = extra.response.created if isinstance(extra.response, Turn) else None
                timestamp = iso_time(extra.timestamp or turn.timestamp or created)
                transcript.messages += stamped(self._messages(turn, extra), timestamp)
        return transcript

    def _describe(self) -> None:
        transcript, info = self._transcript, self._info
        transcript.versions = [info.mini_version] if info.mini_version else []
        transcript.cwd = (self._config.environment and self._config.environment.cwd) or None
        provider, slash, name = (self._model.model_name or "").partition("/")  # LiteLLM's `provider/model`
        transcript.provider, transcript.model = (provider, name) if slash else (None, provider or None)
        facts = {"exit_status": info.exit_status, "instance_id": self._document.instance_id}
        transcript.extra = {key: json_text(value) for key, value in facts.items() if value}
        if info.model_stats and info.model_stats.instance_cost:
            transcript.recorded = RecordedTotals([], info.model_stats.instance_cost)

    def _messages(self, turn: Turn, extra: Extra) -> list[Message]:
        if turn.role == "assistant" or (turn.role is None and isinstance(turn.output, list)):
            response = self._response(turn, extra.response if isinstance(extra.response, Turn) else turn)
            items = turn.output if isinstance(turn.output, list) else []
            others = add_items(response, items, self._file.reading.media, self._file.unknown_block)
            response.calls = response.calls or self._written_calls(response.text, extra) or None
            self._open, self._not_run = {call.id: call for call in response.calls or ()}, []
            return [response, *others]
        content = turn.output if isinstance(turn.output, str) else turn.content
        text, attachments = content_of(content, self._file.reading.media, self._file.unknown_block)
        if turn.role == "tool" or turn.type == "function_call_output":
            return [self._result(turn.tool_call_id or turn.call_id or "", text, attachments, extra)]
        if turn.role in ("system", "developer"):
            return [SystemPrompt(text)]
        if turn.role == "exit" or self._is_old_exit(turn):
            return self._exit(text, extra.exit_status or self._info.exit_status)
        if turn.role == "user":
            return self._user(text, attachments, extra)
        self._file.warn("wrong-shape", f"message {self._position} has no known role")
        return [Record(record_kind("mini", turn.role or turn.type or ""), text, "anything")]

    def _response(self, turn: Turn, reply: Turn) -> Response:
        """`reply` is what the API returned, and `turn` the message in it."""
        model = reply.model or self._transcript.model
        media, unknown = self._file.reading.media, self._file.unknown_block
        response = chat_response(turn, media, unknown)
        response.model, response.group = model, self._position
        if not (model or "").startswith(f"{self._transcript.provider}/"):
            response.provider = self._transcript.provider
        if reply.id not in self._ids:
            self._ids.add(reply.id)
            response.message_id = reply.id
        response.stop_reason = reply.choices[0].finish_reason if reply.choices else None
        if isinstance(effort := (self._model.model_kwargs or {}).get("reasoning_effort"), str):
            response.effort = effort
        if reply.usage and (reply.usage.prompt_tokens, reply.usage.input_tokens) != (None, None):
            response.usage = reply.usage.split(reply.service_tier)
            if "claude" in (model or ""):  # LiteLLM estimates it from the text
                response.usage.reasoning = None
        return response

    def _written_calls(self, text: str, extra: Extra) -> list[ToolCall]:
        """Version 1 runs a reply's command only if it has exactly one."""
        if extra.actions is not None:
            commands = [json_text(action.command) for action in extra.actions]
        else:
            pieces = [piece.partition(end) for start, end in _COMMAND_BLOCKS for piece in re.split(start, text)[1:]]
            commands = [command.strip() for command, end, _ in pieces if end]
            commands = commands if len(commands) == 1 else []
        return [ToolCall(f"call_{self._position}_{n}", "bash", {"command": c}) for n, c in enumerate(commands, 1)]

    def _result(self, call_id: str, text: str, attachments: list[Attachment] | None, extra: Extra) -> ToolResult:
        result, call = ToolResult(call_id, text, attachments=attachments), self._open.pop(call_id, None)
        if extra.exception_info == _NOT_RUN:  # the command that submits gets this too
            self._not_run.append(result)
        elif extra.returncode is not None:
            result.is_error = extra.returncode != 0
        else:
            result.is_error = bool(re.match(r"<returncode>-?[1-9]|The last command <command>", text))
        if call and extra.raw_output:  # the model may have seen it cut short, or as JSON
            result.commits = printed_commits(json_text(call.arguments.get("command")), extra.raw_output) or None
        return result

    def _user(self, text: str, attachments: list[Attachment] | None, extra: Extra) -> list[Message]:
        prompt = Prompt(text, True, attachments=attachments, permission_mode=self._agent.mode)
        if not self._has_task:
            self._has_task = True
            self._transcript.title = _task(text, self._agent.instance_template)
        elif extra.interrupt_type == "FormatError":
            prompt.human = False
            return [*self._refused(extra), prompt]
        elif text.startswith(_INTERRUPTIONS):
            unanswered = [ToolResult(call_id) for call_id in self._open]
            for result in unanswered + self._not_run:
                result.interrupted = True
            self._open, self._not_run = {}, []
            return [*unanswered, Record("mini_interruption", None, "nothing", "user", interruption=True), prompt]
        elif extra.interrupt_type or text.startswith((_NEW_TASK, "User command:")):
            self._open = {}
        elif self._open:
            return [self._result(next(iter(self._open)), text, attachments, extra)]
        else:  # the output of a person's own command, or version 1's complaint about the format
            prompt.human = False
            if extra.returncode is not None or not text.startswith("Please always provide"):
                prompt.author = "tool"
        return [prompt]

    def _refused(self, extra: Extra) -> list[Message]:
        """A reply in the wrong format is logged only inside the complaint about it."""
        reply = extra.response if isinstance(extra.response, Turn) else Turn(content=extra.model_response)
        if reply == Turn():
            return []
        response = self._response((reply.choices and reply.choices[0].message) or reply, reply)
        items = reply.output if isinstance(reply.output, list) else []
        add_items(response, items, self._file.reading.media, self._file.unknown_block)
        return [response, *(ToolResult(call.id, is_error=True) for call in response.calls or ())]

    def _is_old_exit(self, turn: Turn) -> bool:
        """Version 1 ends with the submission, or with the reason for stopping, in the user's role."""
        is_last = self._position == len(self._document.messages) - 1
        stopped = self._info.exit_status in ("Submitted", "LimitsExceeded")
        return is_last and stopped and turn.role == "user" and self._has_task

    def _exit(self, text: str, status: str | None) -> list[Message]:
        if status == "Submitted" and self._open:
            return [ToolResult(self._open.popitem()[0], text), Record("mini_exit", status, "nothing")]
        return [Record("mini_exit", "\n".join(dict.fromkeys(filter(None, (status, text)))))]


def _task(prompt: str, template: str | None) -> str | None:
    """What the person typed, which the first prompt wraps in a long template."""
    before, found, after = (template or "").partition("{{task}}")
    if not found or not prompt.startswith(before):
        return None
    task, end = prompt[len(before) :], after.partition("{")[0].rstrip()[:40]
    return textwrap.shorten((task.partition(end)[0] if end else task)[:400], 80, placeholder="…") or None
