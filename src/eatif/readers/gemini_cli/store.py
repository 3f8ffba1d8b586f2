"""The files of one conversation: subagents lie in a folder named for their parent, and a migration leaves a twin."""

import re
from pathlib import Path

from eatif.base.files import is_inside
from eatif.base.footprint import is_file, matching
from eatif.model.transcript import Transcript
from eatif.readers.gemini_cli.lines import Header
from eatif.readers.gemini_cli.session import read_session
from eatif.readers.kit.nesting import in_order_of_start, nest
from eatif.readers.kit.reading import Log, Reading


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    root, agent_types = read_session(path, reading)
    chats = path.absolute().parent
    if root.is_subagent and chats.parent.name == "chats":
        root.parent_session_id, chats = chats.name, chats.parent
    members, known = [root], {root.session_id}
    for parent in members:  # grows as it goes
        for file in _subagent_files(chats, parent.session_id):
            run, types = read_session(file, reading, optional=True)
            run.session_id = run.session_id or file.name.partition(".")[0]
            if run.session_id not in known:
                known.add(run.session_id)
                agent_types |= types
                run.agent_type, run.cwd = agent_types.get(run.session_id), run.cwd or root.cwd
                members.append(run)
    nest(root, in_order_of_start(members[1:]))
    return root


def parent_log(log: Log) -> Path | None:
    path = log.path.absolute()
    if twin := _newer_twin(path):
        return twin
    if log.first.get("kind") != "subagent":
        return None
    chats, parent_id = path.parent.parent, path.parent.name
    # A main session's name ends with the start of its id. A subagent's name is its id.
    start = re.sub(r"[^\w-]", "_", parent_id)
    files = [*matching(chats, f"session-*-{start[:8]}.json*"), *matching(chats, f"*/{start}.json*")]
    for file in sorted(files, reverse=True):
        header = Reading().document(file, Header)
        if header and header.session_id == parent_id and file != path:
            return file
    return None


def _subagent_files(chats: Path, session_id: str | None) -> list[Path]:
    folder = chats / (session_id or "")
    if folder.parent != chats or not is_inside(folder, chats):
        return []
    files = (file for file in matching(folder, "*.json*") if re.search(r"\.jsonl?(\.gz|\.zst)?$", file.name))
    return [file for file in files if not _newer_twin(file)]


def _newer_twin(path: Path) -> Path | None:
    twin = path.with_name(f"{path.name}l")
    return twin if path.suffix == ".json" and is_file(twin) else None
