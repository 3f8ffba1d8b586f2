// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: 535744fc89f78bebc1c1353ccf01c218dba4399f1be9bcdba548831435c10d08

/**
 * One run of one agent: who ran, each step in order, and the totals.
 */
export interface Trajectory {
  /**
   * The version of ATIF that this trajectory follows.
   */
  schema_version: "ATIF-v1.7";
  /**
   * The run that this trajectory belongs to. A parent, its subagents and its continuations may share it.
   */
  session_id?: string | null;
  /**
   * The identity of this document. References find an embedded subagent by it.
   */
  trajectory_id?: string | null;
  /**
   * The agent that ran.
   */
  agent: Agent;
  /**
   * The conversation, in order.
   *
   * @minItems 1
   */
  steps: Step[];
  /**
   * Free text, such as why the totals differ from the steps.
   */
  notes?: string | null;
  /**
   * Totals for the whole run.
   */
  final_metrics?: FinalMetrics | null;
  /**
   * The file in which the run goes on, if it was split.
   */
  continued_trajectory_ref?: string | null;
  /**
   * Custom data about the run, kept exactly as given.
   */
  extra?: TrajectoryExtra | null;
  /**
   * Complete trajectories of the subagents, each with a trajectory_id that no sibling has.
   */
  subagent_trajectories?: Trajectory[] | null;
}

/**
 * The program that produced the trajectory.
 */
export interface Agent {
  /**
   * The name of the agent or harness.
   */
  name: string;
  /**
   * Its version.
   */
  version: string;
  /**
   * The model of every step that names none of its own.
   */
  model_name?: string | null;
  /**
   * The tools offered to the model, each in OpenAI's form, with `type` and `function`.
   */
  tool_definitions?:
    | {
        [k: string]: unknown;
      }[]
    | null;
  /**
   * Custom data about the agent, kept exactly as given.
   */
  extra?: {
    [k: string]: unknown;
  } | null;
}

/**
 * One turn: a prompt, a model response with its calls and their results, or a system event.
 */
export interface Step {
  /**
   * The position of the step: 1, 2, 3 and so on.
   */
  step_id: number;
  /**
   * When the step happened, in ISO 8601.
   */
  timestamp?: string | null;
  /**
   * Who produced the step.
   */
  source: "system" | "user" | "agent";
  /**
   * The model that answered. Agent steps only.
   */
  model_name?: string | null;
  /**
   * How hard the model was asked to think, as a word or a number. Agent steps only.
   */
  reasoning_effort?: string | number | null;
  /**
   * What was said, as text or as parts. It may be empty.
   */
  message: string | ContentPart[];
  /**
   * The model's visible reasoning. Agent steps only.
   */
  reasoning_content?: string | null;
  /**
   * The tools that the model called. Agent steps only.
   */
  tool_calls?: ToolCall[] | null;
  /**
   * What came back from the calls, or from a system event.
   */
  observation?: Observation | null;
  /**
   * The tokens and cost of the step. Agent steps only.
   */
  metrics?: Metrics | null;
  /**
   * True when the step was copied from an earlier trajectory. Such a step is no training target.
   */
  is_copied_context?: boolean | null;
  /**
   * How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning.
   */
  llm_call_count?: number | null;
  /**
   * Custom data about the step, kept exactly as given. By convention, `context_management` marks a context boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append, truncate).
   */
  extra?: StepExtra | null;
}

/**
 * One call of a tool by the model.
 */
export interface ToolCall {
  /**
   * The identity of the call, which its results refer to.
   */
  tool_call_id: string;
  /**
   * The name of the tool.
   */
  function_name: string;
  /**
   * The arguments, kept exactly as given. The object may be empty.
   */
  arguments: {
    [k: string]: unknown;
  };
  /**
   * Custom data about the call, kept exactly as given.
   */
  extra?: ToolCallExtra | null;
}

/**
 * What the environment returned in a step.
 */
export interface Observation {
  /**
   * One entry for each result.
   */
  results: ObservationResult[];
}

/**
 * The result of one tool call or system event.
 */
export interface ObservationResult {
  /**
   * The tool_call_id of a call in the same step. Absent when no call caused the result.
   */
  source_call_id?: string | null;
  /**
   * The output, as text or as parts.
   */
  content?: string | ContentPart[] | null;
  /**
   * The subagents that ran to produce the result.
   */
  subagent_trajectory_ref?: SubagentTrajectoryRef[] | null;
  /**
   * Custom data about the result, kept exactly as given.
   */
  extra?: ObservationResultExtra | null;
}

/**
 * A pointer to a subagent's trajectory, embedded or in another file.
 */
