// Tokens and cost by step. A bar leads to its step, by a click or by the arrow keys and Enter.
import { el, set, svg } from "eatif/dom.js";
import { compact, dollars, joined, number, whole } from "eatif/format.js";
import { entries, isCompaction, isUnpriced, stepName, tokensOf } from "eatif/model.js";

const MOST_BARS = 150;
const FEWEST_SLOTS = 9;
const HEIGHT = 100;

const TOKENS = {
  title: "Tokens by step",
  series: { read: "cache read", written: "cache write", fresh: "fresh input", output: "output" },
  values: tokensOf,
  scale: compact,
  exact: whole,
};
const COST = {
  title: "Cost by step",
  series: { cost: "" },
  values: (step) => ({ cost: number(step.metrics?.cost_usd) }),
  scale: dollars,
  exact: dollars,
};
const SIGNS = [
  { name: "error", label: "error", applies: (entry) => entry.errors > 0, y: HEIGHT + 3, height: 4 },
  { name: "delegated", label: "subagent", applies: (entry) => entry.run.parent !== null, y: HEIGHT + 9, height: 3 },
  {
    name: "unpriced",
    label: "no price",
    applies: (entry) => isUnpriced(entry.step),
    y: HEIGHT - 5,
    height: 5,
    only: COST,
  },
  { name: "boundary", label: "compaction", applies: (entry) => isCompaction(entry.step), y: 0, height: HEIGHT },
];

export const plots = (jump) => [TOKENS, COST].map((measure) => plot(measure, jump));

/** Where steps outnumber bars, a bar stands for several and shows the largest. */
function barsOf(measure) {
  const size = Math.ceil(entries.length / MOST_BARS);
  const signs = SIGNS.filter((sign) => (sign.only ?? measure) === measure);
  const bars = [];
  for (let start = 0; start < entries.length; start += size) {
    const group = entries.slice(start, start + size);
    const measured = group.map((entry) => {
      const values = measure.values(entry.step);
      const parts = Object.keys(measure.series).map((name) => [name, Math.max(0, values[name])]);
      return { entry, parts, total: parts.reduce((sum, [, value]) => sum + value, 0) };
    });
    const largest = measured.reduce((best, next) => (next.total > best.total ? next : best));
    bars.push({ ...largest, size: group.length, signs: signs.filter((sign) => group.some(sign.applies)) });
  }
  return bars;
}

function plot(measure, jump) {
  const bars = barsOf(measure);
  const top = Math.max(...bars.map((bar) => bar.total));
  if (top === 0) return null;
  const slots = Math.max(bars.length, FEWEST_SLOTS);
  const shapes = bars.map((bar, index) => barShape(bar, index, top));
  const canvas = svg("svg", { viewBox: `0 0 ${slots} ${HEIGHT + 12}`, preserveAspectRatio: "none" }, shapes);
  set(canvas, {
    tabindex: 0,
    role: "group",
    "aria-label": `${measure.title}. Choose a bar with the arrow keys and Enter.`,
  });
  const readout = set(el("p.readout"), { "aria-live": "polite" });
  const legend = legendOf(measure, bars);

  let current = -1;
  const choose = (index) => {
    shapes[current]?.classList.remove("current");
    shapes[(current = index)]?.classList.add("current");
    readout.replaceChildren(bars[index] ? describe(bars[index], measure) : legend);
  };
  shapes.forEach((shape, index) => {
    shape.onpointermove = () => choose(index); // not on entering: a scroll under a resting pointer would undo the keys
    shape.onclick = () => jump(bars[index].entry);
  });
  canvas.onblur = () => choose(-1);
  canvas.onpointerleave = () => document.activeElement === canvas || choose(-1);
  canvas.onkeydown = (event) => {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: bars.length }[event.key];
    if (event.key === "Enter" && bars[current]) jump(bars[current].entry);
    if (next === undefined) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(bars.length - 1, next)));
  };
  choose(-1);
  const caption = el("figcaption", measure.title, el("span.aside", `largest ${measure.scale(top)}`));
  return el("figure", caption, canvas, readout);
}

function barShape({ parts, signs }, index, top) {
  const box = (name, y, height, width = 0.76) =>
    svg("rect", { class: name, x: index + (1 - width) / 2, y, width, height });
  let y = HEIGHT;
  const stack = parts.map(([name, value]) => {
    const height = (value / top) * HEIGHT;
    y -= height;
    return value > 0 && box(name, y, height);
  });
  const marks = signs.map((sign) => {
    if (sign.name !== "boundary") return box(sign.name, sign.y, sign.height, sign.name === "delegated" ? 1 : undefined);
    return svg("line", { class: sign.name, x1: index + 0.5, x2: index + 0.5, y1: sign.y, y2: sign.height });
  });
  return svg("g", { class: "bar" }, box("slot", 0, HEIGHT, 1), box("axis", HEIGHT, 1, 1), stack, marks);
}

function legendOf(measure, bars) {
  const series = Object.entries(measure.series).filter(([name, label]) => {
    return label && bars.some((bar) => bar.parts.some(([part, value]) => part === name && value > 0));
  });
  const signs = SIGNS.filter((sign) => bars.some((bar) => bar.signs.includes(sign)));
  const keys = [...series, ...signs.map((sign) => [sign.name, sign.label])];
  return el(
    "span.legend",
    keys.map(([name, label]) => el("span", el(`i.${name}`), label)),
  );
}

function describe({ entry, parts, size, signs }, measure) {
  const amounts = parts.map(([name, value]) => value > 0 && `${measure.exact(value)} ${measure.series[name]}`.trim());
  const name = size > 1 ? `${stepName(entry)} (largest of ${size})` : stepName(entry);
  return joined(
    name,
    amounts,
    signs.map((sign) => sign.name !== "delegated" && sign.label),
  );
}
