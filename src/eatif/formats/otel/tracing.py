"""A trajectory as the spans of one trace: the run, each request, each call and each subagent."""

from datetime import timedelta
from hashlib import blake2b

import msgspec

from eatif.base.times import now, parse_time
from eatif.export.figures import Charge, Member, figures_of
from eatif.export.pricing import Pricer
from eatif.formats.otel import wire
from eatif.formats.otel.attributes import (
    as_json,
    encoded,
    excerpt,
    flattened,
    inputs_from,
    preview,
    reply_of,
    result_part,
    usage_attributes,
)
from eatif.formats.otel.spans import EPOCH, Json, objects
from eatif.formats.otel.totals import recorded_totals, remainders
from eatif.model.extensions import extension_data
from eatif.model.walk import Exchange, calls_of_step, records_outcomes, results_in, text, text_of, walk
from eatif.readers.kit.values import text_at
from eatif_generated.atif import Step, Trajectory

_INTERNAL, _CLIENT = 1, 3
_UNIQUE_ID_LENGTH = 16
_MICROSECOND = timedelta(microseconds=1)


def spans_of_run(trajectory: Trajectory, pricer: Pricer) -> list[wire.Span]:
    """Parents come before their children."""
    figures = figures_of(trajectory, pricer)
    trace = _Trace(trajectory, figures.off_step, pricer)
    start = next(filter(None, (_nanos(step.timestamp) for member in walk(trajectory) for step in member.steps)), None)
    trace.add_agent(trajectory, figures.root, "run", None, start or _nanos(now()) or 1000, None)
    for span in trace.spans:  # 64-bit numbers are strings on the wire
        span.start_time_unix_nano, span.end_time_unix_nano = (
            str(span.start_time_unix_nano),
            str(span.end_time_unix_nano),
        )
    return trace.spans


