import { post } from "../api.js";
import { button, card, counted, download, grouped, h } from "../dom.js";
import { histogram } from "../histogram.js";

const SHOWN = 120;
const MOST_IN_CSV = 10_000;

function entry({ text, worth_str: worth, blanks, kinds }) {
  const remark = [blanks.length > 0 && `blank for ${blanks.join(", ")}`, kinds.join(", ")].filter(Boolean).join("; ");
  return h("li", h("span", text), " ", h("b", grouped(worth)), remark && h("small", remark));
}

export default {
  examples: {
    "dollar words": { worth: "100", wordlist: "common" },
    "worth a million": { worth: "1,000,000", scheme: "product" },
    "a crossword clue": { pattern: "c.t.." },
    "a Scrabble rack": { rack: "retain?", bingo: true },
    "curious worths": { length: "3", scheme: "product", sort: "curious", wordlist: "common" },
  },

  async render(values, { ask, show }, view) {
    const { sort, worth, ...conditions } = values;
    // One exact worth would be a single bar, so it is shown among its neighbours.
    const exact = /^\s*-?\d[\d,]*\s*$/.test(worth) ? BigInt(worth.replaceAll(",", "")) : null;
    const found = await ask("find", { ...values, limit: SHOWN });
    const [tally, total] = await Promise.all([
      ask("find", { ...conditions, worth: exact === null ? worth : null, tally: true }),
      found.stopped === "limit" ? ask("find", { ...conditions, worth, count: true }) : { count: found.results.length },
    ]);
    const save = async () => {
      try {
        // The byte-order mark tells a spreadsheet that this is UTF-8.
        download("words.csv", "text/csv", `\ufeff${await post("find", values, { csv: true })}`);
      } catch (error) {
        view.say(view.worded(error.message), "error");
      }
    };
    const count = total.count ?? found.results.length;
    const roomy = found.results.some((word) => word.text.length + word.worth_str.length > 16 || word.kinds.length > 1);
    show(
      count ? `${counted(count, "word")} found${count > SHOWN ? `; these are the first ${SHOWN}` : ""}.` : "No word fits.",
      found.notes,
      tally.results.length > 1 &&
        tally.stopped === "done" &&
        card(
          `Worths by ${tally.scheme}`,
          histogram(tally.results, exact, (range) => view.change({ worth: range })),
          h(".actions", h("small", "Press a bar to keep only its words."), worth && button(".quiet", "Show every worth", () => view.change({ worth: "" }))),
        ),
      count > 0 &&
        card(
          "Words",
          h(roomy ? "ul.matches.roomy" : "ul.matches", found.results.map(entry)),
          h(".actions", button(".quiet", `Download ${count > MOST_IN_CSV ? `the first ${grouped(MOST_IN_CSV)}` : "all"} as CSV`, save)),
        ),
    );
  },
};
