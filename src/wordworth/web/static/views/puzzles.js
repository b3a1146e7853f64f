import { arrowKeys } from "../controls.js";
import { definable, defineButton } from "../definitions.js";
import { besideCard, button, card, h } from "../dom.js";
import { actions, limitFor, moreButton, notesOf, summaryOf } from "../listing.js";

const HUES = 6; // results.css has so many
const EACH_DEVICE = 5;
const SMALLER = "Choose a smaller word list.";
const DEVICES = {
  anagram: "Anagrams",
  charade: "Charades",
  container: "Containers",
  reversal: "Reversals",
  deletion: "Deletions",
  alternate: "Alternate letters",
  hidden: "Hidden in a phrase",
};

const tinted = (number, ...content) => h(`span.hue.hue-${Math.max(number, 0) % HUES}`, content);

const coloured = (pieces, labels) => pieces.map(({ text, label }) => (label === null ? text : [tinted(labels.indexOf(label), text.trimEnd()), text.slice(text.trimEnd().length)]));

const list = (label, selector, items) => arrowKeys(label, h(`ol.phrases${selector}`, items));

const joined = (items, between) => items.flatMap((item, n) => (n ? [between, item] : [item]));

function listCard(found, view, selector, row) {
  const items = found.results.map((one) => h("li", row(one)));
  return items.length > 0 && card("", list("Results", selector, items), actions(moreButton(found, view, ".phrases li")));
}

function solution({ words, pieces, variables }) {
  const names = Object.keys(variables);
  const entries = words.map((word, n) => definable(word, coloured(pieces[n], names)));
  return [joined(entries, " · "), " ", h("small", joined(names.map((name, n) => [tinted(n, name), ` = ${variables[name]}`]), ", "))];
}

function clue({ text, device, parts, pieces }) {
  if (device === "deletion") return [definable(parts[0], coloured(pieces, [])), ` − ${parts[1]}`];
  if (device === "anagram") return joined(parts.map((part) => definable(part)), " ");
  if (device === "hidden" || device === "alternate")
    return parts.length > 1 ? h(".line", h("span", coloured(pieces, [])), defineButton(".copy", parts)) : definable(text, coloured(pieces, []));
  const between = { charade: " + ", container: " in ", reversal: " " }[device];
  const named = parts.map((part) => definable(part, tinted(parts.indexOf(part), part)));
  return [joined(named, between), device === "reversal" ? " backwards is " : " is ", h("span.spelled", coloured(pieces, parts))];
}

function clueCards(found, view) {
  const isAlone = Boolean(view.asked.kind);
  return Object.entries(DEVICES).map(([device, title]) => {
    const items = found.results.filter((one) => one.device === device).map((one) => h("li", clue(one)));
    const more = isAlone
      ? moreButton(found, view, ".phrases li")
      : items.length === EACH_DEVICE && button(".quiet", "More", () => view.refine({ kind: device }), { "aria-label": `More: ${title}` });
    return items.length > 0 && (isAlone ? card : besideCard)(title, list(title, "", items), actions(more));
  });
}

// The letter that each step changes is marked.
function rungs({ words }) {
  const marked = (word, before) => [...word].map((letter, n) => (before?.length === word.length && letter.toLowerCase() !== before[n].toLowerCase() ? tinted(0, letter) : letter));
  return joined(words.map((word, n) => definable(word, marked(word, words[n - 1]))), " → ");
}

const PUZZLES = {
  solve: {
    prompt: ({ equation }) => !equation && "Type an equation, or try an example.",
    summary: (found) => summaryOf(found, "solution", { best: "commonest", none: "No words fit.", narrow: "Give the variables lengths, such as |A|=3." }),
    cards: (found, view) => listCard(found, view, ".short", solution),
  },
  clue: {
    prompt: ({ text }) => !text && "Type the answer that needs a clue.",
    summary: (found) => summaryOf(found, "idea", { none: "No word play was found.", narrow: "Choose one device." }),
    cards: clueCards,
  },
  ladder: {
    prompt: ({ text, other }) => !(text && other) && "Type two words of the same length.",
    summary: (found) => summaryOf(found, "ladder", { best: "commonest", none: "There is no ladder.", narrow: SMALLER }),
    cards: (found, view) => listCard(found, view, "", rungs),
  },
  groups: {
    command: "find",
    summary: (found) => summaryOf(found, "group", { best: "largest", none: "There is no such group.", narrow: SMALLER }),
    cards: (found, view) => listCard(found, view, "", ({ words }) => joined(words.map((word) => definable(word)), " · ")),
  },
};

export default {
  examples: {
    "move the first letter": { puzzle: "solve", equation: "AB;BA;|A|=1;|B|=4-" },
    "a fruit, turned": { puzzle: "solve", equation: "AB{fruit};BA" },
    "both go with “time”": { puzzle: "solve", equation: "Atime;Btime;AB", wordlist: "standard" },
    "clue “mandate”": { puzzle: "clue", text: "mandate" },
    "cold to warm": { puzzle: "ladder", text: "cold", other: "warm" },
    "Caesar shifts": { puzzle: "groups", group: "shift", length: "6" },
  },

  anyLanguage: ["move the first letter", "Caesar shifts"],

  async render({ puzzle, ...options }, turn, view) {
    const { command = puzzle, prompt, summary, cards } = PUZZLES[puzzle];
    if (prompt?.(options)) return turn.show(prompt(options), []);
    const limit = puzzle === "clue" && !options.kind ? EACH_DEVICE : limitFor(turn);
    const found = await turn.ask(command, { ...options, limit });
    turn.show(summary(found), notesOf(found), cards(found, view));
  },
};
