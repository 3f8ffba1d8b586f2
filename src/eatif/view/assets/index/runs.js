// The rows that Python wrote, and how their figures read. A figure that is absent is unknown.

import { byId, el, set } from "eatif/dom.js";
import { day, dollars, duration, joined, whole } from "eatif/format.js";

export const { runs, failures, unselected } = JSON.parse(byId("index").textContent);

const byPage = new Map(runs.map((run) => [run.page, run]));
const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const share = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export const UNKNOWN = "unknown";
export const compareText = new Intl.Collator("en", { numeric: true }).compare;
export const isKnown = (value) => value !== undefined;
export const anyHas = (key) => runs.some((run) => isKnown(run[key]));
export const runsAt = (pages) => pages.map((page) => byPage.get(page)).filter(Boolean);
export const pageOf = (run) => `./${encodeURIComponent(run.page)}`;
export const runLink = (name, run, ...children) => set(el(name, children), { href: pageOf(run) });
export const decimal = (value) => decimals.format(value);
export const percent = (value) => share.format(value);
export const bounded = (text, isPartial) => (isPartial ? `≥ ${text}` : text);
export const missing = (text, title) => set(el("span.missing", text), { title });

/** Attempts of different agents or models are never pooled. */
export const solverOf = (run) => joined(run.agent, run.model);

export function grouped(rows, keyOf) {
  return [...Map.groupBy(rows, keyOf)].sort(([a], [b]) => compareText(a, b));
}

export function resultOf(run) {
  if (!isKnown(run.reward)) return "ungraded";
  return run.passed ? "passed" : run.reward > 0 ? "partial" : "failed";
}

function reward(run) {
  if (isKnown(run.reward)) return el(`b.${resultOf(run)}`, decimal(run.reward));
  return run.has_outcome ? missing("not graded", "It has no valid reward, and the rates leave it out") : missing("–");
}

const errors = (count, run) => el(count ? "span.minus" : "span", bounded(whole(count), run.errors_are_partial));

const figure = (key, show) => (run) => (isKnown(run[key]) ? show(run[key], run) : missing(UNKNOWN));
const text = (key) => (run) => (run[key] ? set(el("span", run[key]), { title: run[key] }) : missing("–"));

/** The columns, by the key of the row that each shows and sorts by. */
export const COLUMNS = {
  task: { label: "Task", show: text("task") },
  agent: { label: "Agent", show: text("agent") },
  model: { label: "Model", show: text("model") },
  reward: { label: "Reward", show: reward, isNumber: true },
  cost: {
    label: "Cost",
    show: figure("cost", (cost, run) => bounded(dollars(cost), run.cost_is_partial)),
    isNumber: true,
  },
  steps: { label: "Steps", show: figure("steps", whole), isNumber: true },
  calls: { label: "Calls", show: figure("calls", whole), isNumber: true },
  errors: { label: "Errors", show: figure("errors", errors), isNumber: true },
  seconds: { label: "Time", show: figure("seconds", (seconds) => duration(seconds) || "0s"), isNumber: true },
  started: { label: "Started", show: figure("started", (time) => day(new Date(time).toJSON())), isNumber: true },
};

/** What went wrong with the run as a whole, if anything did. */
export const troubleOf = (run) =>
  run.exception || (run.status !== "completed" && run.status) || (run.ended_in_error && "ended in an error");

export function badges(run) {
  return [
    troubleOf(run) && el("span.badge.error", troubleOf(run)),
    !isKnown(run.steps) && el("span.badge.warning", "no trajectory"),
    run.is_copy && set(el("span.badge", "copy"), { title: "Another row is this run too, and it counts once" }),
  ];
}

/** Counts and means over several runs. Their own figures are only added up. */
export function tally(rows) {
  const distinct = rows.filter((run) => !run.is_copy);
  const sum = (some, key) => some.reduce((total, run) => total + (run[key] ?? 0), 0);
  const graded = distinct.filter((run) => isKnown(run.reward));
  const priced = distinct.filter((run) => isKnown(run.cost));
  return {
    runs: distinct.length,
    graded: graded.length,
    ungraded: sum(distinct, "has_outcome") - graded.length,
    passed: sum(graded, "passed"),
    meanReward: sum(graded, "reward") / graded.length,
    cost: priced.length ? sum(priced, "cost") : undefined,
    underpriced: distinct.filter((run) => !isKnown(run.cost) || run.cost_is_partial).length,
  };
}
