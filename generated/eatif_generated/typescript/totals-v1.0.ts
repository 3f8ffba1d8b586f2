// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: e84027398e7f643dd848dd11bbadbb2560efa1ab6aef696ff459fdb3f5cb4d3c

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
