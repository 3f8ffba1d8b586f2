"""Finds a session's subagents: in its folder, beside it as version 2.0 kept them, or inside it as 1.0 did."""

import functools
import os
from pathlib import Path

from eatif.errors import InputError
from eatif.files import is_inside
from eatif.readers.claude_code.lines import Line, SubagentMeta
from eatif.readers.claude_code.session import SessionReader
from eatif.readers.nesting import nest
from eatif.readers.reading import Log, Reading
from eatif.transcript import Prompt, Response, ToolResult, Transcript


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    reader = SessionReader(path, reading)
    root, inline = reader.read()
    if root.is_subagent:
        _apply_meta(root, path, reading)
        return root
    runs = []
    for file in _subagent_files(path, root):
        try:
            run, nested = SessionReader(file, reading).read()
        except InputError as error:
            reading.unreadable(file, error)
            continue
        if not run.is_subagent:
            run.session_id = file.name.partition(".")[0].removeprefix("agent-")
        run.parent_session_id = None
        run.parent_call_id = reader.workflow_calls.get(file.parent.name)
        _apply_meta(run, file, reading)
        runs += [run, *nested]
    in_files = {run.session_id for run in runs}
    runs += (run for run in inline if run.session_id not in in_files)
    # In the order in which they started, so that the limit on embedding cuts the latest.
    runs.sort(key=lambda run: next((message.timestamp for message in run.messages if message.timestamp), ""))
    _link_by_prompt(root, runs)
    nest(root, runs)
    return root


def parent_log(log: Log) -> Path | None:
    session_id = _subagent_session(log.path)
    if session_id is None:
        return None
    folders = list(log.path.absolute().parents)[:5]
    own_folder = next((folder.parent for folder in folders if folder.name == "subagents"), None)
    names = [folders[0] / session_id] + ([own_folder, own_folder.parent / session_id] if own_folder else [])
    candidates = (name.parent / f"{name.name}.jsonl{suffix}" for name in names for suffix in ("", ".gz", ".zst"))
    return next((candidate for candidate in candidates if os.path.isfile(candidate)), None)


def _subagent_files(path: Path, root: Transcript) -> list[Path]:
    names = dict.fromkeys(filter(None, (path.name.partition(".jsonl")[0], root.session_id)))
    for name in names:
        folder = path.parent / name / "subagents"
        if os.path.isdir(folder) and (name != root.session_id or is_inside(folder.parent, path.parent)):
            return sorted(folder.rglob("agent-*.jsonl*"))
    names_agents = any(isinstance(message, ToolResult) and message.subagent_id for message in root.messages)
    if not names_agents and not any(version.startswith(("2.0.", "2.1.0", "2.1.1")) for version in root.versions):
        return []
    folders = (folder for folder in (path.parent, path.parent / "subagents") if folder.is_dir())
    return [
        file for folder in folders for file in _loose_files(folder, folder.stat().st_mtime_ns).get(root.session_id, ())
    ]


@functools.lru_cache(maxsize=16)
def _loose_files(folder: Path, _changed_at: int) -> dict[str | None, list[Path]]:
    """By session. Cached, or a batch would read them all again for each session of the folder."""
    by_session: dict[str | None, list[Path]] = {}
    for file in sorted(folder.glob("agent-*.jsonl*")):
        if session_id := _subagent_session(file):
            by_session.setdefault(session_id, []).append(file)
    return by_session


def _subagent_session(path: Path) -> str | None:
    line = Reading().document(path, Line) if path.name.startswith("agent-") else None
    return line.session_id if line else None


def _apply_meta(run: Transcript, file: Path, reading: Reading) -> None:
    path = file.with_name(f"{file.name.partition('.')[0]}.meta.json")
    if path.is_file() and (meta := reading.document(path, SubagentMeta)):
        run.parent_call_id = meta.tool_use_id or run.parent_call_id
        run.parent_session_id = meta.parent_agent_id or run.parent_session_id
        run.agent_type, run.title = meta.agent_type, meta.description


def _link_by_prompt(root: Transcript, runs: list[Transcript]) -> None:
    """Older versions name neither the call nor the agent, but a subagent's first prompt is its call's argument."""
    if not runs:
        return
    responses = (message for message in root.messages if isinstance(message, Response))
    calls = [call for response in responses for call in response.calls or () if call.name in ("Task", "Agent")]
    named = {m.subagent_id: m.call_id for m in reversed(root.messages) if isinstance(m, ToolResult) and m.subagent_id}
    for run in runs:
        run.parent_call_id = run.parent_call_id or named.get(run.session_id or "")
    taken = {run.parent_call_id for run in runs}
    free: dict[str, list[str]] = {}
    for call in reversed(calls):
        if call.id not in taken:
            free.setdefault(str(call.arguments.get("prompt")), []).append(call.id)
    arguments = {call.id: call.arguments for call in calls}
    for run in runs:
        task = next((message.text for message in run.messages if isinstance(message, Prompt)), "")
        if run.parent_call_id is None and free.get(task):
            run.parent_call_id = free[task].pop()
        given = {k: v for k, v in arguments.get(run.parent_call_id or "", {}).items() if isinstance(v, str)}
        run.title = run.title or given.get("description")
        run.agent_type = run.agent_type or given.get("subagent_type")
