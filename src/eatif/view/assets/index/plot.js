// Reward against cost: a dot for each run, and a diamond for the mean of each agent and model.

import { link } from "eatif/index/address.js";
import { UNKNOWN, bounded, decimal, grouped, isKnown, pageOf, runs, solverOf, tally } from "eatif/index/runs.js";
import { byId, el, svg } from "eatif/dom.js";
import { counted, dollars, joined } from "eatif/format.js";

const COLOURS = 8;
const MARGIN = { left: 52, right: 24, top: 16, bottom: 48 };
const INSET = 14;
const LOGARITHMIC_FROM = 30;
const tickCost = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumFractionDigits: 9,
  trailingZeroDisplay: "stripIfInteger",
});

function extent(values) {
  return values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);
}

function linear(low, high, count) {
  const rough = (high - low || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 2.5, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  const ticks = Array.from({ length: steps + 1 }, (_, at) => (first + at) * step);
  return { ticks, share: (value) => (value / step - first) / steps };
}

/** Beneath its first power of ten it is linear, so that a run that cost nothing has a place. */
function logarithmic(low, high, count) {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const powers = Array.from({ length: last - first + 1 }, (_, at) => 10 ** (first + at));
  const ticks = [0, ...powers.filter((_, at) => at % Math.ceil(powers.length / count) === 0)];
  const decades = (value) => (value < powers[0] ? value / powers[0] : 1 + Math.log10(value) - first);
  return { ticks, share: (value) => decades(value) / powers.length, note: ", on a log scale" };
}

/** The positions of a cost and of a reward, and the axes' lines and labels. */
function frame(points, width, height) {
  const [cheapest, dearest] = extent(points.map((run) => run.cost).filter((cost) => cost > 0));
  const count = Math.max(3, Math.min(8, Math.floor(width / 110)));
  const isWide = dearest / cheapest > LOGARITHMIC_FROM;
  const costs = isWide ? logarithmic(cheapest, dearest, count) : linear(0, Math.max(0, dearest), count);
  const rewards = linear(...extent([0, 1, ...points.map((run) => run.reward)]), 4);
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const x = (cost) => left + INSET + costs.share(cost) * (right - left - INSET);
  const y = (reward) => bottom - INSET - rewards.share(reward) * (bottom - top - INSET);
  const axes = [
    costs.ticks.map((cost) => [
      svg("line", { x1: x(cost), x2: x(cost), y1: top, y2: bottom }),
      svg("text", { x: x(cost), y: bottom + 16 }, tickCost.format(cost)),
    ]),
    rewards.ticks.map((reward) => [
      svg("line", { x1: left, x2: right, y1: y(reward), y2: y(reward) }),
      svg("text", { x: left - 6, y: y(reward) + 4, class: "end" }, decimal(reward)),
    ]),
    svg("text", { x: (left + right) / 2, y: height - 8 }, `Cost of a run${costs.note ?? ""}`),
    svg("text", { transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)` }, "Reward"),
  ];
  return { x, y, axes };
}

function dot(run, { x, y }) {
  const cost = bounded(dollars(run.cost), run.cost_is_partial);
  const title = svg("title", {}, joined(run.name, solverOf(run), `reward ${decimal(run.reward)}`, cost));
  const circle = svg("circle", {
    cx: x(run.cost),
    cy: y(run.reward),
    r: 4.5,
    class: run.cost_is_partial ? "partial" : null,
  });
  return svg("a", { href: pageOf(run), tabindex: -1 }, circle, title);
}

/** The means are of all its graded runs, as in the grid, so a run without a cost makes that a lower bound. */
function seriesOf([solver, graded], colour, scales) {
  const { runs: count, meanReward, cost, underpriced } = tally(graded);
  const dots = svg(
    "g",
    { class: colour },
    graded.filter(hasCost).map((run) => dot(run, scales)),
  );
  const meanCost = isKnown(cost) ? bounded(dollars(cost / count), underpriced) : UNKNOWN;
  const means = `mean reward ${decimal(meanReward)} · mean cost ${meanCost} · ${counted(count, "graded run")}`;
  const at = isKnown(cost) && `translate(${scales.x(cost / count)} ${scales.y(meanReward)})`;
  const shape = { d: "M0 -9 9 0 0 9 -9 0Z", transform: at, class: `mean ${colour}${underpriced ? " partial" : ""}` };
  const name = link("a", { agent: graded[0].agent, model: graded[0].model ?? UNKNOWN }, solver);
  return {
    dots,
    mean: at && svg("path", shape),
    legend: el("li", el(`i.${colour}`), name, el("span.note", means)),
  };
}

const hasCost = (run) => isKnown(run.cost);

export function plot(rows) {
  const distinct = rows.filter((run) => !run.is_copy);
  const graded = distinct.filter((run) => isKnown(run.reward));
  const points = graded.filter(hasCost);
  const absent = joined(
    distinct.length > graded.length && `${counted(distinct.length - graded.length, "run")} without a valid reward`,
    graded.length > points.length && `${counted(graded.length - points.length, "run")} of unknown cost`,
  );
  const gaps = absent && `Not drawn: ${absent}.`;
  if (!points.length) return el("p.empty", `No run has both a reward and a cost. ${gaps}`);

  const width = byId("view").clientWidth;
  const height = Math.max(280, Math.min(460, width * 0.42));
  const scales = frame(points, width, height);
  const solvers = grouped(runs, solverOf).map(([solver]) => solver); // so that a colour outlasts a filter
  const colourOf = (solver) => `series-${solvers.indexOf(solver) % COLOURS}`;
  const series = grouped(graded, solverOf).map((group) => seriesOf(group, colourOf(group[0]), scales));
  const [dots, means, legend] = ["dots", "mean", "legend"].map((part) => series.map((one) => one[part]));
  const label = { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "Reward against cost" };
  const hollow = tally(graded).underpriced ? " The cost of a hollow one is a lower bound." : "";
  return el(
    "figure.plot",
    svg("svg", label, scales.axes, dots, means),
    el("figcaption.note", `A dot is a run, and a diamond is a mean.${hollow} ${gaps}`),
    el("ul", legend),
  );
}
