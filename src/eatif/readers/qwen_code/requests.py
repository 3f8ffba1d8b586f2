"""The telemetry lines list every request: a response's own, a subagent's, and those that no turn shows."""

from collections import deque

from eatif.base.times import instant
from eatif.model.transcript import Response, Spend
from eatif.readers.qwen_code.lines import Line, Telemetry

_KINDS = {"compress": "compaction", "title": "title"}


class Requests:
    def __init__(self) -> None:
        self._unclaimed: dict[tuple[int, int], deque[Spend]] = {}
        self._ids: set[str | None] = set()

    def add(self, event: Telemetry, line: Line) -> None:
        usage = event.usage()
        if not (usage.prompt or usage.output):
            return
        kind = next((kind for word, kind in _KINDS.items() if word in (event.prompt_id or "")), None)
        kind = kind or ("subagent" if event.subagent_name else "side_requests")
        # Some servers give every response the same id.
        identity = None if event.response_id in self._ids else event.response_id
        self._ids.add(identity)
        spend = Spend(usage, event.model, None, kind, identity, line.timestamp, copied=bool(line.forked_from))
        self._unclaimed.setdefault((usage.prompt, usage.output), deque()).append(spend)

    def claim(self, response: Response) -> None:
        """No id links a response to its request, but their counts are the same."""
        if response.usage and (spends := self._unclaimed.get((response.usage.prompt, response.usage.output))):
            spend = spends.popleft()
            response.model, response.request_id = response.model or spend.model, spend.request_id

    def unclaimed(self) -> list[Spend]:
        return sorted(
            (spend for spends in self._unclaimed.values() for spend in spends), key=lambda s: instant(s.timestamp)
        )
