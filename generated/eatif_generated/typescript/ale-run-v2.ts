// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: 55648913bcf1da5c9769abe837928f3670a030a098fcade63180e4fd025b2038

/**
 * The summary of one run.
 */
export interface Run {
  /**
   * The version of this file's format.
   */
  schema_version: 2;
  /**
   * The agent, model and task slugs, the variant and the start time, joined by two underscores.
   */
  run_id: string;
  /**
   * When this file was written, in ISO 8601.
   */
  timestamp_utc: string;
  /**
   * Who ran.
   */
  agent: RunAgent;
  /**
   * What was to be done.
   */
  task: RunTask;
  /**
   * How the run ended, grading included.
   */
  status: "completed" | "timeout" | "failed" | "cancelled";
  /**
   * The grader's score. A run that failed or timed out may have one.
   */
  score: number | null;
  /**
   * Why it ended.
   */
  termination: Termination;
  /**
   * How long it took.
   */
  timings: Timings;
  /**
   * A copy of the trajectory's final_metrics. Null when there is no trajectory.
   */
  usage: RunUsage | null;
  [k: string]: unknown;
}

/**
 * The agent and its settings.
 */
export interface RunAgent {
  /**
   * The user's label for this agent, from which its folder is named.
   */
  id: string;
  /**
   * The harness's key, or the dotted path of its class.
   */
  class?: string | null;
  /**
   * The name in the trajectory, and of the folder in origin_log/.
   */
  name?: string | null;
  /**
   * The harness's version.
   */
  version?: string | null;
  /**
   * The model that it was set to use.
   */
  model?: string | null;
  /**
   * Where it ran, such as sandbox, local or docker.
   */
  executor?: string | null;
  /**
   * The user's settings for it.
   */
  config_repr?: {
    [k: string]: unknown;
  } | null;
  [k: string]: unknown;
}

/**
 * The task and its variant.
 */
export interface RunTask {
  /**
   * The name of its folder: the task with two underscores for each slash.
   */
  slug: string;
  /**
   * The task, with `tasks/` in front.
   */
  path: string;
  /**
   * Which variant was run, from 0.
   */
  variant_index: number;
  [k: string]: unknown;
}

/**
 * Why a run ended.
 */
export interface Termination {
  /**
   * The same as the run's status.
   */
  reason: "completed" | "timeout" | "failed" | "cancelled";
  /**
   * The phase in which it went wrong, such as env_start, agent_run or evaluation.
   */
  phase?: string | null;
  /**
   * The kind of failure, such as rate_limited, auth_failed or transport_error.
   */
  category?: string | null;
  /**
   * What went wrong.
   */
  error?: RunError | null;
  [k: string]: unknown;
}

/**
 * An exception, as text.
 */
export interface RunError {
  /**
   * The name of its class.
   */
  type: string;
  /**
   * Its message.
   */
  message: string;
  /**
   * Where it was raised. A timeout has none.
   */
  traceback?: string | null;
  [k: string]: unknown;
}

/**
 * The run's times.
 */
export interface Timings {
  /**
   * Seconds from start to end.
   */
  duration_s: number;
  [k: string]: unknown;
}

/**
 * The trajectory's totals and outcome.
 */
export interface RunUsage {
  /**
   * The number of steps, of every source.
   */
  total_steps?: number;
  /**
   * Input tokens, in the same sense as on the steps.
   */
  total_input_tokens?: number;
  /**
   * Output tokens.
   */
  total_output_tokens?: number;
  /**
   * Input tokens read from a cache.
   */
  total_cache_read_tokens?: number;
  /**
   * Input tokens written to a cache.
   */
  total_cache_creation_tokens?: number;
  /**
   * The cost in US dollars.
   */
  total_cost_usd?: number;
  /**
   * The time from started_at to ended_at, in milliseconds.
   */
  total_duration_ms?: number;
  /**
   * The grader's score.
   */
  reward?: number | null;
  /**
   * How the agent's work ended.
   */
  status?: "completed" | "timeout" | "failed";
  [k: string]: unknown;
}
