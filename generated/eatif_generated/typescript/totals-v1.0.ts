// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: 8d815c255eb16c5b3234a64a73a2110516ad75d325caaa7bd890e940b1ab7714

/**
 * `final_metrics.extra` in an export.
 */
export interface TotalsExtra {
  /**
   * Set when the totals are the harness's own figures for the whole run, and not the sums over the steps.
   */
  totals_source?: "recorded" | null;
  /**
   * The part of total_prompt_tokens that was written to a cache.
   */
  cache_creation_input_tokens?: number | null;
  /**
   * The part of total_completion_tokens that was reasoning.
   */
  reasoning_tokens?: number | null;
  /**
   * With recorded totals: their split by model.
   */
  recorded_usage?: UsageEntry[] | null;
  /**
   * What was spent outside every step, subagents' included. It is not part of the totals.
   */
  off_step_usage?: OffStepUsage | null;
  /**
   * In a subagent's own file: the conversation that it is a part of.
   */
  subagent_of?: SubagentOf | null;
  [k: string]: unknown;
}

/**
 * The place of a subagent that is written as a file beside its conversation's.
 */
export interface SubagentOf {
  /**
   * From the main conversation down to its parent.
   */
  ancestors: Ancestor[];
  /**
   * The first timestamp of the main conversation.
   */
  started_at?: string | null;
  /**
   * True when an ancestor's totals are the harness's own figures, and hold this usage too.
   */
  in_recorded_totals?: boolean | null;
  [k: string]: unknown;
}

/**
 * A trajectory above a subagent.
 */
export interface Ancestor {
  /**
   * Its session_id.
   */
  session_id?: string | null;
  /**
   * Its trajectory_id.
   */
  trajectory_id?: string | null;
  [k: string]: unknown;
}

/**
 * Usage that belongs to no step, such as titles, compaction summaries and rewound turns.
 */
export interface OffStepUsage {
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
   * The cost in US dollars. Absent unless all of it is known.
   */
  cost_usd?: number | null;
  /**
   * The parts that add up to it.
   */
  entries?: UsageEntry[] | null;
  [k: string]: unknown;
}

/**
 * The usage of one request, or of several that the log only sums.
 */
export interface UsageEntry {
  /**
   * What it was spent on, such as compaction, title, rewound, subagent or side_requests.
   */
  kind?: string | null;
  /**
   * The model that answered.
   */
  model?: string | null;
  /**
   * The provider's id for the request or its response.
   */
  request_id?: string | null;
  /**
   * When it was made.
   */
  timestamp?: string | null;
  /**
   * True when it was inherited from the session that this one is a fork of.
   */
  is_copied_context?: boolean | null;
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
   * The cost in US dollars. Absent unless all of it is known.
   */
  cost_usd?: number | null;
  [k: string]: unknown;
}
