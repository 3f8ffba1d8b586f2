# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Literal

from msgspec import Struct

from eatif_generated.brief import Brief


class Ancestor(Brief, Struct, omit_defaults=True, kw_only=True):
    """A trajectory above a subagent."""

    session_id: str | None = None
    """Its session_id."""
    trajectory_id: str | None = None
    """Its trajectory_id."""


class UsageEntry(Brief, Struct, omit_defaults=True, kw_only=True):
    """The usage of one request, or of several that the log only sums."""

    kind: str | None = None
    """What it was spent on, such as compaction, title, rewound, subagent or side_requests."""
    model: str | None = None
    """The model that answered."""
    request_id: str | None = None
    """The provider's id for the request or its response."""
    timestamp: str | None = None
    """When it was made."""
    is_copied_context: bool | None = None
    """True when it was inherited from the session that this one is a fork of."""
    input_tokens: int | None = None
    """Fresh input tokens: neither read from a cache nor written to one."""
    cache_read_input_tokens: int | None = None
    """Input tokens read from a cache."""
    cache_creation_input_tokens: int | None = None
    """Input tokens written to a cache."""
    output_tokens: int | None = None
    """Output tokens, reasoning included."""
    reasoning_tokens: int | None = None
    """The part of the output that was reasoning, if the provider reported it."""
    cost_usd: float | None = None
    """The cost in US dollars. Absent unless all of it is known."""


class SubagentOf(Brief, Struct, omit_defaults=True, kw_only=True):
    """The place of a subagent that is written as a file beside its conversation's."""

    ancestors: list[Ancestor]
    """From the main conversation down to its parent."""
    started_at: str | None = None
    """The first timestamp of the main conversation."""
    in_recorded_totals: bool | None = None
    """True when an ancestor's totals are the harness's own figures, and hold this usage too."""


class OffStepUsage(Brief, Struct, omit_defaults=True, kw_only=True):
    """Usage that belongs to no step, such as titles, compaction summaries and rewound turns."""

    input_tokens: int | None = None
    """Fresh input tokens: neither read from a cache nor written to one."""
    cache_read_input_tokens: int | None = None
    """Input tokens read from a cache."""
    cache_creation_input_tokens: int | None = None
    """Input tokens written to a cache."""
    output_tokens: int | None = None
    """Output tokens, reasoning included."""
    reasoning_tokens: int | None = None
    """The part of the output that was reasoning, if the provider reported it."""
    cost_usd: float | None = None
    """The cost in US dollars. Absent unless all of it is known."""
    entries: list[UsageEntry] | None = None
    """The parts that add up to it."""


class TotalsExtra(Brief, Struct, omit_defaults=True, kw_only=True):
    """`final_metrics.extra` in an export."""

    totals_source: Literal['recorded'] | None = None
    """Set when the totals are the harness's own figures for the whole run, and not the sums over the steps."""
    cache_creation_input_tokens: int | None = None
    """The part of total_prompt_tokens that was written to a cache."""
    reasoning_tokens: int | None = None
    """The part of total_completion_tokens that was reasoning."""
    recorded_usage: list[UsageEntry] | None = None
    """With recorded totals: their split by model."""
    off_step_usage: OffStepUsage | None = None
    """What was spent outside every step, subagents' included. It is not part of the totals."""
    subagent_of: SubagentOf | None = None
    """In a subagent's own file: the conversation that it is a part of."""
