"""Conversations that lie in several files, as when a Collector rotates its output.

Each file is summed up as pieces. Only the traces of pieces that may belong together are then read side by side.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from eatif.formats.contracts import Joined
from eatif.formats.otel.conversations import Conversation, Thread
from eatif.formats.otel.history import history_of, marks_after, marks_before
from eatif.formats.otel.reading import File, conversations_in, parsed
from eatif.formats.otel.requests import Request
from eatif.readers.kit.reading import Log, Spread
from eatif.readers.kit.values import text_at

_RANDOM = r"[0-9a-fA-F-]{24}|[0-9A-Za-z]{20}"


class Piece(NamedTuple):
    """What one file holds of a conversation."""

    path: str
    process: str
    is_empty: bool
    """Its spans are about no model or tool."""
    session_id: str | None
    """None unless the file has several conversations."""
    traces: set[str]
    keys: set[object]
    """Pieces that share one may belong together."""
    offers: set[object]
    """Keys that a later piece would have."""


def pieces_of(log: Log) -> list[Piece]:
    (file,), path = parsed([log.path]), str(log.path)
    if not file.conversations:  # the outer spans of a trace come last, and may name its session
        return [
            Piece(path, repr(spans[0].resource), True, None, {trace}, _names(file, {trace}), set())
            for trace, spans in file.by_trace.items()
        ]
    pieces = []
    for conversation in file.conversations.values():
        session_id = conversation.id if len(file.conversations) > 1 else None
        traces, process = conversation.traces, repr(conversation.first.resource)
        piece = Piece(path, process, False, session_id, traces, _names(file, traces), set())
        if not conversation.first.is_own:
            _add_ties(piece, conversation)
        pieces.append(piece)
    return pieces


def _names(file: File, traces: set[str]) -> set[object]:
    """A session id that a person chose recurs in other runs, so it holds only within a folder or a process."""
    names: set[object] = {("trace", trace) for trace in traces if trace}
    sessions = {
        (span.session or text_at(span.resource, "session.id"), text_at(span.resource, "service.instance.id"))
        for trace in traces
        for span in file.by_trace[trace]
        if not span.is_own
    }
    for session, process in sessions:
        if session:
            scopes = ["anywhere"] if re.search(_RANDOM, session) else [str(file.path.parent), process]
            names.update(("session", session, scope) for scope in scopes if scope)
    return names


def _add_ties(piece: Piece, conversation: Conversation) -> None:
    """A request's second span may be a trace of its own, and without a session only the messages tell."""
    requests = sorted(_requests(conversation.thread), key=lambda request: request.span.order)
    piece.keys.update(("response", request.id, piece.process) for request in requests if request.id)
    if requests and not conversation.session:
        history = history_of(requests[0])
        piece.keys.update(marks_before(history) if history else [("process", piece.process)])
        piece.offers.update(mark for request in requests for mark in marks_after(request.reply))


def _requests(thread: Thread) -> Iterator[Request]:
    yield from thread.requests
    for subagent in thread.subagents:
        yield from _requests(subagent)


def join(pieces: list[Piece]) -> Joined:
    groups = [group for group in _with_the_rest(list(_groups(pieces))) if len({piece.path for piece in group}) > 1]
    replaced = {(piece.path, piece.session_id) for group in groups for piece in group}
    alone = dict.fromkeys(place for piece in pieces if (place := (piece.path, piece.session_id)) not in replaced)
    spreads = []
    for group in groups:
        paths_of: dict[str, dict[str, None]] = {}
        for piece in group:
            for trace in piece.traces:
                paths_of.setdefault(trace, {})[piece.path] = None
        whole = Spread("", tuple(dict.fromkeys(piece.path for piece in group)), tuple(paths_of))
        for name, conversation in conversations_in(whole).items():
            traces = tuple(sorted(conversation.traces))
            paths = tuple(sorted({path for trace in traces for path in paths_of[trace]}))
            is_taken = (paths[0], name) in alone  # by another exported run of its session
            spreads.append(Spread(conversation.first.trace_id if is_taken else name, paths, traces))
    return Joined(list(alone), spreads)


def _with_the_rest(groups: list[list[Piece]]) -> list[list[Piece]]:
    """The groups that hold a conversation. What the others hold is counted in the first of their process."""
    kept = [group for group in groups if not all(piece.is_empty for piece in group)]
    hosts = {piece.process: group for group in reversed(kept) for piece in group}
    for group in groups:
        if all(piece.is_empty for piece in group):
            hosts.get(group[0].process, []).extend(group)
    return kept


def _groups(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Each has all the pieces that keys lead to from its first, in the order in which they were given."""
    keys = {key for piece in pieces for key in piece.keys}
    ties = [piece.keys | (piece.offers & keys) for piece in pieces]
    holders: dict[object, list[int]] = {}
    for number, own in enumerate(ties):
        for key in own:
            holders.setdefault(key, []).append(number)
    seen: set[int] = set()
    for first in (number for number in range(len(pieces)) if number not in seen):
        group = [first]
        seen.add(first)
        for number in group:  # grows as it goes
            found = {other for key in ties[number] for other in holders.pop(key, ())} - seen
            seen |= found
            group += found
        yield [pieces[number] for number in sorted(group)]
