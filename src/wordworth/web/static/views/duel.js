import { definable } from "../definitions.js";
import { button, card, counted, grouped, h, table, valuedWords } from "../dom.js";
import { Refusal } from "../refusal.js";

const MOST_ROUNDS = 200;
const LONG_WORTH = 9; // digits, from which a worth is set smaller
const EXAMPLES = {
  "quiz against wheelbarrow": { rounds: "quiz\twheelbarrow" },
  "best of three": { rounds: "computer\tscience\nred\tpurple\njazz\trhythm" },
  "real words only": { rounds: "zzzqq\tcat", wordlist: "large" },
};
const judged = new Map(); // earlier rounds need not be asked about again

// A round is a line: two words, then the scheme and the word list that it was played under.
const linesOf = ({ rounds = "" }) => rounds.split("\n").filter(Boolean);
const lineFor = (first, second, { scheme, wordlist }) => [first, second, scheme, wordlist].join("\t");

// A link of release 0.1 has only the words, and played every round under the form's rules.
function withRules(values) {
  const rounds = linesOf(values).map((line) => {
    const [first, second, ...rules] = line.split("\t");
    return rules.length ? line : lineFor(first, second, { ...values, scheme: values.scheme || "scrabble" });
  });
  return { ...values, rounds: rounds.join("\n") };
}

async function judge(ask, line) {
  const [first, second, scheme, wordlist] = line.split("\t");
  if (!judged.has(line)) judged.set(line, (await ask("duel", { text: first || " ", other: second || " ", scheme, wordlist })).results[0]);
  return judged.get(line);
}

function mayEndGame(view) {
  const played = linesOf(view.form.values);
  const isExample = Object.values(EXAMPLES).some((example) => withRules(example).rounds === played.join("\n"));
  return !played.length || isExample || confirm(`End this game of ${counted(played.length, "round")}?`);
}

// A round counts only once it has been judged, so one that fails can be played again.
async function play(view) {
  const { first = "", second = "", ...values } = view.form.values;
  const line = lineFor(...[first, second].map((word) => word.replace(/\s+/g, " ")), values);
  const isJudged = await view.attempt(
    ({ ask }) => {
      if (!first && !second) throw new Refusal({ message: "type a word for each player", option: "first" });
      if (linesOf(values).length >= MOST_ROUNDS) throw new Refusal({ message: `a game has at most ${MOST_ROUNDS} rounds; start a new one` });
      view.form.check();
      return judge(ask, line);
    },
    { moves: true, retry: () => play(view) },
  );
  if (!isJudged) return;
  view.form.field("first").focus({ preventScroll: true });
  view.change({ rounds: [...linesOf(values), line].join("\n"), first: "", second: "" });
}

function side(player, number, working, winner) {
  return h(
    `.card.player.${winner === number ? "winner" : ""}`,
    h("h2", `Player ${number}`, winner === number && h("span.verdict.yes", "wins")),
    h(player.worth_str.length >= LONG_WORTH ? ".worth.long" : ".worth", grouped(player.worth_str)),
    valuedWords(".words", working.words),
    player.listed === false && h("small", "Not in the word list, so it scores 0."),
  );
}

export default {
  examples: EXAMPLES,
  keepsAnswer: true,
  fromLink: withRules,
  mayReplace: mayEndGame,

  // Enter in one player's box passes the turn, unless both have had it.
  submit(view) {
    const [first, second] = ["first", "second"].map((name) => view.form.field(name));
    if (document.activeElement === first && !second.value.trim()) second.focus();
    else if (document.activeElement === second && !first.value.trim() && second.value.trim()) first.focus();
    else play(view);
  },

  async render(values, { ask, show }, view) {
    const lines = linesOf(values).slice(-MOST_ROUNDS);
    if (!lines.length) return show("Type a word for each player.", []);
    const duels = [];
    for (const line of lines) duels.push(await judge(ask, line));
    const last = duels.at(-1);
    const wins = [1, 2].map((player) => duels.filter((duel) => duel.winner === player).length);
    const workings = await Promise.all(last.players.map(({ text }) => ask("score", { text, scheme: last.scheme, explain: true })));
    const isMixed = duels.some((duel) => duel.scheme !== last.scheme);
    const rows = duels.map((duel, n) => [
      isMixed ? `${n + 1} (${duel.scheme})` : n + 1,
      ...duel.players.map((player) => [player.text.trim() && definable(player.text), ` (${grouped(player.worth_str)})`]),
      duel.winner ? `Player ${duel.winner}` : "Tie",
    ]);
    show(
      `${last.text} Rounds won: ${wins[0]} to ${wins[1]}.`,
      last.notes,
      last.players.map((player, n) => side(player, n + 1, workings[n].results[0], last.winner)),
      card(
        `Tally: ${wins[0]} – ${wins[1]}`,
        h(
          ".chips",
          button(".quiet", "Undo the last round", () => view.change({ rounds: lines.slice(0, -1).join("\n") })),
          button(".quiet", "Start a new game", () => mayEndGame(view) && view.change({ rounds: "" })),
        ),
        table(["Round", "Player 1", "Player 2", "Winner"], rows.reverse()),
      ),
    );
  },
};
