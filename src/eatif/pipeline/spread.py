"""The conversations of files whose source may spread one over several of them."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from eatif.base.errors import EatifError
from eatif.formats.contracts import Joiner
from eatif.formats.sources import source_named
from eatif.pipeline.workers import FILE_WEIGHT, Workers

if TYPE_CHECKING:
    from eatif.pipeline.discover import Ref


def joined(files: "list[Ref]", workers: Workers) -> "Iterator[Ref]":
    pieces: dict[Joiner, list[Any]] = {}
    for file, found in zip(files, workers.map(_pieces, files, quietly=True), strict=True):
        if isinstance(found, EatifError) or not found:
            yield file  # reading it says what is wrong
        else:
            pieces.setdefault(_joiner(file), []).extend(found)
    by_path = {file.path: file for file in files}
    for joiner, listed in pieces.items():
        sorted_out = joiner.join(listed)
        shares = Counter(path for path, _ in sorted_out.alone)
        for path, session_id in sorted_out.alone:
            file = by_path[path]
            yield replace(file, session_id=session_id, weight=max(file.weight // shares[path], FILE_WEIGHT))
        for spread in sorted_out.spreads:
            first, *others = (by_path[path] for path in spread.paths)
            weight = first.weight + sum(other.weight for other in others)
            yield replace(first, session_id=spread.session_id, spread=spread, others=tuple(others), weight=weight)


def _pieces(file: "Ref") -> list[Any]:
    return _joiner(file).pieces(file.log())


def _joiner(file: "Ref") -> Joiner:
    joiner = source_named(file.source).joiner
    assert joiner
    return joiner
