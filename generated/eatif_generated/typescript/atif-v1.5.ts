// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: d23a333067d35e2e6ccd0e38bb33b28c11b5ee46aa4fb46b48f1707bc7ff48dd

/**
 * One run of one agent: who ran, each step in order, and the totals.
 */
export interface Trajectory {
  /**
   * The version of ATIF that this trajectory follows.
   */
  schema_version: "ATIF-v1.5";
  /**
   * The identity of the run.
   */
  session_id: string;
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
   * What was said. It may be empty.
   */
  message: string;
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
   * The output.
   */
  content?: string | null;
  /**
   * The subagents that ran to produce the result.
   */
  subagent_trajectory_ref?: SubagentTrajectoryRef[] | null;
}

/**
 * A pointer to a subagent's trajectory, embedded or in another file.
 */
export interface SubagentTrajectoryRef {
  /**
   * The session_id of the subagent's trajectory.
   */
  session_id: string;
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
