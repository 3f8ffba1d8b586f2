"""Finds the events in the CLI's output, which mixes them with status text and may indent them."""

import json
import re
from collections.abc import Iterator

from eatif.decoding import read_document
from eatif.readers.log_file import LogFile

_OPENING = re.compile(r'\{\s*"')
_EVENT_KEY = re.compile(r'\{\s*"(?:id|kind|type|timestamp|source|action)"\s*:|"kind"\s*:')


def printed_events(file: LogFile) -> Iterator[bytes]:
    """The text of each event, with `file.line` at its first line."""
    file.reading.paths[file.path] = None
    decoder = json.JSONDecoder(strict=False)
    line = 1
    # Damage reaches no further than the next line that opens an object.
    for chunk in re.split(r"(?m)^(?=\{)", read_document(file.path).decode(errors="surrogateescape")):
        end = counted = 0
        while opening := _OPENING.search(chunk, end):
            start = opening.start()
            file.line = line = line + chunk.count("\n", counted, start)
            counted = start
            try:
                value, end = decoder.raw_decode(chunk, start)
            except (ValueError, RecursionError):
                if _EVENT_KEY.search(chunk, start):
                    file.warn("torn-record", "a record is cut off or malformed; skipped")
                break
            # Status text may quote other JSON, such as the agent's last message, but never at the start of a line.
            if start == 0 or ("kind" in value and "source" in value):
                yield chunk[start:end].encode(errors="surrogateescape")
        line += chunk.count("\n", counted)
