# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Annotated, Any, Literal, TypeAlias

from eatif_generated.shapes import Memory, ModelUse, Redaction, SessionTotals
from msgspec import Meta, Struct

from eatif_generated.brief import Brief


class Producer(Brief, Struct, omit_defaults=True, kw_only=True):
    """The software that wrote a file."""

    name: str | None = None
    """Its name."""
    version: str | None = None
    """Its version."""


class ExportOptions(Brief, Struct, omit_defaults=True, kw_only=True):
    """The options of an export."""

    reasoning: bool | None = None
    """Whether reasoning is included."""
    tool_output: bool | None = None
    """Whether tool output is included."""
    subagents: bool | None = None
    """Whether subagents are embedded."""


class Source(Brief, Struct, omit_defaults=True, kw_only=True):
    """The origin of a conversation."""

    provider: str | None = None
    """The vendor behind the harness or its models."""
    harness: str | None = None
    """The key of the harness, such as `claude-code`."""
    harness_label: str | None = None
    """The name of the harness as people write it."""
    source_type: str | None = None
    """The form of the log, such as `session` or `stream`."""
    parser_version: str | int | None = None
    """The version of the importer that read the log."""
    harness_versions: list[str] | None = None
    """Every version of the harness that the log records."""
    imported_at: str | None = None
    """When the log was read, in ISO 8601."""


class Session(Brief, Struct, omit_defaults=True, kw_only=True):
    """Facts about a whole conversation."""

    title: str | None = None
    """Its title."""
    kind: Literal['conversation', 'subagent', 'sdk_job', 'sdk_delegated', 'probe', 'assessment'] | None = None
    """What kind of session it is."""
    started_at: str | None = None
    """Its earliest recorded time."""
    ended_at: str | None = None
    """Its latest recorded time."""
    parent_session_id: str | None = None
    """The session that started this one."""
    message_count: Annotated[int, Meta(ge=0)] | None = None
    """The number of messages in the transcript, harness records included."""
    user_message_count: Annotated[int, Meta(ge=0)] | None = None
    """The number of messages in the user's role."""
    human_user_message_count: Annotated[int, Meta(ge=0)] | None = None
    """The number of those that a person typed."""


class Workspace(Brief, Struct, omit_defaults=True, kw_only=True):
    """The place in which an agent worked."""

    repo: str | None = None
    """The repository, such as `github.com/owner/name`."""
    scope: str | None = None
    """The project or scope under which the conversation is filed."""
    cwd: str | None = None
    """The working directory."""
    git_branches: list[str] | None = None
    """The Git branches recorded during the conversation."""


class Accounting(Brief, Struct, omit_defaults=True, kw_only=True):
    """The token split and cost of a trajectory's own steps."""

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
    """The cost of the steps in US dollars."""
    cost_source: Literal['estimated'] | None = None
    """`estimated` when there is a cost, which then comes from a price list."""
    pricing_version: str | int | None = None
    """The price list behind the estimate."""
    unpriced_steps: Annotated[int, Meta(ge=0)] | None = None
    """The steps that have usage but no price."""
    estimated_usage_steps: Annotated[int, Meta(ge=0)] | None = None
    """The steps whose usage the harness only estimated."""
    recorded_session_totals: SessionTotals | None = None
    """The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and
    `cost_usd`."""


ByCategoryAdditionalProperty: TypeAlias = Annotated[int, Meta(ge=0)]


class Commit(Brief, Struct, omit_defaults=True, kw_only=True):
    """A Git commit made during a conversation."""

    sha: str | None = None
    """Its hash, or the prefix that the log shows."""
    branch: str | None = None
    """Its branch."""
    title: str | None = None
    """The first line of its message."""
    timestamp: str | None = None
    """When it was made."""


class Omissions(Brief, Struct, omit_defaults=True, kw_only=True):
    """Counts of what an export leaves out."""

    reasoning: Annotated[int, Meta(ge=0)] | None = None
    """Reasoning blocks that the options left out."""
    tool_outputs: Annotated[int, Meta(ge=0)] | None = None
    """Tool outputs that the options left out."""
    unmatched_tool_results: Annotated[int, Meta(ge=0)] | None = None
    """Tool results whose call was not found."""
    timestamps: Annotated[int, Meta(ge=0)] | None = None
    """Steps without a timestamp."""
    subagent_runs: Annotated[int, Meta(ge=0)] | None = None
    """Subagent runs that are not embedded."""


