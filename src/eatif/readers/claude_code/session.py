"""One session file, or one subagent's file, to a Transcript."""

from pathlib import Path
from typing import Any

import msgspec

from eatif.model.transcript import Message, RecordedTotals, Spend, Transcript
from eatif.readers.claude_code.branches import Entry
from eatif.readers.claude_code.history import Thread, settle
from eatif.readers.claude_code.lines import CostState, Line
from eatif.readers.claude_code.notices import DUPLICATES, Notices, as_record, spends_by_model
from eatif.readers.claude_code.progress import Progress
from eatif.readers.claude_code.turns import Turns
from eatif.readers.dialects.anthropic import ApiMessage
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import add_new, object_at, text_at


def agent_id_of(path: Path) -> str:
    return path.name.partition(".")[0].removeprefix("agent-")


class SessionReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self.transcript = Transcript()
        self._file = LogFile(path, reading, "claude")
        self.turns = Turns(self._file)
        self.progress = Progress(self._file)
        self._notices = Notices(self.transcript, self._file)
        self._main = Thread()
        self._sidechains: list[Thread] = []
        self._sidechain_of: dict[str | None, Thread] = {}
        self._last_time: str | None = None
        self._stated: list[tuple[str, list[Spend]]] = []
        self._places: dict[tuple[str | None, ...], None] = {}

    def read(self) -> tuple[Transcript, list[Transcript]]:
        """The conversation, and the subagents that older versions wrote into the same file."""
        file, turns, shelf = self._file, self.turns, self._file.reading.shelf
        for number, line, text in file.reading.records(file.path, Line):  # `file.records` costs a call for each line
            file.line, file.text = number, text
            kind = line.type
            if kind in DUPLICATES:
                continue
            thread = self._sidechain(line) if line.is_sidechain else self._main
            if line.uuid in thread.positions and thread.is_replay(line):
                continue
            self._places[line.session_id, line.version, line.cwd, line.git_branch, line.entrypoint] = None
            self._last_time = line.timestamp or self._last_time
            message = line.message
            if kind == "assistant" and isinstance(message, ApiMessage):
                messages = turns.assistant(line, message)
                if recorded := self.transcript.recorded:
                    recorded.is_partial = True
            elif kind == "user" and message is not None:
                messages = turns.user(line, message.content if isinstance(message, ApiMessage) else message)
            else:
                messages = self._notice(line)
                turns.note_records(messages)
            for item in messages:
                item.timestamp, item.uuid = line.timestamp, line.uuid
            if len(text) > shelf.shortest:
                shelf.put_away(messages)
            is_turn = kind in ("assistant", "user") or line.subtype == "compact_boundary"
            thread.add(Entry(number, line.uuid, line.parent_uuid, line.session_id, is_turn, messages), line)
        return self._finish()

    @property
    def sources(self) -> list[str]:
        """The sessions that this one inherits turns from."""
        return list(self._main.sources)

    def _finish(self) -> tuple[Transcript, list[Transcript]]:
        transcript, main = self.transcript, self._main
        sessions, versions, folders, branches, entrypoints = (
            [value for value in dict.fromkeys(place[column] for place in self._places) if value] for column in range(5)
        )
        transcript.versions, transcript.git_branches = versions, branches
        transcript.is_sdk_job = bool(entrypoints) and entrypoints[0].startswith("sdk")
        transcript.subagent_spends = self.turns.subagent_spends
        transcript.cwd = folders[0] if folders else None
        transcript.session_id = main.last_session_id() or (sessions[-1] if sessions else None)
        if self._sidechains and not any(entry.is_turn for entry in main.entries):  # a subagent's own file
            main = Thread.joined([*self._sidechains, main])
            self._sidechains = []
            transcript.is_subagent = True
            transcript.parent_session_id = transcript.session_id
            transcript.session_id = main.agent_id or agent_id_of(self._file.path)
        self._notices.finish(main.positions)
        settle(main, transcript, self._file)

        inline = []
        for thread in self._sidechains:
            run = Transcript(session_id=thread.agent_id or thread.entries[0].uuid, cwd=transcript.cwd, sidechain=True)
            settle(thread, run, self._file)
            inline.append(run)
        return transcript, inline

    def _sidechain(self, line: Line) -> Thread:
        """Several can run at once, so the agent's id or the parent link tells which one a line belongs to."""
        known = self._sidechain_of
        thread = known.get(line.agent_id) if line.agent_id else known.get(line.uuid) or known.get(line.parent_uuid)
        if thread is None:
            is_start = line.agent_id or (line.type == "user" and line.parent_uuid not in self._main.positions)
            thread = Thread(line.agent_id) if is_start or not self._sidechains else self._sidechains[-1]
            if not thread.entries:
                self._sidechains.append(thread)
        if key := line.agent_id or line.uuid:
            known[key] = thread
        return thread

    def _notice(self, line: Line) -> list[Message]:
        if line.subtype == "compact_boundary":
            first_kept = text_at(self._file.fields(), "compactMetadata", "preservedSegment", "headUuid")
            return [self.turns.boundary(first_kept)]
        if line.type == "cost-state":
            if state := self._file.decode(CostState):
                cost = None if state.hasUnknownModelCost else state.totalCostUSD
                spends = spends_by_model(state.modelUsage)
                if self._last_time:
                    self._stated.append((self._last_time, spends))
                self.transcript.recorded = RecordedTotals(spends, cost, "side_requests", history=self._stated)
            return []
        if line.type == "progress" and self.progress.take():
            return []
        fields = self._file.decode(dict[str, Any]) or {}
        if object_at(fields, "attachment").get("systemTurns"):  # the last model takes reminders as system messages
            extra = self.transcript.agent_extra = self.transcript.agent_extra or {"system_turn_models": []}
            add_new(extra["system_turn_models"], self.turns.last_model)
        try:
            if line.type not in ("", "user", "assistant"):
                return self._notices.read(line.type, fields)
        except msgspec.ValidationError:
            pass
        self._file.unknown_record()
        self._file.check_for_usage(line.type, self._file.text.decode(errors="replace"))
        return [as_record(line.type, fields, "anything")]
