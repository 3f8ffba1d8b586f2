// Steps, and lists of them. A `mode` is {query, errorsOnly, unfolded, flat}; a flat list nests no subagent.
import { exchangeView } from "eatif/calls.js";
import { el, fill, fold, pairs, set, unfold } from "eatif/dom.js";
import { asText, clock, compact, counted, dollars, gist, joined, whole } from "eatif/format.js";
import { mediaOf, mediaView } from "eatif/media.js";
import { exchangesOf, extension, isCompaction, isUnpriced, runTitle, textOf, tokensOf } from "eatif/model.js";
import { inRecord, recordsAfter } from "eatif/search.js";
import { code, marked, plain, prose } from "eatif/text.js";

const BLOCK_STEPS = 25;
const EAGER_BLOCKS = 8;
const GUESSED_STEP_PIXELS = 110;
const KIND_LABELS = new Map([
  ["agent_message", "Agent message"],
  ["system_prompt", "System prompt"],
  ["compaction", "Compaction"],
  ["delegation", "Subagent update"],
  ["tool_result", "Tool result"],
]);
const SOURCE_LABELS = { user: "User", agent: "Agent", system: "System" };

/** Steps are built a block at a time, as each block comes near the window. */
export class StepList {
  #unbuilt = new Map();
  #blocks = [];
  #observer = new IntersectionObserver(
    (changes) => changes.forEach((change) => change.isIntersecting && this.#build(change.target)),
    { rootMargin: "1500px 0px" },
  );

  constructor(items, mode) {
    for (let start = 0; start < items.length; start += BLOCK_STEPS) {
      const [block, own] = [el("div"), items.slice(start, start + BLOCK_STEPS)];
      block.style.height = `${own.length * GUESSED_STEP_PIXELS}px`;
      this.#blocks.push(block);
      this.#unbuilt.set(block, () => own.map((entry) => stepView(entry, mode)));
      this.#observer.observe(block);
    }
    const eager = mode.flat || mode.unfolded ? 1 : EAGER_BLOCKS;
    this.#blocks.slice(0, eager).forEach((block) => this.#build(block));
    this.node = el("div.steps", this.#blocks);
  }

  /** The element of a step. Its neighbours are built too, so that it then stays where it is. */
  at(index) {
    const position = Math.floor(index / BLOCK_STEPS);
    this.#blocks.slice(Math.max(0, position - 1), position + 2).forEach((block) => this.#build(block));
    return this.#blocks[position].children[index % BLOCK_STEPS];
  }

  buildAll() {
    this.#blocks.forEach((block) => this.#build(block));
  }

  close() {
    this.#observer.disconnect();
  }

  #build(block) {
    const build = this.#unbuilt.get(block);
    if (!build) return;
    this.#unbuilt.delete(block);
    this.#observer.unobserve(block);
    fill(block, build()).style.height = "";
  }
}

export function runView(run, mode) {
  run.list?.close();
  run.list = new StepList(run.entries, mode);
  const strays = run.children.filter((child) => !child.startedBy);
  return [run.list.node, strays.map((child) => subagentView(child, mode))];
}

/** The element of a step in the conversation, with every subagent around it unfolded. */
export function reveal({ run, index }) {
  if (run.parent) {
    reveal(run.startedBy ?? run.parent.entries.at(-1));
    unfold(run.fold);
  }
  return run.list.at(index);
}

function stepView(entry, mode) {
  const { step } = entry;
  const { query } = mode;
  const details = extension(step);
  const node = el(
    `article.step.${step.source}`,
    set(el("a.number", step.step_id), { href: `#${entry.id}`, title: "Link to this step" }),
    stepHeading(entry),
    recordsView(details.context, "before", mode),
    step.reasoning_content && foldedText("reasoning", "Reasoning", step.reasoning_content, prose, mode),
    messageView(step, mode),
    mediaView(mediaOf(step, step.message)),
    exchangesOf(step).map((exchange) => [exchangeView(exchange, step, mode), subagentsOf(exchange, entry, mode)]),
    recordsView(recordsAfter(entry), "after", mode),
  );
  node.classList.toggle("compaction", isCompaction(step));
  node.classList.toggle("failed", entry.errors > 0);
  node.classList.toggle("typed", step.source === "user" && details.human !== false);
  if (mode.flat && entry.run.parent) node.prepend(el("p.within", "Subagent: ", marked(runTitle(entry.run), query)));
  return set(node, { id: mode.flat ? null : entry.id, "data-step": entry.id, tabindex: -1 });
}

