import { pause } from "../api.js";
import { defineButton } from "../definitions.js";
import { MOST_TILES, besideCard, button, card, grouped, h, link, table, valuedWords } from "../dom.js";
import { languageOf, listOf } from "../languages.js";

const ENGLISH_TILES = ["scrabble", "wwf"];
const SAME_WORTH = 30;
const TYPING_PAUSE = 0.25; // seconds; the dictionary waits until the typing does
const LONGEST_WORTH = 900; // digits; no word is worth more, and the server would refuse to look
const MOST_DEFINED = 8; // words
const LONG_WORTH = 12; // characters, from which a worth is set smaller

function workingOut({ words, combine, worth_str: worth }) {
  const values = words.flatMap((word) => word.values.map((letter) => letter.worth_str)).filter(Boolean);
  if (!values.length) return "Nothing here has a value.";
  const shown = values.length > MOST_TILES ? [...values.slice(0, MOST_TILES), "…"] : values;
  const terms = shown.join(combine === "product" ? " × " : " + ");
  if (combine !== "root") return `${terms} = ${grouped(worth)}`;
  return `${terms} = ${values.reduce((sum, value) => sum + Number(value), 0)}, whose digits come to ${worth}`;
}

// Pupils see these, so English ones come from the children's list. Find has every word.
async function sameWorth({ text, digits, ...scheme }, list, worth, ask, onWait) {
  if (worth.length > LONGEST_WORTH) return [h("small", "No word has this worth.")];
  const { results } = await ask("find", { ...scheme, worth, wordlist: list?.text ?? "kids", limit: SAME_WORTH + 1 }, { onWait });
  const words = results.map((word) => word.text).filter((word) => word.toLowerCase() !== text.trim().toLowerCase());
  const links = words.slice(0, SAME_WORTH).map((word) => link("score", { ...scheme, text: word }, word));
  const further = link("find", { ...scheme, worth, ...(list && { wordlist: list.text }) }, h("b", list ? "See them all" : "Search a larger list"));
  return [...(links.length ? links : [h("small", `No other ${list?.description ?? "everyday"} word has this worth.`)]), further];
}

// A language's own tiles take the place of the English ones.
async function comparison(values, list, ask) {
  const compared = async (changes) => (await ask("score", { ...values, ...changes, compare: true })).results;
  const alphabet = values.alphabet ?? (values.scheme === list?.tiles ? list?.text : null);
  if (!list?.tiles) return compared({ alphabet });
  const [results, [own]] = await Promise.all([compared({ alphabet }), compared({ alphabet: null, scheme: list.tiles })]);
  return [...results.filter(({ scheme }) => scheme === values.scheme ? scheme !== own.scheme : !ENGLISH_TILES.includes(scheme)), own];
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

  // A language's tiles spell in their own way: Spanish has one for CH, and German none for ß.
  onInput({ form, language }, { name, value }) {
    const [list, alphabet] = [listOf(language), form.field("alphabet")];
    if (name === "scheme" && list && ["", list.text].includes(alphabet.value)) alphabet.value = value === list.tiles ? "" : list.text;
  },

  async render(values, { ask, show, signal }, view) {
    if (!values.text) return show("", []);
    const list = listOf(languageOf(values));
    const [explained, compared] = await Promise.all([ask("score", { ...values, explain: true }), comparison(values, list, ask)]);
    const [working] = explained.results;
    const worth = grouped(working.worth_str);
    const others = h(".chips", h("small", "Looking…"));
    const rows = compared.map((row) => [row.scheme, grouped(row.worth_str), row.digit_sum]);
    const isDefinable = working.words.length > 0 && working.words.length <= MOST_DEFINED && /[a-z]/i.test(values.text);
    show(
      `Worth ${worth} by ${working.scheme}.`,
      explained.notes,
      card(
        "",
        h(".headline", valuedWords(".words.big", working.words), h(worth.length >= LONG_WORTH ? ".worth.long" : ".worth", worth)),
        h("p.working-out", workingOut(working)),
        working.ignored.length > 0 && h("p.help", `Ignored: ${working.ignored.join(" ")}`),
        isDefinable && h(".actions", defineButton(".quiet", working.words.map((word) => word.text))),
      ),
      besideCard("Words of the same worth", others),
      besideCard("In other schemes", table(["Scheme", "Worth", "Digit sum"], rows, ([name]) => name === working.scheme)),
    );

    await pause(TYPING_PAUSE);
    if (signal.aborted) return;
    // The score stands even if the dictionary cannot be asked.
    const say = (...content) => others.replaceChildren(h("small", content));
    const look = () =>
      sameWorth(values, list, working.worth_str, ask, say).then(
        (words) => others.replaceChildren(...words),
        (error) => say(view.worded(error.message), " ", error.mayRetry && button(".quiet", "Try again", look)),
      );
    await look();
  },
};