export interface SubagentTrajectoryRef {
  /**
   * The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a trajectory_path.
   */
  trajectory_id?: string | null;
  /**
   * The run that the subagent belongs to. It informs, and never resolves the reference.
   */
  session_id?: string | null;
  /**
   * The path or URL of the subagent's own file.
   */
  trajectory_path?: string | null;
  /**
   * Custom data about the reference, kept exactly as given.
   */
  extra?: SubagentTrajectoryRefExtra | null;
}

/**
 * One piece of a message or result that mixes text and media.
 */
export interface ContentPart {
  /**
   * The kind of part.
   */
  type: "text" | "image";
  /**
   * The text. Text parts have it, and no others.
   */
  text?: string | null;
  /**
   * Where the media is. Media parts have it, and no others.
   */
  source?: ImageSource | null;
}

/**
 * An image that is stored outside the trajectory.
 */
export interface ImageSource {
  /**
   * The format of the image.
   */
  media_type: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
  /**
   * A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.
   */
  path: string;
}

/**
 * The tokens and cost of one step.
 */
export interface Metrics {
  /**
   * All input tokens, cached ones included.
   */
  prompt_tokens?: number | null;
  /**
   * All output tokens, reasoning and tool calls included.
   */
  completion_tokens?: number | null;
  /**
   * The part of prompt_tokens that was read from a cache.
   */
  cached_tokens?: number | null;
  /**
   * The cost of the step in US dollars.
   */
  cost_usd?: number | null;
  /**
   * The id of each input token.
   */
  prompt_token_ids?: number[] | null;
  /**
   * The id of each output token.
   */
  completion_token_ids?: number[] | null;
  /**
   * The log probability of each output token.
   */
  logprobs?: number[] | null;
  /**
   * Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given.
   */
  extra?: {
    [k: string]: unknown;
  } | null;
}

/**
 * Totals for a trajectory.
 */
export interface FinalMetrics {
  /**
   * The sum of prompt_tokens.
   */
  total_prompt_tokens?: number | null;
  /**
   * The sum of completion_tokens.
   */
  total_completion_tokens?: number | null;
  /**
   * The sum of cached_tokens.
   */
  total_cached_tokens?: number | null;
  /**
   * The cost of the run in US dollars, subagents included.
   */
  total_cost_usd?: number | null;
  /**
   * The number of steps. If it differs from the length of steps, notes says why.
   */
  total_steps?: number | null;
  /**
   * Custom data about the totals, kept exactly as given.
   */
  extra?: {
    [k: string]: unknown;
  } | null;
}

/**
 * `extra.eatif` on a trajectory.
 */
export interface TrajectoryExtension {
  /**
   * The version of EATIF: `EATIF-v1.0`, or a later 1.x.
   */
  version: string;
  /**
   * The software that wrote the file.
   */
  producer?: Producer | null;
  /**
   * When the file was written, in ISO 8601.
   */
  exported_at?: string | null;
  /**
   * Which parts of the conversation the export includes.
   */
  options?: ExportOptions | null;
  /**
   * Where the conversation came from.
   */
  source?: Source | null;
  /**
   * The conversation as a whole.
   */
  session?: Session | null;
  /**
   * Where the agent worked.
   */
  workspace?: Workspace | null;
  /**
   * Each model and the number of steps that it answered. The shape is open; eatif writes a list of `{model, steps}`.
   */
  models?:
    | unknown[]
    | {
        [k: string]: unknown;
      }
    | null;
  /**
   * The tokens and cost of this trajectory's own steps, without its subagents.
   */
  accounting?: Accounting | null;
  /**
   * What this trajectory's own steps did.
   */
  activity?: Activity | null;
  /**
   * The memory and instruction files in use. The shape is open; eatif writes the lists `loaded`, `read` and `written`, of `{path, scope, source}`.
   */
  memory?:
    | unknown[]
    | {
        [k: string]: unknown;
      }
    | null;
  /**
   * What was redacted. The shape is open; eatif writes `{enabled, total, by_kind}`.
   */
  redaction?:
    | unknown[]
    | {
        [k: string]: unknown;
      }
    | null;
  /**
   * Counts of what the export leaves out.
   */
  omissions?: Omissions | null;
  /**
   * How many harness records the conversation has.
   */
  context_records?: number | null;
  /**
   * The harness records after the last step.
   */
  trailing_context?: ContextEntry[] | null;
  /**
   * One entry for each embedded subagent.
   */
  subagent_runs?: SubagentRun[] | null;
  [k: string]: unknown;
}

/**
 * The software that wrote a file.
 */
