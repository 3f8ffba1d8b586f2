"""A file of traces to the Transcript of one of its conversations."""

from pathlib import Path
from typing import NamedTuple

from eatif.base.errors import InputError, NoConversationError
from eatif.base.findings import Finding
from eatif.base.footprint import version
from eatif.base.gc_pause import gc_paused
from eatif.formats.otel import is_protobuf, wire
from eatif.formats.otel.conversations import Conversation, conversations_of
from eatif.formats.otel.spans import Span, spans_of
from eatif.formats.otel.threads import ThreadReader
from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.values import add_new, text_at


class _File(NamedTuple):
    stamp: object
    conversations: dict[str, Conversation]
    findings: list[Finding]


# A conversation may lie anywhere in its file, which would otherwise be parsed again for each.
_last: list[_File] = []


def session_ids(log: Log) -> list[str]:
    """Empty for a file of one conversation."""
    ids = list(_parsed(log).conversations)
    return ids if len(ids) > 1 else []


def read(log: Log, reading: Reading) -> Transcript:
    _, conversations, findings = _parsed(log)
    reading.paths[log.path] = None
    for finding in findings:
        reading.warn(finding.code, log.path, finding.line, finding.message)
    if len(conversations) < 2:
        _last.clear()
    if not conversations:
        if findings:
            raise InputError(f"no span can be read: {findings[0].message}", log.path, findings[0].line)
        raise NoConversationError("holds no conversation: no span is about a model or a tool", log.path)
    conversation = conversations.get(reading.session_id or next(iter(conversations)))
    if conversation is None:
        raise InputError(f'holds no conversation with the id "{reading.session_id}"', log.path)
    thread, resource = conversation.thread, conversation.first.resource
    service = text_at(resource, "service.name") or "unknown_service"
    name = thread.name or ("unknown" if service.startswith("unknown_service") else service)
    transcript = ThreadReader(log.path, reading, set()).read(thread, name)
    transcript.session_id = conversation.id
    add_new(transcript.versions, text_at(resource, "service.version"))
    if count := conversation.left_out:
        transcript.extra["spans_left_out"] = count
        transcript.notes.append(f"Spans that are about no model, tool or agent are left out: {count:,}.")
    return transcript


@gc_paused
def _parsed(log: Log) -> _File:
    stamp = log.path, version(log.path)
    if known := next((file for file in _last if file.stamp == stamp), None):
        return known
    _last.clear()
    reading = Reading()
    spans = _protobuf_spans(log.path) if _is_binary(log) else _json_spans(log.path, reading)
    _last.append(file := _File(stamp, conversations_of(spans), reading.findings))
    return file


def _is_binary(log: Log) -> bool:
    """Detection knows only the usual protobuf, and --from takes any."""
    return is_protobuf(log.start) or (b"resourceSpans" not in log.start and log.path.suffix in (".pb", ".binpb"))


def _json_spans(path: Path, reading: Reading) -> list[Span]:
    return [span for line, traces, _ in reading.records(path, wire.Traces) for span in spans_of(traces, line)]


def _protobuf_spans(path: Path) -> list[Span]:
    from eatif.formats.otel.protobuf import requests_in

    return [span for traces in requests_in(path) for span in spans_of(traces, None)]
