"""A trajectory as the spans of one trace: the run, each request, each call and each subagent."""

from collections.abc import Iterator
from datetime import timedelta
from hashlib import blake2b
from itertools import count

import msgspec

from eatif.base.limits import UNIQUE_ID_LENGTH
from eatif.base.times import now, parse_time
from eatif.export.figures import Charge, Member, family_of, figures_of
from eatif.export.pricing import Pricer
from eatif.formats.otel import wire
from eatif.formats.otel.activity import Activity
from eatif.formats.otel.attributes import (
    UNDATED,
    as_json,
    call_attributes,
    encoded,
    excerpt,
    inputs_from,
    message_attributes,
    model_attributes,
    usage_attributes,
)
from eatif.formats.otel.spans import EPOCH, Json, objects
from eatif.formats.otel.totals import is_uncached, recorded_totals, remainders
from eatif.formats.otel.wire import Attribute, Value
from eatif.model.extensions import extension_data
from eatif.model.walk import Exchange, calls_of_step, records_outcomes, results_in, text, walk
from eatif.readers.kit.values import text_at
from eatif_generated.atif import Step, Trajectory

_INTERNAL, _CLIENT = 1, 3
_MICROSECOND = timedelta(microseconds=1)
_OK = wire.Status(wire.OK)


class Trace:
    """Its spans are made as they are written, so that a long run is never held twice."""

    def __init__(self, run: Trajectory, pricer: Pricer) -> None:
        self.run, self.pricer = run, pricer
        self.figures = figures_of(run, pricer)
        self.id = _trace_id(run)
        self.session = Attribute("session.id", Value(run.session_id or self.id))
        times = (_nanos(step.timestamp) for member in walk(run) for step in member.steps)
        self._start = next(filter(None, times), None) or _nanos(now()) or 1000

    def spans(self) -> Iterator[wire.Span]:
        """An agent's span follows all that is under it, as when an SDK exports them."""
        excesses = {id(member.excess) for member in family_of(self.figures.root)}
        off_step = [charge for charge in self.figures.off_step if id(charge) not in excesses]
        return _Agent(self, self.run, self.figures.root, "run", count()).spans(None, self._start, None, off_step)


