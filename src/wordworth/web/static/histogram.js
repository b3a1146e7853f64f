// A tally of worths as bars that can be pressed.

import { button, counted, grouped, h } from "./dom.js";

// Even steps; or, for products, which span many powers of ten, a step for each power.
function bins(rows, most) {
  const [low, high] = [rows[0].worth, rows.at(-1).worth];
  const found = [];
  if (low > 0n && high > low * 1000n) {
    for (let from = 1n; from <= high; from *= 10n) {
      if (from * 10n > low) found.push({ from, to: from * 10n - 1n });
    }
  } else {
    const step = (high - low) / BigInt(most) + 1n;
    for (let from = low; from <= high; from += step) found.push({ from, to: from + step - 1n });
  }
  for (const bin of found) {
    bin.count = rows.reduce((sum, row) => sum + (bin.from <= row.worth && row.worth <= bin.to ? row.count : 0), 0);
  }
  return found;
}

export function histogram(tally, chosen, onChoose) {
  const rows = tally.map((row) => ({ worth: BigInt(row.worth_str), count: row.count }));
  const all = bins(rows, innerWidth < 700 ? 14 : 40);
  const tallest = Math.max(...all.map((bin) => bin.count));
  const bars = all.map(({ from, to, count }) => {
    if (!count) return h("span");
    const range = from === to ? `${from}` : `${from}..${to}`;
    const label = `Worth ${from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`}: ${counted(count, "word")}`;
    const bar = h("i");
    bar.style.height = `${(100 * count) / tallest}%`;
    const pressed = chosen != null && from <= chosen && chosen <= to;
    return button("", bar, () => onChoose(range), { title: label, "aria-label": label, "aria-pressed": pressed });
  });
  const axis = h(".axis", { "aria-hidden": true }, h("span", grouped(all[0].from)), all.length > 1 && h("span", grouped(all.at(-1).to)));
  const chart = h("", h(".histogram", { role: "group", "aria-label": "Worths" }, bars), axis);
  chart.style.maxWidth = `${all.length * 5}rem`;
  return chart;
}
