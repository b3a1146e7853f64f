import { arrowKeys } from "../controls.js";
import { definable } from "../definitions.js";
import { button, card, counted, download, grouped, h } from "../dom.js";
import { histogram } from "../histogram.js";
import { listOf } from "../languages.js";
import { MOST_RESULTS, actions, limitFor, moreButton, notesOf } from "../listing.js";

const FIRST_SHOWN = 60;
const ROOMY_FROM = 17; // characters in a word and its worth, which then need wider columns
const NARROW = "Add a pattern or a length, or choose a smaller word list.";

// Tiles play game words, and a crossword's lengths or a kind may well mean a phrase or a name.
const usualList = ({ rack, enumeration, kind_of }) => (rack ? "game" : enumeration || kind_of ? "crossword" : "large");

function entry({ text, worth_str: worth, blanks, kinds }) {
  const remark = [blanks.length > 0 && `blank for ${blanks.join(", ")}`, kinds.join(", ")].filter(Boolean).join("; ");
  return h("li", definable(text), " ", h("b", grouped(worth)), remark && h("small", remark));
}

function spokenRange(range) {
  const [from, to] = range.split("..").map((end) => (/^-?\d+$/.test(end) ? grouped(end) : end));
  return to === undefined || from === to ? from : `${from} to ${to}`;
}

function summaryOf({ results, stopped }, count, bar, about) {
  if (stopped === "time") return `Time ran out after ${counted(results.length, "word")}. ${NARROW}`;
  if (!results.length) return "No word fits.";
  if (count == null) return `These are the first ${counted(results.length, "word")}; there was no time to count the rest.`;
  const first = count > results.length ? `; these are the ${about ? "closest" : "first"} ${grouped(results.length)}` : "";
  return `${counted(count, "word")} ${bar ? `worth ${spokenRange(bar)}` : "found"}${first}.`;
}

function whyNoChart({ results, stopped }) {
  if (stopped === "time") return "There is no chart, because time ran out.";
  if (stopped === "limit") return `There is no chart, because these words have over ${grouped(MOST_RESULTS)} different worths.`;
  return results.length === 1 && `There is no chart, because every word is worth ${grouped(results[0].worth_str)}.`;
}

export default {
  examples: {
    "dollar words": { worth: "100", wordlist: "common" },
    "worth a million": { worth: "1,000,000", scheme: "product" },
    "a crossword clue": { pattern: "c.t.." },
    "a quick clue": { pattern: "h....", about: "large wading bird" },
    "an animal worth 100": { kind_of: "animal", worth: "100" },
    "a Scrabble rack": { rack: "retain?", bingo: true },
    "curious worths": { length: "3", scheme: "product", sort: "curious", wordlist: "common" },
  },

  anyLanguage: ["dollar words", "worth a million", "a crossword clue", "a Scrabble rack", "curious worths"],

  submit(view) {
    view.change({ bar: "" }); // a pressed bar belongs to the old question
  },

  async render({ bar, sort, worth, ...conditions }, turn, view) {
    conditions.wordlist ??= usualList(conditions);
    // One exact worth would be a single bar, so it is charted among all the others.
    const exact = /^\s*-?\d+(,\d{3})*\s*$/.test(worth) ? BigInt(worth.replaceAll(",", "")) : null;
    const charted = exact === null ? worth : null;
    const tally = await turn.ask("find", { ...conditions, worth: charted, tally: true });
    // A bar is one more condition on the words that were charted, so it gives exactly its count.
    const question = { ...conditions, ...(bar ? { worth: [charted, bar].filter(Boolean), scheme: tally.scheme } : { worth }) };
    const found = await turn.ask("find", { ...question, sort, limit: limitFor(turn, conditions.about ? undefined : FIRST_SHOWN) });
    const { count } = found.stopped === "limit" ? await turn.ask("find", { ...question, count: true }) : { count: found.results.length };

    const save = () =>
      view.attempt(async ({ ask }) => {
        const table = await ask("find", { ...question, sort, limit: MOST_RESULTS }, { csv: true });
        download("words.csv", "text/csv", `\ufeff${table}`); // the mark tells a spreadsheet that this is UTF-8
      });
    const isChosen = (one) => (bar ? one.range === bar : exact !== null && one.from <= exact && exact <= one.to);
    const choose = (one) => view.refine({ bar: one.range === bar ? "" : one.range });
    const undo = bar && button(".quiet", exact === null ? "Show every worth" : `Back to worth ${grouped(exact)}`, () => view.refine({ bar: "" }));
    const isRoomy = found.results.some((word) => word.text.length + word.worth_str.length >= ROOMY_FROM || word.kinds.length > 1);
    const noChart = whyNoChart(tally);
    turn.show(
      summaryOf(found, count, bar, conditions.about),
      notesOf(found),
      undo && h(".wide", undo),
      found.results.length > 0 &&
        card(
          listOf(found.wordlist) ? `${listOf(found.wordlist).description} words` : `Words from the list ${found.wordlist}`,
          arrowKeys("Words", h(isRoomy ? "ul.matches.roomy" : "ul.matches", found.results.map(entry))),
          actions(
            moreButton(found, view, ".matches li"),
            button(".quiet", `Download ${count <= MOST_RESULTS ? "all" : `the first ${grouped(MOST_RESULTS)}`} as CSV`, save),
          ),
        ),
      noChart
        ? found.results.length > 0 && h("p.help.wide", noChart)
        : tally.results.length > 0 &&
            card(
              `${exact === null ? "Their" : "All"} worths by ${tally.scheme}`,
              h("p.help", "Press a bar to list only its words, and again to undo that."),
              histogram(tally.results, isChosen, choose),
            ),
    );
  },
};
