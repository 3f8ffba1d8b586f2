"""Copilot's events to a Transcript. A subagent's events lie among its parent's, marked with its id."""

import re
from pathlib import Path

import msgspec

from eatif.base.json_out import json_text
from eatif.model.edits import unified_diff_counts
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    FileChange,
    Message,
    Prompt,
    Quotes,
    Record,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.copilot_cli.events import Asset, Data, Event, Failure, Notice, Outcome, Place
from eatif.readers.copilot_cli.sent import Summaries
from eatif.readers.copilot_cli.totals import Totals
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import add_new, arguments_of

# These mark the bounds of a turn, give a running total, or repeat a compaction's request with the history.
_DUPLICATES = frozenset(
    "assistant.turn_start assistant.turn_end session.usage_checkpoint model.turn_started model.turn_ended "
    "model.model_call_started model.model_call_success model.message model.response model.messages_snapshot".split()
)
_SHELLS = ("bash", "read_bash", "powershell", "read_powershell")
_FAILED_EXIT = re.compile(r"<[^<>\n]* with exit code -?[1-9]\d*>\s*\Z")
_QUOTE_NOTHING = frozenset(
    "session.resume session.error session.info session.warning session.model_change session.mode_changed "
    "session.permissions_changed session.auto_mode_resolved session.context_changed session.truncation "
    "session.compaction_start subagent.started subagent.completed subagent.selected subagent.deselected abort".split()
)
_QUOTE_OUTPUT = ("permission.", "hook.", "skill.", "tool.", "session.task_complete")