class ContextEntry(Brief, Struct, omit_defaults=True, kw_only=True):
    """A record that a harness wrote about itself, such as a hook result or a change of mode."""

    message_index: Annotated[int, Meta(ge=0)] | None = None
    """Its position in the transcript, from 0."""
    timestamp: str | None = None
    """When it was written."""
    role: str | None = None
    """The role under which it was recorded."""
    kind: str | None = None
    """The harness's type for it, such as `claude_hook_success`."""
    title: str | None = None
    """A short name for it."""
    text: str | None = None
    """What it says."""


class SubagentRun(Brief, Struct, omit_defaults=True, kw_only=True):
    """An embedded subagent."""

    trajectory_id: str | None = None
    """Its entry in subagent_trajectories."""
    tool_call_id: str | None = None
    """The call that started it."""
    title: str | None = None
    """Its title."""
    agent_type: str | None = None
    """The kind of agent that ran."""


MessageIndex: TypeAlias = Annotated[int, Meta(ge=0)]


class ProviderIds(Brief, Struct, omit_defaults=True, kw_only=True):
    """The ids behind a step."""

    request_ids: list[str] | None = None
    """The provider's request ids."""
    message_ids: list[str] | None = None
    """The provider's message ids."""
    uuids: list[str] | None = None
    """The harness's ids for its records."""


class Usage(Brief, Struct, omit_defaults=True, kw_only=True):
    """The token split of a step."""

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
    estimated: bool | None = None
    """True when the harness only estimated the usage, which is then left out of metrics."""


class Delegation(Brief, Struct, omit_defaults=True, kw_only=True):
    """The envelope of an update from a subagent."""

    message_type: str | None = None
    """The kind of update."""
    task_name: str | None = None
    """The task that it concerns."""
    author: str | None = None
    """Who sent it."""
    recipient: str | None = None
    """Who received it."""


class Attachment(Brief, Struct, omit_defaults=True, kw_only=True):
    """An image or file, described without its data."""

    name: str | None = None
    """Its name."""
    media_type: str | None = None
    """Its media type."""
    bytes: Annotated[int, Meta(ge=0)] | None = None
    """Its size in bytes."""
    sha256: str | None = None
    """The SHA-256 hash of its data, in hexadecimal."""


class ToolCallExtension(Brief, Struct, omit_defaults=True, kw_only=True):
    """`extra.eatif` on a tool call."""

    title: str | None = None
    """The harness's display name for the call, when it differs from the name of the tool."""
    category: str | None = None
    """The kind of tool, such as shell, edit, read, search, web, task, skill or mcp."""
    target: str | None = None
    """The file or path that the call acted on."""
    status: str | None = None
    """How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result."""
    started_at: str | None = None
    """When the call was made."""
    original_id: str | None = None
    """The id in the log, when the export renamed a repeated one."""
    code_mode_wrapper: bool | str | dict[str, Any] | None = None
    """Set when the call is a script that runs other tools. eatif writes true."""
    mcp_server: str | None = None
    """The MCP server that provides the tool."""


class ObservationResultExtension(Brief, Struct, omit_defaults=True, kw_only=True):
    """`extra.eatif` on an observation result."""

    status: str | None = None
    """How the call ended. eatif writes completed, error or interrupted."""
    is_error: bool | None = None
    """True when the call failed."""
    completed_at: str | None = None
    """When the result arrived."""
    line_count: Annotated[int, Meta(ge=0)] | None = None
    """The number of lines of output."""
    lines_added: Annotated[int, Meta(ge=0)] | None = None
    """The lines that an edit added."""
    lines_removed: Annotated[int, Meta(ge=0)] | None = None
    """The lines that an edit removed."""
    message_index: Annotated[int, Meta(ge=0)] | None = None
    """The position of the result in the transcript, from 0."""
    unmatched: bool | None = None
    """True when the call of the result was not found."""
    attachments: list[Attachment] | None = None
    """The images and files that came with it."""


