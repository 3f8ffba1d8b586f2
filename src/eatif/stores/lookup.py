"""`export_session`: a stored conversation, by its id or the start of it."""

from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from eatif.base.errors import InputError, UsageError
from eatif.formats.writers import Format
from eatif.pipeline.conversion import convert
from eatif.pipeline.options import ConvertOptions
from eatif.pipeline.output import Conversion
from eatif.pipeline.store_files import store_files
from eatif.readers.kit.reading import Log
from eatif.stores.describing import StoredSession
from eatif.stores.listing import keep_newest, newest_first, read_files, sessions
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif_generated import ale

_MOST_CANDIDATES = 10


class SessionLookupError(InputError):
    """No stored conversation has the id, or several do."""

    def __init__(self, message: str, candidates: list[StoredSession]) -> None:
        self.summary = message
        self.candidates = candidates[:_MOST_CANDIDATES]
        """The newest of those that match, or the closest if none does."""
        super().__init__(f"{message} {', '.join(session.id for session in self.candidates)}".strip())


@overload
def export_session(
    session_id: str,
    /,
    *,
    format: Literal["eatif", "atif", "chat", "chat-hf"] = "eatif",
    **options: Unpack[ConvertOptions],
) -> Conversion[Trajectory]: ...
@overload
def export_session(
    session_id: str, /, *, format: Literal["ale"], **options: Unpack[ConvertOptions]
) -> "Conversion[ale.Trajectory]": ...
@overload
def export_session(session_id: str, /, *, format: Format, **options: Unpack[ConvertOptions]) -> Conversion[Any]: ...
def export_session(
    session_id: str, /, *, format: Format = "eatif", **options: Unpack[ConvertOptions]
) -> Conversion[Any]:
    """Convert a conversation that `sessions` lists, by its id or a unique start of it.

    It takes the options of `convert`, and `harness` narrows the search. Nothing is written until you call `save`.
    """
    path, options = stored_input(session_id, options)
    return convert(path, format=format, **options)


def stored_input(prefix: str, options: ConvertOptions) -> tuple[str, ConvertOptions]:
    """The file of a stored conversation, and the options with what chooses it there."""
    session = find_session(prefix, options.get("harness"))
    session_id = session.id if Log(session.path).is_database else None
    return session.path, options | {"harness": session.harness, "session_id": session_id}


def find_session(prefix: str, harness: str | None = None) -> StoredSession:
    prefix = prefix.strip()
    if not prefix:
        raise UsageError("the session id is empty; `eatif sessions` lists the ids")
    found: dict[tuple[str, str], StoredSession] = {}
    for session in read_files(store_files(harness, prefix), None):
        keep_newest(found, session)
    matches = _matching(prefix, newest_first(found.values()))
    if not matches:  # its file may have been renamed
        problems: list[str] = []
        everything = sessions(harness=harness, on_problem=problems.append)
        matches = _matching(prefix, everything)
        if not matches:
            raise _unknown(prefix, everything, problems)
    if len(matches) > 1:
        advice = "name the harness" if all(match.id == prefix for match in matches) else "give more of the id"
        raise SessionLookupError(f'"{prefix}" matches {len(matches)} conversations, so {advice}:', matches)
    return matches[0]


def _matching(prefix: str, found: list[StoredSession]) -> list[StoredSession]:
    return [s for s in found if s.id == prefix] or [s for s in found if s.id.startswith(prefix)]


def _unknown(prefix: str, everything: list[StoredSession], problems: list[str]) -> SessionLookupError:
    import difflib

    message = f'no stored conversation has the id "{prefix}"'
    if problems:
        message += f" ({problems[0]})"
    if not everything:
        return SessionLookupError(f"{message}, and the stores hold none", [])
    starts = {session.id[: len(prefix)] for session in everything}
    close = difflib.get_close_matches(prefix, starts, cutoff=0.75)
    similar = [session for session in everything if prefix in session.id or session.id[: len(prefix)] in close]
    return SessionLookupError(f"{message}; the {'closest' if similar else 'newest'} are:", similar or everything)
