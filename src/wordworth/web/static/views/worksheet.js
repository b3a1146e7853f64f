/** @import { Child, Design, Sheet, Values } from "../types.js" */
/** @import { View } from "../view.js" */

import { button, card, counted, download, h, one } from "../dom.js";
import {
  alphabetMenu,
  anySenseSwitch,
  fold,
  hidden,
  input,
  lines,
  meaningInput,
  menu,
  modes,
  moreOptions,
  row,
  schemeMenu,
  submit,
  toggle,
  topicMenu,
} from "../fields.js";
import { ownList } from "../own-list.js";

const SEEDS = 9999;

const KINDS = {
  sums: "Sums",
  search: "Word search",
  crossword: "Crossword",
  scramble: "Scramble",
  code: "Code",
};
const LEVELS = [["easy"], ["medium"], ["hard"]];

const anySeed = () => String(1 + Math.floor(Math.random() * SEEDS));

/**
 * The sheet is part of the page, so that the browser's own Print gets all of it. A shadow root
 * keeps the two styles apart. The server has escaped every word, and nothing in it can run.
 * @type {(html: string) => HTMLElement}
 */
function preview(html) {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const paper = h(".sheet", { role: "group", "aria-label": "The worksheet and its key" });
  paper.attachShadow({ mode: "open" }).append(one("style", sheet), one(".paper", sheet));
  return paper;
}

/**
 * Words that were struck out, added or carried to another kind of sheet stand in `kept`. They hold
 * only while what they were drawn by, which `kept_for` records, stays the same.
 * @type {(view: View) => string}
 */
function drawnBy({ form }) {
  const { source, topic, about, kind_of, text, limit, level, worth, language } = form.values;
  const asked = [source, topic, about, kind_of, text, limit, level, worth, language].join();
  return String([...asked].reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) % 1e9, 0));
}

/** @type {(values: Values, view: View) => import("../types.js").Options} */
function optionsOf({ source: _, topic, kept, kept_for: keptFor, ...values }, view) {
  const { kind = "sums", worth, hints, message, about = topic, ...others } = values;
  const include = kept && keptFor === drawnBy(view) ? kept.split("\n") : undefined;
  return {
    ...others,
    ...(include && { include, limit: include.length }),
    ...(kind === "sums" && { worth, hints }),
    ...(["search", "code"].includes(kind) && { message }),
    kind,
    about,
    language: view.language.text,
  };
}

/** @type {(kind: string, choose: (kind: string) => unknown) => Child} */
function switcher(kind, choose) {
  const others = Object.entries(KINDS).filter(([name]) => name !== kind);
  const buttons = others.map(([name, label]) => button(".quiet", label, () => choose(name)));
  return h(".chips", "The same words as:", buttons);
}

/** @type {(words: string[], kind: string, view: View) => Child} */
function editor(words, kind, view) {
  const keep = (/** @type {string[]} */ kept, others = {}) => {
    view.form.set(view.asked ?? {}); // these words are that sheet's, whatever was typed since
    view.change({ ...others, kept: kept.join("\n"), kept_for: drawnBy(view) });
  };
  const strikers = words.map((word) =>
    button(".chip", `${word} ×`, () => keep(words.filter((other) => other !== word)), {
      "aria-label": `Strike out ${word}`,
    }),
  );
  const field = /** @type {HTMLInputElement} */ (h("input", { "aria-label": "A word to add" }));
  const add = () => field.value.trim() && keep([...words, field.value.trim()]);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && add());
  return h(
    ".editor",
    h(".chips", { role: "group", "aria-label": "The words" }, strikers),
    h(".chips", field, button(".quiet", "Add", add)),
    switcher(kind, (other) => keep(words, { kind: other })),
  );
}

/** @type {Design} */
export default {
  name: "worksheet",
  label: "Worksheet",
  heading: "Make a worksheet",

  fields: () => [
    modes("The words", "source", { drawn: "Choose for me", own: "Use my own words" }),
    hidden("kept"),
    hidden("kept_for"),
    lines("Your words, with any clues", "text", { modes: "own" }),
    topicMenu({ modes: "drawn" }),
    menu("Sheet", "kind", Object.entries(KINDS), { usual: "sums" }),
    menu("Level", "level", LEVELS, { none: "usual" }),
    input("Message", "message", { placeholder: "well done" }),
    input("Half are worth", "worth", {
      modes: "drawn",
      placeholder: "any or 100",
      number: "range",
    }),
    input("Number of words", "limit", { modes: "drawn", placeholder: "usual", number: "whole" }),
    toggle("A box for each letter", "hints"),
    fold(
      "Use only some of my words",
      row(
        input("At most so many", "limit", { placeholder: "any", number: "whole" }),
        input("Pick so that half are worth", "worth", {
          placeholder: "any or 100",
          number: "range",
        }),
      ),
      { modes: "own" },
    ),
    fold(
      "Title, versions and other themes",
      row(
        input("Title", "title"),
        input("Versions", "copies", { placeholder: "1", number: "whole" }),
        meaningInput("Another theme", "about", { modes: "drawn", placeholder: "planets" }),
        meaningInput("Kinds of", "kind_of", { modes: "drawn", placeholder: "animal" }),
        anySenseSwitch({ modes: "drawn" }),
      ),
    ),
    moreOptions(
      input("Sheet number", "seed", { placeholder: "any", number: "whole" }),
      schemeMenu(),
      alphabetMenu(),
    ),
    submit("Make the sheet"),
  ],

  examples: {
    "dollar words": { worth: "100", hints: "true", seed: "1" },
    "ten words to add up": { limit: "10", hints: "true", seed: "2" },
    "a word search": { kind: "search", topic: "animals", seed: "1" },
    "a crossword": { kind: "crossword", topic: "food", seed: "1" },
    "a secret message": { kind: "code", message: "well done, everyone", seed: "1" },
    "our spelling list": { text: "because\nfriend\nisland\nlibrary\nrhythm", scheme: "scrabble" },
  },

  anyLanguage: ["dollar words", "ten words to add up", "a word search", "a crossword"],

  // The number goes into the address, so that a link gives this very sheet again.
  submit(view) {
    view.change({ seed: view.form.values.seed ?? anySeed() });
  },

  async render(values, { ask, show }, view) {
    const { source, kind = "sums" } = values;
    if (source === "own" && !values.text) return show("Type or paste your words.", []);
    /** @type {Sheet} */
    const sheet = await ask("worksheet", optionsOf(values, view));
    if (sheet.stopped === "time")
      return show("Time ran out. Ask for fewer versions or words, or a shorter message.", []);
    const isMessage = kind === "code" && values.message;
    const isChoice = source === "own" && (values.limit || values.worth);
    show(
      `A sheet of ${isMessage ? "your message" : counted(sheet.results.length, "word")}${isChoice ? ", chosen from yours as you asked" : ""}, with the key on its own page.`,
      sheet.details.filter(({ code }) => code !== "own_list"),
      ownList(sheet, view),
      card(
        "",
        h(
          ".chips",
          button("", "Print", () => print()),
          button(".quiet", "Download", () => download("worksheet.html", "text/html", sheet.html)),
          source === "drawn" &&
            button(".quiet", "Other words", () =>
              view.change({ seed: anySeed(), kept: "", kept_for: "" }),
            ),
        ),
        !isMessage &&
          (source === "own" && !isChoice
            ? h(
                ".editor",
                switcher(kind, (other) => view.refine({ kind: other })),
              )
            : editor(
                sheet.results.map(({ text }) => text),
                kind,
                view,
              )),
        preview(sheet.html),
      ),
    );
  },
};
