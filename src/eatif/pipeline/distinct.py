"""Lines that are the same are written once: in one file, or among all the files of a folder."""

import hashlib
import io
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from eatif.base.files import write_file
from eatif.base.findings import Finding
from eatif.pipeline.destination import Destination, stamp_of
from eatif.pipeline.discover import Coverage, Ref
from eatif.pipeline.folders import Skipped
from eatif.pipeline.state import Made, State

Identity = Callable[[bytes], bytes]


def distinct_lines(texts: Iterable[bytes], identity: Identity, findings: list[Finding]) -> Iterator[bytes]:
    seen, total = set(), 0
    for line in chain.from_iterable(map(io.BytesIO, texts)):
        total += 1
        if (digest := _digest(identity(line))) not in seen:
            seen.add(digest)
            yield line
    findings += _duplicates(total - len(seen), total)


class DistinctFiles:
    """A line stays in the file that had it first. When that file loses it, those that went without are made again."""

    def __init__(self, out: Destination, state: State, identity: Identity, coverage: Coverage) -> None:
        self._out, self._state, self._identity, self._coverage = out, state, identity, coverage
        self._holders: dict[bytes, str] = {}
        """By the digest of a line, the name of its file."""
        self._dropped = self._total = 0

    def current_outputs(self, outputs: list[tuple[Ref, str | None]]) -> Iterator[tuple[Ref, str | None]]:
        """Of the outputs whose inputs are unchanged, keeps those whose dropped lines are still in another file."""
        files = self._state.intact_files(but=(ref for ref, name in outputs if not name))
        self._holders |= {digest: name for name, made in files.items() for digest in made.lines}
        for ref, name in outputs:
            if name and all(digest in self._holders for digest in files[name].dropped):
                self._count(files[name])
                yield ref, name
            else:
                yield ref, None

    def settle(self, ref: Ref, made: Made) -> bool:
        """Takes out of a new file the lines that others hold. If that leaves none, the file goes too."""
        (name,) = made.outputs
        path, kept = os.path.join(self._out.folder, name), []
        with open(path, "rb") as file:
            for line in file:
                if self._holders.setdefault(digest := _digest(self._identity(line)), name) == name:
                    made.lines.append(digest)
                    kept.append(line)
                else:
                    made.dropped.append(digest)
        self._count(made)
        if not kept:
            os.unlink(path)
            self._out.remove([*self._state.outdated(ref, made), *filter(self._out.stamp, [name])])
            self._coverage.skipped.append(Skipped(ref.label, "other files hold all of its lines"))
        elif made.dropped:
            write_file(path, kept)
            made.outputs[name] = stamp_of(path)
        return bool(kept)

    def report(self) -> None:
        self._coverage.findings += _duplicates(self._dropped, self._total)

    def _count(self, made: Made) -> None:
        self._dropped += len(made.dropped)
        self._total += len(made.dropped) + len(made.lines)


def _digest(text: bytes) -> bytes:
    return hashlib.sha256(text).digest()[:16]


def _duplicates(count: int, total: int) -> list[Finding]:
    message = f"not written, since an earlier line is the same: {count:,} of {total:,} lines"
    return [Finding(code="duplicate", severity="warning", message=message)] if count else []
