"""The files of one conversation: `chats/<session>.jsonl`, and `subagents/<session>/agent-*.jsonl` beside `chats`."""

from pathlib import Path

from eatif.base.files import is_inside
from eatif.base.footprint import is_file, matching
from eatif.model.transcript import Transcript
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import in_order_of_start, inherited_subagents, nest
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import side_document
from eatif.readers.qwen_code.lines import SubagentMeta
from eatif.readers.qwen_code.requests import Requests
from eatif.readers.qwen_code.session import SessionReader


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    requests = Requests()
    root = SessionReader(LogFile(path, reading, "qwen"), requests).read()
    if root.is_subagent:
        _apply_meta(root, path, reading)
        return root
    runs = _subagents(path, root.session_id, requests, reading)
    if any(message.copied for message in root.messages):
        runs += inherited_subagents(root, _subagents(path, root.parent_session_id, requests, reading))
    root.off_step += requests.unclaimed()
    nest(root, in_order_of_start(runs))
    return root


def parent_log(log: Log) -> Path | None:
    folder = log.path.absolute().parent
    if folder.parent.name != "subagents":
        return None
    chats = folder.parent.parent / "chats"
    candidates = (place / f"{folder.name}.jsonl" for place in (chats, chats / "archive"))
    return next((candidate for candidate in candidates if is_file(candidate)), None)


def _subagents(path: Path, session_id: str | None, requests: Requests, reading: Reading) -> list[Transcript]:
    runs = []
    for file in _subagent_files(path, session_id):
        run = SessionReader(LogFile(file, reading, "qwen"), requests).read(optional=True)
        run.parent_session_id = None
        _apply_meta(run, file, reading)
        runs.append(run)
    return runs


def _subagent_files(path: Path, session_id: str | None) -> list[Path]:
    chats = next((folder for folder in path.absolute().parents[:2] if folder.name == "chats"), None)
    if chats is None or not session_id:
        return []
    store = chats.parent / "subagents"
    folder = store / session_id
    return matching(folder, "agent-*.jsonl") if is_inside(folder, store) else []


def _apply_meta(run: Transcript, file: Path, reading: Reading) -> None:
    path = file.with_name(f"{file.name.partition('.jsonl')[0]}.meta.json")
    if meta := side_document(path, SubagentMeta, reading):
        run.parent_call_id, run.title = meta.tool_use_id, meta.description
        run.parent_session_id = meta.parent_agent_id or run.parent_session_id
        run.agent_type = meta.agent_type or run.agent_type
        run.model = meta.model or (meta.persisted_cli_flags.model if meta.persisted_cli_flags else None)
