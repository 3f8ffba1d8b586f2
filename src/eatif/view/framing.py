"""A page within another page, or within a notebook."""

import html
from collections.abc import Iterator

from eatif.base.limits import MIB

LARGEST_IN_NOTEBOOK = 8 * MIB
"""A notebook keeps every output in its own file."""
TOO_LARGE = "<p>It is too large to show in a notebook. Write its page to a file with <code>eatif view</code>.</p>"

# Without `allow-same-origin`, the page cannot reach the notebook or its server.
_IN_NOTEBOOK = 'sandbox="allow-scripts allow-downloads" style="width:100%;height:40rem;border:1px solid #8884"'


def frame(page: bytes, attributes: str) -> Iterator[bytes]:
    """Gives the markup of a frame that holds the page."""
    yield f'<iframe {attributes} srcdoc="'.encode()
    for start in range(0, len(page), MIB):
        part = page[start : start + MIB].replace(b"&", b"&amp;").replace(b'"', b"&quot;")
        yield part.replace(b"<", b"&lt;").replace(b">", b"&gt;")
    yield b'"></iframe>'


def notebook_frame(page: bytes, title: str) -> str:
    if len(page) > LARGEST_IN_NOTEBOOK:
        return TOO_LARGE
    return b"".join(frame(page, f'title="{html.escape(title)}" {_IN_NOTEBOOK}')).decode()
