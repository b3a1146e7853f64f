import { button, card, counted, h, tile, tiles } from "../dom.js";

const FITTING_WORDS = 48;

export default {
  examples: {
    "Clint Eastwood": { text: "Clint Eastwood" },
    dormitory: { text: "dormitory" },
    "William Shakespeare": { text: "William Shakespeare" },
    "the classroom": { text: "the classroom" },
  },

  onInput(view, field) {
    if (field?.name === "text") view.set({ include: "" }); // kept words belong to the old letters
  },

  async render(values, { ask, show }, view) {
    if (!values.text) return show("Type a name or a phrase.", []);
    const kept = values.include?.split(" ") ?? [];
    const keep = (words) => view.change({ include: words.join(" ") });
    const keeper = (look, word) => button(look, word, () => keep([...kept, word]), { title: `Keep “${word}”` });
    const found = await ask("anagram", values);
    const other = kept.join(" ") || " ";
    const [{ surplus }] = (await ask("check", { text: values.text, other, alphabet: values.alphabet, having: "anagram" })).results;
    const left = surplus.filter((letter) => !/\d/.test(letter));
    const fitting = left.length ? (await ask("anagram", { ...values, candidates: true, limit: 600 })).results : [];
    // The longest of the common words make the best start.
    fitting.sort((one, another) => one.leaves.length - another.leaves.length);

    const phrase = ({ words }) => {
      const unmarked = [...kept].map((word) => word.toLowerCase());
      const shown = words.map((word) => {
        const place = unmarked.indexOf(word.toLowerCase());
        if (place < 0) return [keeper("", word), " "];
        unmarked.splice(place, 1);
        return [h("b", word), " "];
      });
      return h("li", shown);
    };
    const release = (word, n) => button(".chip.kept", `${word} ×`, () => keep(kept.toSpliced(n, 1)), { "aria-label": `Stop keeping ${word}` });
    show(
      found.results.length ? `${counted(found.results.length, "anagram")}. Press a word to keep it.` : "No anagram uses every letter.",
      found.notes,
      card(
        kept.length ? "Kept words, and the letters left" : "The letters",
        kept.length > 0 && h(".chips", kept.map(release)),
        left.length ? tiles(`Letters left: ${left.join(" ")}`, left.map((letter) => tile(letter))) : h("p", "Every letter is used."),
      ),
      found.results.length > 0 && card("Anagrams", h("ol.phrases.short", found.results.map(phrase))),
      fitting.length > 0 && card("Words that fit", h(".chips", fitting.slice(0, FITTING_WORDS).map((word) => keeper(".chip", word.text)))),
    );
  },
};
