// A game's obscene words stay masked until they are asked for. The library says which they are.

/** @import { Child } from "./types.js" */

import { all, button, h } from "./dom.js";

/** @type {(text: string, obscene: string[]) => Child} */
export function maskable(text, obscene) {
  if (!obscene.length) return text;
  const masked = obscene.reduce(
    (shown, word) => shown.replace(word, word[0].padEnd(word.length, "*")),
    text,
  );
  return h("span", { "data-whole": text }, masked);
}

/**
 * The button that shows the masked words of its card.
 * @type {(then?: () => unknown) => HTMLElement}
 */
export function unmasker(then = () => {}) {
  const made = button(".quiet", "Show the masked words", () => {
    for (const one of all("[data-whole]", made.closest(".card") ?? made))
      one.replaceWith(one.dataset.whole ?? "");
    made.remove();
    then();
  });
  return made;
}
