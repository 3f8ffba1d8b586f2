"""ALE's names for the harnesses, and what `input_tokens` includes under each."""

from operator import attrgetter

from eatif.model.transcript import Usage
from eatif.readers.harnesses import ATIF_HARNESSES, HARNESSES
from eatif.readers.kit.harness import AleQuirks
from eatif_generated.ale import FinalMetrics, StepMetrics

TOKEN_FIELDS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_creation_tokens")
_counts_in = attrgetter(*TOKEN_FIELDS)


def ale_name(harness: str) -> str:
    return _quirks_by_key(harness).name or harness


def harness_key(agent_name: str) -> str:
    """ALE spells one harness with hyphens or with underscores."""
    name = agent_name.replace("_", "-")
    if name in HARNESSES or name in ATIF_HARNESSES:
        return name
    return next((key for key in (*HARNESSES, *ATIF_HARNESSES) if ale_name(key).replace("_", "-") == name), name)


def quirks_of(agent_name: str) -> AleQuirks:
    """By ALE's name or ours. An unknown agent has none."""
    return _quirks_by_key(harness_key(agent_name))


def _quirks_by_key(key: str) -> AleQuirks:
    return HARNESSES[key].ale if key in HARNESSES else ATIF_HARNESSES.get(key, AleQuirks())


class Counting:
    """Between our counts, which never overlap, and those of one harness in ALE."""

    def __init__(self, agent_name: str) -> None:
        self._quirks = quirks_of(agent_name)

    def metrics(self, usage: Usage, cost: float | None) -> StepMetrics:
        return StepMetrics(
            input_tokens=usage.input + self._inside(usage.cache_read, usage.cache_write),
            output_tokens=usage.output,
            cache_read_tokens=usage.cache_read,
            cache_creation_tokens=usage.cache_write,
            cost_usd=cost,
        )

    def usage(self, metrics: StepMetrics | None) -> Usage | None:
        """None for a step with neither counts nor a cost."""
        if metrics is None:
            return None
        given, output, read, written = _counts_in(metrics)
        output_only = given is None and read is None and written is None
        if output_only and output is None and not metrics.cost_usd:
            return None
        usage = self._split(given or 0, output or 0, read or 0, written or 0)
        usage.output_only, usage.output_unknown, usage.cost_usd = output_only, output is None, metrics.cost_usd or None
        usage.cache_unknown = read is None
        return usage

    def total(self, totals: FinalMetrics) -> Usage:
        return self._split(*(getattr(totals, f"total_{field}") for field in TOKEN_FIELDS))

    def _split(self, given: int, output: int, read: int, written: int) -> Usage:
        fresh = given - self._inside(read, written)
        # A count cannot include more than itself, whatever the name says.
        return Usage(fresh if fresh >= 0 else given, read, written, output)

    def _inside(self, read: int, written: int) -> int:
        return read * self._quirks.input_holds_cache_reads + written * self._quirks.input_holds_cache_writes
