// The state of the page in its address, as in `#step-12?search=salt&errors`. `mark` shows a search's matches in place.

export function readAddress(hash = location.hash) {
  const [step, parameters] = hash.slice(1).split(/\?(.*)/s);
  const given = new URLSearchParams(parameters);
  return { step, search: given.get("search") ?? "", errors: given.has("errors"), mark: given.get("mark") ?? "" };
}

export function addressOf({ step, search, errors, mark }) {
  const parameter = (name, text) => text && `${name}=${encodeURIComponent(text.toWellFormed())}`;
  const parameters = [parameter("search", search), errors && "errors", parameter("mark", mark)].filter(Boolean);
  return `#${step ?? ""}${parameters.length > 0 ? "?" : ""}${parameters.join("&")}`;
}

/** With `isNew`, Back returns to the address before. */
export function writeAddress(state, isNew) {
  const hash = addressOf(state);
  if (hash === (location.hash || "#")) return;
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", location.href.split("#")[0] + hash);
  } catch (error) {
    if (error.name !== "SecurityError") throw error; // a sandboxed frame may have no history
  }
}
