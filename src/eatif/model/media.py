"""Images and other attachments: described by hash, and written beside an output on request."""

import binascii
import os
import re
from collections.abc import Iterator

from eatif.base.files import StrPath, is_inside
from eatif.base.footprint import is_file, note
from eatif.model.transcript import Attachment
from eatif.model.walk import results_in, walk
from eatif_generated.atif import MediaSource, Trajectory

FOLDER = "images"
IMAGE_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg", "image/gif": "gif", "image/webp": "webp"}
_SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif", b"%PDF": "application/pdf"}
_URL_SAFE_TO_STANDARD = bytes.maketrans(b"-_", b"+/")


class Media:
    """The attachments of one conversion."""

    def __init__(self, *, keep: bool = False, collect: bool = False, reads_linked: bool = True) -> None:
        self.keep = keep
        """Each image becomes a file that is named by its hash, and that the export refers to."""
        self.reads_linked = reads_linked
        """The files that an ATIF input refers to are read, so that they can follow it."""
        self.files: dict[str, bytes] = {}
        """By relative path."""
        self.images: dict[str, bytes] | None = {} if collect else None
        """With `collect`, each image by its hash, without a change to the export."""

    def attach(self, data: str | bytes, media_type: str | None = None, name: str | None = None) -> Attachment:
        """Describe bytes, base64 text, a data URL or a web URL. A URL is never fetched."""
        if isinstance(data, str):
            if data.startswith(("http://", "https://")):
                is_image = self.keep and media_type in IMAGE_SUFFIXES
                return Attachment(name or data, media_type, path=data if is_image else None)
            if header := re.match(r"data:([^;,]{0,200})[^,]{0,200},", data):
                data, media_type = data[header.end() :], header[1] or media_type
            try:
                data = binascii.a2b_base64(data.encode().translate(_URL_SAFE_TO_STANDARD) + b"==")
            except ValueError:
                return Attachment(name, media_type)
        return self._described(data, _sniffed(data) or media_type, name)

    def referred_to(self, trajectory: Trajectory) -> dict[str, bytes]:
        """The files that an export uses. Those of rewound turns and omitted output stay out."""
        paths = (source.path for source in media_sources(trajectory)) if self.files else ()
        return {path: self.files[path] for path in paths if path in self.files}

    def _described(self, data: bytes, media_type: str | None, name: str | None) -> Attachment:
        import hashlib

        digest = hashlib.sha256(data).hexdigest()
        suffix = IMAGE_SUFFIXES.get(media_type or "")
        attachment = Attachment(name or (f"{digest[:12]}.{suffix}" if suffix else None), media_type, len(data), digest)
        if self.images is not None and suffix:
            self.images.setdefault(digest, data)
        if self.keep and suffix:
            attachment.path = f"{FOLDER}/{digest}.{suffix}"
            self.files.setdefault(attachment.path, data)
        return attachment


def _sniffed(data: bytes) -> str | None:
    if data[8:12] == b"WEBP":
        return "image/webp"
    return next((media_type for magic, media_type in _SIGNATURES.items() if data.startswith(magic)), None)


def media_sources(trajectory: Trajectory) -> Iterator[MediaSource]:
    """Every image and recording that a trajectory or its subagents refer to."""
    for member in walk(trajectory):
        for step in member.steps:
            if isinstance(step.message, list):
                yield from (part.source for part in step.message if part.source)
            for result in results_in(step):
                if isinstance(result.content, list):
                    yield from (part.source for part in result.content if part.source)


def read_beside(folder: StrPath, relative_path: str) -> bytes | None:
    """A media file that a trajectory names, provided that it lies within the trajectory's folder."""
    path = os.path.join(folder, relative_path)
    if not is_inside(path, folder) or not is_file(path):
        return None
    note(path)
    with open(path, "rb") as file:
        return file.read()
