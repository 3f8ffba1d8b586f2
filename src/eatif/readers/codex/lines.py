"""The shapes of Codex's records. A field that is not named here is skipped without being decoded."""

from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, field

from eatif.model.transcript import Usage

T = TypeVar("T")


class Tokens(Struct, gc=False):
    """The input includes both cache counts, and the output includes the reasoning."""

    input_tokens: int = 0
    cached_input_tokens: int | None = None
    cache_write_input_tokens: int | None = None
    output_tokens: int = 0
    reasoning_output_tokens: int | None = None

    def split(self, variant: str | None = None) -> Usage:
        read, written = self.cached_input_tokens or 0, self.cache_write_input_tokens or 0
        fresh = max(self.input_tokens - read - written, 0)
        return Usage(fresh, read, written, self.output_tokens, self.reasoning_output_tokens, variant=variant)

    def since(self, earlier: "Tokens") -> Usage | None:
        """None when a counter fell, and so started again."""
        rest = self.split().plus(earlier.split(), -1)
        lowest = min(rest.input, rest.cache_read, rest.cache_write, rest.output, rest.reasoning or 0)
        return rest if lowest >= 0 else None


class TokenCount(Struct, gc=False):
    total_token_usage: Tokens | None = None
    last_token_usage: Tokens | None = None


class Part(Struct, gc=False):
    type: str = ""
    text: str | None = None
    image_url: str | None = None
    audio_url: str | None = None
    file_data: str | None = None
    filename: str | None = None
    encrypted_content: str | None = None
    content: Any = None
    success: bool | None = None
    """The first rollouts wrap an output in these two."""


Content = str | Part | list[Part | str] | None


class Change(Struct, gc=False):
    type: str | None = None
    unified_diff: str | None = None
    content: str | None = None
    move_path: str | None = None


class Invocation(Struct, gc=False):
    server: str | None = None
    tool: str | None = None


class McpResult(Struct, gc=False):
    isError: bool | None = None
    Ok: "McpResult | None" = None
    Err: Any = None


class Item(Struct, gc=False):
    """What a tool did: the item of `item_completed`, or an older event such as `patch_apply_end`."""

    type: str = ""
    id: str | None = None
    call_id: str | None = None
    event_id: str | None = None
    status: str | None = None
    success: bool | None = None
    content: Content = None
    command: list[str] | str | None = None
    source: Any = None
    aggregated_output: Raw = Raw()
    exit_code: int | None = None
    changes: dict[str, Change] | None = None
    server: str | None = None
    tool: Any = None
    invocation: Invocation | None = None
    result: McpResult | str | list[Any] | None = None
    kind: Any = None
    agent_thread_id: str | None = None
    new_thread_id: str | None = None
    receiver_thread_ids: list[str] | None = None


class Passthrough(Struct, gc=False):
    content_item_kinds: list[str] | None = None


class KeptPart(Struct, gc=False):
    text: str | None = None


class KeptItem(Struct, gc=False):
    """Of the history that a compaction puts in place of the old one. Its images, repeated each time, are skipped."""

    role: str | None = None
    content: list[KeptPart | str] | KeptPart | str | None = None


class Payload(Struct, gc=False):
    """The fields of the frequent and the large records. The rare ones are decoded again, in their own shape."""

    type: str = ""
    id: str | None = None
    role: str | None = None
    content: Content = None
    summary: Content = None
    name: str | None = None
    namespace: str | None = None
    arguments: Any = None
    input: Any = None
    call_id: str | None = None
    output: Content = None
    info: TokenCount | None = None
    turn_id: str | None = None
    item: Item | None = None
    response_id: str | None = None
    model: str | None = None
    usage: Tokens | None = None
    message: Any = None
    compaction_response_id: str | None = None
    replacement_history: list[KeptItem] | None = None
    num_turns: int = 0
    passthrough: Passthrough | None = field(default=None, name="internal_chat_message_metadata_passthrough")


class Line(Struct, gc=False):
    timestamp: str | None = None
    ordinal: int | None = None
    type: str = ""
    payload: Payload | None = None


class Envelope(Struct, Generic[T]):
    payload: T


class Settings(Struct, gc=False):
    """A `turn_context`, or the event that applies a thread's settings."""

    cwd: str | None = None
    model: str | None = None
    model_provider_id: str | None = None
    effort: str | None = None
    reasoning_effort: str | None = None
    service_tier: str | None = None
    approval_policy: str | dict[str, Any] | None = None
    thread_settings: "Settings | None" = None


class Git(Struct):
    branch: str | None = None
    repository_url: str | None = None


class HistoryBase(Struct):
    thread_id: str
    """In truth a rollout's id, which differs from its thread's once the thread has been reverted."""
    end_ordinal_exclusive: int


class Instructions(Struct):
    text: str | None = None


class Spawn(Struct):
    parent_thread_id: str | None = None
    agent_path: str | None = None
    agent_nickname: str | None = None
    agent_role: str | None = None
    agent_type: str | None = None


class SubagentSource(Struct):
    thread_spawn: Spawn | None = None
    other: str | None = None


class Source(Struct):
    subagent: SubagentSource | str | None = None


class Header(Struct):
    id: str | None = None
    timestamp: str | None = None
    cwd: str | None = None
    cli_version: str | None = None
    model_provider: str | None = None
    base_instructions: Instructions | str | None = None
    dynamic_tools: Any = None
    git: Git | None = None
    source: Source | str | None = None
    forked_from_id: str | None = None
    parent_thread_id: str | None = None
    history_base: HistoryBase | None = None
    subagent_history_start_ordinal: int | None = None

    @property
    def subagent(self) -> SubagentSource | None:
        source = self.source.subagent if isinstance(self.source, Source) else None
        if isinstance(source, str) or (source is None and self.parent_thread_id):
            return SubagentSource(other=source)
        return source

    @property
    def parent(self) -> str | None:
        """The thread that started this subagent."""
        if (subagent := self.subagent) is None:
            return None
        spawner = subagent.thread_spawn.parent_thread_id if subagent.thread_spawn else None
        return self.parent_thread_id or spawner or self.forked_from_id


def created_at(identifier: str | None) -> int | None:
    """Threads and turns have version 7 UUIDs, which begin with their time in milliseconds."""
    if identifier is None or len(identifier) != 36 or identifier[13:15] != "-7":
        return None
    try:
        return int(identifier[:8] + identifier[9:13], 16)
    except ValueError:
        return None
