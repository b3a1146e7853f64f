// Small builders for the page. Text only ever goes in as text nodes, never as markup.

export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else element.setAttribute(name, value);
    }
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const card = (title, ...children) => h(".card", title && h("h2", title), children);

export const besideCard = (title, ...children) => h(".card.beside", h("h2", title), children);

export const button = (selector, label, onclick, attributes = {}) =>
  h(`button${selector}`, { type: "button", onclick, ...attributes }, label);

export const grouped = (digits) => BigInt(digits).toLocaleString("en");

export const counted = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

export function tile(letter, { value, look = "" } = {}) {
  // Capital ß would be SS, and Turkish has two i's: those stay small.
  const face = h(`span.tile.${look}`, letter, value != null && h("sub", value));
  if (/[ßı]/.test(letter)) face.style.textTransform = "none";
  return face;
}

// Tiles are a picture: a screen reader hears the label instead.
export const tiles = (label, ...faces) => h(".tiles", { role: "img", "aria-label": label }, faces);

export const valuedTiles = (word) =>
  tiles(
    `${word.text}: ${word.worth_str}`,
    word.values.map((one) => tile(one.text, { value: one.worth_str, look: one.worth_str ? "" : "unlit" })),
  );

export function table(headers, rows, isChosen = () => false) {
  return h(
    "table.numbers",
    h("thead", h("tr", headers.map((header) => h("th", { scope: "col" }, header)))),
    h("tbody", rows.map((row) => h(isChosen(row) ? "tr.chosen" : "tr", row.map((cell) => h("td", cell))))),
  );
}

export const link = (view, values, ...label) =>
  h("a.chip", { href: `#${view}?${new URLSearchParams(values)}` }, label);

export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
