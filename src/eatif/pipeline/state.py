"""What each output of a folder was made from, so that a rerun can skip it."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import locked, write_file
from eatif.base.footprint import Footprint
from eatif.pipeline.destination import Destination
from eatif.pipeline.discover import Coverage, Ref
from eatif.pipeline.folders import STATE_FILE

_SECONDS_BETWEEN_SAVES = 30


class Made(Struct, array_like=True):
    """One conversion."""

    footprint: Footprint
    outputs: dict[str, str | None]
    """The stamp of each file as it was written, the main one last."""
    media: dict[str, int]
    """Sizes. These files are named by their content, and shared."""
    settings: str = ""
    row: str | None = None
    """What the folder's index says of it, as JSON."""
    lines: list[bytes] = []
    dropped: list[bytes] = []
    """For a format whose lines must differ: the digests of those in its file, and of those that another file had."""
    spread: str = ""
    """The marks of its other files."""


class Listed(Struct, array_like=True):
    """A batch of URLs that had no failure."""

    listing: str
    """A digest of what the stores listed."""
    conversions: dict[str, tuple[bytes, str]]
    """By key: the name of the input, and the digest of its footprint."""
    coverage: Coverage


class _Record(Struct):
    conversions: dict[str, Made] = {}
    batches: dict[str, Listed] = {}


class State:
    def __init__(self, out: Destination, format: str, settings: str) -> None:
        self._out = out
        self._format = format
        self._settings = settings
        self._known = self._load() if out.stamp(STATE_FILE) else _Record()
        self._new = _Record()
        self._unsaved_since: float | None = None

    def current_output(self, ref: Ref) -> str | None:
        """Its name, if nothing has changed that it was made from."""
        made = self._known.conversions.get(self._key(ref))
        name = self._intact_output(made) if made and made.spread == _spread_of(ref) else None
        return name if name and made and made.footprint.is_current(ref.path, is_copy=bool(ref.origin)) else None

    def rows(self, names: Iterable[str]) -> dict[str, str]:
        """What the index says of each of these outputs, which are current."""
        conversions = (made for made in self._known.conversions.values() if made.settings == self._settings)
        known = {next(reversed(made.outputs)): made.row for made in conversions if made.row}
        return {name: known[name] for name in sorted(names)}

    def record(self, ref: Ref, made: Made) -> None:
        made.settings, made.spread = self._settings, _spread_of(ref)
        self._known.conversions[self._key(ref)] = self._new.conversions[self._key(ref)] = made
        self._unsaved_since = self._unsaved_since or time.monotonic()
        if time.monotonic() - self._unsaved_since > _SECONDS_BETWEEN_SAVES:
            self.save()

    def intact_files(self, but: Iterable[Ref]) -> dict[str, Made]:
        """The folder's files of this format that are as they were written, whatever they were made from."""
        others = set(map(self._key, but))
        return {
            name: made
            for key, made in self._known.conversions.items()
            if key.split()[1] == self._format and key not in others
            for name, stamp in made.outputs.items()
            if stamp and self._out.stamp(name) == stamp
        }

    def outdated(self, ref: Ref, new: Made) -> list[str]:
        """The earlier outputs that the new ones stand for, if they are still as they were written.

        Outputs of another name, made from a file that has changed since, may be all that is left of another run.
        """
        made = self._known.conversions.get(self._key(ref))
        if made is None or not (made.footprint == new.footprint or next(reversed(made.outputs)) in new.outputs):
            return []
        return [
            name for name, stamp in made.outputs.items() if name not in new.outputs and self._out.stamp(name) == stamp
        ]

    def current_batch(self, urls: str, listing: str) -> tuple[list[tuple[str, str]], Coverage] | None:
        """Each input with the name of its output, if the stores list the same as when all those were made."""
        listed = self._known.batches.get(f"{self._format} {urls}")
        if listed is None or listed.listing != listing:
            return None
        outputs = []
        for key, (source, answers) in listed.conversions.items():
            made = self._known.conversions.get(key)
            if not (made and made.footprint.answers == answers and (name := self._intact_output(made))):
                return None
            outputs.append((os.fsdecode(source), name))
        return outputs, listed.coverage

    def record_batch(self, urls: str, listing: str, refs: list[Ref], coverage: Coverage) -> None:
        keys = {self._key(ref): os.fsencode(ref.name) for ref in refs}
        conversions = {key: (name, self._known.conversions[key].footprint.answers) for key, name in keys.items()}
        passed_over = Coverage(skipped=coverage.skipped, folded=coverage.folded)
        self._new.batches[f"{self._format} {urls}"] = Listed(listing, conversions, passed_over)
        self._unsaved_since = time.monotonic()

    def save(self) -> None:
        """It adds to the file as that is now, since another batch may be writing to this folder."""
        if self._unsaved_since:
            with locked(self._out.folder):
                record = self._load()
                record.conversions |= self._new.conversions
                record.batches |= self._new.batches
                write_file(os.path.join(self._out.folder, STATE_FILE), [msgspec.json.encode(record)])
                self._out.publish([STATE_FILE])
            self._new, self._unsaved_since = _Record(), None

    def _intact_output(self, made: Made | None) -> str | None:
        if made is None or made.settings != self._settings:
            return None
        is_intact = all(stamp and self._out.stamp(name) == stamp for name, stamp in made.outputs.items())
        has_media = all(self._out.size(name) == size for name, size in made.media.items())
        return next(reversed(made.outputs), None) if is_intact and has_media else None

    def _load(self) -> _Record:
        with suppress(msgspec.DecodeError, UnicodeError, OSError, InputError):  # then everything is made again
            return msgspec.json.decode(self._out.read(STATE_FILE), type=_Record)
        return _Record()

    def _key(self, ref: Ref) -> str:
        return f"{ref.mark} {self._format} {ref.part or ''!a}"


def _spread_of(ref: Ref) -> str:
    """A file that is new to a conversation is in no footprint."""
    return "".join(other.mark for other in ref.others)
