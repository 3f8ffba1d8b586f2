"""The verbs that take an ATIF document as it is, with no upgrade and no redaction."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, overload

from eatif.base.documents import Document
from eatif.base.errors import UsageError
from eatif.base.gc_pause import gc_paused
from eatif.model.extensions import stripped
from eatif.pipeline.documents import documents_of_one_file, one_document
from eatif.pipeline.locate import AnyInput, as_local, content_of, is_url
from eatif.validation.check import loaded
from eatif.validation.identify import not_a_trajectory
from eatif.validation.report import Judged, Report
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif.validation.repair import Repair


@gc_paused
def load(source: AnyInput) -> Trajectory:
    """Read one ATIF or EATIF trajectory of any version, unchanged and unredacted.

    An invalid one raises InvalidTrajectoryError, which lists its errors. For a harness's log, use `convert`.
    """
    with one_document(source) as document:
        return loaded(document)


def loads(text: str | bytes) -> Trajectory:
    """Read one trajectory from JSON text, as `load` does from a file."""
    return load(content_of(text))


@overload
def strip(trajectory: dict[str, Any]) -> dict[str, Any]: ...  # type: ignore[overload-overlap]
@overload
def strip(trajectory: AnyInput) -> Trajectory: ...
@gc_paused
def strip(trajectory: AnyInput) -> Trajectory | dict[str, Any]:
    """Return a copy without the EATIF extensions, or any `extra` that is then empty. A dict gives a dict."""
    return stripped(trajectory if isinstance(trajectory, dict | Trajectory) else load(trajectory))


def chat_rows(trajectory: AnyInput, *, format: Literal["chat", "chat-hf"] = "chat") -> Iterator[dict[str, Any]]:
    """Yield the training rows of a trajectory. It is taken as it is: unredacted, and with its images as paths."""
    from eatif.formats.chat import hugging_face, openai
    from eatif.formats.chat.rows import rows_of

    forms = {"chat": openai.form, "chat-hf": hugging_face.form}
    if format not in forms:
        raise UsageError(f'no format of rows is named "{format}"; choose from {", ".join(forms)}')
    run = trajectory if isinstance(trajectory, Trajectory) else load(trajectory)
    return map(forms[format], rows_of(run, Counter(), needs_urls=False))


@gc_paused
def repair(source: AnyInput) -> "Repair":
    """Mend each fault that has one right answer, and return the copy with the changes and the errors that remain.

    InvalidTrajectoryError is raised unless the input is JSON that holds a trajectory.
    """
    from eatif.pipeline.mending import mended
    from eatif.validation.unwrap import unwrapped

    with documents_of_one_file(source) as documents:
        first, *others = islice(unwrapped(documents), 2)
        if others:
            fault = not_a_trajectory("several; `repair_all` mends them")
            Judged(Document(None, first.document.name), [fault]).refuse()
        is_fetched_alone = not isinstance(source, str | os.PathLike) or source == "-" or is_url(as_local(source))
        return mended(first, check_media=not is_fetched_alone)


@gc_paused
def verify(eatif: AnyInput, atif: AnyInput, *, strict: bool = False) -> Report:
    """Check that both inputs are valid, the extensions are in their places, and the first strips to the second.

    Key order and layout do not count. Only the first differences are listed, and no media is looked for. Files of
    JSON Lines are compared line by line. An extension that contradicts the ATIF fields, or has an unknown key, is a
    warning, or with `strict` an error.
    """
    from eatif.validation.verify import verified_lines

    with documents_of_one_file(eatif) as extended, documents_of_one_file(atif) as plain:
        return verified_lines(extended, plain, strict=strict)
