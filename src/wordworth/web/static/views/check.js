import { capital } from "../api.js";
import { catalogue } from "../catalogue.js";
import { defineButton } from "../definitions.js";
import { MOST_TILES, card, cutNote, h, tile, tiles } from "../dom.js";

const LEFTOVERS_SPOKEN = 50;
const MEANINGS = {
  palindrome: "A palindrome reads the same backwards, like “level”.",
  pangram: "A pangram has every letter of the alphabet.",
  isogram: "An isogram has no letter twice, like “background”.",
  word: "A word here is an entry of the list that you chose.",
  anagram: "An anagram has the same letters in any order, like “listen” and “silent”.",
  semordnilap: "A semordnilap spells the other text backwards, like “stop” and “pots”.",
};

// The letters stand above their reflection, and the glass breaks at the first mismatch.
function mirror(top, bottom, mismatch) {
  const size = Math.max(top.length, bottom.length);
  const pairs = Array.from({ length: Math.min(size, MOST_TILES) }, (_, n) => {
    const look = !mismatch || n + 1 < mismatch ? "" : n + 1 === mismatch ? "odd" : "unreached";
    return h(look ? "span.broken" : "span", [top[n], bottom[n]].map((letter) => tile(letter ?? "", { look })));
  });
  return [cutNote(size), h(".mirror", { role: "img", "aria-label": "The letters above their reflection" }, pairs)];
}

function withLeftovers(letters, surplus) {
  const left = [...surplus];
  const faces = letters.slice(0, MOST_TILES).map((letter) => {
    const place = left.indexOf(letter);
    if (place >= 0) left.splice(place, 1);
    return tile(letter, { look: place >= 0 ? "odd" : "" });
  });
  return [cutNote(letters.length), tiles(`Left over: ${surplus.slice(0, LEFTOVERS_SPOKEN).join(" ") || "nothing"}`, faces)];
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
  word: ({ text, holds }) => holds && h(".actions", defineButton(".quiet", [text])),
};

export default {
  live: true,
  examples: {
    "a palindrome": { text: "Was it a car or a cat I saw?" },
    "almost a pangram": { text: "The quick brown fox jumped over the lazy dog" },
    "an anagram": { text: "eleven plus two", other: "twelve plus one" },
    "not quite": { text: "astronomer", other: "moon starter" },
    "a game word?": { text: "qi", wordlist: "game" },
    "a reversal": { text: "stressed", other: "desserts" },
  },

  async render({ other, ...values }, { ask, show }, view) {
    if (!values.text) return show(other ? "Type the first text too." : "", []);
    const answers = await Promise.all([other && ask("check", { ...values, other }), ask("check", values)].filter(Boolean));
    const verdicts = answers.flatMap((answer) => answer.results).toSorted((one, next) => (next.property === "word") - (one.property === "word"));
    const { sequence: alphabet } = catalogue.alphabets.find((one) => one.text === (values.alphabet?.toLowerCase() ?? "en"));
    const title = (one) => capital(one.property) + (other && one.other === null ? " (first text)" : "");
    show(
      verdicts.map((one) => `${capital(one.property)}: ${one.holds ? "yes" : "no"}.`).join(" "),
      answers.at(-1).notes,
      verdicts.map((one) =>
        card(
          [title(one), " ", h(one.holds ? "span.verdict.yes" : "span.verdict", one.holds ? "yes" : "no")],
          h("p.help", MEANINGS[one.property]),
          h("p", view.worded(one.reason)),
          PICTURES[one.property](one, alphabet),
        ),
      ),
    );
  },
};
