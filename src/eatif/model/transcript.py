"""The neutral form of a conversation. Readers write it, and the exporter reads it.

A reader says what its log says, in the log's order. It does not group, pair, number, total, price or redact.
"""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

_NOT_IDENTIFYING = frozenset(
    ("extra", "sampling", "output_unknown", "cache_unknown", "retained", "outcome_unknown", "of_last_step")
)
_NO_TOKEN_IDS = "Token ids are left out, since they would spell what was redacted."

US_ONLY = "+us"
"""Ends the variant of a request that had to run in the United States."""


class Node(Struct, kw_only=True, array_like=True, gc=False):
    """Array-like, so that the scan for secrets sees values and no field names."""


class Usage(Node):
    """The tokens of one request. `input`, `cache_read` and `cache_write` do not overlap."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    output: int = 0
    """Reasoning included."""
    reasoning: int | None = None
    cache_write_1h: int = 0
    """The part of cache_write that is kept for an hour, at a higher price."""
    web_searches: int = 0
    variant: str | None = None
    """A speed or service tier with prices of its own, such as fast, priority, flex or batch. It may end in US_ONLY."""
    estimated: bool = False
    """The counts are a guess or a placeholder, and never become metrics."""
    output_only: bool = False
    """The log has a true output count and no input count, so the request has no price."""
    cost_usd: float | None = None
    """A cost that stands in place of an estimate, for a source that lacks the details which pricing needs."""
    output_unknown: bool = False
    """The log has no output count, so the request has no price. With output_only, it has no count at all."""
    cache_unknown: bool = False
    """The log does not say how much of the prompt was read from a cache, so `input` has all of it."""

    @property
    def prompt(self) -> int:
        return self.input + self.cache_read + self.cache_write

    def plus(self, other: "Usage", times: int = 1) -> "Usage":
        unreported = self.reasoning is None and other.reasoning is None
        return Usage(
            self.input + times * other.input,
            self.cache_read + times * other.cache_read,
            self.cache_write + times * other.cache_write,
            self.output + times * other.output,
            None if unreported else (self.reasoning or 0) + times * (other.reasoning or 0),
            self.cache_write_1h + times * other.cache_write_1h,
            self.web_searches + times * other.web_searches,
        )


class Sampling(Node):
    """What a step's metrics hold beside its counts and its cost."""

    prompt_token_ids: list[int] | None = None
    completion_token_ids: list[int] | None = None
    logprobs: list[float] | None = None
    extra: dict[str, Any] | None = None


class Spend(Node):
    """Usage that is not a response's own."""

    usage: Usage
    model: str | None = None
    provider: str | None = None
    kind: str | None = None
    """What it was spent on, such as compaction, title or rewound."""
    request_id: str | None = None
    timestamp: str | None = None
    summed: bool = False
    """It adds up several requests, so its size does not tell their price tier."""
    copied: bool = False
    uncharged: bool = False
    """Among recorded totals: the recorded cost leaves it out."""


class RecordedTotals(Node):
    """The harness's own figures for the whole run."""

    by_model: list[Spend]
    cost_usd: float | None = None
    use: Literal["reference", "side_requests", "totals"] = "reference"
    """reference: only shown. side_requests: what exceeds every known request, subagents' too, is off-step usage.
    totals: the steps lack true figures, so final_metrics takes these."""
    includes_subagents: bool = True
    is_partial: bool = False
    """They are known to cover other requests than those read, as when the log goes on after them."""
    history: list[tuple[str, list[Spend]]] = []
    """For side_requests: each time at which the log stated its totals, and what they were then."""


class Attachment(Node):
    """Made by `Media.attach`."""

    name: str | None = None
    media_type: str | None = None
    size: int | None = None
    sha256: str | None = None
    path: str | None = None
    """Where the output refers to it. Only an image that is written out, or has a URL, has one."""


class FileChange(Node):
    path: str | None
    added: int | None
    removed: int | None
    """None where the log names the file and does not show the change."""


class Commit(Node):
    sha: str
    branch: str | None = None
    title: str | None = None
    amends: bool = False
    """It takes the place of its branch's last commit."""


class MemoryFile(Node):
    path: str
    scope: str | None = None
    source: str | None = None


class ToolCall(Node):
    """Category, target and MCP server are needed only where the name and the arguments do not tell them."""

    id: str
    name: str
    arguments: dict[str, Any]
    title: str | None = None
    category: str | None = None
    target: str | None = None
    mcp_server: str | None = None
    code_mode: bool = False
    started_at: str | None = None
    extra: dict[str, Any] | None = None


class Message(Node, kw_only=True):
    timestamp: str | None = None
    """ISO 8601."""
    uuid: str | None = None
    copied: bool = False
    """Inherited from the conversation that this one is a fork or a subagent of."""
    permission_mode: str | None = None
    extra: dict[str, Any] | None = None
    """The user's own data, for the `extra` of its step or its result."""


class Prompt(Message):
    text: str
    human: bool | None = None
    author: Literal["user", "agent", "tool"] = "user"
    """agent: another agent sent it. tool: the harness passes a tool's output on as a prompt."""
    attachments: list[Attachment] | None = None


class SystemPrompt(Message):
    text: str


