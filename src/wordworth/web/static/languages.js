// The page's one choice of language, and the language that an answer is in.
//
// A choice only fills in fields, so that a link gives everyone the same answer.

import { catalogue } from "./catalogue.js";

export const ENGLISH = "en";

// A language's own list has its code for a name.
export const listOf = (code) => catalogue.lists.find((list) => list.text === code && list.language === code);

// Return the code of the list's language; with no list, the one in an alphabet's or a tile set's name.
export function languageOf({ wordlist, alphabet, scheme }) {
  if (wordlist) return catalogue.lists.find((list) => list.text === wordlist.toLowerCase())?.language ?? ENGLISH;
  const code = alphabet?.toLowerCase().split("-")[0] ?? scheme?.toLowerCase().match(/^scrabble-(.+)/)?.[1];
  return code && code !== "ascii" ? code : ENGLISH;
}

// What a language puts in a field, by its `data-language`. English leaves each at its usual value.
export function valueIn(code, role) {
  const list = listOf(code);
  return list && { list: code, alphabet: code, tiles: list.tiles, "english-only": false }[role];
}

export const languages = () => [
  { text: ENGLISH, description: "English" },
  ...catalogue.lists.filter((list) => listOf(list.text)).toSorted((one, other) => one.description.localeCompare(other.description)),
];
