// The two files. Neither passes through a JSON parser, which would change numbers and the order of keys.
import { eatifBytes, facts } from "eatif/data.js";
import { el, set } from "eatif/dom.js";
import { base64ByHash } from "eatif/media.js";
import { zip } from "eatif/zip.js";

/** A trajectory that refers to files is saved in an archive with them. */
export const savesArchive = facts.media.archived.length > 0;

export function save(format) {
  const name = facts.name + facts.suffixes[format];
  const bytes = format === "atif" ? atifBytes() : eatifBytes();
  if (!savesArchive) return download(name, new Blob([bytes], { type: "application/json" }));
  const media = facts.media.archived.map(([path, hash]) => [path, decoded(base64ByHash.get(hash))]);
  download(name.replace(/json$/, "zip"), zip([[name, bytes], ...media]));
}

/** The page holds the ATIF file as ranges of the EATIF file. */
function atifBytes() {
  const source = eatifBytes();
  const pieces = facts.atif.map((piece) =>
    Array.isArray(piece) ? source.subarray(...piece) : new TextEncoder().encode(piece),
  );
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

function decoded(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function download(name, blob) {
  const href = URL.createObjectURL(blob);
  set(el("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