class SubagentTrajectoryRefExtension(Brief, Struct, omit_defaults=True, kw_only=True):
    """`extra.eatif` on a reference to a subagent's trajectory."""

    title: str | None = None
    """The title of the subagent's run."""


class Activity(Brief, Struct, omit_defaults=True, kw_only=True):
    """A summary of tool use and of changes to files."""

    tool_calls: Annotated[int, Meta(ge=0)] | None = None
    """The number of tool calls."""
    tool_errors: Annotated[int, Meta(ge=0)] | None = None
    """The number of results that are errors."""
    by_category: dict[str, ByCategoryAdditionalProperty] | None = None
    """The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp."""
    lines_added: Annotated[int, Meta(ge=0)] | None = None
    """The lines that edits added."""
    lines_removed: Annotated[int, Meta(ge=0)] | None = None
    """The lines that edits removed."""
    files_touched: list[str] | None = None
    """The files that edits changed. The shape is open; eatif writes a list of paths."""
    commits: list[Commit] | None = None
    """The commits made, oldest first."""
    interruptions: Annotated[int, Meta(ge=0)] | None = None
    """How often the person interrupted the agent."""


class StepExtension(Brief, Struct, omit_defaults=True, kw_only=True):
    """`extra.eatif` on a step."""

    kind: (
        Literal[
            'prompt',
            'agent_message',
            'response',
            'reasoning',
            'system_prompt',
            'compaction',
            'delegation',
            'tool_result',
        ]
        | None
    ) = None
    """What the step is."""
    message_indexes: list[MessageIndex] | None = None
    """The positions, from 0, of the transcript messages that the step was built from."""
    roles: list[str] | None = None
    """The roles of those messages, when there are several, or one other than user, assistant, system and tool."""
    human: bool | None = None
    """On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not
    say."""
    timestamp_status: Literal['session-order-only'] | None = None
    """Set when the log has no reliable time, so that the step has no timestamp."""
    provider_ids: ProviderIds | None = None
    """The ids that the provider and the harness gave the messages."""
    usage: Usage | None = None
    """The token split of the step."""
    cost_source: Literal['estimated'] | None = None
    """`estimated` when there is a cost, which then comes from a price list."""
    stop_reason: str | None = None
    """Why the model stopped, as the harness recorded it."""
    permission_mode: str | None = None
    """The permission mode, as the harness recorded it."""
    sidechain: bool | None = None
    """True for a subagent's message that the harness kept inside the parent's log."""
    agent_id: str | None = None
    """The subagent that such a message belongs to."""
    delegation: Delegation | None = None
    """On a subagent update: who told whom."""
    attachments: list[Attachment] | None = None
    """The images and files that came with it."""
    context: list[ContextEntry] | None = None
    """The harness records written before the step."""


class TrajectoryExtension(Brief, Struct, omit_defaults=True, kw_only=True):
    """`extra.eatif` on a trajectory."""

    version: Annotated[str, Meta(pattern='^EATIF-v1\\.[0-9]+$')]
    """The version of EATIF: `EATIF-v1.0`, or a later 1.x."""
    producer: Producer | None = None
    """The software that wrote the file."""
    exported_at: str | None = None
    """When the file was written, in ISO 8601."""
    options: ExportOptions | None = None
    """Which parts of the conversation the export includes."""
    source: Source | None = None
    """Where the conversation came from."""
    session: Session | None = None
    """The conversation as a whole."""
    workspace: Workspace | None = None
    """Where the agent worked."""
    models: list[ModelUse] | None = None
    """Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model,
    steps}`."""
    accounting: Accounting | None = None
    """The tokens and cost of this trajectory's own steps, without its subagents."""
    activity: Activity | None = None
    """What this trajectory's own steps did."""
    memory: Memory | None = None
    """The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and
    `written`, of `{path, scope, source}`."""
    redaction: Redaction | None = None
    """What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`."""
    omissions: Omissions | None = None
    """Counts of what the export leaves out."""
    context_records: Annotated[int, Meta(ge=0)] | None = None
    """How many harness records the conversation has."""
    trailing_context: list[ContextEntry] | None = None
    """The harness records after the last step."""
    subagent_runs: list[SubagentRun] | None = None
    """One entry for each embedded subagent."""
