"""Forgecode: the JSON that `forge conversation dump` writes, or one conversation alone."""

from pathlib import Path
from typing import Any

from eatif.base.footprint import is_file, matching
from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import main_log

_ALE_NAME = "dump.json"


def recognises(log: Log) -> bool:
    return _conversation(_dump(log)) is not None


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.forgecode import dump

    return dump.read(_dump(log).path, reading)


def parent_log(log: Log) -> Path | None:
    """ALE copies the newest dump of `dump_dir` to `dump.json`."""
    folder = log.path.absolute().parent
    copy = folder.parent / _ALE_NAME
    if folder.name != "dump_dir" or not is_file(copy):
        return None
    own, other = _conversation(log), _conversation(Log(copy))
    return copy if own and other and own["id"] == other["id"] else None


def _dump(log: Log) -> Log:
    log = main_log(log, _ALE_NAME)
    # Each name opens with its time.
    newest = max(matching(log.path, "dump_dir/*-dump.json"), default=None) if log.is_folder else None
    return Log(newest) if newest else log


def _conversation(log: Log) -> dict[str, Any] | None:
    match conversation := log.first.get("conversation", log.first):
        case {"id": _, "context": {"messages": [{"text": {"role": _}} | {"tool": {"output": _}}, *_]}}:
            return conversation  # type: ignore[no-any-return]
        case {"id": _, "context": _, "metrics": _, "metadata": {"created_at": _}}:
            return conversation  # type: ignore[no-any-return]
    return None


HARNESS = Harness(
    key="forgecode",
    label="Forgecode",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    ale=AleQuirks(input_holds_cache_writes=True, reasoning_prefix="[reasoning] "),
)
