"""The totals of a log that holds several runs, each closed by figures of its own."""

from collections.abc import Iterable

from msgspec.structs import replace

from eatif.model.transcript import RecordedTotals, Response, Spend, Transcript, Usage
from eatif.model.usage import total
from eatif.readers.kit.log_file import LogFile

ByModel = dict[str | None, Usage]


class RunTotals:
    """Adds up the figures that close each run, and the requests of a run that was never closed."""

    def __init__(self) -> None:
        self.kind: str | None = None
        self._sums: ByModel = {}
        self._cost: float | None = 0.0
        self._last: ByModel = {}
        self._last_cost = 0.0
        self._open: dict[object, Response] = {}
        self._earlier: list[Response] = []
        self._unclosed: list[Response] = []

    def saw(self, request: object, response: Response) -> None:
        if request not in self._open or response.usage:
            self._open[request] = response

    def start_run(self) -> None:
        """The last run was killed, or its result is still to come. The next figures tell which."""
        self._earlier += self._open.values()
        self._open.clear()

    def add(self, usages: ByModel, cost: float | None = None) -> None:
        """Figures that cover only what came since the last ones."""
        added, earlier = total(usages.values()), _shown(self._earlier)
        if not (earlier.prompt and covers(added, earlier.plus(_shown(self._open.values())))):
            self._unclosed += self._earlier
        self._earlier, self._open = [], {}
        for model, usage in usages.items():
            self._sums[model] = self._sums.get(model, Usage()).plus(usage)
        if self._cost is not None and (added.prompt or added.output):
            self._cost = self._cost + cost if cost and cost > 0 else None

    def add_counters(self, counters: ByModel, cost: float | None = None, turn: Usage | None = None) -> None:
        """Counters that may include the last ones. Versions differ in whether a resumed run starts from zero.

        They carry on if none fell, and if they grew by enough to hold the requests made since. `turn` stands for those
        requests where they show no usage.
        """
        growth = counters | {model: counters.get(model, Usage()).plus(last, -1) for model, last in self._last.items()}
        shown = _shown(self._open.values())
        needed = turn if turn and self._open and not shown.prompt else shown
        if all(covers(usage, Usage()) for usage in growth.values()) and covers(total(growth.values()), needed):
            self.add(growth, cost and cost - self._last_cost)
        else:
            self.add(counters, cost)
        self._last, self._last_cost = counters, cost or 0.0

    def record(self, transcript: Transcript, file: LogFile, *, steps_are_exact: bool = False) -> None:
        """Beside exact steps, the figures only reveal side requests. Otherwise they are the totals."""
        unclosed = [*self._unclosed, *self._earlier, *self._open.values()]
        spends = [
            Spend(usage, model, kind=self.kind, summed=True)
            for model, usage in self._sums.items()
            if usage.prompt or usage.output
        ]
        if steps_are_exact and not spends:
            return
        spends += (
            Spend(replace(r.usage, estimated=False), r.model, kind="unclosed_run", uncharged=True)
            for r in unclosed
            if r.usage
        )
        if spends:
            cost = self._cost or None
            transcript.recorded = RecordedTotals(spends, cost, "side_requests" if steps_are_exact else "totals")
        if unclosed and spends and not steps_are_exact:
            file.lower_bound(transcript, "A run ends without its result, so the totals are lower bounds.")


def _shown(responses: Iterable[Response]) -> Usage:
    return total(response.usage for response in responses if response.usage)


def covers(usage: Usage, part: Usage) -> bool:
    """Whether no count is below the part's."""
    rest = usage.plus(part, -1)
    return min(rest.input, rest.cache_read, rest.cache_write, rest.output) >= 0