class Response(Message):
    """A model response, or one part of it.

    Parts are one step when they share a message_id, else a request_id, else a `group`. Without any of these,
    consecutive parts are one step. A part may repeat the usage: the highest output count stands.
    """

    text: str = ""
    reasoning: str | None = None
    calls: list[ToolCall] | None = None
    usage: Usage | None = None
    model: str | None = None
    message_id: str | None = None
    """Unique across conversations, as request_id is. An id that is not belongs in `group`."""
    request_id: str | None = None
    group: str | int | None = None
    provider: str | None = None
    stop_reason: str | None = None
    effort: str | None = None
    scripted: bool = False
    """The harness made the step's calls itself, and no model ran."""
    helpers: list[Spend] | None = None
    """Other models that the provider ran within this request, which `usage` leaves out."""
    attachments: list[Attachment] | None = None
    sampling: Sampling | None = None

    @property
    def identity(self) -> str | None:
        """What tells its request from every other, in any conversation."""
        return self.message_id or self.request_id

    @property
    def step_key(self) -> str | int | None:
        return self.message_id or self.request_id or self.group


class ToolResult(Message):
    call_id: str
    text: str | None = None
    is_error: bool = False
    interrupted: bool = False
    changes: list[FileChange] | None = None
    """What the log says was changed. With None, the exporter works it out from the call's arguments."""
    commits: list[Commit] | None = None
    """Commits that the log names apart from the output, in which the exporter finds them itself."""
    subagent_id: str | None = None
    """The session_id of the subagent that ran for the call."""
    attachments: list[Attachment] | None = None
    outcome_unknown: bool = False
    """The source has no way to mark a failure here."""
    of_last_step: bool = False
    """It names no call, and belongs to the step before it, unless that is a prompt or a compaction."""


class Retained(Node):
    """What the model still sees after a compaction, beside the summary."""

    first_uuid: str | None = None
    """The messages from this one on follow the summary."""
    cut_uuid: str | None = None
    """The messages before this one precede it."""
    prompts: int = 0
    """So many of the latest prompts precede it."""
    instructions: bool = False
    """What the harness injected before the first response stays."""
    opening_records: int = 0
    """So many of the records that are logged next precede it."""
    sealed: bool = False
    """The provider keeps the summary to itself."""
    rewritten: bool = False
    """The log has lost the earlier context. The messages before the summary are those that were kept."""
    unknown: bool = False
    """More may have been kept than the messages tell."""


class Compaction(Message):
    summary: str | None = None
    retained: Retained | None = None


class Delegation(Message):
    """An update from a subagent or a background task."""

    text: str
    message_type: str | None = None
    task_name: str | None = None
    author: str | None = None
    recipient: str | None = None


Quotes = Literal["nothing", "tool_output", "anything"]


class Record(Message):
    """What a harness wrote about itself. It becomes a context entry."""

    kind: str
    """Prefixed with the harness, as in claude_hook_success. In words, it is also the title."""
    text: str | None = None
    quotes: Quotes = "tool_output"
    """What the text may repeat. An export that leaves such content out leaves the text out too."""
    role: str = "system"
    interruption: bool = False


class Transcript(Node, kw_only=True):
    harness: str = ""
    """The agent's name. For a log, this and the next two come from the table of harnesses."""
    harness_label: str | None = None
    provider: str | None = None
    form: str = "session"
    """The kind of log, such as session, stream or database."""
    versions: list[str] = []
    session_id: str | None = None
    title: str | None = None
    parent_session_id: str | None = None
    cwd: str | None = None
    repo: str | None = None
    git_branches: list[str] = []
    model: str | None = None
    """For a log that names its model once, and not on each response."""
    tool_definitions: list[dict[str, Any]] = []
    memory: list[MemoryFile] = []
    """The memory and instruction files that the harness loaded by itself."""
    notes: list[str] = []
    extra: dict[str, Any] = {}
    """Facts for which neither format has a field. They go to the trajectory's `extra`."""
    agent_extra: dict[str, Any] | None = None
    totals_extra: dict[str, Any] | None = None
    reference_extra: dict[str, Any] | None = None
    """The user's own data, for the `extra` of the agent, of the totals, and of a parent's reference to it."""
    redactions: dict[str, int] | None = None
    """How many credentials of each kind were taken out of it, without its subagents. None until it is redacted."""

    messages: list[Message] = []
    off_step: list[Spend] = []
    recorded: RecordedTotals | None = None
    subagent_spends: dict[str, Spend] = {}
    """By call: what its result says that a subagent used. It counts only if the subagent's own log is absent."""

    subagents: list["Transcript"] = []
    is_subagent: bool = False
    parent_call_id: str | None = None
    parent_call_repeat: int = 0
    """How many earlier calls of the parent have that id too."""
    agent_type: str | None = None
    is_sdk_job: bool = False
    """A program started the session, through the harness's SDK or its headless mode."""
    sidechain: bool = False
    """The harness kept this subagent's messages inside its parent's log."""


def without_token_ids(transcript: Transcript) -> Transcript:
    """For one that has been redacted, since the ids spell the text as it was. Its notes say so."""
    messages, notes = list(transcript.messages), transcript.notes
    for index, message in enumerate(messages):
        if isinstance(message, Response) and (sampling := message.sampling):
            bare = replace(sampling, prompt_token_ids=None, completion_token_ids=None)
            if bare != sampling:
                messages[index] = replace(message, sampling=bare)
                notes = notes if _NO_TOKEN_IDS in notes else [*notes, _NO_TOKEN_IDS]
    return replace(transcript, messages=messages, notes=notes)


def identifying(value: Any) -> Any:
    """Nodes as the arrays that a made-up session id is the hash of, which a new field must not change."""
    if isinstance(value, Node):
        value = [getattr(value, name) for name in value.__struct_fields__ if name not in _NOT_IDENTIFYING]
    return [identifying(item) if item else item for item in value] if type(value) is list else value