export interface Producer {
  /**
   * Its name.
   */
  name?: string | null;
  /**
   * Its version.
   */
  version?: string | null;
  [k: string]: unknown;
}

/**
 * The options of an export.
 */
export interface ExportOptions {
  /**
   * Whether reasoning is included.
   */
  reasoning?: boolean | null;
  /**
   * Whether tool output is included.
   */
  tool_output?: boolean | null;
  /**
   * Whether subagents are embedded.
   */
  subagents?: boolean | null;
  [k: string]: unknown;
}

/**
 * The origin of a conversation.
 */
export interface Source {
  /**
   * The vendor behind the harness or its models.
   */
  provider?: string | null;
  /**
   * The key of the harness, such as `claude-code`.
   */
  harness?: string | null;
  /**
   * The name of the harness as people write it.
   */
  harness_label?: string | null;
  /**
   * The form of the log, such as `session` or `stream`.
   */
  source_type?: string | null;
  /**
   * The version of the importer that read the log.
   */
  parser_version?: string | number | null;
  /**
   * Every version of the harness that the log records.
   */
  harness_versions?: string[] | null;
  /**
   * When the log was read, in ISO 8601.
   */
  imported_at?: string | null;
  [k: string]: unknown;
}

/**
 * Facts about a whole conversation.
 */
export interface Session {
  /**
   * Its title.
   */
  title?: string | null;
  /**
   * What kind of session it is.
   */
  kind?: "conversation" | "subagent" | "sdk_job" | "sdk_delegated" | "probe" | "assessment" | null;
  /**
   * Its earliest recorded time.
   */
  started_at?: string | null;
  /**
   * Its latest recorded time.
   */
  ended_at?: string | null;
  /**
   * The session that started this one.
   */
  parent_session_id?: string | null;
  /**
   * The number of messages in the transcript, harness records included.
   */
  message_count?: number | null;
  /**
   * The number of messages in the user's role.
   */
  user_message_count?: number | null;
  /**
   * The number of those that a person typed.
   */
  human_user_message_count?: number | null;
  [k: string]: unknown;
}

/**
 * The place in which an agent worked.
 */
export interface Workspace {
  /**
   * The repository, such as `github.com/owner/name`.
   */
  repo?: string | null;
  /**
   * The project or scope under which the conversation is filed.
   */
  scope?: string | null;
  /**
   * The working directory.
   */
  cwd?: string | null;
  /**
   * The Git branches recorded during the conversation.
   */
  git_branches?: string[] | null;
  [k: string]: unknown;
}

/**
 * The token split and cost of a trajectory's own steps.
 */
export interface Accounting {
  /**
   * Fresh input tokens: neither read from a cache nor written to one.
   */
  input_tokens?: number | null;
  /**
   * Input tokens read from a cache.
   */
  cache_read_input_tokens?: number | null;
  /**
   * Input tokens written to a cache.
   */
  cache_creation_input_tokens?: number | null;
  /**
   * Output tokens, reasoning included.
   */
  output_tokens?: number | null;
  /**
   * The part of the output that was reasoning, if the provider reported it.
   */
  reasoning_tokens?: number | null;
  /**
   * The cost of the steps in US dollars.
   */
  cost_usd?: number | null;
  /**
   * `estimated` when there is a cost, which then comes from a price list.
   */
  cost_source?: "estimated" | null;
  /**
   * The price list behind the estimate.
   */
  pricing_version?: string | number | null;
  /**
   * The steps that have usage but no price.
   */
  unpriced_steps?: number | null;
  /**
   * The steps whose usage the harness only estimated.
   */
  estimated_usage_steps?: number | null;
  /**
   * The harness's own totals for the whole session. The shape is open; eatif writes the five token counts and `cost_usd`.
   */
  recorded_session_totals?:
    | unknown[]
    | {
        [k: string]: unknown;
      }
    | null;
  [k: string]: unknown;
}

/**
 * A summary of tool use and of changes to files.
 */
export interface Activity {
  /**
   * The number of tool calls.
   */
  tool_calls?: number | null;
  /**
   * The number of results that are errors.
   */
  tool_errors?: number | null;
  /**
   * The number of calls in each category, such as shell, edit, read, search, web, task, skill and mcp.
   */
  by_category?: {
    [k: string]: number;
  } | null;
  /**
   * The lines that edits added.
   */
  lines_added?: number | null;
  /**
   * The lines that edits removed.
   */
  lines_removed?: number | null;
  /**
   * The files that edits changed. The shape is open; eatif writes a list of paths.
   */
  files_touched?:
    | unknown[]
    | {
        [k: string]: unknown;
      }
    | number
    | null;
  /**
   * The commits made, oldest first.
   */
  commits?: Commit[] | null;
  /**
   * How often the person interrupted the agent.
   */
  interruptions?: number | null;
  [k: string]: unknown;
}

