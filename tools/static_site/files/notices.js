// A strip at the foot of the window, for what concerns the whole site: downloads, storage, releases.

import { button, h } from "./dom.js";

const strip = document.body.appendChild(h("aside.site-notices", { "aria-label": "Notices", "aria-live": "polite" }));
const shown = new Map();

export function withdraw(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}

function show(key, ...content) {
  withdraw(key);
  shown.set(key, strip.appendChild(h("p", content)));
}

// `choices` are functions by their buttons' labels.
export function notify(key, message, choices) {
  const choose = (action) => () => {
    withdraw(key);
    action();
  };
  const buttons = Object.entries({ ...choices, Close: () => {} }).map(([label, action]) => button(".quiet", label, choose(action)));
  show(key, h("span", message), buttons);
}

// Show a bar, and return a function that moves it.
export function showProgress(key, label, max) {
  const bar = h("progress", { max, value: 0, "aria-label": label });
  show(key, h("span", label), bar);
  return (value) => (bar.value = value);
}
