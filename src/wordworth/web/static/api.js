// The page's only way to Python, and the wording of its messages.

import { send } from "./backend.js";
import { Refusal } from "./refusal.js";

const BUSY = 503;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

// A message is a string, or a list of clauses in which text and options' names alternate.
// `labelOf` gives the page's word for an option; a remedy that needs one which it lacks is left out.
export function worded(message, labelOf = () => null) {
  const isOption = (place) => place % 2 === 1;
  const text = (Array.isArray(message) ? message : [[message]])
    .filter((clause, n) => n === 0 || clause.every((piece, place) => !isOption(place) || labelOf(piece)))
    .map((clause) => clause.map((piece, place) => (isOption(place) ? `“${labelOf(piece) ?? piece}”` : piece)).join(""))
    .join("; ");
  return capital(text.replace(/"([^"]*)"/g, "“$1”")) + (text.endsWith("?") ? "" : ".");
}

export const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

export async function post(command, options = {}, { signal, onWait, csv } = {}) {
  const given = Object.entries(options).filter(([, value]) => value !== "" && value != null);
  for (;;) {
    const response = await send(command, JSON.stringify(Object.fromEntries(given)), { signal, csv, onWait });
    if (response.ok) return csv ? response.text() : response.json();
    const { error } = await response.json().catch(() => ({ error: { message: `the server answered ${response.status}` } }));
    if (response.status !== BUSY || error.code === "worker_died") throw new Refusal({ ...error, mayRetry: response.status === BUSY });
    onWait?.(error.code === "preparing" ? `${capital(error.message)}…` : "The server is busy with other searches. Waiting for a turn…");
    await pause(1 + Math.random() * 2); // at random, so that a class does not all ask again at once
  }
}