class _Trace:
    def __init__(self, root: Trajectory, off_step: list[Charge], pricer: Pricer) -> None:
        self._off_step, self._pricer = off_step, pricer
        self.spans: list[wire.Span] = []
        self._id = _trace_id(root)
        self._session = root.session_id or self._id

    def add_agent(
        self, run: Trajectory, member: Member, place: str, parent: wire.Span | None, clock: int, agent_type: str | None
    ) -> None:
        """`clock` is the latest time that is known, which stands in for a step that has none."""
        name, first = f"invoke_agent {agent_type or run.agent.name}", len(self.spans)
        agent = self._add(place, parent, name, clock, clock, {"gen_ai.conversation.id": self._session})
        callers, unanswered = self._add_steps(run, member, place, agent, clock, is_root=parent is None)
        types = {
            text_at(r, "trajectory_id"): text_at(r, "agent_type")
            for r in objects(extension_data(run).get("subagent_runs"))
        }
        children = zip(run.subagent_trajectories or (), member.subagents, strict=True)
        for number, (child, figures) in enumerate(children):
            caller = callers.get(child.trajectory_id, agent)
            start = int(caller.start_time_unix_nano)
            self.add_agent(child, figures, f"{place}/agent {number}", caller, start, types.get(child.trajectory_id))
        end = max(int(span.end_time_unix_nano) for span in self.spans[first:])
        for number, charge in enumerate(() if parent else self._off_step):
            self._add_charge(f"{place}/off-step {number}", agent, charge, "off_step", end)
        for number, charge in enumerate(remainders(member)):
            self._add_charge(f"{place}/remainder {number}", agent, charge, "remainder", end)

        times = [time for step in run.steps if (time := _nanos(step.timestamp))]
        inside = self.spans[first + 1 :]
        agent.start_time_unix_nano = min(times + [int(span.start_time_unix_nano) for span in inside], default=clock)
        agent.end_time_unix_nano = max(times + [int(span.end_time_unix_nano) for span in inside], default=clock)
        agent.attributes += encoded(_agent_attributes(run, member, unanswered) | {"eatif.agent.type": agent_type})

    def _add_steps(
        self, run: Trajectory, member: Member, place: str, agent: wire.Span, clock: int, is_root: bool
    ) -> tuple[dict[str | None, wire.Span], list[Json]]:
        """Gives the span of the call that started each subagent, and the messages after the last request."""
        callers: dict[str | None, wire.Span] = {}
        charges, has_outcomes = iter(member.steps), records_outcomes(run)
        inputs: list[Json] = []
        has_begun = False
        for step in run.steps:
            time = _nanos(step.timestamp)
            start = min(clock, time) if time and has_begun else time or clock
            clock, has_begun = time or clock, has_begun or bool(time)
            if step.source == "agent":
                is_counted = not step.is_copied_context or (is_root and step.metrics)
                here = f"{place}/{step.step_id}"
                self._add_request(here, agent, step, next(charges) if is_counted else None, inputs, start, clock)
                inputs, replied = [], clock
                for number, exchange in enumerate(calls_of_step(step, has_outcomes)):
                    span = self._add_call(f"{here}.{number}", agent, exchange, replied)
                    clock = max(clock, int(span.end_time_unix_nano))
                    for result in exchange.results:
                        for reference in result.subagent_trajectory_ref or ():
                            callers.setdefault(reference.trajectory_id, span)
            inputs += inputs_from(step)
        return callers, [message for message in inputs if "eatif" in message]

    def _add_request(
        self, place: str, agent: wire.Span, step: Step, charge: Charge | None, inputs: list[Json], start: int, end: int
    ) -> None:
        outputs, reason = [reply_of(step)], extension_data(step).get("stop_reason")
        attributes = {
            "eatif.copied": step.is_copied_context or None,
            "eatif.undated": None if step.timestamp else True,
            "gen_ai.input.messages": as_json(inputs) if inputs else None,
            "gen_ai.output.messages": as_json(outputs),
            "gen_ai.response.finish_reasons": [reason] if reason else None,
            "input.value": preview(inputs[-1]) if inputs else None,
            "output.value": preview(outputs[0]),
            "output.mime_type": "text/plain",
            **flattened("llm.input_messages", inputs),
            **flattened("llm.output_messages", outputs),
        }
        if charge and charge.usage and step.metrics:  # a count that is unknown is left out, and not written as 0
            charge.usage.output_only = step.metrics.prompt_tokens is None
            charge.usage.cost_only = charge.usage.output_only and step.metrics.completion_tokens is None
        if charge and (charge.requests or charge.usage):
            attributes |= self._model_attributes(charge, "response")
            self._add(place, agent, f"chat {charge.model or ''}".strip(), start, end, attributes).kind = _CLIENT
        else:  # no model ran for it here, so no tool may count it as a request
            role = "scripted" if step.llm_call_count == 0 else "copied"
            attributes |= {"openinference.span.kind": "CHAIN", "eatif.step": role}
            self._add(place, agent, f"{role} step", start, end, attributes)

    def _add_charge(self, place: str, agent: wire.Span, charge: Charge, role: str, clock: int) -> None:
        time = _nanos(charge.timestamp)
        attributes = self._model_attributes(charge, role) | {
            "eatif.usage.kind": None if charge.requests else "side_requests",
            "eatif.copied": charge.copied or None,
            "eatif.undated": None if time else True,
        }
        self._add(place, agent, "usage outside the steps", time or clock, time or clock, attributes).kind = _CLIENT

    def _model_attributes(self, charge: Charge, role: str) -> Json:
        # Its speed or tier has no known price, and the model's usual one would be wrong.
        is_unpriced = (
            charge.cost_usd is None
            and charge.usage
            and self._pricer.cost(charge.usage, charge.model, None, charge.timestamp) is not None
        )
        return {
            "openinference.span.kind": "LLM",
            "gen_ai.operation.name": "chat",
            "llm.model_name": charge.model,
            "gen_ai.request.model": charge.model,
            "gen_ai.response.id": charge.id,
            "eatif.step": role,
            "eatif.unpriced": is_unpriced or None,
            **usage_attributes(charge.usage, charge.cost_usd),
        }

    def _add_call(self, place: str, agent: wire.Span, exchange: Exchange, replied: int) -> wire.Span:
        call, results, step = exchange.call, exchange.results, exchange.step
        if extension_data(call).get("status") == "pending":  # a result then only refers to a subagent
            results = []
        started = _nanos(extension_data(call).get("started_at"))
        ended = max([_nanos(extension_data(result).get("completed_at")) for result in results], default=0)
        output = text_of(results[0].content) if len(results) == 1 else text(results)
        is_plain = len(results) == 1 and results[0].content is not None
        attributes = {
            "openinference.span.kind": "TOOL",
            "gen_ai.operation.name": "execute_tool",
            "tool.name": call.function_name,
            "gen_ai.tool.name": call.function_name,
            "gen_ai.tool.call.id": call.tool_call_id,
            "input.value": as_json(call.arguments),
            "input.mime_type": "application/json",
            "output.value": output if results else None,
            "error.type": "tool_error" if exchange.is_error else None,
            "eatif.tool.results": None if is_plain else as_json([result_part(result, step) for result in results]),
            "eatif.undated": None if ended else True,
        }
        start = started or replied
        span = self._add(place, agent, f"execute_tool {call.function_name}", start, max(start, ended), attributes)
        if exchange.is_error:
            span.status = wire.Status(wire.ERROR, excerpt(output, "the output"))
        elif exchange.is_error is not None:
            span.status = wire.Status(wire.OK)
        return span

    def _add(self, place: str, parent: wire.Span | None, name: str, start: int, end: int, facts: Json) -> wire.Span:
        """A span's id comes from its place in the run, so it stays as the run grows."""
        span_id = blake2b(f"{self._id}/{place}".encode(), digest_size=8).hexdigest()
        facts["session.id"] = self._session
        facts["eatif.index"] = len(self.spans)
        parent_id = parent.span_id if parent else None
        self.spans.append(wire.Span(self._id, span_id, parent_id, name, _INTERNAL, start, end, encoded(facts)))
        return self.spans[-1]


