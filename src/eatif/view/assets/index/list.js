// The table of runs.

import { link } from "eatif/index/address.js";
import { pickBox } from "eatif/index/compare.js";
import { paged } from "eatif/index/paging.js";
import { COLUMNS, anyHas, badges, compareText, isKnown, runLink, runs } from "eatif/index/runs.js";
import { el, set } from "eatif/dom.js";

const isUsed = ([key]) =>
  !["task", "reward"].includes(key) || anyHas(key) || (key === "reward" && anyHas("has_outcome"));
const columns = [["name", { label: "Run", show: name }], ...Object.entries(COLUMNS).filter(isUsed)];
const DEFAULT_ORDER = runs.every((run) => run.task) ? "task" : "-started";

function name(run) {
  const source = !run.source.endsWith(run.name) && el("div.note.path", el("bdi", run.source));
  return set(el("div", el("p", runLink("a", run, run.name), badges(run)), source), {
    title: `${run.name}\n${run.source}`,
  });
}

/** What is unknown comes last in both directions. */
function sorted(rows, key, direction) {
  const isText = !COLUMNS[key]?.isNumber;
  const compare = isText ? compareText : (a, b) => (a > b) - (a < b);
  const known = rows.filter((run) => isKnown(run[key])).sort((a, b) => direction * compare(a[key], b[key]));
  return [...known, ...rows.filter((run) => !isKnown(run[key]))];
}

export function list(rows, state) {
  const given = state.get("sort") ?? "";
  const order = columns.some(([key]) => given === key || given === `-${key}`) ? given : DEFAULT_ORDER;
  const [sortKey, isDescending] = [order.replace("-", ""), order.startsWith("-")];
  const [shown, pager] = paged(sorted(rows, sortKey, isDescending ? -1 : 1), state, "Runs");
  const cell = (tag, [key, { isNumber }], content) => el(`${tag}.${key}${isNumber ? ".number" : ""}`, content);
  const heading = (column) => {
    const [key, { label, isNumber }] = column;
    const descends = key === sortKey ? !isDescending : isNumber;
    const sorter = set(link("a", { sort: descends ? `-${key}` : key }, label), { id: `sort-${key}` });
    const sort = key === sortKey ? (isDescending ? "descending" : "ascending") : null;
    return set(cell("th", column, sorter), { scope: "col", "aria-sort": sort });
  };
  const row = (run) =>
    el(
      "tr",
      el("td.pick", pickBox(run)),
      columns.map((column) => set(cell("td", column, column[1].show(run)), { "data-label": column[1].label })),
    );
  const head = el("thead", el("tr", set(el("td.pick"), { "aria-label": "Compare" }), columns.map(heading)));
  const table = el("table.runs", head, el("tbody", shown.map(row)));
  const widths = columns.map(([key, { isNumber }]) =>
    isNumber ? "max-content" : `minmax(${key === "name" ? 7 : 4}rem, auto)`,
  );
  table.style.gridTemplateColumns = `max-content ${widths.join(" ")}`;
  return [el("div.scroller", table), pager];
}
