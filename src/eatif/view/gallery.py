"""The images and recordings of a page, each held once."""

import base64
import hashlib
import posixpath
import re
from collections.abc import Iterator
from typing import Any

from eatif.model.extensions import extension_data
from eatif.model.walk import results_in, walk
from eatif_generated.atif import Trajectory


def gallery(files: dict[str, bytes], images: dict[str, bytes], trajectory: Trajectory) -> dict[str, Any]:
    """`files` are by path and `images` by SHA-256. Images of rewound turns and omitted output stay out."""
    listed = _attached(trajectory) if images else ()
    attachments = {digest: images[digest] for digest in listed if digest in images}
    hashes = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    contents = attachments | {hashes[path]: data for path, data in files.items()}
    return {
        "base64": {digest: base64.b64encode(data).decode() for digest, data in contents.items()},
        "paths": list(hashes.items()),
        "archived": list({name: digest for path, digest in hashes.items() if (name := _archived(path))}.items()),
    }


def _attached(trajectory: Trajectory) -> Iterator[str]:
    """The hash of each attachment of a step or a result."""
    for step in (step for member in walk(trajectory) for step in member.steps):
        for extension in (extension_data(step), *map(extension_data, results_in(step))):
            yield from (item.get("sha256") for item in extension.get("attachments") or ())


def _archived(path: str) -> str | None:
    """Its name in an archive, which no path may lead out of."""
    name = posixpath.normpath(path.replace("\\", "/"))
    return None if re.match(r"/|\.\./|[A-Za-z]:", name) else name