/**
 * A Git commit made during a conversation.
 */
export interface Commit {
  /**
   * Its hash, or the prefix that the log shows.
   */
  sha?: string | null;
  /**
   * Its branch.
   */
  branch?: string | null;
  /**
   * The first line of its message.
   */
  title?: string | null;
  /**
   * When it was made.
   */
  timestamp?: string | null;
  [k: string]: unknown;
}

/**
 * Counts of what an export leaves out.
 */
export interface Omissions {
  /**
   * Reasoning blocks that the options left out.
   */
  reasoning?: number | null;
  /**
   * Tool outputs that the options left out.
   */
  tool_outputs?: number | null;
  /**
   * Tool results whose call was not found.
   */
  unmatched_tool_results?: number | null;
  /**
   * Steps without a timestamp.
   */
  timestamps?: number | null;
  /**
   * Subagent runs that are not embedded.
   */
  subagent_runs?: number | null;
  [k: string]: unknown;
}

/**
 * A record that a harness wrote about itself, such as a hook result or a change of mode.
 */
export interface ContextEntry {
  /**
   * Its position in the transcript, from 0.
   */
  message_index?: number | null;
  /**
   * When it was written.
   */
  timestamp?: string | null;
  /**
   * The role under which it was recorded.
   */
  role?: string | null;
  /**
   * The harness's type for it, such as `claude_hook_success`.
   */
  kind?: string | null;
  /**
   * A short name for it.
   */
  title?: string | null;
  /**
   * What it says.
   */
  text?: string | null;
  [k: string]: unknown;
}

/**
 * An embedded subagent.
 */
export interface SubagentRun {
  /**
   * Its entry in subagent_trajectories.
   */
  trajectory_id?: string | null;
  /**
   * The call that started it.
   */
  tool_call_id?: string | null;
  /**
   * Its title.
   */
  title?: string | null;
  /**
   * The kind of agent that ran.
   */
  agent_type?: string | null;
  [k: string]: unknown;
}

/**
 * `extra.eatif` on a step.
 */
export interface StepExtension {
  /**
   * What the step is.
   */
  kind?:
    | "prompt"
    | "agent_message"
    | "response"
    | "reasoning"
    | "system_prompt"
    | "compaction"
    | "delegation"
    | "tool_result"
    | null;
  /**
   * The positions, from 0, of the transcript messages that the step was built from.
   */
  message_indexes?: number[] | null;
  /**
   * The roles of those messages, when there are several, or one other than user, assistant, system and tool.
   */
  roles?: string[] | null;
  /**
   * On a user step: true if a person typed it, false if a harness or an agent wrote it, absent if the log does not say.
   */
  human?: boolean | null;
  /**
   * Set when the log has no reliable time, so that the step has no timestamp.
   */
  timestamp_status?: "session-order-only" | null;
  /**
   * The ids that the provider and the harness gave the messages.
   */
  provider_ids?: ProviderIds | null;
  /**
   * The token split of the step.
   */
  usage?: Usage | null;
  /**
   * `estimated` when there is a cost, which then comes from a price list.
   */
  cost_source?: "estimated" | null;
  /**
   * Why the model stopped, as the harness recorded it.
   */
  stop_reason?: string | null;
  /**
   * The permission mode, as the harness recorded it.
   */
  permission_mode?: string | null;
  /**
   * True for a subagent's message that the harness kept inside the parent's log.
   */
  sidechain?: boolean | null;
  /**
   * The subagent that such a message belongs to.
   */
  agent_id?: string | null;
  /**
   * On a subagent update: who told whom.
   */
  delegation?: Delegation | null;
  /**
   * The images and files that came with it.
   */
  attachments?: Attachment[] | null;
  /**
   * The harness records written before the step.
   */
  context?: ContextEntry[] | null;
  [k: string]: unknown;
}

/**
 * The ids behind a step.
 */
export interface ProviderIds {
  /**
   * The provider's request ids.
   */
  request_ids?: string[] | null;
  /**
   * The provider's message ids.
   */
  message_ids?: string[] | null;
  /**
   * The harness's ids for its records.
   */
  uuids?: string[] | null;
  [k: string]: unknown;
}

/**
 * The token split of a step.
 */
