"""What origin_log/ holds that the rest of a run does not. Its format defines it as unedited."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from eatif.base.errors import InputError
from eatif.base.json_in import DECLINED, split_records
from eatif.redaction.redactor import Redactor
from eatif.redaction.scrub import Scrubber


def what_stays_private(folder: Path, redactor: Redactor) -> str | None:
    """A finding's message, or None if there is nothing to say."""
    counts = _credentials_in(folder) if redactor.credentials else Counter()
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items()))
    held = [f"holds credentials ({kinds})"] * bool(counts)
    held += ["keeps the names and patterns that are redacted elsewhere"] * redactor.is_extended
    return f"origin_log/ is unedited, and {' and '.join(held)}; remove it before you publish" if held else None


def _credentials_in(folder: Path) -> Counter[str]:
    scrubber = Scrubber()
    for path in filter(Path.is_file, folder.rglob("*")):
        records = _records(path)
        while batch := list(islice(records, 32)):
            scrubber.each(batch)
    return scrubber.counts


def _records(path: Path) -> Iterator[Any]:
    """As data where they are JSON, and otherwise, as in a database, as text."""
    with suppress(InputError, EOFError):  # the conversion has reported any damage
        for _, text in split_records(path):
            try:
                yield msgspec.json.decode(text)
            except DECLINED:
                yield text.decode(errors="replace")
