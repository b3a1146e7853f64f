// Stepping through a recorded game.

/** @import { Play, ReviewedTurn } from "../records.js" */
/** @import { Answer, Child, Turn, Values } from "../types.js" */
/** @import { View } from "../view.js" */
/** @import { BoardStage } from "./stage.js" */
/** @typedef {Answer<ReviewedTurn> & { players: string[], totals: number[], turns: number }} Review */

import { all, button, card, counted, h, table } from "../dom.js";
import { maskable, unmasker } from "../masking.js";
import { Refusal } from "../refusal.js";

const LARGEST_GAME = 1_000_000; // bytes

/** The last game's review, so that a step asks only for its position. */
let kept = { question: "", review: /** @type {Review | null} */ (null) };

/** Games are saved as UTF-8; or by older programs as they declare, and else as Latin-1. */
function textOf(/** @type {ArrayBuffer} */ bytes) {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  const declared = /^#character-encoding\s+(\S+)/im.exec(text)?.[1];
  try {
    return new TextDecoder(declared ?? "latin1").decode(bytes);
  } catch {
    return text; // what could not be read is then refused as no tile
  }
}

/** The field that opens a file. */
export function gameOpener() {
  const chooser = /** @type {HTMLInputElement} */ (h("input", { type: "file" }));
  chooser.addEventListener("input", (event) => event.stopPropagation());
  chooser.addEventListener("change", async () => {
    const bytes = await chooser.files?.[0]?.slice(0, LARGEST_GAME + 1).arrayBuffer();
    const game = chooser.form?.elements.namedItem("game");
    if (!bytes || !(game instanceof HTMLTextAreaElement)) return;
    game.value = textOf(bytes);
    game.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return h("label.half", { "data-for": "review" }, "Open a .gcg file ", chooser);
}

function described(/** @type {ReviewedTurn} */ { text, play, worth, withdrawn }) {
  if (!play) return text === "-" ? "passed" : `exchanged ${text.slice(1)}`;
  return `played ${text} for ${worth}${withdrawn ? ", and had to take it back" : ""}`;
}

/** @type {(turn: ReviewedTurn, stage: BoardStage) => Child} */
function comparison(turn, stage) {
  /** @type {(label: string, play: Play | null) => Child} */
  const choice = (label, play) => {
    const choose = () => {
      for (const other of all("button", choices))
        other.setAttribute("aria-pressed", String(other === made));
      stage.show(play);
    };
    const origin = play?.from_list ? ` in the list ${play.from_list}` : "";
    const text = `${label}${origin}: ${play?.text} (${play?.worth})`;
    const made = button(".quiet", maskable(text, play?.obscene ?? []), choose, {
      "aria-pressed": play === (turn.play ?? turn.best_play),
    });
    return play && made;
  };
  const choices = h(
    ".chips",
    choice("Played", turn.play),
    turn.missed > 0 && choice("Best", turn.best_play),
  );
  const isMasked = turn.missed > 0 && Boolean(turn.best_play?.obscene.length);
  stage.show(turn.play ?? (isMasked ? null : turn.best_play));
  const verdict = turn.missed
    ? `The best play scores ${counted(turn.missed, "point")} more.`
    : "No play scores more.";
  return card(`Rack ${turn.rack}`, choices, h("p", verdict), isMasked && unmasker());
}

/** @type {(review: Review, current: number, view: View) => Child} */
function allTurns({ results, players, totals }, current, view) {
  const rows = results.map(({ turn, player, text, worth, missed, withdrawn }) => [
    button(".quiet", turn, () => view.change({ turn: String(turn) }), {
      "aria-label": `Turn ${turn}`,
    }),
    player,
    h(withdrawn ? "s" : "span", text === "-" ? "pass" : text),
    worth,
    missed || "",
  ]);
  const missedBy = (/** @type {string} */ name) =>
    results.reduce((sum, { player, missed }) => sum + (player === name ? missed : 0), 0);
  const isCurrent = (/** @type {Child[]} */ row) =>
    row === rows[results.findIndex(({ turn }) => turn === current)];
  return card(
    "Every turn",
    players.map((name, n) => h("p.help", `${name}: ${totals[n]} points, ${missedBy(name)} missed`)),
    table(["Turn", "Player", "Play", "Score", "Missed"], rows, isCurrent),
  );
}

/** @type {(values: Values, turn: Turn, view: View, stage: BoardStage) => Promise<void>} */
export async function renderReview(
  { game, turn, scheme, wordlist },
  { ask, show, signal },
  view,
  stage,
) {
  if (!game) return show("Open a recorded game, or paste one.", []);
  const asked = { position: game, scheme, wordlist };
  const question = JSON.stringify(asked);
  const blamingGame = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && error.option === "position") error.option = "game";
    throw error;
  };
  /** @type {Review} */
  const review =
    (kept.question === question && kept.review) ||
    (await ask("board", { ...asked, review: true }).catch(blamingGame));
  if (review.stopped !== "time") kept = { question, review };
  const number = Math.min(Math.max(Math.trunc(Number(turn)) || 1, 1), review.turns + 1);
  /** @type {{ grid: string[][], premiums: string[] }} */
  const before = await ask("board", { ...asked, turn: number });
  if (signal.aborted) return;
  stage.turns = review.turns;
  stage.adopt(before);
  const current = review.results.find((one) => one.turn === number);
  const score = review.players.map((name, n) => `${name} ${review.totals[n]}`).join(", ");
  const other = number > review.turns ? `The end: ${score}.` : `Turn ${number} has no rack.`;
  show(
    current ? `Turn ${number}: ${current.player} ${described(current)}.` : other,
    review.details,
    current && comparison(current, stage),
    allTurns(review, number, view),
  );
}
