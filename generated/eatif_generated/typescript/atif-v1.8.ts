// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: 51db7860ef3faf70a36ada4206f233ac5e428e7bea51dbdc7afdb6181371d4d8

/**
 * One run of one agent: who ran, each step in order, and the totals.
 */
export interface Trajectory {
  /**
   * The version of ATIF that this trajectory follows.
   */
  schema_version: "ATIF-v1.8";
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
  extra?: {
    [k: string]: unknown;
  } | null;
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
  extra?: {
    [k: string]: unknown;
  } | null;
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
  extra?: {
    [k: string]: unknown;
  } | null;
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
  extra?: {
    [k: string]: unknown;
  } | null;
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
  extra?: {
    [k: string]: unknown;
  } | null;
}

/**
 * One piece of a message or result that mixes text and media.
 */
export interface ContentPart {
  /**
   * The kind of part.
   */
  type: "text" | "image" | "audio";
  /**
   * The text. Text parts have it, and no others.
   */
  text?: string | null;
  /**
   * Where the media is. Media parts have it, and no others.
   */
  source?: ImageSource | AudioSource | null;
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
 * A sound recording that is stored outside the trajectory.
 */
export interface AudioSource {
  /**
   * The format of the recording.
   */
  media_type:
    "audio/wav" | "audio/mpeg" | "audio/mp4" | "audio/aac" | "audio/ogg" | "audio/flac" | "audio/webm" | "audio/aiff";
  /**
   * A path, absolute or relative to the trajectory's file, or a URL. Never the data itself.
   */
  path: string;
  /**
   * The length of the recording in seconds.
   */
  duration_sec?: number | null;
}
