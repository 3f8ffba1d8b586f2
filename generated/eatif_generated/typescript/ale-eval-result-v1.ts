// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: 6014d4b1734bd78b84dc8715349f6ac09c36e6b0c9aaa381acac5ec085296faa

/**
 * The grader's verdict.
 */
export interface EvalResult {
  /**
   * Whether the grader ran to its end. `success` does not mean that the task was passed.
   */
  eval_status: "success" | "failed" | "timeout" | "not_executed";
  /**
   * The score that it gave.
   */
  score: number | null;
  /**
   * The seconds that it took.
   */
  eval_duration_s: number | null;
  /**
   * What stopped it.
   */
  error: EvalError | null;
  [k: string]: unknown;
}

/**
 * An exception, as text.
 */
export interface EvalError {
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
