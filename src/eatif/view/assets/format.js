// Numbers, times and values in words.

const grouped = new Intl.NumberFormat("en");
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const timeOfDay = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const dayAndTime = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const number = (value) => (typeof value === "number" ? value : 0);
export const whole = (value) => grouped.format(number(value));
export const compact = (value) => short.format(number(value));
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
export const joined = (...parts) => parts.flat().filter(Boolean).map(asText).join(" · ");
export const asText = (value) => (typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? ""));
export const clock = (time) => (Date.parse(time) ? timeOfDay.format(Date.parse(time)) : "");
export const day = (time) => (Date.parse(time) ? dayAndTime.format(Date.parse(time)) : "");

export function dollars(value) {
  const cost = number(value);
  if (cost > 0 && cost < 0.00005) return "<$0.0001";
  const digits = cost >= 1 || cost === 0 ? 2 : cost >= 0.1 ? 3 : 4;
  return `$${cost.toFixed(digits)}`;
}

/** An amount that may be unknown, or only a lower bound. */
export function bounded({ value, at_least }, inWords) {
  return value === null ? "unknown" : `${at_least ? "at least " : ""}${inWords(value)}`;
}

export const elapsed = (start, end) => duration((Date.parse(end) - Date.parse(start)) / 1000);

export function duration(seconds) {
  if (!(seconds >= 0.05)) return "";
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const total = Math.round(seconds);
  const minutes = Math.floor(total / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
  return minutes ? `${minutes}m ${total % 60}s` : `${total}s`;
}

/** The start of a text, on one line. */
export function gist(text, length = 200) {
  const line = text
    .trimStart()
    .slice(0, length * 2)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > length ? `${line.slice(0, length)}…` : line;
}
