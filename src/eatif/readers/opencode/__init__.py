"""OpenCode: its database, an export, the older storage folder, rows copied from the database, or its stream."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.base.footprint import is_dir, matching
from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Listed, Store, Variable, home

if TYPE_CHECKING:
    from eatif.readers.opencode.family import Archive
    from eatif.readers.opencode.records import Session

SUMMARY_REQUEST = "What did we do so far?"


def recognises(log: Log) -> bool:
    return _form(log) is not None


def read(log: Log, reading: Reading) -> Transcript:
    form = _form(log) or "stream"
    if form in ("stream", "database-rows"):
        from eatif.readers.opencode.lines import read_rows, read_stream

        transcript = (read_stream if form == "stream" else read_rows)(log.path, reading)
    else:
        from eatif.readers.opencode.family import read_family

        with _store(log, form, reading) as store:
            transcript = read_family(store, log.path, reading)
    members = [transcript]
    for member in members:
        member.form = form
        members += member.subagents
    return transcript


def root_sessions(log: Log) -> "list[Session]":
    """The conversations of a database or a storage folder, newest first. Empty for a file that holds only one."""
    form = _form(log) if log.is_database or log.is_folder else None
    if form is None:
        return []
    with _store(log, form, Reading()) as store:
        return store.roots()


def conversations(log: Log) -> list[str]:
    return [session.id for session in root_sessions(log)]


def parent_log(log: Log) -> Path | None:
    from eatif.readers.opencode.exports import Exports
    from eatif.readers.opencode.storage import Storage

    form = _form(log)
    if form == "export":
        return Exports(log.path, Reading()).parent_file()
    return Storage(log.path, Reading()).parent_file() if form == "storage" and log.first else None


@contextmanager
def _store(log: Log, form: str, reading: Reading) -> "Iterator[Archive]":
    if form == "database":
        from eatif.readers.kit.database import open_database
        from eatif.readers.opencode.tables import Tables

        with open_database(log, reading) as database:
            yield Tables(database)
    else:
        from eatif.readers.opencode.exports import Exports
        from eatif.readers.opencode.storage import Storage

        yield (Exports if form == "export" else Storage)(log.path, reading)


def _form(log: Log) -> str | None:
    if log.is_database:
        from eatif.readers.kit.database import has_columns

        return "database" if any(has_columns(log, (table, "slug")) for table in ("session", "session_v2")) else None
    if log.is_folder:
        is_storage = any(is_dir(log.path / place / "message") for place in ("", "session"))
        return "storage" if is_storage and is_dir(log.path / "session") else None
    return next(filter(None, map(_form_of_record, log.head)), None)


def _form_of_record(record: dict[str, Any]) -> str | None:
    if "sessionID" in record and "type" in record:
        # Grok CLI prints events of the same names, but has no parts, and its error is only a message.
        return "stream" if isinstance(record.get("part") or record.get("error"), dict) else None
    if "_role" in record and "type" in record:
        return "database-rows"
    if isinstance(record.get("messages"), list):
        return "export" if _is_session(record.get("info")) else None
    return "storage" if _is_session(record) and "version" in record else None


def _is_session(value: Any) -> bool:
    has_name = isinstance(value, dict) and "id" in value and "title" in value
    return has_name and ("projectID" in value or str(value["id"]).startswith("ses_"))


def database_store(program: str, variable_name: str) -> Store:
    """Of OpenCode or of a fork. A release channel other than the stable one has a database of its own."""
    name = f"{program}*.db"

    def places(variable: Variable) -> list[Path]:
        data = _data_home(variable) / program
        return [data / chosen] if (chosen := variable(variable_name)) else matching(data, name)[::-1]

    return Store(places, named_by_id=False, database_name=name, listed=_listed)


def _data_home(variable: Variable) -> Path:
    return variable("XDG_DATA_HOME") or home() / ".local/share"


def _listed(log: Log) -> list[Listed]:
    """The conversations of a database, or the one that a session file of the storage folder describes."""
    from eatif.readers.kit.database import open_database
    from eatif.readers.opencode.records import Session
    from eatif.readers.opencode.tables import Tables

    if log.path.suffix == ".json":
        session = Reading().document(log.path, Session)
        roots = [session] if session and session.id and not session.parentID else []
        return [Listed(root.id, root.name, root.directory, root.last_active) for root in roots]
    with open_database(log, Reading()) as database:
        tables = Tables(database)
        return [Listed(s.id, s.name or tables.first_prompt(s), s.directory, s.last_active) for s in tables.roots()]


HARNESS = Harness(
    key="opencode",
    label="OpenCode",
    replaces_system_prompt=True,
    summary_frame=(("user", SUMMARY_REQUEST), ("assistant", "{}")),
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    conversations=conversations,
    stores=(
        database_store("opencode", "OPENCODE_DB"),
        Store(lambda variable: [_data_home(variable) / "opencode"], ("storage/session/*/*.json",), listed=_listed),
    ),
)
