"""Finds a session's subagents: in its folder, beside it as version 2.0 kept them, or inside it as 1.0 did."""

from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_dir, is_file, lookup, matching
from eatif.model.transcript import ToolResult, Transcript
from eatif.readers.claude_code.lines import Line, SubagentMeta
from eatif.readers.claude_code.session import SessionReader, agent_id_of
from eatif.readers.kit.messages import calls_in
from eatif.readers.kit.nesting import describe_subagent, in_order_of_start, inherited_subagents, link_by_task, nest
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import side_document, until_changed

_AGENT_TOOLS = ("Task", "Agent")


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    reader = SessionReader(path, reading)
    root, inline = reader.read()
    if root.is_subagent:
        _apply_meta(root, path, reading)
        return root
    files = _subagent_files(path, root)
    runs = _read_all(files, reader.turns.workflow_calls, reading)
    if reader.sources:  # a fork copies its source's calls, and their subagents stay where they are
        names = {file.name for file in files}
        others = [file for name in reader.sources for file in _files_in(path.parent, name) if file.name not in names]
        runs += inherited_subagents(root, _read_all(others, reader.turns.workflow_calls, reading))
    in_files = {run.session_id for run in runs}
    runs += (run for run in inline if run.session_id not in in_files)
    runs += reader.progress.subagents(root, {name for run in runs for name in (run.session_id, run.parent_call_id)})
    if runs:
        runs = in_order_of_start(runs)
        _link(root, runs)
        nest(root, runs)
    return root


def _read_all(files: list[Path], workflow_calls: dict[str, str], reading: Reading) -> list[Transcript]:
    runs = []
    for file in files:
        try:
            run, nested = SessionReader(file, reading).read()
        except InputError as error:
            reading.unreadable(file, error)
            continue
        if not run.is_subagent:
            run.session_id = agent_id_of(file)
        run.parent_session_id, run.parent_call_id = None, workflow_calls.get(file.parent.name)
        _apply_meta(run, file, reading)
        runs += [run, *nested]
    return runs


def parent_log(log: Log) -> Path | None:
    session_id = _subagent_session(log.path)
    if session_id is None:
        return None
    folders = log.path.absolute().parents[:5]
    own_folder = next((folder.parent for folder in folders if folder.name == "subagents"), None)
    names = [folders[0] / session_id] + ([own_folder, own_folder.parent / session_id] if own_folder else [])
    candidates = (name.parent / f"{name.name}.jsonl{suffix}" for name in names for suffix in ("", ".gz", ".zst"))
    return next((candidate for candidate in candidates if is_file(candidate)), None)


def _subagent_files(path: Path, root: Transcript) -> list[Path]:
    project, stem = path.parent, path.name.partition(".jsonl")[0]
    if files := _files_under(project, stem) or (stem != root.session_id and _files_in(project, root.session_id or "")):
        return files
    names_agents = any(isinstance(message, ToolResult) and message.subagent_id for message in root.messages)
    if not names_agents and not any(version.startswith(("2.0.", "2.1.0", "2.1.1")) for version in root.versions):
        return []
    folders = (project, project / "subagents")
    return [file for folder in folders for file in _loose_files_of(folder, root.session_id or "")]


def _files_in(project: Path, session_id: str) -> list[Path]:
    """The id comes from a log, so it may not lead out of the project's folder."""
    session = project / session_id
    return _files_under(project, session_id) if session_id and is_dir(session) and is_inside(session, project) else []


def _files_under(project: Path, session: str) -> list[Path]:
    return matching(project.joinpath(session, "subagents"), "**/agent-*.jsonl*")


@lookup
def _loose_files_of(folder: Path, session_id: str) -> list[Path]:
    return _loose_files(folder).get(session_id, []) if is_dir(folder) else []


@until_changed
def _loose_files(folder: Path) -> dict[str | None, list[Path]]:
    """By session."""
    by_session: dict[str | None, list[Path]] = {}
    for file in matching(folder, "agent-*.jsonl*"):
        if session_id := _subagent_session(file):
            by_session.setdefault(session_id, []).append(file)
    return by_session


def _subagent_session(path: Path) -> str | None:
    line = Reading().document(path, Line) if path.name.startswith("agent-") else None
    return line.session_id if line else None


def _apply_meta(run: Transcript, file: Path, reading: Reading) -> None:
    path = file.with_name(f"{file.name.partition('.')[0]}.meta.json")
    if meta := side_document(path, SubagentMeta, reading):
        run.parent_call_id = meta.tool_use_id or run.parent_call_id
        run.parent_session_id = meta.parent_agent_id or run.parent_session_id
        run.agent_type, run.title = meta.agent_type, meta.description


def _link(root: Transcript, runs: list[Transcript]) -> None:
    """Older versions name the agent in the call's result, or nowhere."""
    named = {m.subagent_id: m.call_id for m in reversed(root.messages) if isinstance(m, ToolResult) and m.subagent_id}
    for run in runs:
        run.parent_call_id = run.parent_call_id or named.get(run.session_id or "")
    link_by_task(root, runs, lambda call: [call.arguments.get("prompt")] if call.name in _AGENT_TOOLS else [])
    arguments = {call.id: call.arguments for call in calls_in(root.messages) if call.name in _AGENT_TOOLS}
    for run in runs:
        describe_subagent(run, arguments.get(run.parent_call_id or "", {}))
