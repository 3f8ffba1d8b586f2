"""The images and recordings of a page, each held once."""

import base64
import hashlib
import posixpath
import re
from typing import Any


def gallery(files: dict[str, bytes], images: dict[str, bytes], eatif: bytes) -> dict[str, Any]:
    """`files` are by path and `images` by SHA-256. Images of rewound turns and omitted output stay out."""
    listed = map(bytes.decode, re.findall(rb'"sha256": "([0-9a-f]{64})"', eatif) if images else [])
    attachments = {digest: images[digest] for digest in listed if digest in images}
    hashes = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    contents = attachments | {hashes[path]: data for path, data in files.items()}
    return {
        "base64": {digest: base64.b64encode(data).decode() for digest, data in contents.items()},
        "paths": list(hashes.items()),
        "archived": list({name: digest for path, digest in hashes.items() if (name := _archived(path))}.items()),
    }


def _archived(path: str) -> str | None:
    """Its name in an archive, which no path may lead out of."""
    name = posixpath.normpath(path.replace("\\", "/"))
    return None if re.match(r"/|\.\./|[A-Za-z]:", name) else name