export interface Usage {
  /**
   * Fresh input tokens: neither read from a cache nor written to one.
   */
  input_tokens?: number | null;
  /**
   * Input tokens read from a cache.
   */
  cache_read_input_tokens?: number | null;
  /**
   * Input tokens written to a cache.
   */
  cache_creation_input_tokens?: number | null;
  /**
   * Output tokens, reasoning included.
   */
  output_tokens?: number | null;
  /**
   * The part of the output that was reasoning, if the provider reported it.
   */
  reasoning_tokens?: number | null;
  /**
   * True when the harness only estimated the usage, which is then left out of metrics.
   */
  estimated?: boolean | null;
  [k: string]: unknown;
}

/**
 * The envelope of an update from a subagent.
 */
export interface Delegation {
  /**
   * The kind of update.
   */
  message_type?: string | null;
  /**
   * The task that it concerns.
   */
  task_name?: string | null;
  /**
   * Who sent it.
   */
  author?: string | null;
  /**
   * Who received it.
   */
  recipient?: string | null;
  [k: string]: unknown;
}

/**
 * An image or file, described without its data.
 */
export interface Attachment {
  /**
   * Its name.
   */
  name?: string | null;
  /**
   * Its media type.
   */
  media_type?: string | null;
  /**
   * Its size in bytes.
   */
  bytes?: number | null;
  /**
   * The SHA-256 hash of its data, in hexadecimal.
   */
  sha256?: string | null;
  [k: string]: unknown;
}

/**
 * `extra.eatif` on a tool call.
 */
export interface ToolCallExtension {
  /**
   * The harness's display name for the call, when it differs from the name of the tool.
   */
  title?: string | null;
  /**
   * The kind of tool, such as shell, edit, read, search, web, task, skill or mcp.
   */
  category?: string | null;
  /**
   * The file or path that the call acted on.
   */
  target?: string | null;
  /**
   * How the call ended. eatif writes completed, error, interrupted, or pending for a call without a result.
   */
  status?: string | null;
  /**
   * When the call was made.
   */
  started_at?: string | null;
  /**
   * The id in the log, when the export renamed a repeated one.
   */
  original_id?: string | null;
  /**
   * Set when the call is a script that runs other tools. eatif writes true.
   */
  code_mode_wrapper?:
    | boolean
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  /**
   * The MCP server that provides the tool.
   */
  mcp_server?: string | null;
  [k: string]: unknown;
}

/**
 * `extra.eatif` on an observation result.
 */
export interface ObservationResultExtension {
  /**
   * How the call ended. eatif writes completed, error or interrupted.
   */
  status?: string | null;
  /**
   * True when the call failed.
   */
  is_error?: boolean | null;
  /**
   * When the result arrived.
   */
  completed_at?: string | null;
  /**
   * The number of lines of output.
   */
  line_count?: number | null;
  /**
   * The lines that an edit added.
   */
  lines_added?: number | null;
  /**
   * The lines that an edit removed.
   */
  lines_removed?: number | null;
  /**
   * The position of the result in the transcript, from 0.
   */
  message_index?: number | null;
  /**
   * True when the call of the result was not found.
   */
  unmatched?: boolean | null;
  /**
   * The images and files that came with it.
   */
  attachments?: Attachment[] | null;
  [k: string]: unknown;
}

/**
 * `extra.eatif` on a reference to a subagent's trajectory.
 */
export interface SubagentTrajectoryRefExtension {
  /**
   * The title of the subagent's run.
   */
  title?: string | null;
  [k: string]: unknown;
}

/**
 * `Trajectory.extra`. Keys that are not listed here are kept.
 */
export interface TrajectoryExtra {
  /**
   * The EATIF extension.
   */
  eatif?: TrajectoryExtension;
  [k: string]: unknown;
}

/**
 * `Step.extra`. Keys that are not listed here are kept.
 */
export interface StepExtra {
  /**
   * The EATIF extension.
   */
  eatif?: StepExtension;
  [k: string]: unknown;
}

/**
 * `ToolCall.extra`. Keys that are not listed here are kept.
 */
export interface ToolCallExtra {
  /**
   * The EATIF extension.
   */
  eatif?: ToolCallExtension;
  [k: string]: unknown;
}

/**
 * `ObservationResult.extra`. Keys that are not listed here are kept.
 */
export interface ObservationResultExtra {
  /**
   * The EATIF extension.
   */
  eatif?: ObservationResultExtension;
  [k: string]: unknown;
}

/**
 * `SubagentTrajectoryRef.extra`. Keys that are not listed here are kept.
 */
export interface SubagentTrajectoryRefExtra {
  /**
   * The EATIF extension.
   */
  eatif?: SubagentTrajectoryRefExtension;
  [k: string]: unknown;
}
