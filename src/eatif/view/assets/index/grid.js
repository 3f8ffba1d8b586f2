// Tasks by agent and model, with a mark for each attempt.

import { link } from "eatif/index/address.js";
import { paged } from "eatif/index/paging.js";
import {
  UNKNOWN,
  decimal,
  grouped,
  isKnown,
  missing,
  percent,
  resultOf,
  runLink,
  solverOf,
  tally,
  troubleOf,
} from "eatif/index/runs.js";
import { el, set } from "eatif/dom.js";
import { joined, whole } from "eatif/format.js";

const MOST_MARKS = 50;
const LEGEND = { passed: "passed", partial: "partial reward", failed: "reward of 0", ungraded: "not graded" };

function mark(run) {
  const title = joined(run.name, isKnown(run.reward) ? `reward ${decimal(run.reward)}` : "not graded", troubleOf(run));
  return set(runLink(`a.mark.${resultOf(run)}`, run), { title, "aria-label": title });
}

/** Passes of the graded runs, which leads to the list of those runs. */
function score(rows, filters) {
  const { graded, passed, meanReward } = tally(rows);
  const text = graded ? `${whole(passed)}/${whole(graded)}` : "not graded";
  const isBinary = rows.every((run) => [0, 1, undefined].includes(run.reward));
  const detail = joined(!filters.task && percent(passed / graded), !isBinary && `mean ${decimal(meanReward)}`);
  return [link("a.score", { view: "", ...filters }, text), graded > 0 && detail && el("span.note", detail)];
}

const filtersFor = (run) => ({ agent: run.agent, model: run.model ?? UNKNOWN });

function cell(rows, task) {
  if (!rows) return el("td", missing("–", "No run"));
  const attempts = rows.filter((run) => !run.is_copy).sort((a, b) => (b.reward ?? -1e9) - (a.reward ?? -1e9));
  const marks = attempts.length <= MOST_MARKS && el("span.marks", attempts.map(mark));
  return el("td", el("div", score(rows, { task, ...filtersFor(rows[0]) }), marks));
}

export function grid(rows, state) {
  const solvers = grouped(rows, solverOf);
  const [tasks, pager] = paged(
    grouped(rows, (run) => run.task ?? UNKNOWN),
    state,
    "Tasks",
  );
  const heading = ([, [run]]) => set(el("th", run.agent, el("div.note", run.model)), { scope: "col" });
  const row = (name, cells) => el("tr", set(el("th", name), { scope: "row" }), cells);
  const overall = solvers.map(([, own]) => el("td", el("div", score(own, filtersFor(own[0])))));
  const body = tasks.map(([task, own]) => {
    const bySolver = Map.groupBy(own, solverOf);
    return row(
      link("a", { view: "", task }, task),
      solvers.map(([solver]) => cell(bySolver.get(solver), task)),
    );
  });
  const head = el("thead", el("tr", el("th", "Task"), solvers.map(heading)));
  const legend = Object.entries(LEGEND).map(([result, label]) => el("span", el(`i.mark.${result}`), label));
  return [
    el("p.legend.note", el("span", "Passed of graded runs."), legend),
    el("div.scroller", el("table.grid", head, el("tbody.all", row("All tasks", overall)), el("tbody", body))),
    pager,
  ];
}
