import { definition } from "../definitions.js";
import { card, counted } from "../dom.js";

export default {
  examples: {
    heron: { text: "heron" },
    geese: { text: "geese" },
    "red herring": { text: "red herring" },
    "hooks of “rain”": { text: "rain" },
  },

  async render(values, { ask, show }) {
    if (!values.text) return show("Type an English word or phrase.", []);
    const { results, notes, wordlist } = await ask("define", values);
    const [found] = results;
    if (!found) return show("No such word.", notes);
    show(`${counted(found.senses.length, "sense")}.`, notes, card(found.text, definition(found, wordlist)));
  },
};
