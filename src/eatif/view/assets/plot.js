// Tokens and cost by step. A bar or a mark leads to its step, by a click or by the arrow keys and Enter.
import { el, set, svg } from "eatif/dom.js";
import { compact, dollars, joined, whole } from "eatif/format.js";
import { entries, isUnpriced, stepName, tokensOf } from "eatif/model.js";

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
  values: (entry) => ({ cost: entry.outline.cost ?? 0 }),
  scale: dollars,
  exact: dollars,
};
const SIGNS = [
  { name: "error", label: "error", applies: (entry) => entry.outline.errors > 0, y: HEIGHT + 2, height: 7 },
  { name: "delegated", label: "subagent", applies: (entry) => entry.run.parent !== null, y: HEIGHT + 11, height: 5 },
  { name: "unpriced", label: "no price", applies: isUnpriced, y: HEIGHT - 5, height: 5, only: COST },
  { name: "boundary", label: "compaction", applies: (entry) => entry.outline.is_compaction, y: 0, height: HEIGHT },
];

export const plots = (jump) => [TOKENS, COST].map((measure) => plot(measure, jump));

/** Where steps outnumber bars, a bar stands for several and shows the largest. A mark is for the first that has it. */
function barsOf(measure) {
  const size = Math.ceil(entries.length / MOST_BARS);
  const signs = SIGNS.filter((sign) => (sign.only ?? measure) === measure);
  const bars = [];
  for (let start = 0; start < entries.length; start += size) {
    const group = entries.slice(start, start + size);
    const measured = group.map((entry) => {
      const values = measure.values(entry);
      const parts = Object.keys(measure.series).map((name) => [name, Math.max(0, values[name])]);
      return { entry, parts, total: parts.reduce((sum, [, value]) => sum + value, 0) };
    });
    const largest = measured.reduce((best, next) => (next.total > best.total ? next : best));
    const marks = signs.map((sign) => ({ sign, entry: group.find(sign.applies) })).filter((mark) => mark.entry);
    bars.push({ ...largest, size: group.length, marks });
  }
  return bars;
}

function plot(measure, jump) {
  const bars = barsOf(measure);
  const top = Math.max(...bars.map((bar) => bar.total));
  if (top === 0) return null;
  const slots = Math.max(bars.length, FEWEST_SLOTS);
  const shapes = bars.map((bar, index) => barShape(bar, index, top));
  const canvas = svg("svg", { viewBox: `0 0 ${slots} ${HEIGHT + 16}`, preserveAspectRatio: "none" }, shapes);
  set(canvas, {
    tabindex: 0,
    role: "group",
    "aria-label": `${measure.title}. Choose a bar with the arrow keys and Enter.`,
  });
  const readout = set(el("p.readout"), { "aria-live": "polite" });
  const legend = legendOf(measure, bars);

  const stops = bars.flatMap((bar, index) => stopsOf(bar, shapes[index], measure));
  let current = -1;
  const choose = (index) => {
    stops[current]?.shape.classList.remove("current");
    stops[(current = index)]?.shape.classList.add("current");
    readout.replaceChildren(stops[index]?.label ?? legend);
  };
  const stopAt = ({ target }) => {
    const at = stops.findIndex((stop) => stop.mark?.node?.contains(target));
    return at >= 0 ? at : stops.findIndex((stop) => stop.shape.contains(target));
  };
  canvas.onpointermove = (event) => choose(stopAt(event)); // not on entering: a scroll would then undo the keys
  canvas.onclick = (event) => stops[stopAt(event)] && jump(stops[stopAt(event)].entry.id);
  canvas.onblur = () => choose(-1);
  canvas.onpointerleave = () => document.activeElement === canvas || choose(-1);
  canvas.onkeydown = (event) => {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: stops.length }[event.key];
    if (event.key === "Enter" && stops[current]) jump(stops[current].entry.id);
    if (next === undefined) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(stops.length - 1, next)));
  };
  choose(-1);
  const caption = el("figcaption", measure.title, el("span.aside", `largest ${measure.scale(top)}`));
  return el("figure", caption, canvas, readout);
}

/** A bar, and then each of its marks that is for another step. */
function stopsOf(bar, shape, measure) {
  const others = bar.marks.filter((mark) => mark.entry !== bar.entry);
  return [
    { shape, entry: bar.entry, label: describe(bar, measure) },
    ...others.map((mark) => ({ shape, mark, entry: mark.entry, label: joined(stepName(mark.entry), mark.sign.label) })),
  ];
}

function barShape({ parts, marks }, index, top) {
  const box = (name, y, height, width = 0.76) =>
    svg("rect", { class: name, x: index + (1 - width) / 2, y, width, height });
  let y = HEIGHT;
  const stack = parts.map(([name, value]) => {
    const height = (value / top) * HEIGHT;
    y -= height;
    return value > 0 && box(name, y, height);
  });
  for (const mark of marks) {
    const { name, y, height } = mark.sign;
    const line = name === "boundary" && svg("line", { x1: index + 0.5, x2: index + 0.5, y1: y, y2: height });
    mark.node = line
      ? svg("g", { class: name }, box("reach", y, height, 1), line)
      : box(name, y, height, name === "delegated" ? 1 : undefined);
  }
  const drawn = marks.map((mark) => mark.node);
  return svg("g", { class: "bar" }, box("slot", 0, HEIGHT, 1), box("axis", HEIGHT, 1, 1), stack, drawn);
}

function legendOf(measure, bars) {
  const series = Object.entries(measure.series).filter(([name, label]) => {
    return label && bars.some((bar) => bar.parts.some(([part, value]) => part === name && value > 0));
  });
  const signs = SIGNS.filter((sign) => bars.some((bar) => bar.marks.some((mark) => mark.sign === sign)));
  const keys = [...series, ...signs.map((sign) => [sign.name, sign.label])];
  return el(
    "span.legend",
    keys.map(([name, label]) => el("span", el(`i.${name}`), label)),
  );
}

function describe({ entry, parts, size, marks }, measure) {
  const amounts = parts.map(([name, value]) => value > 0 && `${measure.exact(value)} ${measure.series[name]}`.trim());
  const name = size > 1 ? `${stepName(entry)} (largest of ${size})` : stepName(entry);
  return joined(
    name,
    amounts,
    marks.map((mark) => mark.entry === entry && mark.sign.label),
  );
}
