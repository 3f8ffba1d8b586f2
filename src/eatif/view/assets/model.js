// The trajectory, joined to Python's outline of it. A run is the conversation or a subagent's; an entry is its step.
import { facts, trajectory } from "eatif/data.js";

export const extension = (node) => node?.extra?.eatif ?? {};
export const resultsOf = (step) => step.observation?.results ?? [];

export const runs = [];
export const root = readRun(trajectory, facts.outline, null);
/** In reading order: a subagent's steps follow the step that started it. */
export const entries = [...entriesOf(root)];
export const entryById = new Map(entries.map((entry) => [entry.id, entry]));

function readRun(source, outline, parent) {
  const prefix = parent ? `subagent-${runs.length}-` : "";
  const run = { source, outline, parent, title: outline.title };
  runs.push(run);
  run.entries = source.steps.map((step, index) => ({
    run,
    step,
    index,
    id: `${prefix}step-${step.step_id}`,
    outline: outline.steps[index],
    started: [],
  }));
  run.children = outline.subagents.map((child, index) => readRun(source.subagent_trajectories[index], child, run));
  for (const child of run.children.filter(({ outline }) => outline.started_by)) {
    [child.startedBy, child.startingResult] = [run.entries[child.outline.started_by[0]], child.outline.started_by[1]];
    child.startedBy.started.push(child);
  }
  return run;
}

function* entriesOf(run) {
  for (const entry of run.entries) {
    yield entry;
    for (const child of entry.started) yield* entriesOf(child);
  }
  for (const child of run.children) if (!child.startedBy) yield* entriesOf(child);
}

export const stepName = ({ run, step }) => (run.parent ? `${run.title}, step ${step.step_id}` : `Step ${step.step_id}`);
export const isLast = ({ run, index }) => index === run.entries.length - 1;
export const isUnpriced = ({ outline }) => Boolean(outline.tokens) && outline.cost == null;

export function tokensOf({ outline }) {
  const [read, written, fresh, output] = outline.tokens ?? [0, 0, 0, 0];
  return { read, written, fresh, output };
}

/** Each row of a step, with its call and its results. */
export function exchangesOf({ step, outline }) {
  return (outline.rows ?? []).map((row, index) => ({
    row,
    call: step.tool_calls?.[index],
    results: row.results.map((position) => resultsOf(step)[position]),
  }));
}

export function textOf(content) {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}
