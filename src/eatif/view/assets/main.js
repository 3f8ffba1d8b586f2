// The controls. The page shows either the conversation or, while a filter is on, a flat list of matches.
import { readAddress, writeAddress } from "eatif/address.js";
import { facts } from "eatif/data.js";
import { byId, el, fill, unfold } from "eatif/dom.js";
import { counted, whole } from "eatif/format.js";
import { entries, entryById, root, runs } from "eatif/model.js";
import { choose, chosenStep, entryOf, isPastHeader, scrollToSteps, showTrail, stepInView } from "eatif/place.js";
import { plots } from "eatif/plot.js";
import { save, savesArchive } from "eatif/save.js";
import { matchingEntries, queryOf } from "eatif/search.js";
import { StepList, reveal, runView } from "eatif/steps.js";
import { showSummary } from "eatif/summary.js";

const TYPING_PAUSE_MS = 120;
const SCROLLING_PAUSE_MS = 200;

/** As in the address. */
let state = readAddress("");
let filtered = null;
/** The step to show when the filter ends: the match last chosen, or else the step that was left. */
let wayBack = null;
let typingTimer = null;
let scrollingTimer = null;

const isPressed = (id) => byId(id).getAttribute("aria-pressed") === "true";
const press = (id, pressed) => byId(id).setAttribute("aria-pressed", pressed);

function showConversation() {
  byId("conversation").replaceChildren();
  fill(byId("conversation"), runView(root, { query: null, unfolded: isPressed("unfold") }));
}

function showMatches() {
  const { search, errors: errorsOnly } = state;
  const query = queryOf(search);
  filtered?.list.close();
  filtered = null;
  byId("matches").replaceChildren();
  if (query || errorsOnly) {
    const found = matchingEntries(query, errorsOnly);
    const mode = { query, search, errorsOnly, unfolded: isPressed("unfold"), flat: true };
    filtered = { found, list: new StepList(found, mode) };
    fill(byId("matches"), found.length > 0 ? filtered.list.node : el("p.nothing", "No step matches."));
  }
  byId("count").textContent = filtered ? `${whole(filtered.found.length)} of ${counted(entries.length, "step")}` : "";
  byId("conversation").hidden = filtered !== null;
  byId("matches").hidden = filtered === null;
}

/** Makes the page show a state, and gives the element of its step. `unfolds` opens its errors and its matches. */
function show(next, unfolds = true) {
  const isNewFilter = next.search !== state.search || next.errors !== state.errors;
  state = next;
  clearTimeout(typingTimer);
  typingTimer = null;
  if (byId("search").value !== state.search) byId("search").value = state.search;
  press("errors", state.errors);
  if (isNewFilter) showMatches();
  const entry = entryById.get(state.step);
  const opened = unfolds && (state.mark || entry?.outline.errors) && { query: queryOf(state.mark), errorsOnly: true };
  if (entry && (!filtered || filtered.found.includes(entry))) return showStep(entry, opened);
  choose(null);
  if (filtered) scrollToSteps();
  else scrollTo(0, 0);
  return null;
}

function showStep(entry, opened) {
  const node = filtered ? filtered.list.at(filtered.found.indexOf(entry)) : reveal(entry, opened);
  node.scrollIntoView({ container: "nearest" }); // and not a notebook around the page
  const match = [...node.querySelectorAll("mark")].find((mark) => mark.closest(".step") === node);
  match?.scrollIntoView({ block: "nearest", container: "nearest" });
  choose(node);
  return node;
}

function go(next, isNew = true) {
  if (isNew) notePlace();
  writeAddress(next, isNew);
  return show(next);
}

function jump(step, mark = "") {
  go({ ...readAddress(""), step, mark })?.focus({ preventScroll: true });
}

/** Keeps the address at the step in view, so that Back, a reload and a copied link lead there. */
function notePlace() {
  clearTimeout(scrollingTimer);
  const node = stepInView();
  const step = isPastHeader() || node === chosenStep() ? node?.dataset.step : "";
  if (step !== state.step) state = { ...state, step, mark: "" };
  writeAddress(state, false);
  showTrail(node);
}

