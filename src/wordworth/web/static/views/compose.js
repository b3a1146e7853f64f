import { card, counted, h } from "../dom.js";

const NOUNS = { palindrome: "palindrome", pangram: "pangram", phrase: "phrase", scan: "find" };
const SAMPLE =
  "We bought cheap ricotta, and the grocer said: “Madam, I’m Adam.”\nIt was never odd or even which of us paid.";

function remark(make, found) {
  const letters = counted(found.letters, "letter");
  if (make === "scan") return `${letters}, line ${found.line}, column ${found.column}`;
  return make === "phrase" ? "" : letters + (found.proved ? ", the shortest there is" : "");
}

export default {
  examples: {
    "a palindrome with “drawer”": { make: "palindrome", include: "drawer" },
    "a pangram with “wizard”": { make: "pangram", include: "wizard", wordlist: "common" },
    "phrases worth 100": { make: "phrase", worth: "100" },
    "hidden words": { make: "scan", kind: "words", text: SAMPLE, length: "5.." },
  },

  // Fields that do not apply are disabled, which also keeps them out of the request.
  onInput(view) {
    const make = view.field("make").value;
    for (const label of view.form.querySelectorAll("[data-for]")) {
      label.hidden = label.control.disabled = !label.dataset.for.split(" ").includes(make);
    }
  },

  async render({ make = "palindrome", ...options }, { ask, show }) {
    if (make === "scan" && !options.text) return show("Paste a text to scan.", []);
    const { results, notes } = await ask(make, options);
    const items = results.map((found) => h("li", found.word && [h("b", found.word), " in "], found.text, " ", h("small", remark(make, found))));
    const short = results.every((found) => found.text.length < 30) && make !== "scan";
    show(
      results.length ? `${counted(results.length, NOUNS[make])}.` : "Nothing was found.",
      notes,
      results.length > 0 && card("", h(short ? "ol.phrases.short" : "ol.phrases", items)),
    );
  },
};
