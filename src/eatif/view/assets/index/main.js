// The index of many runs: draws what the address asks for.

import { address, link } from "eatif/index/address.js";
import { comparison, pickedIn, showPicked } from "eatif/index/compare.js";
import { NO_FILTERS, buildFilters, filtered, showFilters } from "eatif/index/filters.js";
import { grid } from "eatif/index/grid.js";
import { list } from "eatif/index/list.js";
import { plot } from "eatif/index/plot.js";
import {
  UNKNOWN,
  anyHas,
  bounded,
  decimal,
  failures,
  isKnown,
  percent,
  runs,
  tally,
  unselected,
} from "eatif/index/runs.js";
import { byId, el, fill, fold, set } from "eatif/dom.js";
import { counted, dollars, joined, whole } from "eatif/format.js";

const VIEWS = [
  { key: "", label: "Runs", draw: list },
  anyHas("task") && { key: "grid", label: "Tasks by agent", draw: grid },
  anyHas("reward") && { key: "plot", label: "Reward and cost", draw: plot },
].filter(Boolean);
const MOST_FAILURES_UNFOLDED = 3;

const replace = (id, ...children) => byId(id).replaceChildren(fill(document.createDocumentFragment(), children));

function showTitle() {
  const jobs = [...new Set(runs.map((run) => run.job))];
  const isNamed = jobs.length > 0 && jobs.length <= 3 && jobs.every(Boolean);
  document.title = byId("title").textContent = isNamed ? jobs.join(", ") : "Runs";
}

function showFailures() {
  if (!failures.length) return;
  const heading = `${counted(failures.length, "input")} could not be read, and ${failures.length > 1 ? "are" : "is"} in no figure`;
  const names = () =>
    el(
      "ul",
      failures.map(([name, message]) => el("li", message ?? name)),
    );
  replace("failures", fold("failures", heading, names, failures.length <= MOST_FAILURES_UNFOLDED));
}

function showTotals(rows) {
  const { runs: count, graded, ungraded, passed, meanReward, cost, underpriced } = tally(rows);
  const total = (label, value, note) => el("div", el("dt", label), el("dd", value), note && el("dd.note", note));
  const spent = (share) => (isKnown(cost) ? bounded(dollars(cost / share), underpriced) : UNKNOWN);
  const gap = underpriced > 0 && `${counted(underpriced, "run")} not fully priced`;
  const copies = rows.length - count;
  const left = joined(
    copies > 0 && `and ${whole(copies)} listed again`,
    unselected > 0 && `${whole(unselected)} not selected`,
  );
  const passes = joined(`${whole(passed)} of ${whole(graded)}`, ungraded > 0 && `${whole(ungraded)} not graded`);
  // Other sessions may be forks that hold the same requests, which only `stats` counts once.
  const areTrials = rows.length > 0 && rows.every((run) => run.has_outcome);
  replace(
    "totals",
    total("Runs", whole(count), left),
    graded + ungraded > 0 && [
      total("Passed", graded ? percent(passed / graded) : "–", passes),
      total("Mean reward", graded ? decimal(meanReward) : "–"),
    ],
    areTrials && total("Cost", spent(1), gap),
    total("Cost per run", count ? spent(count) : "–", !areTrials && gap),
    areTrials && passed > 0 && total("Cost per pass", spent(passed)),
  );
}

function browse(state) {
  const view = VIEWS.find(({ key }) => key === state.get("view")) ?? VIEWS[0];
  const rows = filtered(state);
  const tab = ({ key, label }) =>
    set(link("a", { view: key }, label), { id: `tab-${key}`, "aria-current": key === view.key });
  const focused = document.activeElement.id;
  showTotals(rows);
  replace("tabs", VIEWS.map(tab));
  replace(
    "count",
    showFilters(state) && [`${whole(rows.length)} of ${whole(runs.length)} · `, link("a", NO_FILTERS, "Clear filters")],
  );
  replace("view", rows.length ? view.draw(rows, state) : el("p.empty", "No run matches."));
  byId(focused)?.focus({ preventScroll: true });
}

let drawn;

function show() {
  const state = address();
  const isComparing = state.get("view") === "compare" && pickedIn(state).length === 2;
  byId("browsing").hidden = isComparing;
  byId("comparing").hidden = !isComparing;
  replace("comparing", isComparing && comparison(state));
  if (isComparing) return;
  const wanted = address();
  wanted.delete("run");
  if (String(wanted) !== String(drawn)) browse(state);
  if (drawn && wanted.get("page") !== drawn.get("page")) scrollTo(0, 0);
  drawn = wanted;
  showPicked(state);
}

showTitle();
showFailures();
buildFilters();
show();
addEventListener("hashchange", show);
addEventListener("resize", () => address().get("view") === "plot" && browse(address()));
