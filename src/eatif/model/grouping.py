"""Messages to drafts of steps: a response's parts are joined, and each result goes to its call."""

from collections.abc import Iterable

from msgspec import Struct

from eatif.base.times import parse_time
from eatif.model.transcript import (
    Compaction,
    Message,
    Prompt,
    Record,
    Response,
    Spend,
    ToolCall,
    ToolResult,
    Transcript,
)


class CallDraft(Struct, gc=False):
    call: ToolCall
    id: str
    """Unique in the trajectory."""
    timestamp: str | None
    """Of the part that made it."""
    results: list[tuple[int, ToolResult]] = []
    """Like every index here, the number is a position in the transcript's messages."""


class StepDraft(Struct, gc=False):
    first: Message
    indexes: list[int]
    context: list[tuple[int, Record]]
    timestamp: str | None
    parts: list[Response] = []
    calls: list[CallDraft] = []
    unlinked: list[tuple[int, ToolResult]] = []
    """The results that it observed, and that name no call."""


class _Namesakes(Struct, gc=False):
    """The calls of one step that share an id, and the one that the next result answers."""

    step: StepDraft
    calls: list[CallDraft]
    turn: int = 0


class Grouping:
    def __init__(self, messages: list[Message]) -> None:
        self.steps: list[StepDraft] = []
        self.trailing: list[tuple[int, Record]] = []
        self._responses: dict[str | int, StepDraft] = {}
        self._unkeyed: StepDraft | None = None
        self._open_calls: dict[str, _Namesakes] = {}
        self._id_uses: dict[str, int] = {}
        self._orphans: list[StepDraft] = []

        for index, message in enumerate(messages):
            if isinstance(message, Response):
                self._add_response(index, message)
            elif isinstance(message, Record):
                self.trailing.append((index, message))
            else:
                self._unkeyed = None
                if not isinstance(message, ToolResult):
                    self._start_step(index, message)
                elif message.of_last_step and self.steps and not isinstance(self.steps[-1].first, Prompt | Compaction):
                    self.steps[-1].unlinked.append((index, message))
                    self.steps[-1].indexes.append(index)
                elif not self._answer(index, message):
                    self._orphans.append(self._start_step(index, message))
        if self._orphans:
            self._adopt_early_results()

    def _start_step(self, index: int, message: Message) -> StepDraft:
        step = StepDraft(message, [index], self.trailing, message.timestamp if parse_time(message.timestamp) else None)
        self.trailing = []
        self.steps.append(step)
        return step

    def _add_response(self, index: int, part: Response) -> None:
        key = part.step_key
        step = self._unkeyed if key is None else self._responses.get(key)
        if step is None:
            step = self._start_step(index, part)
            if key is not None:
                self._responses[key] = step
        else:
            step.indexes.append(index)
            if step.timestamp is None and parse_time(part.timestamp):
                step.timestamp = part.timestamp
        self._unkeyed = step if key is None else None
        step.parts.append(part)
        if part.calls:
            self._add_calls(step, part)

    def _add_calls(self, step: StepDraft, part: Response) -> None:
        for call in part.calls or ():
            draft = CallDraft(call, self._unique(call.id), part.timestamp)
            step.calls.append(draft)
            # A later step that reuses an id takes it over from calls that were never answered.
            owner = self._open_calls.get(call.id)
            if owner and owner.step is step:
                owner.calls.append(draft)
            else:
                self._open_calls[call.id] = _Namesakes(step, [draft])

    def _unique(self, call_id: str) -> str:
        name = base = call_id or "call"
        while name in self._id_uses:
            self._id_uses[base] += 1
            name = f"{base}_{self._id_uses[base]}"
        self._id_uses[name] = 1
        return name

    def _answer(self, index: int, result: ToolResult, only_unanswered: bool = False) -> bool:
        owner = self._open_calls.get(result.call_id)
        if owner is None:
            return False
        if owner.calls[owner.turn].results and owner.turn + 1 < len(owner.calls):
            owner.turn += 1
        call = owner.calls[owner.turn]
        if call.results and (only_unanswered or not result.call_id):
            return False
        call.results.append((index, result))
        owner.step.indexes.append(index)
        return True

    def _adopt_early_results(self) -> None:
        """A harness that writes concurrently can put a result before its call."""
        adopted = set()
        for step in self._orphans:
            if isinstance(step.first, ToolResult) and self._answer(step.indexes[0], step.first, only_unanswered=True):
                adopted.add(id(step))
                if step.unlinked:
                    caller = self._open_calls[step.first.call_id].step
                    caller.unlinked = sorted(caller.unlinked + step.unlinked)
                    caller.indexes += step.indexes[1:]
        kept: list[StepDraft] = []
        context: list[tuple[int, Record]] = []
        for step in self.steps:
            context += step.context
            if id(step) not in adopted:
                step.context, context = context, []
                step.indexes.sort()
                kept.append(step)
        self.steps, self.trailing = kept, context + self.trailing


class _Unpaired(Grouping):
    """Passes over calls and results, which take half of the time."""

    def _add_calls(self, step: StepDraft, part: Response) -> None:
        pass

    def _answer(self, index: int, result: ToolResult, only_unanswered: bool = False) -> bool:
        return True


def requests_in(messages: list[Message]) -> list[Response]:
    """As `requests_of` for every step, for a caller that needs no calls paired."""
    return [part for step in _Unpaired(messages).steps for part in requests_of(step)]


def requests_of(step: StepDraft) -> list[Response]:
    """For each request of a step, the part that has its final usage."""
    if len(step.parts) == 1:
        return step.parts if step.parts[0].usage else []
    final: dict[int, Response] = {}
    for part in step.parts:
        if (usage := part.usage) is not None:
            # Without ids, only the size of the prompt tells one request from the next.
            key = -1 if part.step_key is not None else usage.prompt
            known = final[key].usage if key in final else None
            if known is None or known is usage or (known.estimated, usage.output) >= (usage.estimated, known.output):
                final[key] = part
    return list(final.values())


def spends_of(requests: Iterable[Response], transcript: Transcript, kind: str | None = None) -> list[Spend]:
    spends = []
    for part in requests:
        if part.usage and not part.usage.estimated:
            model = part.model or transcript.model
            spends.append(
                Spend(part.usage, model, part.provider, kind, part.identity, part.timestamp, copied=part.copied)
            )
            spends += part.helpers or ()
    return spends
