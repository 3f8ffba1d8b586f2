"""The page: the EATIF text of one conversation, with the markup, style and script that show it."""

import base64
import hashlib
import json
import os
import re
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import Any, Unpack

from eatif.base.errors import InputError
from eatif.base.files import StrPath, refuse_overwriting, write_file
from eatif.base.gc_pause import gc_paused
from eatif.base.limits import MIB
from eatif.model import edits
from eatif.model.dumping import json_chunks
from eatif.model.extensions import strip
from eatif.pipeline.conversion import ConvertOptions, export_settings
from eatif.pipeline.output import SUFFIXES, is_folder
from eatif.pipeline.single import convert_input, single
from eatif.view.excerpt import excerpt
from eatif.view.gallery import gallery

MAX_PAGE_BYTES = 500 * MIB
"""Chromium holds no longer string."""

# Each follows those that it imports.
_SCRIPTS = "dom data format model text diff media search calls steps plot summary zip save main"


def render_page(path: StrPath, **options: Unpack[ConvertOptions]) -> str:
    """One self-contained HTML page for anything that `convert` reads, with the same options."""
    return b"".join(Page(path, **options).chunks()).decode()


class Page:
    def __init__(self, path: StrPath, **options: Unpack[ConvertOptions]) -> None:
        settings = export_settings("eatif", options)
        images: dict[str, bytes] = {}
        settings.media.images = images
        with single(path, options) as item, gc_paused():
            conversion = convert_input(item, "eatif", settings, options)
            self._eatif = b"".join(conversion.chunks())
            atif = excerpt(self._eatif, json_chunks(strip(conversion.trajectory)))
        self.name, self.findings, self._inputs = conversion.name, conversion.findings, conversion.inputs
        self._facts = _json(
            name=self.name,
            suffixes=SUFFIXES,
            atif=atif,
            media=gallery(conversion.media, images, self._eatif),
            findings=[[os.path.basename(item.path or ""), item.line, item.code] for item in self.findings],
            editKeys={"pairs": edits.OLD_AND_NEW_KEYS, "content": edits.CONTENT_KEYS, "patch": edits.PATCH_KEYS},
        )
        if max(len(self._eatif), len(self._facts)) > MAX_PAGE_BYTES:
            raise InputError(
                f"{path}: makes more than {MAX_PAGE_BYTES // MIB} MiB of JSON, which no browser opens; "
                "try --no-tool-output or --no-subagents"
            )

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

    def save(self, out: StrPath = ".") -> Path:
        """`out` is a file, or a folder that exists or ends in a slash."""
        path = Path(out, f"{self.name}.html") if is_folder(out) else Path(out)
        refuse_overwriting(path, self._inputs)
        write_file(path, self.chunks())
        return path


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
