// Controls that the browser does not have ready.

import { button, h } from "./dom.js";

const COPIED_FOR = 1500; // milliseconds

// Make many buttons one stop for Tab. Left and right go to the next, and up and down to the next row.
export function arrowKeys(label, container, rows = "li") {
  const buttons = () => [...container.querySelectorAll("button")];
  const enter = (chosen) => buttons().forEach((one) => (one.tabIndex = one === chosen ? 0 : -1));
  const beside = (from, step) => buttons()[buttons().indexOf(from) + step];
  const inRow = (from, side, step) => (from.closest(rows) ? from.closest(rows)[side]?.querySelector("button") : beside(from, step));
  const moves = {
    ArrowRight: (from) => beside(from, 1),
    ArrowLeft: (from) => beside(from, -1),
    ArrowDown: (from) => inRow(from, "nextElementSibling", 1),
    ArrowUp: (from) => inRow(from, "previousElementSibling", -1),
    Home: () => buttons()[0],
    End: () => buttons().at(-1),
  };
  const onkeydown = (event) => {
    if (!moves[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const isRow = event.target.matches(rows); // More leaves the focus on the first new row
    (isRow ? event.target.querySelector("button") : moves[event.key](event.target))?.focus();
  };
  enter(buttons()[0]);
  const onfocusin = ({ target }) => target.matches("button") && enter(target);
  return h("", { role: "toolbar", "aria-label": label, onkeydown, onfocusin }, container);
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page served to a class is not on https, and there only the older way exists.
  const place = document.activeElement;
  const holder = document.body.appendChild(h("textarea.unseen", { readonly: "" }, text));
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  place.focus({ preventScroll: true });
  if (!copied) throw new Error("the browser refused");
}

export function copyButton(text) {
  const made = button(".copy", "Copy", async () => {
    made.textContent = await copy(text).then(() => "Copied", () => "Not allowed");
    setTimeout(() => (made.textContent = "Copy"), COPIED_FOR);
  }, { "aria-label": `Copy ${text}` });
  return made;
}
