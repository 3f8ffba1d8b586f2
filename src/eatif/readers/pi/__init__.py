"""pi: a session file, or the stream that `--mode json` prints."""

from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.pi.detect import is_openclaw, is_session, is_stream


def recognises(log: Log) -> bool:
    return is_stream(log.head) or (is_session(log.head) and not is_openclaw(log.head))


def read(log: Log, reading: Reading) -> Transcript:
    if is_stream(log.head):
        from eatif.readers.pi.stream import read_stream

        return read_stream(log.path, reading)
    from eatif.readers.pi.entries import Entries
    from eatif.readers.pi.session import read_session

    return read_session(Entries(log.path, reading))
