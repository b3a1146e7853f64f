import { button, card, counted, download, h } from "../dom.js";

const SEEDS = 9999;

// What is no whole number goes as it was typed, for the server to refuse.
const number = (text) => (/^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : text);
const anySeed = () => String(1 + Math.floor(Math.random() * SEEDS));

// The sheet is part of the page, so that the browser's own Print gets all of it. A shadow root
// keeps the two styles apart. The server has escaped every word, and nothing in it can run.
function preview(html) {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const paper = h(".sheet", { role: "group", "aria-label": "The worksheet and its key" });
  paper.attachShadow({ mode: "open" }).append(sheet.querySelector("style"), sheet.querySelector(".paper"));
  return paper;
}

export default {
  examples: {
    "dollar words": { worth: "100", hints: true, seed: "1" },
    "ten words to add up": { limit: "10", hints: true, seed: "2" },
    "outer space": { about: "outer space", limit: "12", seed: "1" },
    "our spelling list": { text: "because\nfriend\nisland\nlibrary\nrhythm", scheme: "scrabble" },
  },

  anyLanguage: ["dollar words", "ten words to add up"],

  // A link of release 0.1 has no `source`: its words were the teacher's own if it had any.
  fromLink: (values) => ({ source: values.text ? "own" : "drawn", ...values }),

  // The number goes into the address, so that a link gives this very sheet again.
  submit(view) {
    view.change({ seed: view.form.values.seed ?? anySeed() });
  },

  async render({ source, ...values }, { ask, show }, view) {
    if (source === "own" && !values.text) return show("Type or paste your words, one on each line.", []);
    const sheet = await ask("worksheet", { ...values, limit: number(values.limit), seed: number(values.seed) });
    const isChoice = source === "own" && (values.limit || values.worth);
    show(
      `A sheet of ${counted(sheet.results.length, "word")}${isChoice ? ", chosen from yours as you asked" : ""}, with the key on its own page.`,
      sheet.notes,
      card(
        "",
        h(
          ".chips",
          button("", "Print", () => print()),
          button(".quiet", "Download", () => download("worksheet.html", "text/html", sheet.html)),
          source === "drawn" && button(".quiet", "Other words", () => view.change({ seed: anySeed() })),
        ),
        preview(sheet.html),
      ),
    );
  },
};
