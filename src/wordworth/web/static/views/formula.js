/** @import { Place } from "../records.js" */
/** @import { Answer, Child, Design, Stage, Turn, Values } from "../types.js" */
/** @import { View } from "../view.js" */

import { copyButton } from "../controls.js";
import { all, button, card, counted, download, grouped, h, table } from "../dom.js";
import { alphabetMenu, hidden, input, lines, moreOptions, schemeMenu } from "../fields.js";
import { actions, moreButton } from "../listing.js";
import { remember, remembered } from "../preferences.js";

const LAST = "formula 1"; // what is kept between visits, and its format

/** The variables of the formula that was last read, in the order of their first use. */
let names = /** @type {string[]} */ ([]);

/** The form has each value as a line: "A=3". */
const givenIn = (/** @type {string | undefined} */ values = "") =>
  new Map([...values.matchAll(/^(\p{L})=(.*)$/gmu)].map(([, name, value]) => [name, value]));

/** @type {(view: View) => Stage} */
function stage(view) {
  const fields = h(".variables");
  const resume = button(".chip", "Go on with the last formula", () =>
    view.refine(JSON.parse(remembered(LAST) ?? "{}")),
  );
  const help = h(
    "p.help",
    "A number, a word for its worth, a sum, a range as 1..6, or ? for any digit.",
  );
  const inputs = () => /** @type {HTMLInputElement[]} */ (all("input", fields));
  const save = () => {
    const filled = inputs().filter(({ value }) => value.trim());
    view.form.set({ values: filled.map(({ name, value }) => `${name}=${value}`).join("\n") });
    view.run({ typing: true });
  };
  const field = (/** @type {string} */ name) =>
    h(
      "label",
      `${name} =`,
      h("input", {
        name,
        oninput: save,
        autocapitalize: "off",
        autocomplete: "off",
        spellcheck: "false",
      }),
    );
  const refresh = () => {
    const { text, values } = view.form.values;
    const given = givenIn(values);
    const wanted = [...new Set([...(text ? names : []), ...given.keys()])].sort();
    // The fields that stay are not made again, as one of them is being typed in.
    for (const one of inputs()) if (!wanted.includes(one.name)) one.closest("label")?.remove();
    wanted.forEach((name, n) => {
      if (inputs()[n]?.name !== name) fields.insertBefore(field(name), fields.children[n] ?? null);
      const [one, value] = [inputs()[n], given.get(name) ?? ""];
      if (one.value.trim() !== value.trim()) one.value = value;
    });
    help.hidden = !wanted.length;
    resume.hidden = Boolean(text) || !remembered(LAST);
  };
  return { element: h(".stage", resume, fields, help), refresh };
}

/** Each half stays whole on a narrow screen. */
const halves = (/** @type {Place} */ { text }) =>
  text.split(/ (?=[EW] \d+°)/).map((half) => [h("span.angle", half), " "]);

function distance(/** @type {Place} */ { metres, is_far: isFar }) {
  const length = Number(metres) < 1000 ? `${metres} m` : `${(Number(metres) / 1000).toFixed(2)} km`;
  return isFar ? `${length} (over two miles)` : length;
}

const mapLink = (/** @type {Place} */ { latitude, longitude, text }, label = "Open in a map") =>
  h(
    "a.chip",
    {
      href: `geo:${latitude?.toFixed(6)},${longitude?.toFixed(6)}`,
      "aria-label": `${label}: ${text}`,
    },
    label,
  );

/** @type {(view: View, question: object) => Child} */
const gpxButton = (view, question) =>
  button(".quiet", "GPX file", () =>
    view.attempt(async ({ ask }) => {
      /** @type {{ gpx: string }} */
      const { gpx } = await ask("formula", { ...question, gpx: true });
      download("final.gpx", "application/gpx+xml", gpx);
    }),
  );

/** @type {(place: Place, buttons: Child) => Child} */
function placeCard(place, buttons) {
  const isDone = !place.missing.length;
  return card(
    "",
    h(isDone ? "p.place" : "p.place.unfinished", halves(place)),
    place.metres !== null && h("p", `${distance(place)} from the posted place`),
    isDone && actions(copyButton(place.text), place.latitude !== null && [mapLink(place), buttons]),
  );
}

