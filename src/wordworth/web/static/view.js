// What every view has: a form, examples, a status line, and only the newest answer, in view.
//
// A view's design has:
//   examples                     values by their labels
//   anyLanguage                  optional: the labels of the examples that need no English
//   render(values, turn, view)   asks the server with `turn.ask`, and answers with `turn.show`
//   live                         optional: it answers while one types
//   submit(view, event)          optional: what its button does, if more than `view.run()`
//   onInput(view, field)         optional: makes other fields follow one that has changed
//   fromLink(values)             optional: brings the values of an older link up to date
//   keepsAnswer                  optional: another language leaves its answer as it is
//   mayReplace(view)             optional: says whether an example may take the form's place

import { keepDraft, record, sameValues } from "./address.js";
import { post, worded } from "./api.js";
import { undefine } from "./definitions.js";
import { button, h, reveal } from "./dom.js";
import { Form } from "./form.js";
import { ENGLISH, languageOf } from "./languages.js";

const TYPING_PAUSE = 60; // milliseconds
const DRAFT_PAUSE = 400; // Safari lets a page write to the history only a few times a second
const QUIET_WAIT = 400; // a live view says nothing of work that is over so soon
const FIRST_RESULTS = 0.45; // of the window's height: so much of an answer is brought into view

export class View {
  constructor(section, design) {
    Object.assign(this, { section, design, name: section.dataset.view, asked: null, pages: 1 });
    this.form = new Form(section.querySelector("form"), this.name);
    this.status = h("p.status", { role: "status", tabindex: -1 });
    this.stopper = button(".quiet", "Stop", () => this.clear("Stopped."), { hidden: "" });
    this.retrier = button(".quiet", "Try again", () => this.retry(), { hidden: "" });
    this.output = h(".output");
    this.answer = h(".answer", h(".status-line", this.status, this.stopper, this.retrier), this.output);
    this.examples = h(".examples", { role: "group", "aria-label": "Examples" });
    section.append(this.examples, this.answer);

    this.form.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.asked) keepDraft(undefined); // it is about to be a step of its own
      if (design.submit) design.submit(this, event);
      else this.run();
    });
    this.form.element.addEventListener("input", ({ target }) => {
      design.onInput?.(this, target);
      if ("mode" in target.dataset) {
        this.form.showMode();
        this.clear();
        record(this.name, null, { asStep: true });
      } else if (design.live) {
        clearTimeout(this.typing);
        this.typing = setTimeout(() => this.run({ typing: true }), TYPING_PAUSE);
      } else {
        clearTimeout(this.typing);
        this.typing = setTimeout(() => this.section.hidden || keepDraft(this.form.values), DRAFT_PAUSE);
      }
    });
  }

  // Take up a language: its examples, its fields, and its answer to what was asked.
  speak(code) {
    const isForeign = code !== ENGLISH && this.form.element.querySelector("[data-language]");
    const usable = Object.entries(this.design.examples).filter(([label]) => !isForeign || this.design.anyLanguage?.includes(label));
    this.examples.replaceChildren("Try:", ...usable.map(([label, values]) => button(".chip", label, () => this.tryExample(values, isForeign && code))));
    this.examples.hidden = !usable.length;
    this.language = code;
    this.form.speak(code);
    for (const field of this.form.element.elements) this.design.onInput?.(this, field);
    if (!this.asked) return;
    if (!this.section.hidden || this.design.live) this.run();
    else if (this.design.keepsAnswer) this.asked = this.form.values;
    else this.clear();
  }

  tryExample(values, language) {
    if (this.design.mayReplace?.(this) !== false) this.replace(language ? { ...values, wordlist: "" } : values, language);
  }

  // Answer other values than the form's, as a step from which Back returns to what was typed.
  replace(values, language) {
    keepDraft(this.form.values);
    this.fill(values);
    if (language) this.form.speak(language);
    this.run();
  }

  // Ask the question that was answered again with some changes, whatever was typed since.
  refine(values) {
    this.replace({ ...this.asked, ...values });
  }

  fill(values) {
    this.form.fill(this.design.fromLink?.(values) ?? values);
  }

  // Show the view as a history entry has it; see `recorded`.
  open(values, draft) {
    clearTimeout(this.typing);
    if (values === undefined) record(this.name, this.asked);
    else if (values === null) this.clear(); // what was typed stays
    else if (!sameValues(values, this.asked)) {
      this.fill(values);
      this.run({ asStep: false });
    }
    if (!draft) return;
    this.fill(draft);
    keepDraft(draft);
  }

  // Change some fields and answer again, as a step that Back undoes.
  change(values) {
    this.form.set(values);
    this.run();
  }

  // Answer the form as it stands. While one is `typing`, that field stays in sight and makes no steps.
  run({ typing = false, asStep = !typing } = {}) {
    clearTimeout(this.typing);
    const values = this.form.values;
    if (this.isWorking && sameValues(values, this.asked)) return;
    Object.assign(this, { asked: values, pages: 1 });
    if (!this.section.hidden) record(this.name, values, { asStep });
    const render = (turn) => {
      this.form.check();
      return this.design.render(values, turn, this);
    };
    this.attempt(render, { moves: true, wipes: true, typedIn: typing ? document.activeElement.closest("label") : null });
  }

  // Answer the same question at greater length, and go on from the first new result.
  async more(selector) {
    const shown = this.output.querySelectorAll(selector).length;
    const pages = this.pages + 1;
    if (!(await this.attempt((turn) => this.design.render(this.asked, { ...turn, pages }, this), { retry: () => this.more(selector) }))) return;
    this.pages = pages;
    const next = this.output.querySelectorAll(selector)[shown] ?? this.status;
    next.tabIndex = -1;
    next.focus();
  }

  // Do one piece of work, in place of any other, with its progress and its error in view. Say
  // whether it succeeded. One that `moves` also brings the top of its answer into view, and one
  // that `wipes` leaves no older answer under its error.
  async attempt(work, { moves = false, wipes = false, typedIn = null, retry = () => this.attempt(work, { moves, wipes }) } = {}) {
    this.retry = retry;
    this.current?.abort();
    const { signal } = (this.current = new AbortController());
    const unlessStale = (action) => (...given) => signal.aborted || action(...given);
    const working = unlessStale((message) => {
      this.say(message, "working");
      if (moves) reveal(this.status, Infinity, typedIn);
    });
    const slow = setTimeout(working, this.design.live ? QUIET_WAIT : 0, "Working…");
    let wordlist; // the one that the answer came from
    const turn = {
      signal,
      pages: 1,
      ask: async (command, options, { csv, onWait = working } = {}) => {
        const found = await post(command, options, { signal, csv, onWait });
        wordlist ??= found.wordlist;
        return found;
      },
      show: unlessStale((summary, notes, ...cards) => {
        clearTimeout(slow);
        this.show(summary, notes, cards);
        const language = languageOf({ ...this.asked, wordlist });
        if (language !== ENGLISH) undefine(this.output, language);
        if (moves && summary) reveal(this.answer, FIRST_RESULTS * innerHeight, typedIn);
      }),
    };
    try {
      await work(turn);
      if (!signal.aborted) this.settle();
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.fail(error, { wipes, typedIn });
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  worded(message) {
    return worded(message, (name) => this.form.labelOf(name));
  }

  say(message, look = "") {
    this.isWorking = look === "working";
    this.answer.className = `answer ${look}`;
    this.status.textContent = message;
    this.stopper.hidden = !this.isWorking;
    this.retrier.hidden = true;
  }

  // Go back to the last answer's summary, with no progress or error left over.
  settle() {
    this.form.forgive();
    this.say(this.summary ?? "");
  }

  show(summary, notes, cards) {
    const hadFocus = this.answer.contains(document.activeElement);
    const remarks = notes.length > 0 && h("ul.notes", notes.map((note) => h("li", this.worded(note))));
    this.output.replaceChildren(...[remarks, ...cards.flat()].filter(Boolean));
    this.summary = summary;
    this.settle();
    if (hadFocus) this.status.focus({ preventScroll: true }); // what was pressed is gone
  }

  clear(summary = "") {
    this.current?.abort();
    this.asked = null;
    this.show(summary, [], []);
  }

  fail(error, { wipes, typedIn }) {
    if (wipes) this.show("", [], []);
    else this.settle();
    const message = this.worded(error.message);
    const field = this.form.blame(error.option, message);
    if (!field) this.say(message, "failed");
    this.retrier.hidden = !error.mayRetry;
    if (!typedIn) field?.focus();
    reveal(field ? this.form.error : this.status, Infinity, typedIn);
  }
}
