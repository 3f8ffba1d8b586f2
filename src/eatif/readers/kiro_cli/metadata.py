"""The `<id>.json` beside a session's log, which describes the session and each of its turns."""

import math
from pathlib import Path

from msgspec import Struct, field

from eatif.model.transcript import RecordedTotals, Response, Spend, Transcript, Usage
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document


class _Charge(Struct, gc=False):
    value: float = 0
    unit: str = ""


class _Turn(Struct, gc=False):
    message_ids: list[str | None] = []
    end_timestamp: str | None = None
    model: str | None = None
    metering_usage: list[_Charge] = []
    input_token_count: int = 0
    cache_read_input_token_count: int = 0
    cache_write_input_token_count: int = 0
    output_token_count: int = 0

    def usage(self) -> Usage | None:
        """Kiro writes 0 where its service gave no counts."""
        cached = self.cache_read_input_token_count, self.cache_write_input_token_count
        usage = Usage(self.input_token_count, *cached, self.output_token_count)
        return usage if usage.prompt or usage.output else None


class _Turns(Struct, gc=False):
    user_turn_metadatas: list[_Turn] = []


class _Model(Struct, gc=False):
    model_id: str | None = None


class _ModelState(Struct, gc=False):
    model_info: _Model | None = None


class _State(Struct, gc=False):
    conversation_metadata: _Turns = field(default_factory=_Turns)
    rts_model_state: _ModelState = field(default_factory=_ModelState)
    agent_name: str | None = None


class Metadata(Struct, gc=False):
    session_id: str | None = None
    cwd: str | None = None
    title: str | None = None
    updated_at: str | None = None
    parent_session_id: str | None = None
    session_created_reason: str = "subagent"
    session_state: _State | str | None = None

    @property
    def is_subagent(self) -> bool:
        """A session without a parent gives the same reason."""
        return bool(self.parent_session_id) and self.session_created_reason == "subagent"


def metadata_of(log: Path, reading: Reading) -> Metadata:
    path = log.with_name(f"{log.name.partition('.jsonl')[0]}.json")
    return side_document(path, Metadata, reading) or Metadata()


def describe(transcript: Transcript, metadata: Metadata) -> None:
    transcript.session_id, transcript.title, transcript.cwd = metadata.session_id, metadata.title, metadata.cwd
    transcript.parent_session_id, transcript.is_subagent = metadata.parent_session_id, metadata.is_subagent
    if isinstance(state := metadata.session_state, _State):
        transcript.model = (state.rts_model_state.model_info or _Model()).model_id
        transcript.agent_type = state.agent_name if metadata.is_subagent else None
        _apply_turns(transcript, state.conversation_metadata.user_turn_metadatas)


def _apply_turns(transcript: Transcript, turns: list[_Turn]) -> None:
    """The log itself has no time or model for a response."""
    responses = {m.uuid: m for m in transcript.messages if isinstance(m, Response) and m.uuid}
    paid: list[_Turn] = []
    for turn in turns:
        own = [responses[name] for name in turn.message_ids if name in responses]
        for response in own:
            response.model = turn.model
        if own and not own[-1].calls:
            own[-1].timestamp = turn.end_timestamp
        if not any(response.copied for response in own):
            paid.append(turn)
    spends = [Spend(usage, turn.model or transcript.model, summed=True) for turn in paid if (usage := turn.usage())]
    if spends:
        transcript.recorded = RecordedTotals(spends, use="totals", includes_subagents=False)
    credits = [charge.value for turn in paid for charge in turn.metering_usage if charge.unit == "credit"]
    if credits and math.isfinite(total := sum(credits)):
        transcript.extra["credits"] = round(total, 6)
