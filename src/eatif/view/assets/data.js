// What the page was written with.
import { byId } from "eatif/dom.js";

export const facts = JSON.parse(byId("facts").textContent);
export const trajectory = parseExactly(byId("trajectory").textContent);

/** An integer past 2^53, such as an id in a tool's arguments, keeps its digits. */
function parseExactly(text) {
  if (!JSON.rawJSON || !/ -?\d{16,},?\n/.test(text)) return JSON.parse(text);
  const isRounded = (value) => Number.isInteger(value) && !Number.isSafeInteger(value);
  return JSON.parse(text, (_, value, { source }) => (isRounded(value) ? JSON.rawJSON(source) : value));
}

/** The bytes of the EATIF file. */
export function eatifBytes() {
  const text = byId("trajectory").textContent.replace(/\\(?:\\|u003c)/g, (found) => (found === "\\\\" ? found : "<"));
  return new TextEncoder().encode(text);
}