function setFilter(search, errors) {
  const isOn = Boolean(queryOf(search)) || errors;
  if (!filtered) notePlace();
  if (!filtered) wayBack = state.step;
  else if (chosenStep()?.checkVisibility()) wayBack = chosenStep().dataset.step;
  const mark = !isOn && filtered?.found.includes(entryById.get(wayBack)) ? state.search : "";
  const isRetyped = errors === state.errors && isOn === (filtered !== null);
  go({ step: isOn ? "" : wayBack, search, errors, mark }, !isRetyped);
}

const searchChanged = () => setFilter(byId("search").value, state.errors);

/** Through the matches, or through the conversation without entering folded subagents. */
function move(distance) {
  const isUnfolded = (run) => !run.parent || (run.fold?.isConnected && run.fold.open && isUnfolded(run.parent));
  const order = filtered?.found ?? entries.filter((entry) => isUnfolded(entry.run));
  const here = stepInView();
  const position = Math.max(0, order.indexOf(entryOf(here))) + (here === chosenStep() ? distance : 0);
  const next = order[filtered ? (position + order.length) % order.length : position];
  if (!next) return null;
  const node = show({ ...state, step: next.id, mark: "" }, false);
  writeAddress(state, false);
  return node;
}

function toggleStepInView() {
  const step = stepInView();
  const parts = [...(step?.querySelectorAll(":scope > details") ?? [])];
  const contents = parts.filter((part) => !part.matches(".heading, .context"));
  const folds = contents.length > 0 ? contents : parts;
  const isFolded = folds.some((node) => !node.open);
  folds.forEach((node) => (isFolded ? unfold(node) : (node.open = false)));
  choose(step);
  if (step?.getBoundingClientRect().top < 0) step.scrollIntoView({ container: "nearest" });
}

const SHORTCUTS = {
  "/": () => byId("search").focus({ preventScroll: isPastHeader() }),
  j: () => move(1)?.focus({ preventScroll: true }),
  k: () => move(-1)?.focus({ preventScroll: true }),
  o: toggleStepInView,
  e: () => byId("errors").click(),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") {
    byId("search").blur();
    byId("search").value = "";
    if (filtered) setFilter("", false);
  } else if (event.target !== byId("search")) {
    if (!SHORTCUTS[event.key]) return;
    event.preventDefault();
    SHORTCUTS[event.key]();
  } else if (event.key === "Enter") {
    if (typingTimer) searchChanged();
    move(event.shiftKey ? -1 : 1);
  }
}

function onClick(event) {
  const step = event.target.closest(".step");
  if (step) choose(step);
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { step: id, mark } = readAddress(link.getAttribute("href"));
  jump(id, mark);
}

function toggleUnfolded() {
  const place = isPastHeader() && entryOf(stepInView());
  press("unfold", !isPressed("unfold"));
  showConversation();
  showMatches();
  if (place) showStep(place);
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function connectErrors() {
  const { errors } = root.outline;
  const { value, at_least } = facts.totals.failed_calls;
  const tally = value === null && errors === 0 ? "not recorded" : `${at_least ? "≥ " : ""}${whole(errors)}`;
  byId("errors").title = "Failed calls, and errors that the harness reported";
  byId("errors").disabled = errors === 0;
  byId("errors").append(" ", el("span.tally", tally));
  byId("errors").onclick = () => setFilter(byId("search").value, !state.errors);
}

function connectControls() {
  for (const format of ["atif", "eatif"]) {
    byId(`save-${format}`).onclick = () => save(format);
    if (savesArchive) byId(`save-${format}`).title = "A ZIP archive of the file and the media that it refers to";
  }
  byId("search").oninput = () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(searchChanged, TYPING_PAUSE_MS);
  };
  connectErrors();
  byId("unfold").onclick = toggleUnfolded;
  byId("theme").onclick = toggleTheme;
  document.querySelector("main").addEventListener("focusin", (event) => choose(event.target.closest(".step")));
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("scroll", () => {
    clearTimeout(scrollingTimer);
    scrollingTimer = setTimeout(notePlace, SCROLLING_PAUSE_MS);
  });
  addEventListener("popstate", followAddress);
  addEventListener("beforeprint", () => (filtered ? [filtered] : runs).forEach(({ list }) => list?.buildAll()));
}

function followAddress() {
  show(readAddress())?.focus({ preventScroll: true });
}

history.scrollRestoration = "manual";
showSummary();
fill(byId("plots"), plots(jump));
showConversation();
connectControls();
followAddress();
