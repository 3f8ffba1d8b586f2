// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: c5094e89975ed3a9aad38d5f3f226a3220b1eeb619d35ce2746c470456ff490e

/**
 * One episode of one agent on one task.
 */
export interface Trajectory {
  /**
   * The version of the format.
   */
  schema_version?: "ALE-v1.0";
  /**
   * The identity of the episode, usually 32 hex digits. It is not the run_id.
   */
  episode_id: string;
  /**
   * The agent that ran.
   */
  agent: AgentInfo;
  /**
   * The task, such as math/sum, without `tasks/` in front.
   */
  task_path: string;
  /**
   * Which variant of the task was run, from 0.
   */
  variant_index: number;
  /**
   * The prompt that set the task.
   */
  instruction?: string;
  /**
   * What happened, in order.
   */
  steps?: Step[];
  /**
   * The totals and the outcome.
   */
  final_metrics?: FinalMetrics | null;
  /**
   * When the episode began, in ISO 8601. Empty when unknown.
   */
  started_at?: string;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * Complete trajectories of the subagents.
   */
  subagent_trajectories?: Trajectory[];
  /**
   * The relative path of the file that holds the steps before these. ATIF's field of this name points forward.
   */
  continued_trajectory_ref?: string | null;
  /**
   * Custom data about the episode.
   */
  extra?: {
    [k: string]: unknown;
  };
}

/**
 * The program that produced the trajectory.
 */
export interface AgentInfo {
  /**
   * The harness, such as claude-code. It decides what input_tokens includes.
   */
  name: string;
  /**
   * Its version.
   */
  version?: string | null;
  /**
   * The model that it was set to use.
   */
  model?: string | null;
  /**
   * Custom data about the agent.
   */
  extra?: {
    [k: string]: unknown;
  };
}

/**
 * A prompt, a response or a part of one, the results of calls, or a note from the system.
 */
export interface Step {
  /**
   * The position of the step: 1, 2, 3 and so on.
   */
  step_id: number;
  /**
   * In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened.
   */
  timestamp?: string;
  /**
   * Who produced the step.
   */
  source: "system" | "user" | "agent" | "environment";
  /**
   * What was said, as text or as parts.
   */
  message?: string | ContentPart[] | null;
  /**
   * The model's visible reasoning.
   */
  reasoning?: string | null;
  /**
   * The tools that the model called.
   */
  tool_calls?: ToolCall[];
  /**
   * What came back from earlier calls. It belongs on an environment step.
   */
  observation?: Observation | null;
  /**
   * The step's tokens, cost and duration. On a system step, usage that belongs to no response.
   */
  metrics?: StepMetrics | null;
  /**
   * Custom data about the step.
   */
  extra?: {
    [k: string]: unknown;
  };
}

/**
 * One use of a tool.
 */
export interface ToolCall {
  /**
   * What its result refers to. Empty when the log has none.
   */
  id?: string;
  /**
   * The tool.
   */
  name: string;
  /**
   * Its input.
   */
  arguments?: {
    [k: string]: unknown;
  };
}

/**
 * The environment's answer.
 */
export interface Observation {
  /**
   * The results, which find their calls by id and not by position.
   */
  results?: ToolResult[];
  /**
   * A failure of the environment itself.
   */
  error?: string | null;
}

/**
 * What one call returned.
 */
export interface ToolResult {
  /**
   * The id of the call. It may be empty, or match none.
   */
  tool_call_id: string;
  /**
   * The output, always as parts.
   */
  content?: ContentPart[];
  /**
   * Whether the call failed.
   */
  is_error?: boolean;
}

/**
 * A piece of text or an image.
 */
export interface ContentPart {
  /**
   * Which of the two it is.
   */
  type: "text" | "image";
  /**
   * The text of a text part.
   */
  text?: string | null;
  /**
   * The image of an image part.
   */
  image?: ImageSource | null;
}

/**
 * Where an image is.
 */
export interface ImageSource {
  /**
   * Which field holds it: path, url or, for base64, data.
   */
  type?: "path" | "url" | "base64";
  /**
   * Its file, relative to the run directory.
   */
  path?: string | null;
  /**
   * Its address.
   */
  url?: string | null;
  /**
   * Its bytes in base64. A written run has them in screenshots/ instead.
   */
  data?: string | null;
  /**
   * Its media type.
   */
  media_type?: string;
  /**
   * What it shows, in words.
   */
  alt_text?: string | null;
}

/**
 * What one step used. Null means unknown.
 */
export interface StepMetrics {
  /**
   * Input tokens. Whether cached ones are among them depends on the agent's name.
   */
  input_tokens?: number | null;
  /**
   * Output tokens.
   */
  output_tokens?: number | null;
  /**
   * Input tokens read from a cache.
   */
  cache_read_tokens?: number | null;
  /**
   * Input tokens written to a cache.
   */
  cache_creation_tokens?: number | null;
  /**
   * The cost in US dollars.
   */
  cost_usd?: number | null;
  /**
   * The time taken, in milliseconds.
   */
  duration_ms?: number | null;
}

/**
 * Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown.
 */
export interface FinalMetrics {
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
}
