// Generated from spec/ by `nox -s generate`. Do not edit.
// sha256: c1360adb09b41167f17203301c4457306148edaf821511e4d51a3b9781ed709c

/**
 * A phase of a run. The agent's steps are in the trajectory.
 */
export interface Event {
  /**
   * When it happened, in ISO 8601.
   */
  ts: string;
  /**
   * What happened, such as run_started, agent_finished or run_completed.
   */
  type: string;
  /**
   * The run, as in run.json.
   */
  run_id: string;
  /**
   * Its details, which depend on the type. Left out when there are none.
   */
  data?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}

/**
 * What is about to run.
 */
export interface RunStarted {
  /**
   * The user's label for the agent.
   */
  agent?: string | null;
  /**
   * The harness's key.
   */
  agent_class?: string | null;
  /**
   * The model that it is set to use.
   */
  model?: string | null;
  /**
   * The task, without `tasks/` in front.
   */
  task?: string | null;
  /**
   * Which variant of the task.
   */
  variant_index?: number | null;
  /**
   * Where the agent runs.
   */
  executor?: string | null;
  [k: string]: unknown;
}

/**
 * How the agent's work ended.
 */
export interface AgentFinished {
  /**
   * completed, timeout or failed.
   */
  status?: string | null;
  /**
   * What went wrong.
   */
  error?: string | null;
  [k: string]: unknown;
}

/**
 * What became of the agent's files.
 */
export interface OutputGather {
  /**
   * How they were moved, such as local, gcs or s3.
   */
  transport?: string | null;
  /**
   * How many were collected.
   */
  files?: number | null;
  /**
   * Their size.
   */
  bytes?: number | null;
  /**
   * Where they are in Cloud Storage.
   */
  gcs_path?: string | null;
  /**
   * Where they are in S3.
   */
  s3_path?: string | null;
  /**
   * Why none were collected.
   */
  reason?: string | null;
  /**
   * Why collecting them failed.
   */
  error?: string | null;
  [k: string]: unknown;
}

/**
 * The images that were moved to screenshots/.
 */
export interface ScreenshotsPersisted {
  /**
   * How many.
   */
  count?: number | null;
  [k: string]: unknown;
}

/**
 * An exception that ended the run.
 */
export interface RunFailed {
  /**
   * The name of its class.
   */
  error_type?: string | null;
  /**
   * Its message.
   */
  message?: string | null;
  /**
   * The phase in which it was raised.
   */
  phase?: string | null;
  /**
   * The kind of failure.
   */
  category?: string | null;
  [k: string]: unknown;
}

/**
 * A run that was stopped from outside.
 */
export interface RunCancelled {
  /**
   * The phase that it was in.
   */
  phase?: string | null;
  /**
   * keyboard_interrupt or cancelled.
   */
  reason?: string | null;
  [k: string]: unknown;
}

/**
 * The end of a run, whether it went well or not.
 */
export interface RunCompleted {
  /**
   * The same as in run.json.
   */
  status?: string | null;
  /**
   * The grader's score.
   */
  score?: number | null;
  /**
   * Seconds from start to end.
   */
  total_duration_s?: number | null;
  [k: string]: unknown;
}
