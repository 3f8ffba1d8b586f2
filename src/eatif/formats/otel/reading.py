"""Files of traces to the Transcript of one of their conversations."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from eatif.base.errors import InputError, NoConversationError
from eatif.base.footprint import version
from eatif.base.gc_pause import gc_paused
from eatif.formats.otel import is_protobuf, wire
from eatif.formats.otel.conversations import Conversation, conversations_of
from eatif.formats.otel.spans import Span, spans_of
from eatif.formats.otel.threads import ThreadReader
from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading, Spread
from eatif.readers.kit.values import add_new, text_at


class File:
    def __init__(self, path: Path) -> None:
        self.path, reading = path, Reading()
        self.by_trace: dict[str, list[Span]] = {}
        for span in _protobuf_spans(path) if _is_binary(Log(path)) else _json_spans(path, reading):
            self.by_trace.setdefault(span.trace_id, []).append(span)
        self.findings = reading.findings

    @cached_property
    def conversations(self) -> dict[str, Conversation]:
        return conversations_of([span for spans in self.by_trace.values() for span in spans])


# A conversation may lie anywhere in its files, which would otherwise be parsed again for each.
_last: dict[tuple[Path, object], File] = {}


@gc_paused
def parsed(paths: Sequence[str | Path]) -> list[File]:
    stamps: dict[tuple[Path, object], Path] = {(path, version(path)): path for path in map(Path, paths)}
    files = {stamp: file for stamp in stamps if (file := _last.get(stamp))}
    _last.clear()
    files = {stamp: files.get(stamp) or File(path) for stamp, path in stamps.items()}
    _last.update(files)
    return list(files.values())


def conversations_in(spread: Spread) -> dict[str, Conversation]:
    wanted = set(spread.parts)
    traces = (file.by_trace[trace] for file in parsed(spread.paths) for trace in file.by_trace.keys() & wanted)
    return conversations_of([span for spans in traces for span in spans])


def session_ids(log: Log) -> list[str]:
    """Empty for a file of one conversation."""
    ids = list(parsed([log.path])[0].conversations)
    return ids if len(ids) > 1 else []


def read(log: Log, reading: Reading) -> Transcript:
    files = parsed(log.spread.paths if log.spread else [log.path])
    for file in files:
        reading.paths[file.path] = None
        for finding in file.findings:
            reading.warn(finding.code, file.path, finding.line, finding.message)
    conversations = conversations_in(log.spread) if log.spread else files[0].conversations
    conversation = next(iter(conversations.values()), None)
    if conversation is None or all(file.by_trace.keys() <= conversation.traces for file in files):
        _last.clear()
    if conversation is None:
        if findings := files[0].findings:
            raise InputError(f"no span can be read: {findings[0].message}", log.path, findings[0].line)
        raise NoConversationError("holds no conversation: no span is about a model or a tool", log.path)
    if not log.spread and (conversation := conversations.get(reading.session_id or conversation.id)) is None:
        raise InputError(f'holds no conversation with the id "{reading.session_id}"', log.path)
    transcript = _transcript(conversation, reading)
    transcript.session_id = log.spread.session_id if log.spread else conversation.id
    return transcript


def _transcript(conversation: Conversation, reading: Reading) -> Transcript:
    thread, resource = conversation.thread, conversation.first.resource
    service = text_at(resource, "service.name") or "unknown_service"
    name = thread.name or ("unknown" if service.startswith("unknown_service") else service)
    transcript = ThreadReader(conversation.first.path, reading, set()).read(thread, name)
    add_new(transcript.versions, text_at(resource, "service.version"))
    if count := conversation.left_out:
        transcript.extra["spans_left_out"] = count
        transcript.notes.append(f"Spans that are about no model, tool or agent are left out: {count:,}.")
    return transcript


def _is_binary(log: Log) -> bool:
    """Detection knows only the usual protobuf, and --from takes any."""
    return is_protobuf(log.start) or (b"resourceSpans" not in log.start and log.path.suffix in (".pb", ".binpb"))


def _json_spans(path: Path, reading: Reading) -> list[Span]:
    return [span for line, traces, _ in reading.records(path, wire.Traces) for span in spans_of(traces, path, line)]


def _protobuf_spans(path: Path) -> list[Span]:
    from eatif.formats.otel.protobuf import requests_in

    return [span for traces in requests_in(path) for span in spans_of(traces, path, None)]
