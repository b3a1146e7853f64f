/** @import { Play } from "../records.js" */
/** @import { Answer, Child, Design, Turn, Values } from "../types.js" */
/** @import { View } from "../view.js" */
/** @typedef {Answer<Play> & { grid: string[][], premiums: string[], rack: string }} Position */

import { gameOpener, renderReview } from "../board/review.js";
import { asCgp, playText, stepsIn, withTiles } from "../board/squares.js";
import { BoardStage } from "../board/stage.js";
import { arrowKeys } from "../controls.js";
import { defineButton } from "../definitions.js";
import { all, button, card, h, nodes, table } from "../dom.js";
import { fold, hidden, input, lines, listMenu, modes, row, schemeMenu } from "../fields.js";
import { actions, moreButton, notesOf, summaryOf } from "../listing.js";
import { maskable, unmasker } from "../masking.js";
import { Refusal } from "../refusal.js";
import { worded } from "../wording.js";

const MIDGAME = "15/15/15/15/7F7/7O7/7U7/3WIZARDS5/4N10/4CLOVER5/4H10/15/15/15/15";
const GAME = `#player1 Red
#player2 Blue
>Red: AEGHLNT 8D LATHE +18 18
>Blue: CEIOPRS I2 COPIERS +72 72
>Red: BGNORUW D5 BOWL +9 27
>Blue: ADEIMNZ 4F DAMP +12 84
>Red: EGINRTU F8 TIGER +10 37
>Blue: EEINOYZ 11D OYEZ +32 116
`;

/** @type {(plays: Play[], stage: BoardStage) => Child} */
function suggestions(plays, stage) {
  let isMasked = plays.some(({ obscene }) => obscene.length > 0);
  let chosen = plays.find(({ obscene }) => !obscene.length) ?? plays[0];
  const maker = button(".maker", "", () => stage.make(chosen));
  const meanings = h("span");
  const choose = (/** @type {Play} */ play, { draws = true } = {}) => {
    chosen = play;
    for (const [n, one] of all("button", list).entries())
      one.setAttribute("aria-pressed", String(plays[n] === play));
    const obscene = isMasked ? play.obscene : [];
    const words = play.words.map((one) => one.toLowerCase());
    maker.replaceChildren(...nodes(["Play ", maskable(play.text, obscene)]));
    meanings.replaceChildren(...nodes(!obscene.length && defineButton(".quiet", words)));
    if (draws) stage.show(obscene.length ? null : play);
  };
  const items = plays.map((play) => {
    const label = [
      h("b", play.worth),
      h("span", maskable(play.text, play.obscene)),
      h("small", play.leave && `keeps ${play.leave}`),
    ];
    return h(
      "li",
      button("", label, () => choose(play), { onfocus: () => choose(play) }),
    );
  });
  const list = h("ol.plays", items);
  choose(chosen, { draws: !stage.isTypedOn });
  const unmask = () => {
    isMasked = false;
    choose(chosen);
  };
  return [h(".chips", maker, meanings, isMasked && unmasker(unmask)), arrowKeys("Plays", list)];
}

/** @type {(play: Play) => Child} */
const working = ({ text, worth, parts }) =>
  card(
    `${text} scores ${worth}`,
    table(
      ["Word", "Working", "Score"],
      parts.map((part) => [part.text, part.working, part.worth]),
    ),
  );

/**
 * Return the last step's score, if that step was a play. Tiles may be set up in any order.
 * @type {(values: Values, turn: Turn, stage: BoardStage) => Promise<Answer<Play> | null>}
 */
async function lastPlay({ made, scheme, wordlist }, { ask }, { grid }) {
  const laid = stepsIn(made).at(-1)?.before ?? [];
  const play = laid.length > 0 && laid.every(([, , tile]) => !tile) && playText(grid, laid);
  if (!play) return null;
  const position = asCgp(withTiles(grid, laid));
  return ask("board", { position, play, scheme, wordlist }).catch(() => null);
}

/** @type {(values: Values, turn: Turn, view: View, stage: BoardStage) => Promise<void>} */
async function renderPosition(values, turn, view, stage) {
  const { position, rack, scheme, wordlist } = values;
  let found;
  try {
    found = /** @type {Position} */ (
      await turn.list("board", { position, rack, scheme, wordlist })
    );
  } catch (error) {
    // That is how a position looks while it is being copied, so it is no fault of a field.
    if (!(error instanceof Refusal && error.detail?.code === "stranded")) throw error;
    return turn.show(worded({ ...error.detail, remedies: [["join it up to see plays"]] }), []);
  }
  if (turn.signal.aborted) return;
  stage.adopt(found);
  const last = await lastPlay(values, turn, stage);
  if (turn.signal.aborted) return;
  const plays = found.wordlist ? found.results : [];
  const scored = last ? `${last.results[0].text} scores ${last.results[0].worth}. ` : "";
  const summary = found.wordlist
    ? summaryOf(found, "play", { none: "This rack has no play.", narrow: "Use fewer blanks." })
    : "Enter a rack to see its best plays.";
  const unlisted = last?.details.filter(({ code }) => code !== "beyond_bag") ?? [];
  turn.show(
    scored + summary,
    [...unlisted, ...notesOf(found)],
    plays.length > 0 &&
      card(
        "",
        suggestions(plays, stage),
        actions(moreButton(found, view, ".plays li")),
        h("p.help", "“Best” is the highest score. The tiles that you keep matter too."),
      ),
    last && working(last.results[0]),
  );
}

/** @type {Design} */
export default {
  name: "board",
  label: "Board",
  heading: "Play on a board",

  fields: () => [
    modes("I want to", "task", { play: "Find a play", review: "Review a game" }),
    input("Rack (? is a blank)", "rack", { width: "half", modes: "play", placeholder: "retain?" }),
    h(".unseen", { "data-for": "play" }, hidden("made")),
    gameOpener(),
    hidden("turn"),
    fold("Tiles, words, and the board as text", [
      row(
        schemeMenu({ label: "Tiles", usual: "scrabble", tiles: true, board: true }),
        listMenu({ none: "automatic" }),
        lines("Position, as a grid or CGP", "position", { modes: "play", rows: 3, staged: true }),
        lines("Game, as GCG", "game", { modes: "review", staged: true }),
      ),
    ]),
    h("button", { hidden: "" }, "Find"), // so that Enter sends the form
  ],

  live: true,
  stage(view) {
    // What was stepped through, or could be taken back, belongs to the text that is replaced.
    view.form.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLTextAreaElement) view.form.set({ turn: "", made: "" });
    });
    return new BoardStage(view);
  },

  anyLanguage: ["a first play"],
  examples: {
    "a game under way": { position: MIDGAME, rack: "aeinrt?" },
    "a first play": { rack: "aeinrst" },
    "Words With Friends": { position: MIDGAME, rack: "qiueasy", scheme: "wwf" },
    "review a game": { task: "review", game: GAME },
  },

  render(values, turn, view) {
    const stage = /** @type {BoardStage} */ (view.stage);
    return (values.task === "review" ? renderReview : renderPosition)(values, turn, view, stage);
  },
};
