"""Claude Code: a session file with its subagents' files, or the stream that it prints."""

from pathlib import Path
from typing import TYPE_CHECKING

from eatif.base.footprint import matching
from eatif.model.transcript import Transcript
from eatif.readers.claude_code.detect import form_of
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, Variable, application_data, in_home

if TYPE_CHECKING:
    from eatif.readers.kit.preview import Preview


def recognises(log: Log) -> bool:
    return form_of(log.head) is not None


def read(log: Log, reading: Reading) -> Transcript:
    form = form_of(log.head)
    if form == "stream" or (form is None and any("session_id" in line for line in log.head)):
        from eatif.readers.claude_code.stream import StreamReader

        return StreamReader(log.path, reading).read()
    from eatif.readers.claude_code.subagents import read_with_subagents

    return read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.claude_code import subagents

    return subagents.parent_log(log)


def _preview(preview: "Preview") -> Transcript:
    from eatif.readers.claude_code.session import SessionReader

    transcript, _ = SessionReader(preview.log.path, preview).read()
    transcript.session_id = preview.log.path.stem  # the first lines of a fork may name the session that it copied
    return transcript


def _cowork_tasks(variable: Variable) -> list[Path]:
    """The desktop app gives each task a folder of its own. From the Microsoft Store, its data is in its package."""
    local = variable("LOCALAPPDATA")
    roots = [application_data(variable), *(matching(local, "Packages/Claude_*/LocalCache/Roaming") if local else ())]
    stores = (root / "Claude/local-agent-mode-sessions" for root in roots)
    return [task for store in stores for place in ("*/*", "*/*/agent") for task in matching(store, f"{place}/local_*/")]


HARNESS = Harness(
    key="claude-code",
    label="Claude Code",
    provider="anthropic",
    recognises=recognises,
    read=read,
    rebuilds_requests=True,
    parent_log=parent_log,
    stores=(
        Store(in_home(".claude", "CLAUDE_CONFIG_DIR"), ("projects/*/*.jsonl",), preview=_preview),
        Store(_cowork_tasks, (".claude/projects/*/*.jsonl",), preview=_preview),
    ),
    cumulative_stream=True,
    ale=AleQuirks(repeats_usage=True),
)
