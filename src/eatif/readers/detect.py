"""Which harness wrote a log, from its content."""

from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from eatif.base.errors import InputError, UsageError
from eatif.base.files import StrPath
from eatif.base.footprint import is_file
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Transcript, identifying
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.unread import unread_harness


def harness_of(path: StrPath | Log) -> Harness | None:
    """None for what is no harness's log. Raises InputError for what is or may be one, and cannot be read."""
    log = path if isinstance(path, Log) else Log(path)
    if label := unread_harness(log):
        raise InputError(f"a log of {label}, which eatif does not read", log.path)
    harness = next((harness for harness in HARNESSES.values() if harness.recognises(log)), None)
    if harness is None and (log.is_database or _is_named_as_database(log.path)):
        from eatif.readers.kit.database import check_database

        check_database(log)
    return harness


def _is_named_as_database(path: Path) -> bool:
    names = (store.database_name for harness in HARNESSES.values() for store in harness.stores)
    return any(name and fnmatchcase(path.name, name) for name in names) and is_file(path)


def read_log(log: Log, reading: Reading, harness_key: str | None = None) -> Transcript:
    if harness_key is not None and harness_key not in HARNESSES:
        raise UsageError(f'no harness is named "{harness_key}"; choose from {", ".join(HARNESSES)}')
    harness = HARNESSES[harness_key] if harness_key else harness_of(log)
    if harness is None:
        raise InputError(what_it_is(log), log.path)
    from eatif.readers.kit.drift import account_for_absent_subagents, check_totals
    from eatif.readers.kit.nesting import members_of
    from eatif.readers.kit.nudges import mark_nudges
    from eatif.readers.kit.repeats import settle_repeats

    transcript = reading.retrying(lambda: harness.read(log, reading))
    transcript.session_id = transcript.session_id or f"{harness.key}-{digest_of(transcript, reading.shelf)}"
    family = members_of(transcript)
    settle_repeats(family)
    account_for_absent_subagents(family, log.path, reading)
    for member in family:
        member.harness = member.harness or harness.key
        member.harness_label = member.harness_label or harness.label
        member.provider = member.provider or harness.provider
        member.versions = member.versions or transcript.versions
        mark_nudges(member.messages)
        check_totals(member, log.path, reading)
    return transcript


def digest_of(transcript: Transcript, shelf: Shelf = NO_SHELF) -> str:
    """A log that names no session is known by its content, wherever the file lies."""
    import hashlib

    return hashlib.sha256(shelf.fill(msgspec.json.encode(identifying(transcript.messages)))).hexdigest()[:16]


def what_it_is(log: Log) -> str:
    """Describes, for an error's reason, a log that no harness recognises."""
    if log.is_folder:
        return "a folder, and not an ALE run directory"
    if log.is_database:
        return "a SQLite database of no known harness"
    if log.first:
        keys = ", ".join(list(log.first)[:6])
        return f"JSON of no known harness (its first record has the keys: {keys[:120]}); name one with --from"
    if not log.start.strip():
        return "the file is empty"
    return f"not a harness log or a trajectory: {log.problem or 'it holds no JSON object'}"
