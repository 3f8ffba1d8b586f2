// Elements are built, never parsed from markup, so a trajectory's text can only be text.

export const byId = (id) => document.getElementById(id);

/** `name` is a tag with its classes, as in "span.badge". Children that are null, false or "" are left out. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  return fill(node, children);
}

export function fill(node, ...children) {
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) if (value != null) node.setAttribute(name, value);
  return node;
}

export function svg(tag, attributes, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

const builders = new WeakMap();

/** A folded part, whose body is built when it is first opened. */
export function fold(classes, heading, build, open = false) {
  const node = el(`details.${classes}`, el("summary", heading));
  builders.set(node, build);
  node.addEventListener("toggle", () => node.open && unfold(node));
  if (open) unfold(node);
  return node;
}

export function unfold(node) {
  const build = builders.get(node);
  builders.delete(node);
  if (build) node.append(el("div.body", build()));
  node.open = true;
}

export function pairs(rows) {
  const known = rows.filter(([, value]) => value || value === 0);
  return (
    known.length > 0 &&
    el(
      "dl.pairs",
      known.map(([name, value]) => [el("dt", name), el("dd", value)]),
    )
  );
}