function stepHeading({ step, run }) {
  const { kind, human, usage, delegation } = extension(step);
  const label = KIND_LABELS.get(kind) ?? (human === false ? "Harness" : SOURCE_LABELS[step.source]);
  const tokens = tokensOf(step);
  const figures = joined(
    usage?.estimated && "no exact usage",
    tokens.input > 0 && `${compact(tokens.input)} in`,
    tokens.output > 0 && `${compact(tokens.output)} out`,
    step.metrics?.cost_usd != null && dollars(step.metrics.cost_usd),
    clock(step.timestamp),
  );
  const heading = [
    el("span.name", label),
    step.model_name !== run.source.agent.model_name && step.model_name && el("span.badge", step.model_name),
    step.is_copied_context && el("span.badge", "copied"),
    isUnpriced(step) && el("span.badge.warning", "no price"),
    el("span.gist", joined(delegation?.author, delegation?.task_name)),
    el("span.aside", figures),
  ];
  return fold("heading", heading, () => stepFacts(step));
}

function stepFacts(step) {
  const details = extension(step);
  const tokens = tokensOf(step);
  const { eatif, ...extra } = step.extra ?? {};
  const counts = {
    "fresh input": tokens.fresh,
    "cache read": tokens.read,
    "cache write": tokens.written,
    output: tokens.output,
  };
  return pairs([
    ["Source", joined(step.source, details.kind)],
    ["Time", step.timestamp],
    ["Model", joined(step.model_name, step.reasoning_effort)],
    ["Tokens", joined(Object.entries(counts).map(([name, count]) => count > 0 && `${whole(count)} ${name}`))],
    ["Of which reasoning", details.usage?.reasoning_tokens && whole(details.usage.reasoning_tokens)],
    ["Stop reason", details.stop_reason],
    ["Permission mode", details.permission_mode],
    ["Request", joined(details.provider_ids?.request_ids, details.provider_ids?.message_ids)],
    ["Extra", Object.keys(extra).length > 0 && code(asText(extra), null)],
  ]);
}

/** What a person or a model wrote is shown. What a harness wrote is folded, unless it is short. */
function messageView(step, mode) {
  const text = textOf(step.message);
  if (step.source === "agent") return prose(text, mode.query);
  const isTyped = step.source === "user" && extension(step).human !== false;
  return isTyped || text.length < 300 ? plain(text, mode.query) : foldedText("message", "Text", text, plain, mode);
}

function foldedText(kind, label, text, render, { query, unfolded }) {
  const heading = [el("span.name", label), el("span.gist", gist(text).replaceAll("**", ""))];
  return fold(`quiet.${kind}`, heading, () => render(text, query), unfolded || query?.test(text));
}

function recordsView(records, place, { query }) {
  if (!records?.length) return null;
  const titleOf = (record) => record.title ?? record.kind ?? "Record";
  const matches = (record) => query !== null && inRecord(query, record);
  const recordView = (record) => {
    const heading = [
      el("span.name", marked(titleOf(record), query)),
      el("span.gist", gist(record.text ?? "")),
      el("span.aside", clock(record.timestamp)),
    ];
    return fold("quiet", heading, () => code(record.text ?? "", query) ?? el("p.note", "No text"), matches(record));
  };
  const heading = [
    el("span.name", `${records.length} context ${records.length === 1 ? "entry" : "entries"} ${place}`),
    el("span.gist", gist([...new Set(records.map(titleOf))].join(", "))),
  ];
  return fold("quiet.context", heading, () => records.map(recordView), records.some(matches));
}

function subagentsOf({ results }, entry, mode) {
  const references = results.flatMap((result) => result.subagent_trajectory_ref ?? []);
  return references.map((reference) => {
    const child = entry.run.childById.get(reference.trajectory_id);
    if (child?.reference === reference && !mode.flat) return subagentView(child, mode);
    if (child) return el("p.note", "Subagent: ", set(el("a", runTitle(child)), { href: `#${child.entries[0].id}` }));
    const name = reference.trajectory_path ?? reference.trajectory_id ?? reference.session_id;
    return el("p.note", `Subagent, not in this file: ${name}`);
  });
}

function subagentView(run, mode) {
  const errors = run.entries.reduce((sum, entry) => sum + entry.errors, 0);
  const cost = run.source.final_metrics?.total_cost_usd;
  const heading = [
    el("span.name", "Subagent"),
    el("span.gist", runTitle(run)),
    errors > 0 && el("span.badge.error", counted(errors, "error")),
    el(
      "span.aside",
      joined(run.listed?.agent_type, counted(run.entries.length, "step"), cost != null && dollars(cost)),
    ),
  ];
  run.fold = fold("subagent", heading, () => runView(run, mode), mode.unfolded);
  return run.fold;
}
