import { button, card, grouped, h, table, valuedTiles } from "../dom.js";

const MOST_ROUNDS = 200;
const judged = new Map(); // earlier rounds need not be asked about again

function roundsOf({ rounds = "" }) {
  return rounds.split("\n").filter(Boolean).slice(-MOST_ROUNDS).map((round) => [...round.split("\t"), ""].slice(0, 2));
}

async function judge(ask, options) {
  const key = JSON.stringify(options);
  if (!judged.has(key)) judged.set(key, (await ask("duel", options)).results[0]);
  return judged.get(key);
}

export default {
  examples: {
    "quiz against wheelbarrow": { rounds: "quiz\twheelbarrow" },
    "best of three": { rounds: "computer\tscience\nred\tpurple\njazz\trhythm" },
    "real words only": { rounds: "zzzqq\tcat", wordlist: "large" },
  },

  onSubmit(view) {
    const { first = "", second = "", rounds = "" } = view.values;
    if (!first && !second) return;
    const round = [first, second].map((word) => word.replace(/\s+/g, " ")).join("\t");
    view.set({ rounds: `${rounds}\n${round}`.replace(/^\n/, ""), first: "", second: "" });
    view.field("first").focus();
  },

  async render(values, { ask, show }, view) {
    const { scheme, wordlist } = values;
    const duels = [];
    for (const [text, other] of roundsOf(values)) {
      duels.push(await judge(ask, { text: text || " ", other: other || " ", scheme, wordlist }));
    }
    if (!duels.length) return show("Type a word for each player.", []);
    const last = duels.at(-1);
    const wins = [1, 2].map((player) => duels.filter((duel) => duel.winner === player).length);
    const workings = await Promise.all(last.players.map(({ text }) => ask("score", { text, scheme, explain: true })));
    const sides = last.players.map((player, n) =>
      h(
        `.card.beside.player.${last.winner === n + 1 ? "winner" : ""}`,
        h("h2", `Player ${n + 1}`, last.winner === n + 1 && h("span.verdict.yes", "wins")),
        h(".words", workings[n].results[0].words.map(valuedTiles)),
        h(player.worth_str.length > 8 ? ".worth.long" : ".worth", grouped(player.worth_str)),
        player.listed === false && h("small", "Not in the word list, so it scores 0."),
      ),
    );
    const rows = duels.map((duel, n) => [
      n + 1,
      ...duel.players.map((player) => `${player.text} (${grouped(player.worth_str)})`),
      duel.winner ? `Player ${duel.winner}` : "Tie",
    ]);
    show(
      `${last.text} Rounds won: ${wins[0]} to ${wins[1]}.`,
      last.notes,
      sides,
      card(
        `Tally: ${wins[0]} – ${wins[1]}`,
        table(["Round", "Player 1", "Player 2", "Winner"], rows.reverse()),
        h(".actions", button(".quiet", "Start a new game", () => view.change({ rounds: "" }))),
      ),
    );
  },
};