function placeLine(/** @type {Place} */ place) {
  const choice = place.varied.map((name) => `${name}=${place.values[name]}`);
  const about = [...choice, ...(place.metres === null ? [] : [distance(place)])].join(", ");
  const link = place.latitude !== null && mapLink(place, "Map");
  return h(
    "li",
    h(".line", h("span", halves(place), h("small", about)), copyButton(place.text), link),
  );
}

function workingCard(/** @type {Place} */ { steps }) {
  const rows = steps
    .filter(({ working, value }) => working && working !== value)
    .map(({ text, working, value }) => [text, working, value ?? "?"]);
  return rows.length > 0 && card("The working", table(["Part", "Worked out", "Value"], rows));
}

/** @type {(question: Values, turn: Turn, view: View) => Promise<Answer<Place>>} */
async function answerTo({ values, ...question }, { ask, list, signal }, view) {
  const showFields = (/** @type {Answer<Place>} */ { results: [first] }) => {
    if (signal.aborted || !first) return;
    names = first.steps.filter((step) => step.is_variable).map((step) => step.text);
    view.stage?.refresh();
  };
  try {
    const options = { ...question, values: values?.split("\n"), partial: true };
    const found = /** @type {Answer<Place>} */ (await list("formula", options));
    showFields(found);
    return found;
  } catch (error) {
    // A wrong value must not take away the fields in which it can be put right.
    if (!names.length)
      await ask("formula", { text: question.text, partial: true }).then(showFields, () => {});
    throw error;
  }
}

/** @type {Design} */
export default {
  name: "formula",
  label: "Formula",
  heading: "Work out a geocache’s coordinates",
  live: true,

  fields: () => [
    hidden("values"),
    lines("The formula, as the listing has it", "text", { rows: 2 }),
    moreOptions(
      input("Posted coordinates", "posted", {
        width: "half",
        placeholder: "N 52° 14.100 E 013° 20.000",
      }),
      input("Only within (metres)", "within", { number: "whole", placeholder: "any" }),
      input("Waypoint’s name", "name"),
      input("Checksum", "checksum", { number: "range" }),
      schemeMenu({ label: "Words by", usual: "sum" }),
      alphabetMenu({ follows: true }),
    ),
  ],

  stage,
  anyLanguage: ["a final", "one digit unknown"],
  examples: {
    "a final": {
      text: "N 52° 1A.(B+2)C7 E 013° 2(B-A).(D*4)",
      values: "A=3\nB=5\nC=len(oak)\nD=oak",
    },
    "one digit unknown": {
      text: "N 52° 1A.B00 E 013° 20.000",
      values: "A=?\nB=4",
      posted: "N 52° 14.100 E 013° 20.000",
    },
  },

  async render(question, turn, view) {
    if (!question.text) return turn.show("", []);
    const isExample = Object.values(this.examples).some(({ text }) => text === question.text);
    if (!isExample) remember(LAST, JSON.stringify(view.form.values));
    const found = await answerTo(question, turn, view);
    const [first, ...others] = found.results;
    if (!first) return turn.show("No place fits.", found.details);
    const gpx = gpxButton(view, { ...question, values: question.values?.split("\n") });
    if (!others.length && !first.varied.length) {
      const summary = first.missing.length
        ? `Still to find: ${first.missing.join(", ")}.`
        : first.latitude === null
          ? "It comes to:"
          : "The place:";
      return turn.show(summary, found.details, placeCard(first, gpx), workingCard(first));
    }
    const count = found.results.length;
    turn.show(
      found.stopped === "limit"
        ? `The first ${grouped(count)} of those that fit.`
        : `${counted(count, first.latitude === null ? "value" : "place")} in all.`,
      found.details,
      card(
        "",
        h("ol.phrases", found.results.map(placeLine)),
        actions(moreButton(found, view, ".phrases li"), first.latitude !== null && gpx),
      ),
    );
  },
};
