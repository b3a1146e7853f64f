// A teacher's list as it was read: a table of words and clues, which can be corrected.

/** @import { Child, Sheet } from "./types.js" */
/** @import { View } from "./view.js" */
/** @typedef {{ text: string, clue: string }} Row */

import { all, button, card, h, table } from "./dom.js";

const MOST_ROWS = 500; // a longer list is one to choose from, and is not shown

/** The field that was to get the focus, which a new sheet's table then gives it. */
let nextField = "";

/**
 * Return a table as text: numbered rows under a header, which can be read in only one way.
 * @type {(title: string, rows: Row[]) => string}
 */
function asText(title, rows) {
  const cell = (/** @type {string} */ text) => {
    const plain = text.replaceAll("\t", " ").trim();
    return plain.includes('"') ? `"${plain.replaceAll('"', '""')}"` : plain;
  };
  const filled = rows.filter(({ text }) => text.trim());
  const lines = filled.map(({ text, clue }, n) => `${n + 1}.\t${cell(text)}\t${cell(clue)}`);
  return [...(title ? [`${title}:`] : []), "No.\tWord\tClue", ...lines].join("\n");
}

/** @type {(sheet: Sheet, view: View) => Child} */
export function ownList({ own_words: words, title, set_aside: setAside }, view) {
  if (!words || words.length > MOST_ROWS) return null;
  const rows = [...words.map((row) => ({ ...row })), { text: "", clue: "" }];
  const ownTitle = view.asked?.title ? "" : title;
  const save = (/** @type {Row[]} */ kept, heading = ownTitle) =>
    view.refine({ text: asText(heading, kept), kept: "", kept_for: "" });
  /** @type {(row: Row, key: keyof Row, n: number) => Child} */
  const field = (row, key, n) =>
    h("input", {
      value: row[key],
      "aria-label": `${key === "text" ? "Word" : "Clue"} ${n + 1}`,
      placeholder: key === "text" ? "add a word" : "",
      autocapitalize: "off",
      onchange: ({ target }) => {
        row[key] = /** @type {HTMLInputElement} */ (target).value;
        if (!row.text.trim() && key === "clue") return;
        // The focus moves on only after this event.
        setTimeout(() => {
          nextField = document.activeElement?.getAttribute("aria-label") ?? "";
          save(rows);
        });
      },
    });
  const cells = rows.map((row, n) => [
    field(row, "text", n),
    field(row, "clue", n),
    row.text &&
      button(".quiet", "×", () => save(rows.filter((other) => other !== row)), {
        "aria-label": `Take out ${row.text}`,
      }),
  ]);
  /** @type {(line: string, heading?: string) => Child} */
  const asWord = (line, heading) =>
    button(".quiet", "It is a word", () => save([...rows, { text: line, clue: "" }], heading), {
      "aria-label": `${line} is a word`,
    });
  const made = card(
    "Your list, as it was read",
    ownTitle && h("p.chips", h("span", "Title: ", h("b", ownTitle)), asWord(ownTitle, "")),
    table(["Word", "Clue", "Out"], cells),
    setAside.length > 0 && [
      h("p.help", "Set aside:"),
      h(
        "ul.set-aside",
        setAside.map((line) => h("li.chips", h("span", line), asWord(line))),
      ),
    ],
  );
  made.classList.add("own-list");
  const wanted = all("input", made).find((one) => one.getAttribute("aria-label") === nextField);
  nextField = "";
  if (wanted) queueMicrotask(() => wanted.focus());
  return made;
}
