"""The page: the EATIF text of one conversation, with the markup, style and script that show it."""

import json
import os
from collections.abc import Iterator
from typing import Any, Unpack

from eatif.base.errors import InputError
from eatif.base.limits import MIB
from eatif.formats.contracts import Encoder, Export
from eatif.formats.writers import WRITERS, Writer
from eatif.model import edits
from eatif.model.dumping import json_chunks
from eatif.model.extensions import stripped
from eatif.pipeline.conversion import convert_one
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.options import ConvertOptions
from eatif.view.document import Document
from eatif.view.excerpt import excerpt
from eatif.view.gallery import gallery

MAX_PAGE_BYTES = 500 * MIB
"""Chromium holds no longer string."""

_MODULES = "main calls data diff dom format media model plot save search steps summary text zip"
_DOCUMENT = Document("page.html", ("base.css", "page.css"), tuple(f"{name}.js" for name in _MODULES.split()))

WRITER = Writer("page", ".html", __name__, embeds_images=True, joins="never", is_batch_of_one=False)


def render_page(path: AnyInput, **options: Unpack[ConvertOptions]) -> str:
    """One self-contained HTML page for anything that `convert` reads, with the same options."""
    return b"".join(convert_one(path, WRITER, options).chunks()).decode()


class Page:
    def __init__(self, export: Export) -> None:
        trajectory, media = export.trajectory, export.media
        self._eatif = b"".join(json_chunks(trajectory))
        self._facts = _json(
            name=export.name,
            suffixes={key: writer.suffix for key, writer in WRITERS.items()},
            atif=excerpt(self._eatif, json_chunks(stripped(trajectory))),
            media=gallery(media.referred_to(trajectory), media.images or {}, trajectory),
            findings=[[os.path.basename(item.path or ""), item.line, item.code] for item in export.findings],
            editKeys={"pairs": edits.OLD_AND_NEW_KEYS, "content": edits.CONTENT_KEYS, "patch": edits.PATCH_KEYS},
        )
        if max(len(self._eatif), len(self._facts)) > MAX_PAGE_BYTES:
            reason = f"makes more than {MAX_PAGE_BYTES // MIB} MiB of JSON, which no browser opens"
            raise InputError(f"{reason}; try --no-tool-output or --no-subagents", export.path)

    def chunks(self) -> Iterator[bytes]:
        return _DOCUMENT.chunks({"trajectory": self._eatif, "facts": self._facts})


ENCODER = Encoder(lambda export: (Page(export), {}), lambda page, _indent, _consume: page.chunks())


def _json(**members: Any) -> bytes:
    return json.dumps(members, separators=(",", ":")).encode()
