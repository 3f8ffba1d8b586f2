"""The page: the EATIF text of one conversation, with the markup, style and script that show it."""

import base64
import hashlib
import json
import os
import re
from collections.abc import Iterator
from importlib import resources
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
from eatif.view.excerpt import excerpt
from eatif.view.gallery import gallery

MAX_PAGE_BYTES = 500 * MIB
"""Chromium holds no longer string."""

# Each follows those that it imports.
_SCRIPTS = "dom data format model text diff media search calls steps plot summary zip save main"


WRITER = Writer("page", ".html", __name__, embeds_images=True, joins="never", is_batch_of_one=False)


def render_page(path: AnyInput, **options: Unpack[ConvertOptions]) -> str:
    """Return one self-contained HTML page for anything that `convert` reads. It takes the same options."""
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
        style, script = _asset("page.css"), _script()
        slots = {
            "policy": [_policy(style, script)],
            "style": [style],
            "script": [script],
            "trajectory": _inert(self._eatif),
            "facts": _inert(self._facts),
        }
        for index, part in enumerate(re.split(rb"\{\{(\w+)\}\}", _asset("page.html"))):
            yield from slots[part.decode()] if index % 2 else [part]


ENCODER = Encoder(lambda export: (Page(export), {}), lambda page, _indent, _consume: page.chunks())


def _json(**members: Any) -> bytes:
    return json.dumps(members, separators=(",", ":")).encode()


def _inert(text: bytes) -> Iterator[bytes]:
    """JSON that can neither end its script element nor open a comment in it."""
    for start in range(0, len(text), MIB):
        yield text[start : start + MIB].replace(b"<", b"\\u003c")


def _asset(name: str) -> bytes:
    """Read as text, since a browser hashes the script with its line endings made plain."""
    return resources.files("eatif.view").joinpath("assets", name).read_text("utf-8").encode()


def _script() -> bytes:
    """The modules as one, which then has nothing to import."""
    return re.sub(rb"(?m)^import [^;]*;\n", b"", b"\n".join(_asset(f"{name}.js") for name in _SCRIPTS.split()))


def _policy(style: bytes, script: bytes) -> bytes:
    hashes = tuple(base64.b64encode(hashlib.sha256(text).digest()) for text in (style, script))
    return (
        b"default-src 'none'; style-src 'sha256-%b'; script-src 'sha256-%b'; img-src data:; media-src data:; "
        b"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    ) % hashes
