// The controls. The page shows either the conversation or, while a filter is on, a flat list of matches.
import { byId, el, fill, unfold } from "eatif/dom.js";
import { counted, whole } from "eatif/format.js";
import { entries, entryById, root, runs } from "eatif/model.js";
import { plots } from "eatif/plot.js";
import { save, savesArchive } from "eatif/save.js";
import { matchingEntries, queryOf } from "eatif/search.js";
import { StepList, reveal, runView } from "eatif/steps.js";
import { errorCount, showSummary } from "eatif/summary.js";

const TYPING_PAUSE_MS = 120;

let filtered = null;
let cursor = null;
let typingTimer = null;

const isPressed = (id) => byId(id).getAttribute("aria-pressed") === "true";
const press = (id, pressed = !isPressed(id)) => byId(id).setAttribute("aria-pressed", pressed);

function showConversation() {
  byId("conversation").replaceChildren();
  fill(byId("conversation"), runView(root, { query: null, unfolded: isPressed("unfold") }));
}

function applyFilter() {
  clearTimeout(typingTimer);
  typingTimer = null;
  const [query, errorsOnly] = [queryOf(byId("search").value), isPressed("errors")];
  filtered?.list.close();
  filtered = null;
  byId("matches").replaceChildren();
  if (query || errorsOnly) {
    const found = matchingEntries(query, errorsOnly);
    filtered = { found, list: new StepList(found, { query, errorsOnly, unfolded: isPressed("unfold"), flat: true }) };
    fill(byId("matches"), found.length > 0 ? filtered.list.node : el("p.nothing", "No step matches."));
  }
  byId("count").textContent = filtered ? `${whole(filtered.found.length)} of ${counted(entries.length, "step")}` : "";
  byId("conversation").hidden = filtered !== null;
  byId("matches").hidden = filtered === null;
}

/** New matches are read from their top. When the filter ends, the step last chosen is shown in its place. */
function filterChanged() {
  applyFilter();
  if (!filtered && cursor) return reveal(cursor).scrollIntoView();
  setCursor(null);
  scrollTo(0, Math.min(scrollY, document.querySelector("main").offsetTop - document.querySelector("nav").offsetHeight));
}

function clearFilter() {
  byId("search").value = "";
  press("errors", false);
}

function setCursor(entry, node) {
  cursor = entry;
  document.querySelectorAll(".step.current").forEach((step) => step.classList.remove("current"));
  node?.classList.add("current");
}

function showStep(entry) {
  const node = filtered ? filtered.list.at(filtered.found.indexOf(entry)) : reveal(entry);
  setCursor(entry, node);
  node.scrollIntoView();
  node.querySelector("mark")?.scrollIntoView({ block: "nearest" });
  return node;
}

function jump(entry) {
  clearFilter();
  applyFilter();
  if (location.hash !== `#${entry.id}`) location.hash = entry.id;
  showStep(entry).focus({ preventScroll: true });
}

function followHash() {
  const entry = entryById.get(location.hash.slice(1));
  if (entry) jump(entry);
}

/** Through the matches, or through the conversation without entering folded subagents. */
function move(distance) {
  const isUnfolded = (run) => !run.parent || (run.fold?.isConnected && run.fold.open && isUnfolded(run.parent));
  const order = filtered?.found ?? entries.filter((entry) => isUnfolded(entry.run));
  const box = document.querySelector(".step.current")?.getBoundingClientRect();
  const isCursorInView = box && box.bottom > 0 && box.top < innerHeight;
  const position = order.indexOf(cursor) + distance;
  const next = isCursorInView
    ? order[filtered ? (position + order.length) % order.length : position]
    : (firstInView() ?? order[0]);
  return next && showStep(next);
}

function firstInView() {
  const edge = document.querySelector("nav").getBoundingClientRect().bottom;
  const node = [...document.querySelectorAll(".step")].find((step) => step.getBoundingClientRect().top >= edge);
  return entryById.get(node?.dataset.step);
}

function toggleCurrent() {
  const folds = [...document.querySelectorAll(".step.current > details:not(.heading, .context)")];
  const isFolded = folds.some((node) => !node.open);
  folds.forEach((node) => (isFolded ? unfold(node) : (node.open = false)));
}

const SHORTCUTS = {
  "/": () => byId("search").focus(),
  j: () => move(1)?.focus({ preventScroll: true }),
  k: () => move(-1)?.focus({ preventScroll: true }),
  o: toggleCurrent,
  e: () => byId("errors").click(),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") {
    byId("search").blur();
    clearFilter();
    if (filtered) filterChanged();
  } else if (event.target !== byId("search")) {
    if (!SHORTCUTS[event.key]) return;
    event.preventDefault();
    SHORTCUTS[event.key]();
  } else if (event.key === "Enter") {
    if (typingTimer) filterChanged();
    move(event.shiftKey ? -1 : 1);
  }
}

function onStepClick(event) {
  const link = event.target.closest("a");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    return jump(entryById.get(link.hash.slice(1)));
  }
  const node = event.target.closest(".step");
  if (node) setCursor(entryById.get(node.dataset.step), node);
}

function toggleUnfolded() {
  const place = document.querySelector("nav").getBoundingClientRect().top <= 0 && firstInView();
  press("unfold");
  showConversation();
  applyFilter();
  if (place) showStep(place);
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function connectControls() {
  for (const format of ["atif", "eatif"]) {
    byId(`save-${format}`).onclick = () => save(format);
    if (savesArchive) byId(`save-${format}`).title = "A ZIP archive of the file and the media that it refers to";
  }
  byId("search").oninput = () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(filterChanged, TYPING_PAUSE_MS);
  };
  byId("errors").disabled = errorCount === 0;
  byId("errors").append(el("span.tally", whole(errorCount)));
  byId("errors").onclick = () => {
    press("errors");
    filterChanged();
  };
  byId("unfold").onclick = toggleUnfolded;
  byId("theme").onclick = toggleTheme;
  document.querySelector("main").onclick = onStepClick;
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followHash);
  addEventListener("beforeprint", () => (filtered ? [filtered] : runs).forEach(({ list }) => list?.buildAll()));
}

showSummary();
fill(byId("plots"), plots(jump));
showConversation();
connectControls();
followHash();
