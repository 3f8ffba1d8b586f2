"""The files of one session: `state.json`, and `agents/<agent>/wire.jsonl` for the main agent and each subagent."""

from pathlib import Path

from eatif.base.footprint import is_file, matching
from eatif.model.transcript import Spend, Transcript
from eatif.readers.kimi_code.lines import AgentState, State
from eatif.readers.kimi_code.wire import Started, WireReader
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import in_order_of_start, nest
from eatif.readers.kit.preview import Preview
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document
from eatif.readers.kit.values import timestamp_of

_MAIN = "main"


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    folder = _session_folder(path)
    state = _state(folder, reading)
    root = _read(path, state, reading, optional=False)
    files = matching(folder, f"agents/*/{path.name}") if folder and _agent_of(path) == _MAIN else []
    others = {_agent_of(f): _read(f, state, reading, optional=True) for f in files if _agent_of(f) != _MAIN}
    for parent in (root, *others.values()):
        for agent, started in parent.started.items():
            if agent in others:
                run = others[agent].transcript
                run.parent_call_id, run.title = run.parent_call_id or started.call_id, run.title or started.title
            else:
                _count_missing(agent, started, parent.transcript, path, reading)
    nest(root.transcript, in_order_of_start(reader.transcript for reader in others.values()))
    return root.transcript


def previewed(preview: Preview) -> Transcript:
    state = _state(_session_folder(preview.log.path), preview)
    preview.last_time = timestamp_of(state.updated_at)
    return _read(preview.log.path, state, preview, optional=False).transcript


def parent_log(path: Path) -> Path | None:
    folder = _session_folder(path)
    if folder is None or _agent_of(path) == _MAIN:
        return None
    main = folder / "agents" / _MAIN / path.name
    return main if is_file(main) else None


def _session_folder(path: Path) -> Path | None:
    agents = path.absolute().parent.parent
    return agents.parent if agents.name == "agents" and path.name.startswith("wire.jsonl") else None


def _agent_of(path: Path) -> str:
    return path.absolute().parent.name if _session_folder(path) else _MAIN


def _state(folder: Path | None, reading: Reading) -> State:
    if folder is None:
        return State()
    state = side_document(folder / "state.json", State, reading) or State()
    state.id = state.id or folder.name
    return state


def _read(path: Path, state: State, reading: Reading, *, optional: bool) -> WireReader:
    agent = _agent_of(path)
    about = state.agents.get(agent) or AgentState()
    reader = WireReader(LogFile(path, reading, "kimi"), inherits_context=bool(about.forked_from))
    transcript = reader.read(optional=optional)
    transcript.session_id = _id_of(agent, state)
    transcript.cwd = transcript.cwd or state.cwd or state.work_dir
    if agent == _MAIN:
        transcript.title = None if state.title == "New Session" else state.title
        transcript.parent_session_id, transcript.agent_type = state.forked_from, None
    else:
        transcript.parent_session_id, transcript.is_subagent = _id_of(about.parent_agent_id or _MAIN, state), True
    return reader


def _id_of(agent: str, state: State) -> str | None:
    """Every session numbers its subagents from `agent-0`."""
    return state.id if agent == _MAIN else f"{state.id}-{agent}"


def _count_missing(agent: str, started: Started, parent: Transcript, path: Path, reading: Reading) -> None:
    reading.warn("missing-file", path, None, f"the wire of subagent {agent[:80]} is not in the session's folder")
    if started.usage:
        parent.off_step.append(Spend(started.usage, started.model, kind="subagent", summed=True))
