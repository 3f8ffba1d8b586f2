"""What a run and its subagents share: the entries so far, their journal, and the way into the pipeline."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from msgspec.structs import replace

from eatif.base.errors import EatifError, OutputError, UsageError
from eatif.base.files import StrPath, is_folder
from eatif.base.gc_pause import gc_paused
from eatif.formats.journal import SOURCE, Entry, Recording, line_of
from eatif.formats.writers import Format, writer_named
from eatif.model.media import Media
from eatif.passes.redact import redact_transcript
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.discover import Ref
from eatif.pipeline.locate import is_url
from eatif.pipeline.options import ConvertOptions, Settings, settings_of
from eatif.pipeline.output import Conversion

_NAME = "the builder"


class Recorder:
    def __init__(self, options: ConvertOptions) -> None:
        self.lock = threading.RLock()
        self.recording = Recording(_NAME)
        self.journal: Journal | None = None
        self.request_ids: set[str] = set()
        self._options = options
        if prices := options.get("prices"):  # the agent may change its folder
            options["prices"] = os.path.abspath(prices)
        self._settings = settings_of(options)

    def add(self, entry: Entry) -> None:
        """To the journal first, so that an entry which cannot be written changes nothing."""
        with self.lock:
            if entry.images:
                entry.images = {path: data for path, data in entry.images.items() if path not in self.recording.images}
            if self.journal:
                self.journal.append(entry)
            self.recording.add(entry)

    def open_journal(self, out: StrPath) -> None:
        """It starts with whatever has been recorded so far."""
        with self.lock:
            if self.journal:
                raise UsageError("the builder's block is open already")
            journal = Journal(out, self._settings, bool(self._options.get("media")))
            members = self.recording.members
            parents = {id(child): number for number, member in members.items() for child in member.subagents}
            for number, member in members.items():
                images = {} if number else self.recording.images
                journal.append(Entry(number, replace(member, subagents=[]), images, parents.get(id(member))))
            self.journal = journal

    def finish(self, last: Entry, save: Callable[[], object]) -> None:
        """The journal goes only once the trajectory is saved."""
        with self.lock:
            journal = self.journal
            assert journal
            try:
                self.add(last)
                save()
            except EatifError as error:
                error.add_note(f"The run is in {journal.path}")
                raise
            finally:
                self.journal = None
                journal.close()
            journal.path.unlink(missing_ok=True)

    @gc_paused
    def convert(self, member: int, format: Format, options: ConvertOptions) -> Conversion[Any]:
        part = Recording(_NAME)
        part.members, part.images = {0: self.recording.members[member]}, self.recording.images
        ref = Ref(path=_NAME, name=_NAME, real=_NAME, source=SOURCE.key, detected=part)
        with self.lock:
            conversion = convert_ref(ref, writer_named(format), self._options | options)
        conversion.inputs = [self.journal.path] if self.journal else []
        return conversion


class Journal:
    """A new file beside the output. Each entry is handed to the system at once, and so outlives the process."""

    def __init__(self, out: StrPath, settings: Settings, keeps_media: bool) -> None:
        if is_url(os.fspath(out)):
            raise UsageError(f"a journal needs a local file or folder, not {out}")
        self._redactor, self._keeps_media = settings.redactor(), keeps_media
        self._redactions: dict[int, dict[str, int] | None] = {}
        try:
            self.path, self._file = _new_file(Path(out, os.urandom(6).hex()) if is_folder(out) else Path(out))
        except OSError as error:
            raise OutputError(f"cannot be written: {error.strerror or error}", out) from None

    def append(self, entry: Entry) -> None:
        media = Media(keep=self._keeps_media)
        so_far = replace(entry.added, redactions=self._redactions.get(entry.member))
        added = redact_transcript(so_far, media, self._redactor)
        line = line_of(Entry(entry.member, added, entry.images | media.files, entry.parent))
        try:
            if (written := self._file.write(line)) < len(line):  # a stub must not stay for the next line to join
                self._file.truncate(self._file.seek(-written, os.SEEK_CUR))
                raise OSError("the disk is full")
        except OSError as error:
            raise OutputError(f"cannot be written: {error.strerror or error}", self.path) from None
        self._redactions[entry.member] = added.redactions

    def close(self) -> None:
        self._file.close()


def _new_file(out: Path) -> tuple[Path, IO[bytes]]:
    """The journal of an earlier run may be all that is left of it, so it is never overwritten."""
    out.parent.mkdir(parents=True, exist_ok=True)
    ending = ".journal.jsonl"
    while True:
        path = out.absolute().with_name(out.name + ending)
        with suppress(FileExistsError):
            return path, open(path, "xb", buffering=0)
        ending = f".{os.urandom(3).hex()}.journal.jsonl"
