import { catalogue } from "../catalogue.js";
import { card, h, tile, tiles } from "../dom.js";

const MOST_TILES = 300;

// The letters stand above their reflection, and the glass breaks at the first mismatch.
function mirror(top, bottom, mismatch) {
  const size = Math.min(Math.max(top.length, bottom.length), MOST_TILES);
  const pairs = Array.from({ length: size }, (_, n) => {
    const look = !mismatch || n + 1 < mismatch ? "" : n + 1 === mismatch ? "odd" : "unreached";
    return h(look ? "span.broken" : "span", [top[n], bottom[n]].map((letter) => tile(letter ?? "", { look })));
  });
  return h(".mirror", { role: "img", "aria-label": "The letters above their reflection" }, pairs);
}

function withLeftovers(letters, surplus) {
  const left = [...surplus];
  const faces = letters.slice(0, MOST_TILES).map((letter) => {
    const place = left.indexOf(letter);
    if (place >= 0) left.splice(place, 1);
    return tile(letter, { look: place >= 0 ? "odd" : "" });
  });
  return tiles(`Left over: ${surplus.slice(0, 50).join(" ") || "nothing"}`, faces);
}

const PICTURES = {
  palindrome: ({ sequence, mismatch }) => mirror(sequence, sequence.toReversed(), mismatch),
  semordnilap: ({ sequence, other_sequence, mismatch }) => mirror(sequence, other_sequence.toReversed(), mismatch),
  anagram: (verdict) => [
    withLeftovers(verdict.sequence, verdict.surplus),
    withLeftovers(verdict.other_sequence, verdict.other_surplus),
  ],
  pangram: ({ missing }, alphabet) =>
    tiles(
      `${alphabet.length - missing.length} of ${alphabet.length} letters are lit`,
      alphabet.map((letter) => tile(letter, { look: missing.includes(letter) ? "unlit" : "" })),
    ),
  isogram: () => null,
};

const capital = (text) => text[0].toUpperCase() + text.slice(1);

export default {
  live: true,
  examples: {
    "a palindrome": { text: "Was it a car or a cat I saw?" },
    "almost a pangram": { text: "The quick brown fox jumped over the lazy dog" },
    "an anagram": { text: "eleven plus two", other: "twelve plus one" },
    "not quite": { text: "astronomer", other: "moon starter" },
    "a reversal": { text: "stressed", other: "desserts" },
  },

  async render(values, { ask, show }) {
    if (!values.text) return show("", []);
    const { results, notes } = await ask("check", values);
    const { sequence: alphabet } = catalogue.alphabets.find((one) => one.text === (values.alphabet ?? "en"));
    show(
      results.map((one) => `${capital(one.property)}: ${one.holds ? "yes" : "no"}.`).join(" "),
      notes,
      results.map((one) =>
        card(
          [capital(one.property), " ", h(one.holds ? "span.verdict.yes" : "span.verdict", one.holds ? "yes" : "no")],
          h("p", `${capital(one.reason)}.`),
          PICTURES[one.property](one, alphabet),
        ),
      ),
    );
  },
};
