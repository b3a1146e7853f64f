// The shapes that the page's modules pass to each other. The records are in records.d.ts.

import type * as R from "./records.js";
import type { View } from "./view.js";

/** A form's values, as a link holds them. A switch that is on is "true". */
export type Values = Record<string, string>;
export type Options = Record<string, string | number | boolean | string[] | null | undefined>;
export type Child = Node | string | number | boolean | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | undefined | EventListener>;

/** A note or an error as data; see messages.py. */
export interface Detail {
  code: string;
  values: Record<string, string | number | string[] | null>;
  cause: Wording;
  remedies: Wording[];
}
export type Wording = Array<string | { option: string }>;

export interface Answer<T> {
  results: T[];
  details: Detail[];
  wordlist?: string;
  stopped?: "done" | "limit" | "time";
  count?: number;
  scheme?: string;
}
export type Sheet = Answer<R.Score> & {
  html: string;
  title: string;
  own_words: Array<{ text: string; clue: string }> | null;
  set_aside: string[];
};

/** How a request is sent. `onWait` may be told of slow work. */
export interface Sending {
  signal?: AbortSignal;
  csv?: boolean;
  onWait?: (activity: string) => void;
}

/** One piece of a view's work. Once it is out of date, `show` does nothing. */
export interface Turn {
  signal: AbortSignal;
  /** 1, and one more for each press of More. */
  pages: number;
  ask<A>(command: string, options: Options, onWait?: Sending["onWait"]): Promise<A>;
  /** Asks for the `first` results, and for more at each press of More. */
  list<T>(command: string, options: Options, first?: number): Promise<Answer<T>>;
  askForCsv(command: string, options: Options): Promise<string>;
  show(summary: string, notes: Detail[], ...cards: Child[]): void;
}

export interface Stage {
  element: HTMLElement;
  /** Shows the form's values. The frame calls it whenever it has changed them. */
  refresh(): void;
}

/** What a view supplies to the frame in view.js. */
export interface Design {
  /** Its name in the address, which never changes; and in the navigation. */
  name: string;
  label: string;
  heading: string;
  fields(): Child[];
  /** Values by their labels. */
  examples: Record<string, Values>;
  /** The labels of the examples that suit every language. */
  anyLanguage?: string[];
  /** Asks with `turn.ask`, and answers with `turn.show`. */
  render(values: Values, turn: Turn, view: View): Promise<void>;
  /** What stands between the form and the answer, and stays from one answer to the next. */
  stage?(view: View): Stage;
  /** It answers while one types. */
  live?: boolean;
  /** A feature that its language must have. */
  needs?: string;
  /** What its button does, if more than `view.run()`. */
  submit?(view: View): void;
  /** Says whether an example may take the form's place. */
  mayReplace?(view: View): boolean;
}

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
