"""`sessions`: the conversations in this user's harness stores."""

import heapq
import os
from collections.abc import Callable, Iterable
from datetime import datetime

from eatif.base.errors import InputError, UsageError
from eatif.base.files import StrPath
from eatif.base.gc_pause import gc_paused
from eatif.base.times import iso_time
from eatif.pipeline.selection import seconds_at
from eatif.pipeline.store_files import StoreFile, store_files
from eatif.stores.describing import StoredSession, sessions_in

OnProblem = Callable[[str], None]

_CLOCK_ERROR_SECONDS = 60


def sessions(
    *,
    harness: str | None = None,
    folder: StrPath | None = None,
    since: datetime | str | None = None,
    text: str | None = None,
    limit: int | None = None,
    on_problem: OnProblem | None = None,
) -> list[StoredSession]:
    """List the conversations that harnesses keep on this machine, newest first, without subagents.

    `folder` keeps those that ran in or below it. `since` is a time, a date, or an age such as `36h` or `7d`. `text` is
    looked for in the id, the title and the folder, in any case. `on_problem` is told of each file that cannot be read.
    """
    if limit is not None and limit < 1:
        raise UsageError(f"the limit must be 1 or more, not {limit}")
    earliest, is_wanted = _earliest(since), _filter(folder, text)
    found: dict[tuple[str, str], StoredSession] = {}
    newest: list[str] = []
    trusts_file_times = True
    for file in sorted(store_files(harness), key=lambda file: (not file.is_database, -file.touched, file.path)):
        # A log is no newer than its file, so an old file need not be opened, unless the clocks disagree.
        latest_possible = iso_time(file.touched + _CLOCK_ERROR_SECONDS) or ""
        cutoff = newest[0] if len(newest) == limit else earliest
        if trusts_file_times and latest_possible < cutoff and found and not file.is_database:
            break
        for session in read_files([file], on_problem):
            trusts_file_times &= file.is_database or session.updated_at <= latest_possible
            is_first = (session.harness, session.id) not in found
            keep_newest(found, session)
            if limit and is_first and session.updated_at >= earliest and is_wanted(session):
                (heapq.heappush if len(newest) < limit else heapq.heappushpop)(newest, session.updated_at)
    return newest_first(s for s in found.values() if s.updated_at >= earliest and is_wanted(s))[:limit]


@gc_paused
def read_files(files: Iterable[StoreFile], on_problem: OnProblem | None) -> list[StoredSession]:
    found: list[StoredSession] = []
    for file in files:
        try:
            found += sessions_in(file)
        except (InputError, OSError, RecursionError) as error:
            if on_problem:
                on_problem(str(error) if isinstance(error, InputError) else f"{file.path}: cannot be read: {error}")
    return found


def keep_newest(found: dict[tuple[str, str], StoredSession], session: StoredSession) -> None:
    """A conversation can lie in two places, as after a move to a database. Of equals, the first stands."""
    known = found.get((session.harness, session.id))
    if known is None or known.updated_at < session.updated_at:
        found[session.harness, session.id] = session


def newest_first(found: Iterable[StoredSession]) -> list[StoredSession]:
    return sorted(found, key=lambda session: (session.updated_at, session.id), reverse=True)


def _earliest(since: datetime | str | None) -> str:
    """As times are written in a StoredSession. A time without a zone is local."""
    return "" if since is None else iso_time(seconds_at(since)) or ""


def _filter(folder: StrPath | None, text: str | None) -> Callable[[StoredSession], bool]:
    """A logged folder need not exist here, so it is compared as text."""
    spellings = () if folder is None else (os.path.abspath(folder), os.path.realpath(folder))
    roots = tuple(map(_as_folder, spellings))
    words = (text or "").casefold()

    def is_wanted(session: StoredSession) -> bool:
        if roots and not (session.cwd and _as_folder(session.cwd).startswith(roots)):
            return False
        return any(words in (field or "").casefold() for field in (session.id, session.title, session.cwd))

    return is_wanted


def _as_folder(path: str) -> str:
    return os.path.join(os.path.normcase(os.path.normpath(path)), "")
