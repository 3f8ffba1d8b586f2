// The trajectory as the page reads it. A run is the conversation or a subagent's; an entry is a step of a run.
import { trajectory } from "eatif/data.js";
import { number } from "eatif/format.js";

export const extension = (node) => node?.extra?.eatif ?? {};
export const failed = (result) => extension(result).is_error === true || extension(result).status === "error";
export const resultsOf = (step) => step.observation?.results ?? [];
export const isCompaction = (step) => extension(step).kind === "compaction" || Boolean(step.extra?.context_management);

export const runs = [];
export const root = readRun(trajectory, null);
/** In reading order: a subagent's steps follow the step that started it. */
export const entries = [...entriesOf(root)];
export const entryById = new Map(entries.map((entry) => [entry.id, entry]));

function readRun(source, parent) {
  const prefix = parent ? `subagent-${runs.length}-` : "";
  const run = { source, parent, prefix, startedBy: null, reference: null };
  runs.push(run);
  run.entries = source.steps.map((step, index) => ({
    run,
    step,
    index,
    id: `${prefix}step-${step.step_id}`,
    errors: resultsOf(step).filter(failed).length,
    started: [],
  }));
  run.children = (source.subagent_trajectories ?? []).map((child) => readRun(child, run));
  run.childById = new Map(run.children.map((child) => [child.source.trajectory_id, child]));
  linkChildren(run);
  return run;
}

function linkChildren(run) {
  for (const listed of extension(run.source).subagent_runs ?? []) {
    const child = run.childById.get(listed.trajectory_id);
    if (child) child.listed = listed;
  }
  for (const entry of run.entries) {
    for (const reference of resultsOf(entry.step).flatMap((result) => result.subagent_trajectory_ref ?? [])) {
      const child = run.childById.get(reference.trajectory_id);
      if (!child || child.startedBy) continue;
      Object.assign(child, { startedBy: entry, reference });
      entry.started.push(child);
    }
  }
}

function* entriesOf(run) {
  for (const entry of run.entries) {
    yield entry;
    for (const child of entry.started) yield* entriesOf(child);
  }
  for (const child of run.children) if (!child.startedBy) yield* entriesOf(child);
}

export function runTitle(run) {
  const title = extension(run.source).session?.title ?? run.listed?.title ?? extension(run.reference).title;
  return title || run.source.trajectory_id || run.source.agent.name;
}

export const stepName = (entry) =>
  entry.run.parent ? `${runTitle(entry.run)}, step ${entry.step.step_id}` : `Step ${entry.step.step_id}`;

export function tokensOf(step) {
  const usage = extension(step).usage ?? {};
  const metrics = step.metrics ?? {};
  const read = number(usage.cache_read_input_tokens ?? metrics.cached_tokens);
  const written = number(usage.cache_creation_input_tokens);
  const fresh = Math.max(0, number(usage.input_tokens ?? number(metrics.prompt_tokens) - read - written));
  const output = number(usage.output_tokens ?? metrics.completion_tokens);
  return { read, written, fresh, output, input: read + written + fresh };
}

export function isUnpriced({ metrics }) {
  return metrics?.cost_usd == null && (metrics?.prompt_tokens ?? metrics?.completion_tokens) != null;
}

/** Each call with its results, and then the results that answer no call. */
export function exchangesOf(step) {
  const exchanges = (step.tool_calls ?? []).map((call) => ({ call, results: [] }));
  const byCall = new Map(exchanges.toReversed().map((exchange) => [exchange.call.tool_call_id, exchange]));
  for (const result of resultsOf(step)) {
    const exchange = byCall.get(result.source_call_id);
    if (exchange) exchange.results.push(result);
    else exchanges.push({ call: null, results: [result] });
  }
  return exchanges;
}

export function textOf(content) {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}
