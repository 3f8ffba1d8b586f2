// Images and recordings. Only those inside the page are shown; any other is named.
import { facts } from "eatif/data.js";
import { el, set } from "eatif/dom.js";
import { gist, joined, whole } from "eatif/format.js";
import { extension } from "eatif/model.js";

const PLAYABLE = /^(image\/(png|jpeg|gif|webp)|audio\/\w+)$/;
const hashByPath = new Map(facts.media.paths);
export const base64ByHash = new Map(Object.entries(facts.media.base64));

/** Those of a step or a result: the parts of its content, and the attachments that are not among them. */
export function mediaOf(node, content) {
  const sources = Array.isArray(content) ? content.map((part) => part.source).filter(Boolean) : [];
  const items = sources.map(({ path, media_type }) => {
    const inline = /^data:([^;,]*);base64,/.exec(path);
    if (inline) return { name: "inline data", media_type: inline[1], base64: path.slice(inline[0].length) };
    return { name: path, media_type, sha256: hashByPath.get(path) };
  });
  const known = new Set(items.map((item) => item.sha256 ?? item.name));
  return [...items, ...(extension(node).attachments ?? []).filter((item) => !known.has(item.sha256 ?? item.name))];
}

export function mediaView(items) {
  return items.length > 0 && el("div.media", items.map(mediaItem));
}

function mediaItem({ name, media_type, bytes, sha256, base64 = base64ByHash.get(sha256) }) {
  const label = joined(gist(name ?? "attachment"), media_type, bytes != null && `${whole(bytes)} bytes`);
  const named = el("span.attachment", `${label} (not shown)`);
  if (!base64 || !PLAYABLE.test(media_type)) return named;
  const src = `data:${media_type};base64,${base64}`;
  if (media_type.startsWith("audio/")) return set(el("audio"), { src, controls: "", title: label });
  const image = set(el("img"), { src, alt: label });
  const button = set(el("button.image", image), { title: label });
  image.onerror = () => button.replaceWith(named);
  button.onclick = () => button.classList.toggle("large");
  return button;
}
