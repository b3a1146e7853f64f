/** @import { CodedText, Reading } from "../records.js" */
/** @import { Answer, Child, Design, Values } from "../types.js" */
/** @import { View } from "../view.js" */

import { copyButton } from "../controls.js";
import { button, card, h, one } from "../dom.js";
import {
  alphabetMenu,
  input,
  lines,
  listMenu,
  menu,
  modes,
  moreOptions,
  schemeMenu,
  submit,
} from "../fields.js";
import { actions, moreButton, notesOf } from "../listing.js";

const FIRST_READINGS = 5;
const KINDS = /** @type {Record<string, string>} */ ({
  numbers: "letters as numbers",
  keypad: "phone keys, one press",
  multitap: "phone keys, many presses",
  morse: "Morse",
  caesar: "Caesar shift",
  atbash: "Atbash",
  substitution: "cryptogram",
  spacing: "no spaces",
  vowels: "no vowels",
  gaps: "missing letters",
});

const nameOf = (/** @type {Reading | CodedText} */ { kind, key }) =>
  kind === "caesar" ? `${KINDS[kind]} of ${key}` : KINDS[kind];

/** @type {(key: unknown) => Map<string, string>} */
function swapsOf(key) {
  const pairs = [
    ...String(key ?? "")
      .toLowerCase()
      .matchAll(/(\p{L}+) *= *(\p{L}+)/gu),
  ];
  return new Map(pairs.flatMap(([, coded, plain]) => [...coded].map((one, n) => [one, plain[n]])));
}

/** A field for each letter of a cryptogram. What is typed there is fixed, and the rest is solved. */
function keyCard(
  /** @type {Reading} */ reading,
  /** @type {Values} */ values,
  /** @type {View} */ view,
) {
  const [fixed, found] = [swapsOf(values.key), swapsOf(reading.key)];
  /** @type {(coded: string, typed: string) => void} */
  const fix = (coded, typed) => {
    const plain = [...typed.toLowerCase().trim()].at(-1);
    const others = [...fixed].filter((pair) => pair[0] !== coded && pair[1] !== plain);
    const pairs = plain ? [...others, [coded, plain]] : others;
    view.change({ kind: "substitution", key: pairs.map((pair) => pair.join("=")).join(",") });
  };
  const inText = values.text.toLowerCase().match(values.alphabet ? /\p{L}/gu : /[a-z]/g) ?? [];
  const fields = [...new Set([...found.keys(), ...inText])].sort().map((coded) =>
    h(
      "label",
      coded.toUpperCase(),
      h("input", {
        value: fixed.get(coded),
        placeholder: found.get(coded),
        "aria-label": `${coded.toUpperCase()} stands for`,
        autocapitalize: "off",
        autocomplete: "off",
        oninput: ({ target }) => fix(coded, /** @type {HTMLInputElement} */ (target).value),
      }),
    ),
  );
  return card(
    "The key",
    h("p.help", "Type over a letter that is wrong, and the others are worked out again."),
    h(".swaps", fields),
    actions(fixed.size > 0 && button(".quiet", "Start again", () => view.change({ key: "" }))),
  );
}

/** @type {(text: string, about?: string) => Child} */
const line = (text, about) =>
  h("li", h(".line", h("span.spelled", text, about && h("small", about)), copyButton(text)));

function textBox() {
  const box = lines("Message", "text", { rows: 3 });
  box.addEventListener("paste", () => setTimeout(() => box.closest("form")?.requestSubmit()));
  return box;
}

/** @type {Design} */
export default {
  name: "decode",
  label: "Decode",
  heading: "Read a code, or write one",

  fields: () => [
    modes("What to do", "job", { read: "Read a code", write: "Write one" }),
    textBox(),
    menu(
      "Code",
      "kind",
      Object.entries(KINDS).filter(([kind]) => kind !== "gaps"),
      { modes: "write", width: "half" },
    ),
    moreOptions(
      menu("Code", "kind", Object.entries(KINDS), { modes: "read", none: "find out" }),
      input("Key", "key", { placeholder: "3, or x=e,q=t" }),
      listMenu({ usual: "crossword", modes: "read" }),
      alphabetMenu(),
      schemeMenu({ label: "Numbers by", usual: "sum" }),
      input("A is", "start", { number: "whole", placeholder: "1" }),
    ),
    submit("Go"),
  ],

  anyLanguage: ["write in Morse"],
  examples: {
    "bare numbers": { text: "20851152591921144518208513120" },
    "a cache’s hint": { text: "Haqre gur oevqtr, 20 cnprf." },
    "a cryptogram": { text: "Etzj flk pzmht ctz lio bqii, illu vztqjo ctz wpzzj ollp." },
    "missing letters": { text: "h.pp. b.rthd.." },
    "write in Morse": { job: "write", text: "SOS", kind: "morse" },
  },

  async render({ job, ...values }, { ask, list, show }, view) {
    if (job === "write") {
      const alphabet = values.alphabet ?? view.language.alphabet;
      const own = view.form.values.language ? { alphabet } : {};
      /** @type {Answer<CodedText>} */
      const { results, details } = await ask("encode", { ...values, ...own });
      const [{ text, kind, key }] = results;
      const swaps =
        kind === "substitution" &&
        h("p.help", `The key: ${[...swapsOf(key)].map((pair) => pair.join("=")).join(", ")}`);
      return show(
        `The code: ${nameOf(results[0])}.`,
        details,
        card("", h("ol.phrases.bare", line(text)), swaps),
      );
    }
    const found = /** @type {Answer<Reading>} */ (await list("decode", values, FIRST_READINGS));
    const [best] = found.results;
    if (found.stopped === "time") return show("Time ran out. Try a shorter text.", []);
    if (!best) return show("No reading.", found.details);
    const typedIn = document.activeElement?.closest(".swaps input")?.getAttribute("aria-label");
    const items = found.results.map((one) =>
      line(one.text, nameOf(one) === nameOf(best) ? "" : nameOf(one)),
    );
    show(
      best.reads_well ? `The code: ${nameOf(best)}.` : "No reading. As a cache’s hint it would be:",
      notesOf(found),
      card("", h("ol.phrases", items), actions(moreButton(found, view, ".phrases li"))),
      best.kind === "substitution" && keyCard(best, values, view),
    );
    if (typedIn) one(`[aria-label="${typedIn}"]`, view.output)?.focus();
  },
};
