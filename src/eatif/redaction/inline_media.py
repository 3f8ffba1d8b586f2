"""Media that stands in a text as base64."""

import re
from collections.abc import Iterator

from eatif.redaction.spans import WORD_START
from eatif.redaction.values import is_wording

# A data URL, and how PNG, JPEG, GIF, WebP and PDF files begin in base64.
TRIGGERS = (";base64,", "iVBORw0KGgo", "/9j/", "R0lGOD", "UklGR", "JVBERi0")
_MEDIA = (
    r"data:[\w.+/-]{1,100}+(?:;[\w=-]{1,40}){0,3};base64,[A-Za-z0-9+/]{16,}+=*"
    rf"|(?:{'|'.join(TRIGGERS[1:])})[A-Za-z0-9+/]{{40,}}+=*"
)


def media_in(text: str) -> Iterator[re.Match[str]]:
    return (match for match in re.finditer(_MEDIA, text) if not (match[0].startswith("/") and _is_path(match)))


def _is_path(match: re.Match[str]) -> bool:
    """After its three bytes, a JPEG file has one of a few markers. A folder named 9j is followed by anything."""
    starts_word = re.compile(WORD_START).match(match.string, match.start())
    return not starts_word or match[0][4] not in "24567/w" or is_wording(match[0][5:100])
