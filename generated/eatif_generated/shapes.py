# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import NotRequired, TypedDict


class ModelUse(TypedDict):
    """A model that answered."""

    model: str
    """Its name."""
    steps: int
    """The number of steps that it answered."""


class MemoryFile(TypedDict):
    """A memory or instruction file."""

    path: str
    """Its path."""
    scope: NotRequired[str]
    """What it applies to, such as `project`."""
    source: NotRequired[str]
    """How it came in, such as `instructions`."""


class Redaction(TypedDict):
    """What was redacted."""

    enabled: bool
    """Whether credentials were looked for."""
    total: int
    """How many were replaced."""
    by_kind: dict[str, int]
    """That number for each kind, such as `github_token`."""


class SessionTotals(TypedDict):
    """The harness's own totals for the whole session. What it does not record is left out."""

    input_tokens: NotRequired[int]
    """Fresh input tokens: neither read from a cache nor written to one."""
    cache_read_input_tokens: NotRequired[int]
    """Input tokens read from a cache."""
    cache_creation_input_tokens: NotRequired[int]
    """Input tokens written to a cache."""
    output_tokens: NotRequired[int]
    """Output tokens, reasoning included."""
    reasoning_tokens: NotRequired[int]
    """The part of the output that was reasoning, if the provider reported it."""
    cost_usd: NotRequired[float]
    """The cost in US dollars."""


class Memory(TypedDict):
    """The memory and instruction files in use. An empty list is left out."""

    loaded: NotRequired[list[MemoryFile]]
    """Those that the harness put in the context."""
    read: NotRequired[list[MemoryFile]]
    """Those that the agent read."""
    written: NotRequired[list[MemoryFile]]
    """Those that the agent changed."""


class WrittenShapes(TypedDict):
    """Each open field, under its own name."""

    models: NotRequired[list[ModelUse]]
    """`models` of a trajectory's extension."""
    memory: NotRequired[Memory]
    """`memory` of a trajectory's extension."""
    redaction: NotRequired[Redaction]
    """`redaction` of a trajectory's extension."""
    files_touched: NotRequired[list[str]]
    """`activity.files_touched`: the path of each file."""
    recorded_session_totals: NotRequired[SessionTotals]
    """`accounting.recorded_session_totals`."""
