// Choosing two runs, and their pages side by side.

import { address, amend, changed, link } from "eatif/index/address.js";
import { COLUMNS, badges, pageOf, runLink, runsAt, solverOf } from "eatif/index/runs.js";
import { byId, el, fill, set } from "eatif/dom.js";
import { joined } from "eatif/format.js";

export const pickedIn = (state) => runsAt(state.getAll("run")).slice(-2);

const pick = (pages) => amend({ run: pages, page: address().get("page") });

/** A third choice takes the place of the first. */
export function pickBox(run) {
  const box = set(el("input"), { type: "checkbox", value: run.page, "aria-label": `Compare ${run.name}` });
  box.onchange = () => {
    const others = address()
      .getAll("run")
      .filter((page) => page !== run.page);
    pick(box.checked ? [...others.slice(-1), run.page] : others);
  };
  return box;
}

export function showPicked(state) {
  const picked = pickedIn(state);
  for (const box of document.querySelectorAll(".pick input"))
    box.checked = picked.some((run) => run.page === box.value);
  const clear = el("button", "Clear");
  clear.onclick = () => pick([]);
  const next =
    picked.length === 2
      ? link("a.button", { view: "compare", page: state.get("page") }, "Compare")
      : el("span.note", "Choose one more to compare.");
  const names = el("span.names", picked.map((run) => run.name).join(" and "));
  byId("picked").replaceChildren(names, next, clear);
  byId("picked").hidden = picked.length === 0;
}

function side(run) {
  const figure = (key) => el("span", el("span.note", COLUMNS[key].label), " ", COLUMNS[key].show(run));
  const figures = [run.has_outcome && "reward", "cost", "calls", "errors", "seconds"].filter(Boolean).map(figure);
  const heading = el("h2", runLink("a", run, run.name), badges(run), el("span.note", joined(run.task, solverOf(run))));
  const frame = set(el("iframe"), { src: pageOf(run), title: run.name });
  return el("section", el("header", heading, el("p.figures", figures)), frame);
}

export function comparison(state) {
  const back = set(el("a", "← All runs"), { href: changed({ view: "", page: state.get("page") }) });
  return fill(document.createDocumentFragment(), el("p.back", back), pickedIn(state).map(side));
}
