// Steps, and lists of them. A `mode` is {query, search, errorsOnly, unfolded, flat}; a flat list nests no subagent.
import { addressOf } from "eatif/address.js";
import { exchangeView } from "eatif/calls.js";
import { el, fill, fold, pairs, set, unfold } from "eatif/dom.js";
import { asText, bounded, clock, compact, counted, dollars, gist, joined, whole } from "eatif/format.js";
import { marked, treeText } from "eatif/marks.js";
import { mediaOf, mediaView } from "eatif/media.js";
import { exchangesOf, extension, isLast, isUnpriced, textOf, tokensOf } from "eatif/model.js";
import { inProse, inRecord, recordsAfter } from "eatif/search.js";
import { code, opening, output, plain, prose } from "eatif/text.js";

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
    this.mode = mode;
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

/** The element of a step in the conversation, with every subagent around it unfolded. `opened` adds to its mode. */
export function reveal(entry, opened) {
  const { run, index } = entry;
  if (run.parent) {
    reveal(run.startedBy ?? run.parent.entries.at(-1));
    unfold(run.fold);
  }
  if (opened) run.list.at(index).replaceWith(stepView(entry, { ...run.list.mode, ...opened }));
  return run.list.at(index);
}

const link = (name, text, step, mark) => set(el(name, text), { href: addressOf({ step: step.id, mark }) });

/** The way from the conversation down to a subagent. */
export function trailView(run, query) {
  if (!run.parent) return null;
  const above = trailView(run.parent, query) ?? el("span.trail", "Conversation");
  const start = run.startedBy && [link("a", `step ${run.startedBy.step.step_id}`, run.startedBy), " › "];
  return fill(above, start ? ", " : " › ", start, marked(gist(run.title, 60), query));
}

function stepView(entry, mode) {
  const { step, outline, run } = entry;
  const { query } = mode;
  const details = extension(step);
  const node = el(
    `article.step.${step.source}`,
    set(link("a.number", step.step_id, entry, query && mode.search), { title: "Link to this step" }),
    mode.flat && run.parent && el("p.within", trailView(run, query)),
    stepHeading(entry),
    recordsView(details.context, "before", mode),
    outline.notices?.map(noticeView),
    step.reasoning_content && foldedText("reasoning", "Reasoning", step.reasoning_content, outline.reasoning, mode),
    messageView(entry, mode),
    mediaView(mediaOf(step, step.message)),
    exchangesOf(entry).map((exchange) => [exchangeView(exchange, entry, mode), subagentsOf(exchange, entry, mode)]),
    isLast(entry) && run.outline.last_notices.map(noticeView),
    recordsView(recordsAfter(entry), "after", mode),
  );
  node.classList.toggle("compaction", Boolean(outline.is_compaction));
  node.classList.toggle("failed", outline.errors > 0);
  node.classList.toggle("typed", step.source === "user" && details.human !== false);
  return set(node, { id: mode.flat ? null : entry.id, "data-step": entry.id, tabindex: -1 });
}

export function noticeView({ kind, title, text }) {
  const isWorded = kind === "rewind";
  const name = isWorded ? "Turns were rewound here, and are left out" : title;
  return el(`div.notice.${kind}`, el("strong", marked(name)), !isWorded && plain(text, null));
}

function stepHeading(entry) {
  const { step, run, outline } = entry;
  const { kind, human, usage, delegation } = extension(step);
  const label = KIND_LABELS.get(kind) ?? (human === false ? "Harness" : SOURCE_LABELS[step.source]);
  const { read, written, fresh, output } = tokensOf(entry);
  const figures = joined(
    usage?.estimated && "no exact usage",
    read + written + fresh > 0 && `${compact(read + written + fresh)} in`,
    output > 0 && `${compact(output)} out`,
    outline.cost != null && dollars(outline.cost),
    clock(step.timestamp),
  );
  const heading = [
    el("span.name", label),
    step.model_name !== run.source.agent.model_name && step.model_name && el("span.badge", step.model_name),
    step.is_copied_context && el("span.badge", "copied"),
    isUnpriced(entry) && el("span.badge.warning", "no price"),
    el("span.gist", joined(delegation?.author, delegation?.task_name)),
    el("span.aside", figures),
  ];
  return fold("heading", heading, () => stepFacts(entry));
}

function stepFacts(entry) {
  const { step } = entry;
  const details = extension(step);
  const tokens = tokensOf(entry);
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
function messageView({ step, outline }, mode) {
  const text = textOf(step.message);
  const isShown = step.source === "agent" || (step.source === "user" && extension(step).human !== false);
  return isShown || text.length < 300
    ? prose(text, outline.message, mode.query)
    : foldedText("message", "Text", text, null, mode);
}

function foldedText(kind, label, text, tree, { query, unfolded }) {
  const heading = [el("span.name", label), el("span.gist", opening(tree ? treeText(tree) : text))];
  return fold(`quiet.${kind}`, heading, () => prose(text, tree, query), unfolded || inProse(query, text, tree));
}

function recordsView(records, place, { query, unfolded }) {
  if (!records?.length) return null;
  const titleOf = (record) => record.title ?? record.kind ?? "Record";
  const isOpen = (record) => unfolded || inRecord(query, record);
  const recordView = (record) => {
    const heading = [
      el("span.name", marked(titleOf(record), query)),
      el("span.gist", opening(record.text ?? "")),
      el("span.aside", clock(record.timestamp)),
    ];
    return fold("quiet", heading, () => output(record.text ?? "", query) ?? el("p.note", "No text"), isOpen(record));
  };
  const heading = [
    el("span.name", `${records.length} context ${records.length === 1 ? "entry" : "entries"} ${place}`),
    el("span.gist", gist([...new Set(records.map(titleOf))].join(", "))),
  ];
  return fold("quiet.context", heading, () => records.map(recordView), records.some(isOpen));
}

function subagentsOf({ row, results }, entry, mode) {
  const started = mode.flat ? [] : entry.started.filter((child) => row.results.includes(child.startingResult));
  const others = results
    .flatMap((result) => result.subagent_trajectory_ref ?? [])
    .map((reference) => {
      const child = entry.run.children.find(({ source }) => source.trajectory_id === reference.trajectory_id);
      if (child)
        return !started.includes(child) && el("p.note", "Subagent: ", link("a", child.title, child.entries[0]));
      const name = reference.trajectory_path ?? reference.trajectory_id ?? reference.session_id;
      return el("p.note", `Subagent, not in this file: ${name}`);
    });
  return [started.map((child) => subagentView(child, { query: null, unfolded: mode.unfolded })), others];
}

function subagentView(run, mode) {
  const { errors, cost, agent_type } = run.outline;
  const heading = [
    el("span.name", "Subagent"),
    el("span.gist", run.title),
    errors > 0 && el("span.badge.error", counted(errors, "error")),
    el(
      "span.aside",
      joined(agent_type, counted(run.entries.length, "step"), cost.value !== null && bounded(cost, dollars)),
    ),
  ];
  run.fold = fold("subagent", heading, () => runView(run, mode), mode.unfolded);
  return run.fold;
}
