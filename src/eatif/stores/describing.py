"""What one file of a store holds, as its harness's reader sees it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from eatif.base.brief import Brief
from eatif.base.errors import InputError
from eatif.base.times import instant, iso_time
from eatif.export.summary import title_from
from eatif.model.transcript import Prompt, Response, Transcript
from eatif.pipeline.store_files import StoreFile
from eatif.readers.detect import harness_of, read_log
from eatif.readers.kit.preview import Preview, typed_prompts
from eatif.readers.kit.reading import Log
from eatif.readers.kit.store import Listed
from eatif.redaction.scrub import without_secrets

_LONGEST_TITLE_SOURCE = 4000


class StoredSession(Brief, Struct, frozen=True):
    """A conversation that a harness keeps on this machine. `sessions` lists these."""

    id: str
    harness: str
    updated_at: str
    """The last activity, in UTC and ISO 8601."""
    cwd: str | None
    title: str | None
    """The harness's title, or else the first prompt, without credentials."""
    path: str
    """The file or the database that holds it."""


def sessions_in(file: StoreFile) -> Iterator[StoredSession]:
    """Nothing for a subagent's file, for one that another replaces, and for one in which nothing was said."""
    for listed in _listed(file):
        # Credentials go before the title is cut, or half of one would be left.
        title = without_secrets((listed.title or "")[:_LONGEST_TITLE_SOURCE])
        yield StoredSession(
            listed.id,
            file.harness.key,
            iso_time(listed.last_active) or iso_time(file.modified) or "",
            without_secrets(listed.cwd),
            title_from([Prompt(title)]),
            file.path,
        )


def _listed(file: StoreFile) -> Iterable[Listed]:
    if file.store.listed is None:
        return _previewed(file)
    log = Log(file.path)
    if file.is_database and harness_of(log) is not file.harness:
        raise InputError(f"not a database of {file.harness.label}", file.path)
    return file.store.listed(log)


def _previewed(file: StoreFile) -> Iterator[Listed]:
    preview = Preview(Path(file.path))
    has_lines = ".jsonl" in preview.log.path.name
    transcript = _read(preview, file)
    if transcript and not transcript.is_subagent and not any(typed_prompts(transcript)) and has_lines:
        preview.long = True
        transcript = _read(preview, file)
    if transcript is None or transcript.is_subagent:
        return
    if any(isinstance(message, Prompt | Response) for message in transcript.messages):
        is_whole = not (has_lines or file.store.stands_for_folder)
        times = (message.timestamp for message in reversed(transcript.messages) if is_whole and message.timestamp)
        title = transcript.title or next((prompt.text for prompt in typed_prompts(transcript)), None)
        yield Listed(
            transcript.session_id or "", title, transcript.cwd, instant(preview.last_time or next(times, None))
        )


def _read(preview: Preview, file: StoreFile) -> Transcript | None:
    if file.store.preview:
        return file.store.preview(preview)
    if ".jsonl" in preview.log.path.name:
        preview.log.head = preview.head()
    if not file.store.stands_for_folder and file.harness.parent_log(preview.log):
        return None
    return read_log(preview.log, preview, file.harness.key)
