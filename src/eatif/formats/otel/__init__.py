"""OpenTelemetry traces, as an input. Detection imports only this file."""

import re
from typing import Any

from eatif.formats.contracts import Joined, Joiner, Source
from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading

_VARINT = rb"[\x80-\xff]{0,4}[\x00-\x7f]"
# A request's first resource and an attribute of it, after the length that a Collector puts before each request.
_PROTOBUF = rb"(?s)(\0...)?\n%b\n%b\n%b\n[\x01-\x7f][a-z]" % (_VARINT, _VARINT, _VARINT)
_SIGNALS = ("resourceSpans", "resourceMetrics", "resourceLogs")


def is_protobuf(start: bytes) -> bool:
    return (b"service.name" in start or b"telemetry.sdk" in start) and bool(re.match(_PROTOBUF, start))


def _recognises(log: Log) -> bool:
    if log.start.startswith((b"\n", b"\0")) and is_protobuf(log.start):
        return True
    if log.start.startswith(b'{"resourceSpans":'):
        return True
    # A Collector may write its other signals to the same file.
    return any(key in log.first for key in _SIGNALS) and any("resourceSpans" in record for record in log.head)


def _conversations(log: Log) -> list[str]:
    from eatif.formats.otel.reading import session_ids

    return session_ids(log)


def _pieces(log: Log) -> list[Any]:
    from eatif.formats.otel.joining import pieces_of

    return pieces_of(log)


def _join(pieces: list[Any]) -> Joined:
    from eatif.formats.otel.joining import join

    return join(pieces)


def _read(log: Log, reading: Reading) -> Transcript:
    from eatif.formats.otel.reading import read

    return read(log, reading)


SOURCE = Source(
    key="otel",
    label="OpenTelemetry traces",
    recognises=_recognises,
    read=_read,
    conversations=_conversations,
    joiner=Joiner(_pieces, _join),
    is_harness=True,
)
