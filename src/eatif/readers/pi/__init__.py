"""pi: a session file, or the stream that `--mode json` prints."""

from pathlib import Path

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, Variable, home
from eatif.readers.pi.detect import is_session, is_stream

_SUMMARY = (
    "The conversation history before this point was compacted into the following summary:\n\n<summary>\n{}\n</summary>"
)


def recognises(log: Log) -> bool:
    return is_stream(log.head) or is_session(log.head)


def read(log: Log, reading: Reading) -> Transcript:
    if is_stream(log.head):
        from eatif.readers.pi.stream import read_stream

        return read_stream(log.path, reading)
    from eatif.readers.pi.entries import Entries
    from eatif.readers.pi.session import read_session

    return read_session(Entries(log.path, reading))


def _session_folders(variable: Variable) -> list[Path]:
    agent = variable("PI_CODING_AGENT_DIR") or home() / ".pi/agent"
    return [variable("PI_CODING_AGENT_SESSION_DIR") or agent / "sessions"]


HARNESS = Harness(
    key="pi",
    label="pi",
    summary_frame=(("user", _SUMMARY),),
    recognises=recognises,
    read=read,
    stores=(Store(_session_folders, ("*/*.jsonl", "*.jsonl")),),
)
