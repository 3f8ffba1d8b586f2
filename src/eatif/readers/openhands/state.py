"""base_state.json, which holds the usage and the settings that the SDK's events leave out."""

from collections import deque

from msgspec import Struct, field

from eatif.model.transcript import RecordedTotals, Spend
from eatif.readers.kit.messages import first_prompt
from eatif.readers.openhands.sdk import Metrics, SdkReader


class _Llm(Struct):
    model: str | None = None


class _Agent(Struct):
    llm: _Llm | None = None


class _Workspace(Struct):
    working_dir: str | None = None


class _Policy(Struct):
    kind: str | None = None


class _Stats(Struct):
    usage_to_metrics: dict[str, Metrics] | None = None
    service_to_metrics: dict[str, Metrics] | None = None
    """The same, in the first versions."""


class State(Struct):
    id: str | None = None
    agent: _Agent = field(default_factory=_Agent)
    workspace: _Workspace = field(default_factory=_Workspace)
    confirmation_policy: _Policy = field(default_factory=_Policy)
    stats: _Stats = field(default_factory=_Stats)


def apply_state(state: State, reader: SdkReader, counted: set[str | None]) -> None:
    """`counted` has the ids of the requests of subagents, which their parent's state repeats. It gains this one's."""
    transcript = reader.transcript
    transcript.session_id, transcript.cwd = state.id or transcript.session_id, state.workspace.working_dir
    transcript.model = state.agent.llm.model if state.agent.llm else None
    # The state holds the latest policy, so it is known for the last prompt only.
    if prompt := first_prompt(reversed(transcript.messages)):
        prompt.permission_mode = state.confirmation_policy.kind

    by_purpose = state.stats.usage_to_metrics or state.stats.service_to_metrics or {}
    totals = [
        Spend(metrics.usage(), _named(metrics.model_name) or transcript.model, summed=True)
        for metrics in by_purpose.values()
        if metrics.usage().prompt
    ]
    cost = sum(metrics.accumulated_cost or 0 for metrics in by_purpose.values()) or None
    if _share_out(by_purpose, reader, counted):
        transcript.recorded = RecordedTotals(totals, cost)
    elif totals:
        transcript.recorded = RecordedTotals(totals, cost, "totals")


def _share_out(by_purpose: dict[str, Metrics], reader: SdkReader, counted: set[str | None]) -> bool:
    """Gives each response its request, and keeps the rest off-step. False if no request is a response's."""
    transcript = reader.transcript
    requests: dict[str | None, deque[Spend]] = {}
    for purpose, metrics in by_purpose.items():
        kind = "compaction" if "condenser" in purpose else "subagent" if ":" in purpose else "side_requests"
        for tokens in metrics.token_usages:
            if kind != "subagent" or tokens.response_id not in counted:
                model = _named(tokens.model) or _named(metrics.model_name) or transcript.model
                spend = Spend(tokens.split(), model, kind=kind, request_id=tokens.response_id or None)
                requests.setdefault(tokens.response_id, deque()).append(spend)
    if not any(identity and identity in requests for identity, _ in reader.response_ids):
        return False
    counted.update(filter(None, requests))
    rewound = set(map(id, reader.rewound))
    for identity, response in reader.response_ids:
        if identity and requests.get(identity):
            spend = requests[identity].popleft()
            response.usage, response.model, spend.kind = spend.usage, spend.model, "rewound"
            if id(response) in rewound:
                transcript.off_step.append(spend)
    transcript.off_step += (spend for spends in requests.values() for spend in spends)
    return True


def _named(model: str | None) -> str | None:
    return None if model == "default" else model
