"""Private keys: whole, without their first or last lines, or encoded once more."""

import binascii
import re
from collections.abc import Iterator

from eatif.redaction.spans import Rule, Span

_KIND = "private_key"
_LINE = r"(?:\\+n)?[A-Za-z0-9+/=]{40,}+"
_SHORT_LINE = r"(?:\r?\n|\\+n)(?:[ \d]*+[\t→])?[ +-]*+[A-Za-z0-9+/=]{4,}+(?![^\r\n\\\"'.…])"
_LONGEST_KEY = 16384
_LONGEST_GAP = 160
"""Between two full lines: a line's number or a file's name, the headers of a key, or its short last line."""
# How the data of OpenSSH, RSA, PKCS #8, EC and Ed25519 keys begins, and PuTTY's heading for it.
_BEGINNINGS = (
    *("b3BlbnNzaC1rZXktdjE", "IBAAKCAQEA", "IBAAKCAgEA", "IBAAKBgQ", "IBADANBgkqhkiG9w0BAQEFAAS"),
    *("MHcCAQEEI", "MIGHAgEAMBMG", "MC4CAQAwBQYDK2V", "Private-Lines: "),
)


def _between_markers(text: str) -> Iterator[Span]:
    markers = list(re.finditer(r"-{4,5} ?(BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}", text))
    for earlier, marker, later in zip([None, *markers], markers, [*markers[1:], None], strict=False):
        if marker[1] == "BEGIN":
            if later and _is_pair(marker, later):
                # Without data between them, the two markers are code that handles keys.
                if re.search("[A-Za-z0-9+/]{20}", text[marker.end() : later.start()]):
                    yield marker.start(), later.end(), _KIND
            elif (end := _end_of_data(text, marker.end())) > marker.end():
                yield marker.start(), end, _KIND
        elif not (earlier and _is_pair(earlier, marker)):
            start = _start_of_data(text, earlier.end() if earlier else 0, marker.start())
            if start < marker.start():
                yield start, marker.end(), _KIND


def _is_pair(first: re.Match[str], second: re.Match[str]) -> bool:
    return (first[1], second[1]) == ("BEGIN", "END") and second.start() - first.end() <= _LONGEST_KEY


def _end_of_data(text: str, start: int) -> int:
    end = start
    while line := re.compile(rf"(?:(?!-----)[\s\S]){{0,{_LONGEST_GAP}}}?{_LINE}").match(text, end):
        end = line.end()
    last = re.compile(_SHORT_LINE).match(text, end) if end > start else None
    return last.end() if last else end


def _start_of_data(text: str, earliest: int, end: int) -> int:
    earliest = max(earliest, end - _LONGEST_KEY)
    start = end
    for line in reversed(list(re.compile(r"[A-Za-z0-9+/=]{16,}+").finditer(text, earliest, end))):
        if start - line.end() > _LONGEST_GAP or (len(line[0]) < 40 and line[0].isalpha()):
            break
        start = line.start() + (text[line.start() - 1 : line.start()] == "\\")
    return start


def _without_markers(beginning: str) -> Rule:
    def find(text: str) -> Iterator[Span]:
        end = 0
        while (at := text.find(beginning, end)) >= 0:
            start = at - 6 if text[max(0, at - 6) : at].startswith("MII") else at
            if (end := _end_of_data(text, start)) > at:
                yield start, end, _KIND
            end = max(end, at + 1)

    return Rule(find)


def _encoded(text: str) -> Iterator[Span]:
    """A whole PEM file in base64, as Kubernetes keeps it. A certificate stays."""
    for match in re.finditer(r"LS0tLS1CRUdJTi[A-Za-z0-9+/]{50,}+(?:\r?\n *+[A-Za-z0-9+/]{16,}+(?![^\s=]))*+=*", text):
        if b"PRIVATE KEY" in binascii.a2b_base64(match[0][:64]):
            yield *match.span(), _KIND


def rules() -> dict[str, Rule]:
    table = {"PRIVATE KEY": Rule(_between_markers), "LS0tLS1CRUdJTi": Rule(_encoded)}
    return table | {beginning: _without_markers(beginning) for beginning in _BEGINNINGS}
