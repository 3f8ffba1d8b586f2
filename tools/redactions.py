"""python -m tools.redactions FOLDER...: lists what redaction takes out of a folder's files, to judge false alarms."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from eatif.base.errors import InputError
from eatif.readers.kit.reading import Reading
from eatif.redaction.scrub import Scrubber

SUFFIXES = ".json .jsonl .txt .md .py .js .ts .go .rs .c .h .rb .java .sh .yaml .yml .toml .cfg .ini".split()


def values_in(path: Path) -> list[Any]:
    if path.suffix in (".json", ".jsonl"):
        with suppress(InputError):
            return [record for _, record, _ in Reading().records(path, dict[str, Any])]
    return [path.read_text(encoding="utf-8", errors="replace")]


def redactions(before: Any, after: Any, name: str = "") -> Iterator[str]:
    if isinstance(before, dict):
        for (key, old), new in zip(before.items(), after.values(), strict=True):
            yield from redactions(old, new, key)
    elif isinstance(before, list):
        for old, new in zip(before, after, strict=True):
            yield from redactions(old, new, name)
    elif before != after:
        position = 0
        pieces = re.split(r"\[REDACTED:(\w+)\]", after)
        for kept, kind in zip(pieces[::2], pieces[1::2], strict=False):
            position = max(before.find(kept, position), position) + len(kept)
            lead = kept[-30:].rpartition("\n")[2]
            value = before[position : position + 36].partition("\n")[0]
            yield f"{kind}: {lead + value!r}" + ("" if lead else f" in {name}")


def main() -> None:
    found = (path for folder in sys.argv[1:] for path in Path(folder).rglob("*"))
    paths = [path for path in found if path.suffix in SUFFIXES and path.is_file()]
    scrubber = Scrubber()
    values = (value for path in paths for value in values_in(path))
    distinct = {found for value in values for found in redactions(value, scrubber.value(value))}
    print(*sorted(distinct), sep="\n")
    megabytes = sum(path.stat().st_size for path in paths) / 1e6
    print(f"{megabytes:.0f} MB: {scrubber.counts.total()} redactions, {len(distinct)} distinct")


if __name__ == "__main__":
    main()
