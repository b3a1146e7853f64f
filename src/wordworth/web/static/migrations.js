// What the links of earlier releases meant, where that has since changed. Every view's values come
// through here, and `tests/released/links.tsv` has a link for each step. `files/migrations.py` does
// the same for files.

/** @import { Values } from "./types.js" */

import { withRules } from "./rounds.js";

/** @type {Record<string, (values: Values) => Values>} */
const BY_VIEW = {
  // A link of release 0.1 has no `source`: its words were the teacher's own if it had any.
  worksheet: (values) => ({ source: values.text ? "own" : "drawn", ...values }),
  // Its duels have only the words, and played every round under the form's rules.
  duel: withRules,
  // Its pangrams were no sentences. `fewest` is in every link to one, but no switch that is off.
  compose: (values) => ("fewest" in values ? { sentence: "false", ...values } : values),
};

/**
 * Up to release 0.3, `wwf-en` was another name of the scheme `wwf`.
 * @type {(values: Values) => Values}
 */
const withSchemeRenamed = (values) =>
  values.scheme?.toLowerCase() === "wwf-en" ? { ...values, scheme: "wwf" } : values;

/** @type {(view: string, values: Values) => Values} */
export function upToDate(view, values) {
  const renamed = withSchemeRenamed(values);
  return BY_VIEW[view]?.(renamed) ?? renamed;
}
