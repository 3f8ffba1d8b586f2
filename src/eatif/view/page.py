"""The page: the EATIF text of one conversation, and what Python worked out from it for the scripts to draw."""

import io
import os
from collections.abc import Iterator
from typing import Any, Unpack

import msgspec

from eatif.base.errors import InputError
from eatif.base.json_out import object_chunks
from eatif.base.limits import MIB
from eatif.export.actions import folder_of
from eatif.export.figures import figures_of
from eatif.export.pricing import Pricer
from eatif.formats.contracts import Encoder, Export
from eatif.formats.writers import WRITERS, Writer
from eatif.model.dumping import json_chunks, to_data
from eatif.model.extensions import extension, strip_in_place
from eatif.model.outcome import outcome_of
from eatif.model.walk import walk
from eatif.pipeline.conversion import convert_one
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.options import ConvertOptions
from eatif.view.document import Document
from eatif.view.excerpt import excerpt
from eatif.view.gallery import gallery
from eatif.view.notices import last_error
from eatif.view.outline import outline_of, within
from eatif.view.totals import totals_of
from eatif_generated.atif import Trajectory

MAX_PAGE_BYTES = 500 * MIB
"""Chromium holds no longer string."""

_MODULES = "main address calls data diff dom format marks media model place plot save search steps summary text zip"
_DOCUMENT = Document("page.html", ("base.css", "page.css", "steps.css"), tuple(f"{n}.js" for n in _MODULES.split()))

WRITER = Writer("page", ".html", __name__, embeds_images=True, joins="never", is_batch_of_one=False)


def render_page(path: AnyInput, **options: Unpack[ConvertOptions]) -> str:
    """Return one self-contained HTML page for anything that `convert` reads. It takes the same options."""
    return b"".join(convert_one(path, WRITER, options).chunks()).decode()


class Page:
    def __init__(self, export: Export) -> None:
        trajectory, media = export.trajectory, export.media
        self._eatif = _joined(json_chunks(trajectory))
        self._facts = _json(
            name=export.name,
            suffixes={key: writer.suffix for key, writer in WRITERS.items()},
            atif=excerpt(self._eatif, _atif_chunks(trajectory)),
            media=gallery(media.referred_to(trajectory), media.images or {}, trajectory),
            findings=[[os.path.basename(f.path or ""), f.line, f.code, f.message] for f in export.findings],
            **_worked_out(trajectory, export.pricer or Pricer()),
        )
        if max(len(self._eatif), len(self._facts)) > MAX_PAGE_BYTES:
            reason = f"makes more than {MAX_PAGE_BYTES // MIB} MiB of JSON, which no browser opens"
            raise InputError(f"{reason}; try --no-tool-output or --no-subagents", export.path)

    def chunks(self) -> Iterator[bytes]:
        return _DOCUMENT.chunks({"trajectory": self._eatif, "facts": self._facts})


ENCODER = Encoder(lambda export: (Page(export), {}), lambda page, _indent, _consume: page.chunks())


def _worked_out(trajectory: Trajectory, pricer: Pricer) -> dict[str, Any]:
    figures, folder, outcome = figures_of(trajectory, pricer), folder_of(trajectory), outcome_of(trajectory)
    activities = [facts.activity for facts in map(extension, walk(trajectory)) if facts and facts.activity]
    return {
        "outline": outline_of(trajectory, figures.root, pricer, folder),
        "totals": totals_of(trajectory, figures),
        "outcome": outcome and msgspec.structs.asdict(outcome),
        "last_error": last_error(trajectory),
        "files": list(dict.fromkeys(within(folder, path) for own in activities for path in own.files_touched or ())),
        "commits": [commit for own in activities for commit in own.commits or ()],
    }


def _atif_chunks(trajectory: Trajectory) -> Iterator[bytes]:
    data = to_data(trajectory)
    strip_in_place(data)
    return json_chunks(data, consume=True)


def _joined(chunks: Iterator[bytes]) -> bytes:
    """Unlike `join`, it never holds the chunks and their sum at once."""
    whole = io.BytesIO()
    whole.writelines(chunks)
    return whole.getvalue()


def _json(**members: Any) -> bytes:
    return _joined(object_chunks(members, indent=None))