class _Agent:
    """The main agent or a subagent."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.model: str | None = None
        self.effort: str | None = None
        self.system_prompt: str | None = None
        self.latest: Response | None = None
        """The response of the turn that is under way."""
        self.early_reasoning: str | None = None
        self.calls: dict[str | None, ToolCall] = {}
        self.summaries = Summaries()


class SessionReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "copilot")
        self._root = Transcript()
        self._agents: dict[str | None, _Agent] = {None: _Agent(self._root)}
        self._totals = Totals()
        self._assets: dict[str | None, Attachment] = {}
        self._permission_mode: str | None = None

    def read(self) -> Transcript:
        seen: set[str | None] = set()
        for event in self._file.records(Event):
            if event.id and event.id in seen:
                continue
            seen.add(event.id)
            data = event.data or Data()
            agent = self._agent(event, data)
            messages = self._messages(event, data, agent)
            agent.transcript.messages += stamped(messages, event.timestamp, event.id)
        self._root.model = self._agents[None].model
        self._totals.record(self._root, self._file)
        nest(self._root, self._subagents())
        return self._root

    def _agent(self, event: Event, data: Data) -> _Agent:
        if event.type.startswith("subagent."):  # the parent's view of it, which a subagent that never ran has too
            if event.type == "subagent.started" and (key := event.agent_id or data.tool_call_id):
                subagent = self._subagent(key)
                subagent.transcript.parent_call_id, subagent.transcript.agent_type = data.tool_call_id, data.agent_name
                subagent.model = data.model
            return self._agents[None]
        key = event.agent_id or data.parent_tool_call_id
        return self._subagent(key) if key else self._agents[None]

    def _subagent(self, key: str) -> _Agent:
        if key not in self._agents:
            self._agents[key] = _Agent(Transcript(session_id=key, parent_call_id=key, sidechain=True))
        return self._agents[key]

    def _subagents(self) -> list[Transcript]:
        runs = [agent.transcript for key, agent in self._agents.items() if key and agent.transcript.messages]
        titles = {call.id: call.title for agent in self._agents.values() for call in agent.calls.values()}
        for run in runs:
            run.cwd, run.title = self._root.cwd, titles.get(run.parent_call_id or "")
        return runs

    def _messages(self, event: Event, data: Data, agent: _Agent) -> list[Message]:
        kind, text = event.type, "" if data.content is None else json_text(data.content)
        if event.ephemeral or kind == "result":  # never in a session's own file
            self._root.form = "stream"
        match kind:
            case "user.message":
                agent.latest = None
                return [self._prompt(text, data, agent)]
            case "system.message":  # repeated before every prompt
                is_new, agent.system_prompt = text != agent.system_prompt, text
                return [SystemPrompt(text)] if is_new else []
            case "system.notification":
                notice = data.kind if isinstance(data.kind, Notice) else Notice(data.kind)
                return [Delegation(text, notice.type, notice.description, notice.agent_id)]
            case "assistant.message":
                return [self._response(text, data, agent)]
            case "assistant.reasoning":  # before or after the message, which may hold it too
                if agent.latest is None:
                    agent.early_reasoning = text
                else:
                    agent.latest.reasoning = agent.latest.reasoning or text or None
            case "assistant.usage" | "session.usage_record":
                self._totals.requests.record(data.usage or data, agent, event.timestamp)
            case "tool.execution_start":
                return self._start(data, agent, event.timestamp)
            case "tool.execution_complete":
                return [self._result(data, agent)]
            case "tool.user_requested":
                return [Record("copilot_user_command", json_text(data.arguments), "nothing", "user")]
            case "session.compaction_complete":
                return [self._compaction(data, agent, event.timestamp)]
            case "session.binary_asset" if isinstance(data.data, str):
                self._assets[data.asset_id] = self._file.reading.media.attach(data.data, data.mime_type)
            case _:
                return self._notice(event, data, agent)
        return []

    def _prompt(self, text: str, data: Data, agent: _Agent) -> Prompt:
        source = str(data.source or "user")
        if self._file.reading.as_sent:
            agent.summaries.prompts.append(text)
            agent.summaries.is_plain &= source.startswith(("user", "agent")) and not data.is_autopilot_continuation
            text = data.transformed_content or text
        prompt = Prompt(text, False, "agent", self._attachments(data.attachments))
        if agent.transcript is self._root and not source.startswith("agent"):
            prompt.author = "tool" if source.startswith("skill") else "user"
            prompt.human = source == "user" and not data.is_autopilot_continuation
        prompt.permission_mode = self._permission_mode or data.agent_mode
        return prompt

    def _response(self, text: str, data: Data, agent: _Agent) -> Response:
        calls = [
            ToolCall(
                r.tool_call_id, r.name, arguments_of(r.arguments), r.intention_summary, mcp_server=r.mcp_server_name
            )
            for r in data.tool_requests or ()
        ]
        agent.calls.update((call.id, call) for call in calls)
        response = Response(text, data.reasoning_text or agent.early_reasoning or None, calls or None)
        response.model, response.effort = data.model or agent.model, agent.effort
        response.request_id = str(data.request_id) if data.request_id else None
        if (data.chunk_count or 1) > 1:  # one request's answer, in several messages
            response.group = data.api_call_id
        else:
            response.message_id = data.message_id
        if data.output_tokens is not None:
            response.usage = Usage(output=data.output_tokens, output_only=True)
        self._totals.requests.response(response, data.api_call_id, agent)
        self._totals.response(response)
        agent.latest, agent.early_reasoning = response, None
        return response

    def _start(self, data: Data, agent: _Agent, timestamp: str | None) -> list[Message]:
        call = agent.calls.get(data.tool_call_id)
        unrequested: list[Message] = []
        if call is None:
            call = ToolCall(data.tool_call_id or "", data.tool_name or "", arguments_of(data.arguments))
            agent.calls[data.tool_call_id] = call
            unrequested.append(Response(calls=[call], model=data.model or agent.model))
        call.started_at, call.mcp_server = timestamp, call.mcp_server or data.mcp_server_name
        return unrequested

    def _result(self, data: Data, agent: _Agent) -> Message:
        outcome = data.result if isinstance(data.result, Outcome) else Outcome(data.result)
        error = data.error.message if isinstance(data.error, Failure) else data.error
        text = "\n".join(dict.fromkeys(filter(None, (outcome.content, error)))) or outcome.content
        if data.is_user_requested:
            return Record("copilot_user_command_output", text, role="user")
        result = ToolResult(data.tool_call_id or "", text, data.success is False)
        result.attachments = self._attachments(outcome.binary_results_for_llm)
        call, diff = agent.calls.get(data.tool_call_id), outcome.detailed_content or ""
        if data.shell_execution:  # a command that fails is still a success
            result.is_error |= bool(data.shell_execution.exit_code)
        elif call and call.name in _SHELLS:
            result.is_error |= bool(_FAILED_EXIT.search((text or "")[-200:]))
        # The diff of a new file has an empty line too many, so there the arguments count.
        if call and call.name == "edit" and diff.lstrip().startswith("diff --git"):
            result.changes = [FileChange(None, *unified_diff_counts(diff))]
        return result

    def _attachments(self, assets: list[Asset] | None) -> list[Attachment] | None:
        return [self._attachment(asset) for asset in assets] if assets else None

    def _attachment(self, asset: Asset) -> Attachment:
        name = asset.display_name or asset.path or asset.url
        if asset.data:
            return self._file.reading.media.attach(asset.data, asset.mime_type, name)
        if asset.asset_id and (stored := self._assets.get(asset.asset_id)):
            return msgspec.structs.replace(stored, name=name or stored.name)
        return Attachment(name, asset.mime_type, asset.byte_length)

    def _compaction(self, data: Data, agent: _Agent, timestamp: str | None) -> Message:
        if (counts := data.compaction_tokens_used) and (usage := counts.split()).prompt:
            request_id = str(data.request_id) if data.request_id else None
            spend = Spend(usage, counts.model or agent.model, None, "compaction", request_id, timestamp)
            agent.transcript.off_step.append(spend)
            self._totals.compaction(spend)
        if data.success is False:
            return Record("copilot_compaction_failed", json_text(msgspec.to_builtins(data.error) or ""), "nothing")
        if self._file.reading.as_sent:
            return agent.summaries.compaction(data.summary_content)
        return Compaction(data.summary_content, Retained(unknown=True))

    def _notice(self, event: Event, data: Data, agent: _Agent) -> list[Message]:
        kind = event.type
        self._note_facts(event, data, agent)
        if kind == "assistant.turn_start":
            agent.latest = None
            self._totals.requests.start_turn(agent)
        elif kind == "session.compaction_start":
            agent.summaries.start(event.id)
        elif kind == "session.truncation" and self._file.reading.as_sent:
            return [Compaction(retained=Retained(unknown=True))]
        if event.ephemeral or kind in _DUPLICATES or kind in ("session.start", "session.shutdown", "result"):
            return []
        quotes: Quotes = "anything"
        if kind in _QUOTE_NOTHING or kind.startswith(_QUOTE_OUTPUT):
            quotes = "nothing" if kind in _QUOTE_NOTHING else "tool_output"
        record = self._file.context(kind, quotes, self._file.fields().get("data"))
        record.interruption = kind == "abort"
        return [record]

    def _note_facts(self, event: Event, data: Data, agent: _Agent) -> None:
        root, kind = self._root, event.type
        if kind in ("session.start", "result"):
            root.session_id = root.session_id or data.session_id or event.session_id
            root.parent_session_id = root.parent_session_id or data.detached_from_spawning_parent_session_id
        elif kind == "session.shutdown" and agent.transcript is root:
            self._totals.shutdown(data, event.timestamp)
        elif kind == "session.usage_checkpoint" and agent.transcript is root:
            self._totals.checkpoint(data)
        elif kind == "session.resume":
            self._totals.resume()
        elif kind == "session.title_changed":
            root.title = data.title
        elif kind == "session.permissions_changed":
            self._permission_mode = "allow-all" if data.allow_all_permissions else None
        if kind in ("session.start", "session.resume", "session.model_change"):
            agent.effort = data.reasoning_effort
        if (model := data.chosen_model or data.new_model or data.selected_model) and model != "auto":
            agent.model = model
        add_new(root.versions, data.copilot_version)
        if isinstance(place := data.context, Place):
            root.cwd = root.cwd or place.cwd
            if place.repository and not root.repo:
                root.repo = f"{place.repository_host or 'github.com'}/{place.repository}"
            add_new(root.git_branches, place.branch)
