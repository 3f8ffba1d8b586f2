"""All that the rest of eatif knows about one harness."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from eatif.model.transcript import Transcript
    from eatif.readers.kit.reading import Log, Reading
    from eatif.readers.kit.store import Store


class AleQuirks(Struct, frozen=True, kw_only=True):
    """How ALE's own parser records a harness's run."""

    name: str | None = None
    """ALE's name for the harness, where that is not its key."""
    input_holds_cache_reads: bool = False
    input_holds_cache_writes: bool = False
    """What `input_tokens` includes, beside the fresh input."""
    usage_by_turn: bool = False
    """The usage of a whole turn stands on its last step."""
    wrong_cost_unit: bool = False
    own_totals: bool = False
    """The totals are the harness's figures and not the steps' sums, though nothing says so."""
    repeats_usage: bool = False
    """Each part of a response repeats its usage, even after a result."""
    reasoning_prefix: str | None = None
    """A message that begins with this is reasoning."""


class Harness(Struct, frozen=True, kw_only=True):
    """Each harness's package declares one, as `HARNESS`."""

    key: str
    label: str
    provider: str | None = None
    borrows: "Harness | None" = None
    """The harness whose format it shares, and for whose log one of its own can be taken."""
    recognises: "Callable[[Log], bool]"
    """From content alone, and only by something that the harness is known to write."""
    read: "Callable[[Log, Reading], Transcript]"
    parent_log: "Callable[[Log], Path | None]" = lambda _log: None
    """The file whose conversion includes this one, if that file exists. A batch then leaves this one out."""
    rebuilds_requests: bool = False
    """It folds its reminders into the messages beside them, and a new system prompt replaces the old."""
    replaces_system_prompt: bool = False
    """Only the latter."""
    summary_frame: tuple[tuple[Literal["user", "assistant"], str], ...] = ()
    """The messages in which it sends a compaction's summary, `{}`, where its log holds the summary alone."""
    conversations: "Callable[[Log], list[str]]" = lambda _log: []
    """The session ids in a log that can hold several, such as a database. Empty for any other log."""
    stores: "tuple[Store, ...]" = ()
    cumulative_stream: bool = False
    """Its stream's totals count from the session's start, and not from the run's."""
    retimes_forks: bool = False
    """The turns that a fork copies may have new times."""
    ale: AleQuirks = AleQuirks()
