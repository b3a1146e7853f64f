// What the searches share: saying how much was found, and offering more.

import { button, counted, h } from "./dom.js";

export const MOST_RESULTS = 10_000; // the server's limit
const GROWTH = 3; // each press of More shows so many times as many

export const limitFor = ({ pages }, first = 20) => Math.min(first * GROWTH ** (pages - 1), MOST_RESULTS);

// `none` is said when there is nothing to find, and `narrow` when time ran out.
export function summaryOf({ results, stopped }, noun, { best = "best", none, narrow }) {
  const some = counted(results.length, noun);
  if (stopped === "time") return `Time ran out ${results.length ? `after ${some}` : `before any ${noun} was found`}. ${narrow}`;
  if (!results.length) return none;
  return stopped === "limit" ? `The ${best} ${some}; there are more.` : `${some} in all.`;
}

// The summary has said that time ran out, in the view's own words.
export const notesOf = ({ notes, stopped }) => notes.filter((note) => stopped !== "time" || !note.flat().includes("seconds"));

// `items` selects the results in the answer, so that the keyboard can go on from the first new one.
export const moreButton = ({ results, stopped }, view, items) =>
  stopped === "limit" && results.length < MOST_RESULTS && button(".quiet", "More", () => view.more(items));

export const actions = (...buttons) => buttons.some(Boolean) && h(".actions", buttons);
