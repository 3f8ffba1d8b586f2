"""A conversion as a notebook shows it: the page of what it would save."""

import html
import os
import tempfile
from typing import Any

from eatif.base.errors import EatifError
from eatif.base.files import write_file
from eatif.model.dumping import json_chunks
from eatif.pipeline.output import Conversion
from eatif.view.framing import LARGEST_IN_NOTEBOOK, TOO_LARGE, notebook_frame
from eatif.view.page import render_page
from eatif_generated.atif import Trajectory


def conversion_html(conversion: Conversion[Any]) -> str:
    """Gives its repr, which is all that a viewer without frames shows, and then its page."""
    return f"<div><p><code>{html.escape(repr(conversion))}</code></p>{_page(conversion)}</div>"


def _page(conversion: Conversion[Any]) -> str:
    trajectory, chunks = conversion.trajectory, []
    size = sum(map(len, conversion.media.values()))
    for chunk in json_chunks(trajectory) if isinstance(trajectory, Trajectory) else conversion.chunks():
        chunks.append(chunk)
        if (size := size + len(chunk)) > LARGEST_IN_NOTEBOOK:
            return TOO_LARGE
    with tempfile.TemporaryDirectory(prefix="eatif-") as folder:
        path = os.path.join(folder, f"{conversion.stem}.json")
        try:
            write_file(path, chunks)
            conversion.save_media(folder)
            page = render_page(path, redact=False, prices=conversion.prices)  # it is as redacted as was asked
        except EatifError as error:
            return f"<p>It cannot be shown: {html.escape(error.reason)}</p>"
    return notebook_frame(page.encode(), conversion.name)
