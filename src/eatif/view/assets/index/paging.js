// Long lists are drawn a page at a time, so that a job of any size loads as fast.

import { link } from "eatif/index/address.js";
import { el } from "eatif/dom.js";
import { whole } from "eatif/format.js";

const PAGE_SIZE = 200;

/** The items of the address's page, and the links to its neighbours. */
export function paged(items, state, noun) {
  const last = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(parseInt(state.get("page")) || 1, last));
  const start = (page - 1) * PAGE_SIZE;
  const shown = items.slice(start, start + PAGE_SIZE);
  const to = (number, label) =>
    number >= 1 && number <= last ? link("a", { page: number }, label) : el("span.missing", label);
  const place = el(
    "span.note",
    `${noun} ${whole(start + 1)} to ${whole(start + shown.length)} of ${whole(items.length)}`,
  );
  return [shown, last > 1 && el("p.pager", to(page - 1, "Previous"), place, to(page + 1, "Next"))];
}
