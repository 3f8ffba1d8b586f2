"""`write_pages`: a page for each of many runs, and the index that lists them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import msgspec
from msgspec.structs import replace

from eatif.base.files import StrPath
from eatif.base.json_in import storable
from eatif.formats.contracts import Encoder, Export, Index
from eatif.pipeline.locate import Inputs
from eatif.pipeline.options import BatchOptions
from eatif.view import page
from eatif.view.document import Document
from eatif.view.session_ids import with_sessions

if TYPE_CHECKING:
    from eatif.pipeline.batch import Batch

_MODULES = "main address compare filters grid list paging plot runs"
_DOCUMENT = Document(
    "index/index.html",
    ("base.css", *(f"index/{name}.css" for name in ("index", "tables", "plot", "compare"))),
    (*(f"index/{name}.js" for name in _MODULES.split()), "dom.js", "format.js"),
    frames="'self' file:",
)

WRITER = replace(page.WRITER, module=__name__)
"""It writes the same pages, and an index with a batch of them."""


def write_pages(paths: Inputs, out: StrPath, *, force: bool = False, **options: Unpack[BatchOptions]) -> "Batch":
    """Write a page for each conversation to the folder `out`, and an index.html that lists them.

    An input may also be the id of a stored session. With `force`, pages that are up to date are written again, and
    any index.html is replaced.
    """
    from eatif.pipeline.batch import write_all

    inputs, options = with_sessions(paths, options)
    return write_all(inputs, out, WRITER, options, strict=False, force=force)


class _Listed(NamedTuple):
    page: Any
    export: Export


def _prepare(export: Export) -> tuple[_Listed, dict[str, bytes]]:
    document, files = page.WRITER.encoder.prepare(export)
    return _Listed(document, export), files


def _page_chunks(listed: _Listed, indent: int | None, consume: bool) -> Iterator[bytes]:
    return page.WRITER.encoder.chunks(listed.page, indent, consume)


def _row(listed: _Listed, source: str) -> str:
    from eatif.view.rows import row_of

    return msgspec.json.encode(replace(row_of(listed.export), source=storable(source))).decode()


def _index_chunks(rows: dict[str, str], failures: list[tuple[str, str | None]], unselected: int) -> Iterator[bytes]:
    from eatif.view.rows import Row, together

    runs = together(replace(msgspec.json.decode(row, type=Row), page=name) for name, row in rows.items())
    named = [(storable(name), message and storable(message)) for name, message in failures]
    return _DOCUMENT.chunks({"index": msgspec.json.encode({"runs": runs, "failures": named, "unselected": unselected})})


_INDEX = Index("index.html", b'<meta name="generator" content="eatif index">', _row, _index_chunks)
ENCODER = Encoder(_prepare, _page_chunks, batch_index=_INDEX)