class _Agent:
    """The spans of the run or of one subagent."""

    def __init__(self, trace: Trace, run: Trajectory, member: Member, place: str, indexes: Iterator[int]) -> None:
        self._trace, self._run, self._member, self._place, self._indexes = trace, run, member, place, indexes
        self._id, self._index = self._span_id(""), next(indexes)
        self._activity = Activity(run)
        self._is_uncached = is_uncached(run)
        self._times: list[int] = []
        """Of its steps, and of all that is under it."""
        self._callers: dict[str | None, wire.Span] = {}
        """The call that started each subagent."""
        self._inputs: list[Json] = []
        """The messages since the last request."""

    def spans(
        self, parent_id: str | None, clock: int, agent_type: str | None, off_step: list[Charge]
    ) -> Iterator[wire.Span]:
        """`clock` is the latest time that is known, which stands in for a step that has none."""
        yield from self._steps(clock, is_root=parent_id is None)
        yield from self._subagents(clock)
        end = max(self._times, default=clock)
        for number, charge in enumerate(off_step):
            yield self._charge(f"/off-step {number}", charge, "off_step", end)
        for number, charge in enumerate(remainders(self._member)):
            yield self._charge(f"/remainder {number}", charge, "remainder", end)
        self._times = [min(self._times, default=clock), max(self._times, default=clock)]
        name, (first, last) = f"invoke_agent {agent_type or self._run.agent.name}", map(str, self._times)
        yield wire.Span(self._trace.id, self._id, parent_id, name, _INTERNAL, first, last, self._attributes(agent_type))

    def _steps(self, clock: int, is_root: bool) -> Iterator[wire.Span]:
        charges, has_outcomes = iter(self._member.steps), records_outcomes(self._run)
        has_begun = False
        for step in self._run.steps:
            start = clock
            if time := _nanos(step.timestamp):
                self._times.append(time)
                start, clock, has_begun = min(clock, time) if has_begun else time, time, True
            if step.source == "agent":
                is_counted = not step.is_copied_context or (is_root and step.metrics)
                arguments = [as_json(call.arguments) for call in step.tool_calls or ()]
                yield self._request(step, arguments, next(charges) if is_counted else None, start, clock)
                self._inputs, replied = [], clock
                for number, exchange in enumerate(calls_of_step(step, has_outcomes)):
                    yield self._call(f"/{step.step_id}.{number}", exchange, arguments[number], replied)
                    clock = max(clock, self._times[-1])
            self._inputs += inputs_from(step)

    def _subagents(self, clock: int) -> Iterator[wire.Span]:
        listed = objects(extension_data(self._run).get("subagent_runs"))
        types = {text_at(entry, "trajectory_id"): text_at(entry, "agent_type") for entry in listed}
        children = zip(self._run.subagent_trajectories or (), self._member.subagents, strict=True)
        for number, (run, member) in enumerate(children):
            caller = self._callers.get(run.trajectory_id)
            parent_id, start = (caller.span_id, int(caller.start_time_unix_nano)) if caller else (self._id, clock)
            child = _Agent(self._trace, run, member, f"{self._place}/agent {number}", self._indexes)
            yield from child.spans(parent_id, start, types.get(run.trajectory_id), [])
            self._times += child._times

    def _request(self, step: Step, arguments: list[str], charge: Charge | None, start: int, end: int) -> wire.Span:
        place, attributes = f"/{step.step_id}", message_attributes(self._inputs, step, arguments)
        if not (charge and (charge.requests or charge.usage)):  # no model ran for it here, so no tool may count it
            role = "scripted" if step.llm_call_count == 0 else "copied"
            attributes += encoded({"openinference.span.kind": "CHAIN", "eatif.step": role})
            return self._span(place, f"{role} step", _INTERNAL, start, end, attributes)
        if charge.usage and (metrics := step.metrics):  # a count that is unknown is left out, and not written as 0
            charge.usage.cache_unknown = metrics.cached_tokens is None and not self._is_uncached
        attributes += self._spending(charge, "response")
        return self._span(place, f"chat {charge.model}" if charge.model else "chat", _CLIENT, start, end, attributes)

    def _charge(self, place: str, charge: Charge, role: str, clock: int) -> wire.Span:
        time = _nanos(charge.timestamp)
        facts = {
            "eatif.usage.kind": None if charge.requests else "side_requests",
            "eatif.copied": charge.copied or None,
            "eatif.undated": None if time else True,
        }
        attributes = self._spending(charge, role) + encoded(facts)
        return self._span(place, "usage outside the steps", _CLIENT, time or clock, time or clock, attributes)

    def _spending(self, charge: Charge, role: str) -> list[Attribute]:
        usage, cost = charge.usage, charge.cost_usd
        attributes = [*model_attributes(charge.model, role), *usage_attributes(usage, cost)]
        if charge.id:
            attributes.append(Attribute("gen_ai.response.id", Value(charge.id)))
        # Its speed or tier has no known price, and the model's usual one would be wrong.
        if cost is None and usage and self._trace.pricer.cost(usage, charge.model, None, charge.timestamp) is not None:
            attributes += encoded({"eatif.unpriced": True})
        return attributes

    def _call(self, place: str, exchange: Exchange, arguments: str, replied: int) -> wire.Span:
        call, facts = exchange.call, extension_data(exchange.call)
        results = [] if facts.get("status") == "pending" else exchange.results  # one then only refers to a subagent
        output = text(results[0] if len(results) == 1 else results)
        attributes = call_attributes(exchange, arguments, results, output)
        start, ended = replied, 0
        if facts:
            start = _nanos(facts.get("started_at")) or replied
            ended = max([_nanos(extension_data(result).get("completed_at")) for result in results], default=0)
            attributes.append(Attribute("eatif.call", Value(as_json(self._activity.of_call(exchange)))))
        if not ended:
            attributes.append(UNDATED)
        span = self._span(place, f"execute_tool {call.function_name}", _INTERNAL, start, max(start, ended), attributes)
        if exchange.is_error is not None:
            span.status = wire.Status(wire.ERROR, excerpt(output, "the output")) if exchange.is_error else _OK
        for result in exchange.results:
            for reference in result.subagent_trajectory_ref or ():
                self._callers.setdefault(reference.trajectory_id, span)
        return span

    def _span(self, place: str, name: str, kind: int, start: int, end: int, attributes: list[Attribute]) -> wire.Span:
        self._times += start, end
        attributes += self._trace.session, Attribute("eatif.index", Value(None, str(next(self._indexes))))
        # 64-bit numbers are strings on the wire.
        return wire.Span(self._trace.id, self._span_id(place), self._id, name, kind, str(start), str(end), attributes)

    def _span_id(self, place: str) -> str:
        """It comes from the span's place in the run, so it stays as the run grows."""
        return blake2b(f"{self._trace.id}/{self._place}{place}".encode(), digest_size=8).hexdigest()

    def _attributes(self, agent_type: str | None) -> list[Attribute]:
        """It has no counts, since a tool that adds up spans would take them twice."""
        run, agent = self._run, self._run.agent
        answers = (text(step) for step in reversed(run.steps) if step.source == "agent")
        structures = {
            "gen_ai.tool.definitions": agent.tool_definitions,
            "eatif.closing_messages": [message for message in self._inputs if "eatif" in message],
            "eatif.recorded_totals": recorded_totals(run, self._member),
            "eatif.commits": self._activity.commits,
        }
        facts = {
            "openinference.span.kind": "AGENT",
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.conversation.id": self._trace.run.session_id or self._trace.id,
            "agent.name": agent.name,
            "gen_ai.agent.name": agent.name,
            "gen_ai.agent.version": agent.version,
            "input.value": self._member.first_prompt or None,
            "output.value": next(filter(None, answers), None),
            "eatif.index": self._index,
            "eatif.session.id": run.session_id,
            "eatif.title": text_at(extension_data(run), "session", "title"),
            "eatif.agent.type": agent_type,
        }
        facts |= {key: as_json(value) for key, value in structures.items() if value}
        return [*encoded(facts), self._trace.session]


def _trace_id(run: Trajectory) -> str:
    """A session's id and start name a run as it grows. Without both, only its whole content does."""
    start = next((step.timestamp for step in run.steps if step.timestamp), None)
    facts: list[object] = [run.agent.name, run.session_id, run.trajectory_id, start]
    if not start or len(run.session_id or "") < UNIQUE_ID_LENGTH:
        facts += [
            (
                step.timestamp,
                step.message,
                [(call.tool_call_id, call.function_name, call.arguments) for call in step.tool_calls or ()],
                step.metrics,
                [result.content for result in results_in(step)],
            )
            for step in run.steps
        ]
    return blake2b(as_json(msgspec.to_builtins(facts)).encode(errors="replace"), digest_size=16).hexdigest()


def _nanos(timestamp: str | None) -> int:
    """0 for no time, and for one that OTLP cannot hold."""
    moment = parse_time(timestamp) if timestamp else None
    nanos = (moment - EPOCH) // _MICROSECOND * 1000 if moment else 0
    return nanos if 0 < nanos < 2**63 else 0
