// Starts the page: fills the menus, and shows the view that the address names.

import { recorded } from "./address.js";
import { post, worded } from "./api.js";
import { catalogue } from "./catalogue.js";
import { button } from "./dom.js";
import { ENGLISH, languages, listOf } from "./languages.js";
import { remember, remembered } from "./preferences.js";
import { View } from "./view.js";
import anagram from "./views/anagram.js";
import check from "./views/check.js";
import compose from "./views/compose.js";
import define from "./views/define.js";
import duel from "./views/duel.js";
import find from "./views/find.js";
import puzzles from "./views/puzzles.js";
import score from "./views/score.js";
import worksheet from "./views/worksheet.js";

const DESIGNS = { score, duel, check, define, find, puzzles, anagram, compose, worksheet };

function offerThemes() {
  const toggle = document.getElementById("theme");
  const apply = (theme) => {
    document.documentElement.dataset.theme = theme;
    toggle.setAttribute("aria-pressed", theme === "dark");
  };
  apply(remembered("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
  toggle.addEventListener("click", () => {
    apply(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
    remember("theme", document.documentElement.dataset.theme);
  });
}

async function fillMenus() {
  const [schemes, lists] = await Promise.all([post("schemes"), post("lists")]);
  Object.assign(catalogue, { schemes: schemes.results, alphabets: schemes.alphabets, lists: lists.results.filter((list) => list.installed) });
  const choices = { ...catalogue, languages: languages() };
  for (const menu of document.querySelectorAll("[data-options]")) {
    const { options: kind, default: usual, none = kind === "alphabets" && "automatic" } = menu.dataset;
    if (none) menu.add(new Option(none, ""));
    for (const { text, description } of choices[kind]) {
      const isNamed = { alphabets: description.length < 20, languages: true, lists: listOf(text) }[kind];
      const label = isNamed ? description : text;
      menu.add(new Option(label, text, text === usual, text === usual));
    }
  }
  const notices = catalogue.lists.flatMap(({ licence }) => `${licence} `.split(/(?<=\. )/)); // most are shared
  document.getElementById("credits").textContent = `Words: ${[...new Set(notices)].join("")}`;
}

function offerLanguages(views) {
  const menu = document.getElementById("language");
  menu.hidden = menu.length < 2;
  menu.value = listOf(remembered("language"))?.text ?? ENGLISH;
  for (const view of views) view.speak(menu.value);
  menu.addEventListener("change", () => {
    remember("language", menu.value);
    for (const view of views) view.speak(menu.value);
  });
}

function route(views, { moveFocus }) {
  const { name, values, draft } = recorded();
  const chosen = views.find((view) => view.name === name) ?? views[0];
  const arriving = chosen.section.hidden;
  for (const view of views) view.section.hidden = view !== chosen;
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.hash !== `#${chosen.name}`) tab.removeAttribute("aria-current");
    else {
      tab.setAttribute("aria-current", "page");
      document.title = `${tab.textContent} · wordworth`;
    }
  }
  if (moveFocus && arriving) chosen.section.querySelector("h1").focus();
  chosen.open(values, draft);
}

async function start() {
  const failure = document.getElementById("failure");
  try {
    await fillMenus();
  } catch (error) {
    failure.replaceChildren(worded(error.message), " ", button(".quiet", "Try again", start));
    return;
  }
  failure.replaceChildren();
  const views = [...document.querySelectorAll("[data-view]")].map((section) => new View(section, DESIGNS[section.dataset.view]));
  history.scrollRestoration = "manual"; // a view brings its own answer into sight
  addEventListener("popstate", () => route(views, { moveFocus: true }));
  // The open view's own tab would add a step that changes nothing.
  document.querySelector("nav").addEventListener("click", (event) => {
    if (event.target.matches("[aria-current]") && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  offerLanguages(views);
  route(views, { moveFocus: false });
  offerThemes();
}

await start();
