"""A session's totals, which Copilot writes only as it shuts down."""

from eatif.model.transcript import Response, Transcript
from eatif.readers.copilot_cli.events import Counts, Data
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.run_totals import ByModel, RunTotals

_NANO_AIU_PER_USD = 10**11  # an AI credit is one cent


class Totals:
    def __init__(self) -> None:
        self.runs = RunTotals()
        self._outputs: dict[object, int] = {}
        self._has_shut_down = False
        self._compaction_cost = 0.0

    def response(self, response: Response) -> None:
        request = response.group or id(response)
        self.runs.saw(request, response)
        if response.usage:
            self._outputs[request] = response.usage.output

    def compaction(self, counts: Counts) -> None:
        """The session's charge includes it, but the counts by model do not."""
        self._compaction_cost += _usd(counts.copilot_usage.total_nano_aiu if counts.copilot_usage else None)

    def shutdown(self, data: Data) -> None:
        metrics = (data.model_metrics or {}).items()
        counters: ByModel = {model: entry.usage.split() for model, entry in metrics if entry and entry.usage}
        if counters:
            self._has_shut_down = True
            self.runs.add_counters(counters, _usd(data.total_nano_aiu))

    def record(self, transcript: Transcript, file: LogFile) -> None:
        if self._has_shut_down:
            self.runs.record(transcript, file)
        if recorded := transcript.recorded:
            cost = (recorded.cost_usd or 0) - self._compaction_cost
            recorded.cost_usd = cost if cost > 0 else None
            counted = sum(spend.usage.output for spend in recorded.by_model)
            if sum(self._outputs.values()) > counted:  # as after a rewind
                file.lower_bound(transcript, "Copilot's totals leave out some responses, so they are lower bounds.")


def _usd(nano_aiu: float | None) -> float:
    return (nano_aiu or 0) / _NANO_AIU_PER_USD
