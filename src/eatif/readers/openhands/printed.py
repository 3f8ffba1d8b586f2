"""Finds the events in the CLI's output, which mixes them with status text and may indent them."""

import json
import re
from collections.abc import Iterator

from eatif.base.json_in import read_document
from eatif.readers.kit.log_file import LogFile

# From a brace to the end of its line or, if it ends the line, to the line that closes it or starts another.
_CANDIDATE = re.compile(r"\{[ \t\r]*+\n(?:(?![{}]|--JSON).*+\n)*+\}?|\{.*+")
_EVENT_KEY = re.compile(r'\{\s*"(?:id|kind|type|timestamp|source|action)"\s*:')
_DECODER = json.JSONDecoder(strict=False)


def printed_events(file: LogFile) -> Iterator[bytes]:
    """The text of each event, whole or damaged, with `file.line` at its first line."""
    file.reading.paths[file.path] = None
    output = read_document(file.path).decode(errors="surrogateescape")
    line, counted = 1, 0
    for candidate in _CANDIDATE.finditer(output):
        start = candidate.start()
        file.line = line = line + output.count("\n", counted, start)
        counted = start
        for text in _objects(candidate[0], opens_line=start == 0 or output[start - 1] == "\n"):
            yield text.encode(errors="surrogateescape")


def _objects(text: str, *, opens_line: bool) -> Iterator[str]:
    """Status text may quote other JSON, such as the agent's last message, but not at the start of a line."""
    start = 0
    while start >= 0:
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            if _EVENT_KEY.match(text, start) or (opens_line and text[start + 1 :].lstrip().startswith('"')):
                yield text[start:]
            return
        if (opens_line and value) or ("kind" in value and "source" in value):
            yield text[start:end]
        start = text.find("{", end)
        opens_line &= start >= 0 and not text[end:start].strip()
