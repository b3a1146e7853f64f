import { besideCard, card, grouped, h, link, table, valuedTiles } from "../dom.js";

const SAME_WORTH = 30;
const TYPING_PAUSE = 250; // the dictionary waits until the typing does
const LONGEST_WORTH = 900;

function workingOut({ words, combine, worth_str: worth }) {
  const values = words.flatMap((word) => word.values.map((letter) => letter.worth_str)).filter(Boolean);
  if (!values.length) return "Nothing here has a value.";
  const terms = values.join(combine === "product" ? " × " : " + ");
  if (combine !== "root") return `${terms} = ${grouped(worth)}`;
  return `${terms} = ${values.reduce((sum, value) => sum + Number(value), 0)}, whose digits come to ${worth}`;
}

export default {
  live: true,
  examples: {
    wizard: { text: "wizard" },
    "a dollar word": { text: "attitude" },
    "exactly a million": { text: "typey", scheme: "product" },
    "Spanish tiles": { text: "churro", scheme: "scrabble-es" },
    "in Russian": { text: "мир", alphabet: "ru" },
  },

  async render(values, { ask, show, signal }) {
    if (!values.text) return show("", []);
    const [explained, compared] = await Promise.all([
      ask("score", { ...values, explain: true }),
      ask("score", { ...values, compare: true }),
    ]);
    const [working] = explained.results;
    const worth = grouped(working.worth_str);
    const others = h(".chips", h("small", "Looking…"));
    const rows = compared.results.map((row) => [row.scheme, grouped(row.worth_str), row.digit_sum]);
    show(
      `Worth ${worth} by ${working.scheme}.`,
      explained.notes,
      card(
        "",
        h(".headline", h(".words.big", working.words.map(valuedTiles)), h(worth.length > 11 ? ".worth.long" : ".worth", worth)),
        h("p.working-out", workingOut(working)),
        working.ignored.length > 0 && h("p.help", `Ignored: ${working.ignored.join(" ")}`),
      ),
      besideCard("In other schemes", table(["Scheme", "Worth", "Digit sum"], rows, ([name]) => name === working.scheme)),
      besideCard("Words of the same worth", others),
    );

    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
    if (signal.aborted) return;
    const { text, digits, ...scheme } = values;
    const search = { ...scheme, worth: working.worth_str };
    const found = search.worth.length > LONGEST_WORTH ? { results: [] } : await ask("find", { ...search, limit: SAME_WORTH });
    others.replaceChildren(...found.results.map((word) => link("score", { ...scheme, text: word.text }, word.text)));
    if (found.stopped === "limit") others.append(link("find", search, h("b", "See them all")));
    if (!found.results.length) others.append(h("small", "No word in the dictionary has this worth."));
  },
};
