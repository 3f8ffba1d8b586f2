"""ALE Claw, ALE's own harness: a session's transcript, with its state, API results, screenshots and subagents."""

from pathlib import Path

from eatif.base.footprint import is_file, matching, size_of
from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import main_log

TRANSCRIPT = "transcript.jsonl"
SESSIONS = "openclaw_sessions"

_SUMMARY = (
    "## Prior Context (Compacted)\nThe following is a summary of earlier conversation history that was compacted to "
    "save context space. Use this to maintain continuity.\n\n{}"
)


def recognises(log: Log) -> bool:
    for line in _main(log).head:
        match line:
            case {"type": "session", "task_id": _, "run_number": _} | {"type": "turn", "actions": _, "is_done": _}:
                return True
            case {"type": "message", "parentId": _, "message": {"role": "tool", "content": [{"tool_use_id": _}, *_]}}:
                return True
    return False


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.ale_claw.folder import read_with_subagents

    path = _main(log).path
    for other in _sessions(log.path):
        if other != path:
            reading.warn("other-conversation", other, None, "another session of this folder; convert it by its path")
    return read_with_subagents(path, reading)


def parent_log(log: Log) -> Path | None:
    runs = main_log(log, TRANSCRIPT).path.absolute().parent.parent
    parent = runs.parent / TRANSCRIPT
    return parent if runs.name == "subagents" and is_file(parent) else None


def _main(log: Log) -> Log:
    """A launch that was retried leaves several sessions. The longest is the run."""
    longest = max(_sessions(log.path), key=size_of, default=None)
    return Log(longest) if longest else main_log(log, TRANSCRIPT)


def _sessions(folder: Path) -> list[Path]:
    return list(filter(is_file, matching(folder, f"{SESSIONS}/*/{TRANSCRIPT}")))


HARNESS = Harness(
    key="ale-claw",
    label="ALE Claw",
    summary_frame=(("user", _SUMMARY),),
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    ale=AleQuirks(input_holds_cache_reads=True, input_holds_cache_writes=True, own_totals=True),
)
