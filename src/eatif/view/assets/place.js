// Where the reader is: the step that was chosen, or else the one in view.
import { byId, fill } from "eatif/dom.js";
import { entryById } from "eatif/model.js";
import { trailView } from "eatif/steps.js";

/** Just below where a step comes to rest when it is scrolled to. */
const READING_LINE = 44;

const toolbar = document.querySelector("nav");
let trailed = null;

export const entryOf = (node) => entryById.get(node?.dataset.step);
export const chosenStep = () => document.querySelector(".step.current");
export const isPastHeader = () => toolbar.getBoundingClientRect().top <= 0;

export function choose(node) {
  chosenStep()?.classList.remove("current");
  node?.classList.add("current");
  showTrail(node);
}

/** Names the subagents around a step, whose own headings may be far above. */
export function showTrail(node) {
  const run = node?.id && isPastHeader() ? entryOf(node).run : null;
  if (run === trailed) return;
  trailed = run;
  byId("trail").replaceChildren();
  if (run) fill(byId("trail"), trailView(run));
}

export function stepInView() {
  const edge = toolbar.getBoundingClientRect().bottom;
  const chosen = chosenStep();
  const top = chosen?.checkVisibility() && chosen.getBoundingClientRect().top;
  if (top >= edge && top < innerHeight) return chosen;
  let found = null;
  for (const step of document.querySelectorAll("main > :not([hidden]) .step")) {
    const box = step.getBoundingClientRect();
    if (box.bottom <= edge + READING_LINE || !step.checkVisibility()) continue;
    if (box.top > edge + READING_LINE) return found ?? step;
    found = step; // a subagent's step lies within its parent's
  }
  return found;
}

export function scrollToSteps() {
  scrollTo(0, Math.min(scrollY, document.querySelector("main").offsetTop - toolbar.offsetHeight));
}
