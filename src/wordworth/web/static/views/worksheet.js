import { button, card, counted, download, h } from "../dom.js";

const number = (text) => (text === undefined ? null : Number(text));
const anySeed = () => String(1 + Math.floor(Math.random() * 9999));

export default {
  examples: {
    "dollar words": { worth: "100", hints: true, seed: "1" },
    "ten words to add up": { limit: "10", hints: true, seed: "2" },
    "our spelling list": { text: "because\nfriend\nisland\nlibrary\nrhythm", scheme: "scrabble" },
  },

  // The number goes into the URL, so that the address gives this very sheet again.
  onSubmit(view) {
    if (!view.values.seed) view.set({ seed: anySeed() });
  },

  async render(values, { ask, show }, view) {
    const sheet = await ask("worksheet", { ...values, limit: number(values.limit), seed: number(values.seed) });
    // No script can run in this frame; it may only be printed.
    const preview = h("iframe", { title: "The worksheet and its key", sandbox: "allow-same-origin allow-modals", srcdoc: sheet.html });
    show(
      `A sheet of ${counted(sheet.results.length, "word")}, with the key on its own page.`,
      sheet.notes,
      card(
        "",
        h(
          ".chips",
          button("", "Print", () => preview.contentWindow.print()),
          button(".quiet", "Download", () => download("worksheet.html", "text/html", sheet.html)),
          !values.text && button(".quiet", "Other words", () => view.change({ seed: anySeed() })),
        ),
        preview,
      ),
    );
  },
};
