"""A session's usage: a record for each request, or in older versions only the counters that each shutdown writes."""

from eatif.model.transcript import RecordedTotals, Response, Spend, Transcript, Usage
from eatif.model.usage import total
from eatif.readers.copilot_cli.events import Counts, Data, usd
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.run_totals import ByModel, covers

_CONVERSATION = (None, "conversation-agent", "conversation-subagent", "conversation-user")


class Requests:
    """Gives each response the usage record of its request, which is written before or after it."""

    def __init__(self) -> None:
        self._unclaimed: dict[int, tuple[Counts, Spend]] = {}
        self._by_call_id: dict[str, Counts] = {}
        self._latest: dict[int, Counts] = {}
        self._responses: dict[str | None, Response] = {}
        self._seen: set[object] = set()

    def record(self, counts: Counts, agent: object, timestamp: str | None) -> None:
        if (receipt := counts.accounting) and receipt.sequence is not None:
            if (number := (receipt.source_session_id, receipt.sequence)) in self._seen:
                return
            self._seen.add(number)
        if (response := self._responses.get(counts.api_call_id)) and not _is_exact(response):
            _apply(counts, response)
            return
        kind = "compaction" if counts.interaction_type == "conversation-compaction" else "side_requests"
        self._unclaimed[id(counts)] = counts, Spend(counts.split(), counts.model, kind=kind, timestamp=timestamp)
        if counts.api_call_id:
            self._by_call_id[counts.api_call_id] = counts
        if counts.interaction_type in _CONVERSATION:
            self._latest[id(agent)] = counts

    def response(self, response: Response, call_id: str | None, agent: object) -> None:
        """Where either names no request, the record is the agent's last."""
        counts, latest = self._by_call_id.pop(call_id or "", None), self._latest.pop(id(agent), None)
        if counts is None and latest and not (call_id and latest.api_call_id):
            counts = latest
        if counts and self._unclaimed.pop(id(counts), None):
            _apply(counts, response)
        elif response.group and (chunk := self._responses.get(call_id)) and _is_exact(chunk):
            response.usage = chunk.usage
        if call_id:
            self._responses[call_id] = response

    def start_turn(self, agent: object) -> None:
        self._latest.pop(id(agent), None)

    def compaction(self) -> None:
        """Its own event gives its usage."""
        self._unclaimed = {key: entry for key, entry in self._unclaimed.items() if entry[1].kind != "compaction"}

    def take_unclaimed(self) -> list[Spend]:
        """The requests that gave no response, since the last call."""
        unclaimed, self._unclaimed = self._unclaimed, {}
        return [spend for _, spend in unclaimed.values()]


class Totals:
    def __init__(self) -> None:
        self.requests = Requests()
        self._closed: list[Spend] = []
        """What each run added to the counters, at the time of its shutdown."""
        self._counters: ByModel = {}
        self._counted_charge = self._charge = self._checkpoint = 0.0
        self._compactions: list[Spend] = []
        self._responses: dict[object, Response] = {}
        self._open: dict[object, Response] = {}
        self._earlier: list[Response] = []
        self._unclosed: list[Response] = []
        self._checkpointed: set[int] = set()
        self._since_checkpoint: list[Response] = []
        self._counted_aside: list[Spend] = []

    def response(self, response: Response) -> None:
        request = response.group or id(response)
        if response.usage or request not in self._responses:
            self._responses[request] = self._open[request] = response
            self._since_checkpoint.append(response)

    def compaction(self, spend: Spend) -> None:
        """The session's charge includes it, but the counts by model do not."""
        self._compactions.append(spend)
        self.requests.compaction()

    def resume(self) -> None:
        """The last run may have left no counts. The next counters tell whether they hold it."""
        self._earlier += self._open.values()
        self._open = {}

    def checkpoint(self, data: Data) -> None:
        """It states the session's charge so far, and no tokens."""
        if charge := usd(data.total_nano_aiu):
            self._checkpoint = charge - self._counted_charge if charge >= self._counted_charge else charge
            self._checkpointed.update(map(id, self._since_checkpoint))
            self._since_checkpoint = []

    def shutdown(self, data: Data, timestamp: str | None) -> None:
        """Versions differ in whether a resumed run counts on. It did if the growth can hold its requests."""
        metrics = (data.model_metrics or {}).items()
        counters: ByModel = {model: entry.usage.split() for model, entry in metrics if entry and entry.usage}
        if not counters:
            self.checkpoint(data)
            return
        charge, own, earlier = usd(data.total_nano_aiu), _shown(*self._open.values()), _shown(*self._earlier)
        added = counters | {model: counters.get(model, Usage()).plus(old, -1) for model, old in self._counters.items()}
        if all(covers(usage, Usage()) for usage in added.values()) and covers(total(added.values()), own):
            self._charge += max(charge - self._counted_charge, 0)
        else:
            added = counters
            self._charge += charge
        if not (earlier.output and covers(total(added.values()), earlier.plus(own))):
            self._unclosed += self._earlier
        self._closed += (
            Spend(usage, model, timestamp=timestamp, summed=True)
            for model, usage in added.items()
            if usage.prompt or usage.output
        )
        self._counters, self._counted_charge, self._checkpoint = counters, charge, 0
        self._earlier, self._open = [], {}
        self._counted_aside += self.requests.take_unclaimed()

    def record(self, transcript: Transcript, file: LogFile) -> None:
        """Where each response has its own tokens and charge, the counters only reveal side requests."""
        responses = list(self._responses.values())
        unclosed = [*self._unclosed, *self._earlier, *self._open.values()]
        aside, charge = self.requests.take_unclaimed(), self._charge + self._checkpoint
        spends = self._closed + [self._spend(response, response.usage) for response in unclosed if response.usage]
        transcript.off_step += aside
        if all(_is_exact(r) and (not charge or (r.usage and r.usage.cost_usd is not None)) for r in responses):
            transcript.off_step += self._counted_aside
            if self._closed:
                known = spends + self._compactions + aside
                transcript.recorded = RecordedTotals(known, round(charge, 11) or None, "side_requests")
            return

        if self._closed or charge:
            charge -= sum(spend.usage.cost_usd or 0 for spend in self._compactions)
            transcript.recorded = RecordedTotals(spends, round(charge, 11) if charge > 0 else None, "totals")
        elif not any(map(_is_exact, responses)):  # the prompt tokens and the cost are then unknown, and not too low
            return
        if not all(map(_is_exact, unclosed)):
            file.lower_bound(transcript, "A run ends without its counts, so the totals are lower bounds.")
        elif _shown(*responses).output > sum(spend.usage.output for spend in spends):  # as after a rewind
            file.lower_bound(transcript, "Copilot's totals leave out some responses, so they are lower bounds.")

    def _spend(self, response: Response, usage: Usage) -> Spend:
        """Of a response that no counters hold."""
        uncharged = _is_exact(response) and id(response) not in self._checkpointed
        return Spend(usage, response.model, kind="unclosed_run", timestamp=response.timestamp, uncharged=uncharged)


def _apply(counts: Counts, response: Response) -> None:
    response.usage, response.stop_reason = counts.split(), counts.finish_reason
    response.model = response.model or counts.model


def _is_exact(response: Response) -> bool:
    return response.usage is not None and not response.usage.output_only


def _shown(*responses: Response) -> Usage:
    return total(response.usage for response in responses if response.usage)