def _trace_id(run: Trajectory) -> str:
    """A session's id and start name a run as it grows. Without both, only its whole content does."""
    start = next((step.timestamp for step in run.steps if step.timestamp), None)
    facts: list[object] = [run.agent.name, run.session_id, run.trajectory_id, start]
    if not start or len(run.session_id or "") < _UNIQUE_ID_LENGTH:
        facts += [
            (
                step.timestamp,
                step.message,
                step.tool_calls,
                step.metrics,
                [result.content for result in results_in(step)],
            )
            for step in run.steps
        ]
    return blake2b(as_json(msgspec.to_builtins(facts)).encode(errors="replace"), digest_size=16).hexdigest()


def _agent_attributes(run: Trajectory, member: Member, unanswered: list[Json]) -> Json:
    """It has no counts, since a tool that adds up spans would take them twice."""
    answers = (text(step) for step in reversed(run.steps) if step.source == "agent")
    return {
        "openinference.span.kind": "AGENT",
        "gen_ai.operation.name": "invoke_agent",
        "agent.name": run.agent.name,
        "gen_ai.agent.name": run.agent.name,
        "gen_ai.agent.version": run.agent.version,
        "gen_ai.tool.definitions": as_json(run.agent.tool_definitions) if run.agent.tool_definitions else None,
        "input.value": member.first_prompt or None,
        "output.value": next(filter(None, answers), None),
        "eatif.session.id": run.session_id,
        "eatif.title": text_at(extension_data(run), "session", "title"),
        "eatif.closing_messages": as_json(unanswered) if unanswered else None,
        "eatif.recorded_totals": as_json(totals) if (totals := recorded_totals(run, member)) else None,
    }


def _nanos(timestamp: str | None) -> int:
    """0 for no time, and for one that OTLP cannot hold."""
    moment = parse_time(timestamp) if timestamp else None
    nanos = (moment - EPOCH) // _MICROSECOND * 1000 if moment else 0
    return nanos if 0 < nanos < 2**63 else 0
