"""What one file of a store holds, as its harness's reader sees it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.times import iso_time, parse_time
from eatif.export.summary import title_from
from eatif.model.media import Media
from eatif.model.transcript import Prompt, Response, Transcript
from eatif.readers.detect import read_log
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Log, Reading
from eatif.redaction.scrub import Scrubber
from eatif.stores.preview import Preview

_LONGEST_TITLE_SOURCE = 4000


class StoredSession(Struct, frozen=True):
    id: str
    harness: str
    updated_at: str
    """The last activity, in UTC and ISO 8601."""
    cwd: str | None
    title: str | None
    """The harness's title, or else the first prompt, without credentials."""
    path: str
    """The file or the database that holds it."""


class StoreFile(NamedTuple):
    harness: str
    path: str
    modified: float = 0
    touched: float = 0
    """When it was last written, or copied here. No setting of its times can make this earlier."""

    @property
    def is_database(self) -> bool:
        return self.harness in ("opencode", "hermes") and not self.path.endswith(".json")


def sessions_in(file: StoreFile) -> Iterator[StoredSession]:
    """Nothing for a subagent's file, for one that another replaces, and for one in which nothing was said."""
    scrubber = Scrubber(True, Media())
    for transcript, active in _in_database(file) if file.is_database else _in_file(file):
        # Credentials go before the title is cut, or half of one would be left.
        texts = (prompt.text for prompt in _typed(transcript))
        title = scrubber.value((transcript.title or next(texts, ""))[:_LONGEST_TITLE_SOURCE])
        yield StoredSession(
            transcript.session_id or "",
            file.harness,
            iso_time(active) or iso_time(file.modified) or "",
            scrubber.value(transcript.cwd),
            title_from([Prompt(title)]),
            file.path,
        )


def _in_database(file: StoreFile) -> Iterator[tuple[Transcript, float | None]]:
    from eatif.readers import hermes, opencode

    log = Log(Path(file.path))
    if not HARNESSES[file.harness].reader.recognises(log):
        raise InputError(f"not a database of {HARNESSES[file.harness].label}, or a damaged one", file.path)
    if file.harness == "hermes":
        for row in hermes.root_sessions(log):
            yield Transcript(session_id=row.id, title=row.title, cwd=row.cwd), row.last_active
    else:
        for root in opencode.root_sessions(log):
            yield Transcript(session_id=root.id, title=root.name, cwd=root.directory), root.last_active


def _in_file(file: StoreFile) -> Iterator[tuple[Transcript, float | None]]:
    path = Path(file.path)
    if file.harness == "opencode":
        from eatif.readers.opencode.records import Session

        if (root := Reading().document(path, Session)) and root.id and not root.parentID:
            yield Transcript(session_id=root.id, title=root.name, cwd=root.directory), root.last_active
        return

    preview, read = Preview(path), _WITHOUT_SUBAGENTS.get(file.harness, _read)
    transcript = read(preview, file.harness)
    if transcript and not transcript.is_subagent and not any(_typed(transcript)) and ".jsonl" in path.name:
        preview.long = True
        transcript = read(preview, file.harness)
    if transcript is None or transcript.is_subagent:
        return
    if any(isinstance(message, Prompt | Response) for message in transcript.messages):
        is_whole = ".jsonl" not in path.name and file.harness != "openhands"
        times = (message.timestamp for message in reversed(transcript.messages) if is_whole and message.timestamp)
        moment = parse_time(preview.last_time or next(times, None))
        yield transcript, moment.timestamp() if moment else None


def _typed(transcript: Transcript) -> Iterator[Prompt]:
    prompts = (message for message in transcript.messages if isinstance(message, Prompt))
    return (prompt for prompt in prompts if prompt.human is not False and prompt.author == "user")


def _read(preview: Preview, harness: str) -> Transcript | None:
    if ".jsonl" in preview.log.path.name:
        preview.log.head = preview.head()
    parent_log = getattr(HARNESSES[harness].reader, "parent_log", None)
    # OpenHands is listed by its state file, whose parent log is the conversation's first event.
    if parent_log and harness != "openhands" and parent_log(preview.log):
        return None
    return read_log(preview.log, preview, harness)


def _read_claude_code(preview: Preview, _harness: str) -> Transcript:
    from eatif.readers.claude_code.session import SessionReader

    transcript, _ = SessionReader(preview.log.path, preview).read()
    transcript.session_id = preview.log.path.stem  # the first lines of a fork may name the session that it copied
    return transcript


def _read_codex(preview: Preview, _harness: str) -> Transcript | None:
    from eatif.readers.codex.lines import Header
    from eatif.readers.codex.rollout import RolloutReader
    from eatif.readers.codex.store import store_of

    path, reader = preview.log.path, RolloutReader(preview)
    reader.read(path)
    transcript, header = reader.finish(), reader.headers[0] if reader.headers else Header()
    if header.subagent:
        return None
    if not preview.long and not (header.id and any(_typed(transcript))):
        return Transcript()  # which asks for a longer preview
    if not header.id:
        return None
    transcript.session_id, store = header.id, store_of(path)
    transcript.title = store.title(header.id) or transcript.title
    return None if store.successor(path, header.id) else transcript


# These harnesses' readers would search the whole store for subagents.
_WITHOUT_SUBAGENTS: dict[str, Callable[[Preview, str], Transcript | None]] = {
    "claude-code": _read_claude_code,
    "codex": _read_codex,
}
