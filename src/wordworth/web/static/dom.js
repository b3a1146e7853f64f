// Small builders for the page. Text only ever goes in as text nodes, never as markup.

export const MOST_TILES = 300;
const MARGIN = 12; // pixels kept clear around what is brought into view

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

export const cutNote = (letters) =>
  letters > MOST_TILES && h("p.help.cut", `The first ${MOST_TILES} of ${grouped(letters)} letters are shown; all of them count.`);

export const letterTiles = (label, letters) => [
  cutNote(letters.length),
  tiles(`${label}: ${letters.join(" ")}`, letters.slice(0, MOST_TILES).map((letter) => tile(letter))),
];

// The words of a working, as tiles with their values.
export function valuedWords(selector, words) {
  let letters = 0;
  const shown = words.map((word) => {
    const faces = word.values.slice(0, Math.max(MOST_TILES - letters, 0));
    letters += word.values.length;
    const valued = faces.map((one) => tile(one.text, { value: one.worth_str, look: one.worth_str ? "" : "unlit" }));
    return faces.length > 0 && tiles(`${word.text}: ${word.worth_str}`, valued);
  });
  return h(selector, shown, cutNote(letters));
}

export function table(headers, rows, isChosen = () => false) {
  return h(
    "table.numbers",
    h("thead", h("tr", headers.map((header) => h("th", { scope: "col" }, header)))),
    h("tbody", rows.map((row) => h(isChosen(row) ? "tr.chosen" : "tr", row.map((cell) => h("td", cell))))),
  );
}

export const link = (view, values, ...label) =>
  h("a.chip", { href: `#${view}?${new URLSearchParams(values)}` }, label);

// Scroll just enough to show an element, or the first `most` pixels of it; but never so far that
// `kept` goes out of sight.
export function reveal(element, most = Infinity, kept = null) {
  if (!element.checkVisibility()) return;
  const { top, height } = element.getBoundingClientRect();
  const visible = visualViewport.height; // less than the window's, under a phone's keyboard
  const below = top + Math.min(height, most, visible - 2 * MARGIN) + MARGIN - visible;
  const room = kept ? kept.getBoundingClientRect().top - MARGIN : Infinity;
  scrollBy(0, top < 0 ? top - MARGIN : Math.max(Math.min(below, room), 0));
}

export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
