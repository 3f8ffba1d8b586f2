// The controls that narrow the runs, and the runs that an address keeps.

import { address, amend, go } from "eatif/index/address.js";
import { UNKNOWN, grouped, isKnown, runs, troubleOf } from "eatif/index/runs.js";
import { byId, el, fill, set } from "eatif/dom.js";

const CHOICES = { job: "All jobs", task: "All tasks", agent: "All agents", model: "All models" };
const RESULTS = {
  passed: ["Passed", (run) => run.passed],
  failed: ["Did not pass", (run) => isKnown(run.reward) && !run.passed],
  ungraded: ["Not graded", (run) => run.has_outcome && !isKnown(run.reward)],
  broken: ["Did not complete", troubleOf],
};
const midnight = (date) => Date.parse(`${date}T00:00`);
const RANGES = {
  reward: { label: "Reward", of: (run) => run.reward },
  cost: { label: "Cost, $", of: (run) => run.cost, isPartial: (run) => run.cost_is_partial },
  errors: { label: "Errors", of: (run) => run.errors, isPartial: (run) => run.errors_are_partial },
  minutes: { label: "Minutes", of: (run) => run.seconds / 60 },
  started: { label: "Started", of: (run) => new Date(run.started).setHours(0, 0, 0, 0), type: "date", parse: midnight },
};
const BOUNDS = Object.keys(RANGES).flatMap((key) => [`min-${key}`, `max-${key}`]);
const KEYS = ["q", ...Object.keys(CHOICES), "result", ...BOUNDS];
const SEARCHED = "name source job task agent model status exception".split(" ");

export const NO_FILTERS = Object.fromEntries(KEYS.map((key) => [key, ""]));

export function filtered(state) {
  const tests = [];
  for (const word of state.get("q")?.toLowerCase().match(/\S+/g) ?? []) {
    tests.push((run) => SEARCHED.some((key) => run[key]?.toLowerCase().includes(word)));
  }
  for (const key of Object.keys(CHOICES)) {
    const wanted = state.get(key);
    if (wanted) tests.push((run) => (run[key] ?? UNKNOWN) === wanted);
  }
  if (Object.hasOwn(RESULTS, state.get("result"))) tests.push(RESULTS[state.get("result")][1]);
  // An unknown figure is within no range, and a lower bound is below nothing.
  for (const [key, { of, isPartial, parse = Number }] of Object.entries(RANGES)) {
    const [least, most] = [`min-${key}`, `max-${key}`].map((name) => parse(state.get(name) || NaN));
    if (!isNaN(least)) tests.push((run) => of(run) >= least);
    if (!isNaN(most)) tests.push((run) => of(run) <= most && !isPartial?.(run));
  }
  return runs.filter((run) => tests.every((test) => test(run)));
}

function choice(name, everything, options) {
  const entries = [["", everything], ...options].map(([value, label]) => set(el("option", label), { value }));
  const node = set(el("select", entries), { name, "aria-label": name });
  node.onchange = () => go({ [name]: node.value });
  return node;
}

/** One entry of the history for a spell of typing, and not one for each key. */
function field(name, attributes) {
  const node = set(el("input"), { name, autocomplete: "off", spellcheck: "false", ...attributes });
  let typedAt;
  node.oninput = () => {
    (typedAt === location.hash ? amend : go)({ [name]: node.value });
    typedAt = location.hash;
  };
  return node;
}

function range([key, { label, type = "number" }]) {
  const bound = (end) =>
    field(`${end}-${key}`, { type, step: "any", placeholder: end, "aria-label": `${label}, ${end}` });
  return el("div.range", el("span.note", label), bound("min"), bound("max"));
}

export function buildFilters() {
  const choices = Object.entries(CHOICES).map(([key, everything]) => {
    const names = grouped(runs, (run) => run[key] ?? UNKNOWN).map(([name]) => [name, name]);
    return names.length > 1 && choice(key, everything, names);
  });
  const results = Object.entries(RESULTS).flatMap(([key, [label, test]]) => (runs.some(test) ? [[key, label]] : []));
  const ranges = el("div.ranges", Object.entries(RANGES).map(range));
  const more = el("button", "Ranges");
  const showRanges = (isShown) => {
    ranges.hidden = !isShown;
    set(more, { "aria-expanded": isShown });
  };
  more.onclick = () => showRanges(ranges.hidden);
  showRanges(BOUNDS.some((key) => address().has(key)));
  const search = field("q", { type: "search", placeholder: "Search", "aria-label": "Search the runs" });
  const result = results.length > 0 && choice("result", "All results", results);
  fill(byId("filters"), el("div.controls", search, choices, result, more), ranges);
}

/** Gives whether any filter is set. */
export function showFilters(state) {
  for (const node of byId("filters").querySelectorAll("[name]")) {
    const value = state.get(node.name) ?? "";
    if (node.value !== value) node.value = value;
    node.classList.toggle("set", value !== "");
  }
  return KEYS.some((key) => state.has(key));
}
