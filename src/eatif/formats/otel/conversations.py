"""Spans, in any order, to conversations: which traces belong together, and whose each request and call is."""

from collections import defaultdict

from msgspec import Struct

from eatif.formats.otel.conventions import inputs_of
from eatif.formats.otel.history import Owners, history_of
from eatif.formats.otel.messages import Translator
from eatif.formats.otel.requests import Request, distinct_requests
from eatif.formats.otel.spans import Span, from_json
from eatif.readers.kit.values import text_at


class Thread(Struct, eq=False):
    """What one agent did."""

    agent: Span | None = None
    tool: Span | None = None
    """The call that started it."""
    name: str | None = None
    call_id: str | None = None
    """That call, if it has no span."""
    requests: list[Request] = []
    tools: list[Span] = []
    subagents: list["Thread"] = []

    @property
    def is_empty(self) -> bool:
        return not (self.requests or self.tools or self.subagents or (self.agent and self.agent.is_own))


class Conversation(Struct, eq=False):
    id: str
    first: Span
    thread: Thread
    session: str | None
    traces: set[str]
    left_out: int = 0
    """How many spans were about neither a model, a tool nor an agent."""

    def count_in(self, trace: "Conversation") -> None:
        self.traces |= trace.traces
        self.left_out += trace.left_out


def conversations_of(given: list[Span]) -> dict[str, Conversation]:
    """By id, in the order of their start."""
    spans, above = _from_the_top(given)
    requests = distinct_requests(spans, above)
    by_trace: dict[str, list[Span]] = defaultdict(list)
    for span in spans:
        by_trace[span.trace_id].append(span)
    traces = [_trace(members, above, requests) for members in by_trace.values()]
    traces.sort(key=lambda trace: (trace.first.start, trace.id))

    conversations: dict[str, Conversation] = {}
    named: dict[str | None, Conversation] = {}
    owners = Owners[Conversation]()
    for trace in (trace for trace in traces if not trace.thread.is_empty):
        if trace.first.is_own:  # each is a whole run
            conversation = trace
        elif trace.session:
            conversation = named.setdefault(trace.session, trace)
        elif conversations and _is_lone_failure(trace):
            conversation = next(reversed(conversations.values()))
        else:
            conversation = _continued(trace, owners)
        if conversation is trace:
            trace.id = trace.session if trace.session and trace.session not in conversations else trace.id
            conversations[trace.id] = trace
        else:
            conversation.thread.requests += trace.thread.requests
            conversation.thread.tools += trace.thread.tools
            conversation.thread.subagents += trace.thread.subagents
            conversation.count_in(trace)
    for conversation in conversations.values():
        _separate_subagents(conversation.thread)
    for trace in traces if conversations else ():
        if trace.thread.is_empty and trace.left_out:
            (named.get(trace.session) or next(iter(conversations.values()))).count_in(trace)
    return conversations


def _from_the_top(given: list[Span]) -> tuple[list[Span], dict[Span, Span | None]]:
    """Each span once, after its parent, and the nearest request, tool or agent above each."""
    by_id = {(span.trace_id, span.id or id(span)): span for span in given}
    ordered = sorted(by_id.values(), key=lambda span: span.order)
    children: dict[Span | None, list[Span]] = defaultdict(list)
    for span in ordered:
        children[by_id.get((span.trace_id, span.parent_id))].append(span)
    above: dict[Span, Span | None] = {}
    for root in (*children[None], *ordered):  # what no root leads to is a cycle
        family = [] if root in above else [root]
        above.setdefault(root, None)
        for span in family:  # grows as it goes
            for child in children.get(span, ()):
                if child not in above:
                    above[child] = above[span] if span.kind == "other" else span
                    family.append(child)
    return list(above), above


def _trace(spans: list[Span], above: dict[Span, Span | None], requests: dict[Span, Request]) -> Conversation:
    holders: dict[Span, Span | None] = {}
    for span in spans:
        outer = above[span]
        holders[span] = holders[outer] if outer and outer.kind == "request" else outer
    busy = {holders[span] for span in spans if span in requests}

    root = Thread()
    inner: dict[Span | None, Thread] = {None: root}
    """For a tool or an agent, the thread of what happens in it."""
    outer_thread: dict[Span, Thread] = {}
    for span in spans:
        holder = holders[span]
        thread = inner[holder]
        tool = holder if holder and holder.kind == "tool" else None
        if span in requests:
            thread.requests.append(requests[span])
            thread.name = thread.name or span.agent_name or text_at(from_json(span.first("metadata")), "lc_agent_name")
        elif span.kind == "tool":
            if tool and tool not in busy:
                thread = outer_thread[tool]
            if tool and Translator().call(tool).name == Translator().call(span).name and tool not in busy:
                inner[span], outer_thread[span] = inner[tool], thread  # a second span of the same call
                busy |= {tool} if span in busy else set()
                continue
            thread.tools.append(span)
            inner[span], outer_thread[span] = Thread(tool=span), thread
            thread.subagents.append(inner[span])
        elif span.kind == "agent":
            if tool or (holder and (holder in busy or span.is_own)):
                inner[span] = Thread(span, thread.tool if tool else None, span.agent_name)
                (outer_thread[tool] if tool else thread).subagents.append(inner[span])
            else:
                inner[span] = thread
                thread.agent, thread.name = thread.agent or span, thread.name or span.agent_name
    for thread in reversed(inner.values()):
        thread.subagents = [subagent for subagent in thread.subagents if not subagent.is_empty]
    session = next(filter(None, (span.session for span in spans)), None) or text_at(spans[0].resource, "session.id")
    traces = {spans[0].trace_id}.union(*(requests[span].traces for span in spans if span in requests))
    left_out = sum(span.kind == "other" for span in spans)
    return Conversation(spans[0].trace_id or "trace", spans[0], root, session, traces, left_out)


def _is_lone_failure(trace: Conversation) -> bool:
    """A client's own span of a failed attempt has no id, count or message that could tie it to its request."""
    span = trace.first
    return span.kind == "request" and span.error is not None and not inputs_of(span) and len(trace.thread.requests) == 1


def _continued(trace: Conversation, owners: Owners[Conversation]) -> Conversation:
    """The conversation that a trace without a session goes on with, or else itself."""
    requests = sorted(trace.thread.requests, key=lambda request: request.span.order)
    conversation = trace
    for request in requests[:1] + requests[1:][-1:]:
        history = history_of(request)
        if request is requests[0] and history:
            conversation, _ = owners.find(history) or (trace, None)
        elif request.span is trace.first:  # without messages, nothing tells the lone requests of a process apart
            conversation = owners.of_process(repr(trace.first.resource), trace)
        owners.note(conversation, history, request.reply)
    return conversation


def _separate_subagents(thread: Thread) -> None:
    """Where calls have no spans, a subagent's requests lie among its parent's, and only their messages tell."""
    for subagent in thread.subagents:
        _separate_subagents(subagent)
    if thread.tools or not any(request.reply.calls for request in thread.requests):
        return
    requests, thread.requests = sorted(thread.requests, key=lambda request: request.span.order), []
    owners = Owners[Thread]()
    for request in requests:
        history = [] if request.span.is_own else history_of(request)
        owner, call_id = owners.find(history) or (thread, None)
        if call_id is not None:
            owner.subagents.append(owner := Thread(call_id=call_id))
        owner.requests.append(request)
        owners.note(owner, history, request.reply)
