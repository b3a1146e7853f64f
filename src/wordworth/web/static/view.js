// What every view has: a form kept in the URL, examples, a status line, and only the newest answer.

import { post, worded } from "./api.js";
import { button, h } from "./dom.js";

const TYPING_PAUSE = 60;
const LONGEST_IN_URL = 20_000;

export class View {
  // `design` has `examples` and `render(values, turn, view)`; `live` ones answer while one types.
  constructor(section, design) {
    Object.assign(this, { section, design, name: section.dataset.view });
    this.form = section.querySelector("form");
    this.status = h("p.status", { role: "status" });
    this.output = h(".output");
    const examples = Object.entries(design.examples).map(([label, values]) =>
      button(".chip", label, () => {
        this.fill(values);
        this.run({ remember: true });
      }),
    );
    section.append(h(".examples", { role: "group", "aria-label": "Examples" }, "Try:", examples), this.status, this.output);

    for (const field of this.form.querySelectorAll("input, textarea")) {
      Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    }
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      design.onSubmit?.(this);
      this.run({ remember: !design.live });
    });
    this.form.addEventListener("input", (event) => {
      design.onInput?.(this, event.target);
      if (!design.live) return;
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.run(), TYPING_PAUSE);
    });
  }

  get values() {
    const entries = [...new FormData(this.form)].filter(([, value]) => value.trim());
    return Object.fromEntries(entries.map(([name, value]) => [name, value === "on" && this.field(name).type === "checkbox" ? true : value]));
  }

  field(name) {
    return this.form.elements.namedItem(name);
  }

  worded(message) {
    return worded(message, (name) => {
      const nodes = [...(this.field(name)?.labels?.[0]?.childNodes ?? [])];
      return nodes.find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())?.data.trim();
    });
  }

  fill(values) {
    this.form.reset();
    for (const hidden of this.form.querySelectorAll("[type=hidden]")) hidden.value = "";
    this.set(values);
    this.design.onInput?.(this);
  }

  set(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      if (field?.type === "checkbox") field.checked = true;
      else if (field) field.value = value;
      if (value) field?.closest?.("details")?.setAttribute("open", "");
    }
  }

  // Change some fields and answer again, as a step that Back undoes.
  change(values) {
    this.set(values);
    this.run({ remember: true });
  }

  // Show the view as a URL describes it. With no query it stays as it was left.
  open(query) {
    if (query) {
      this.fill(Object.fromEntries(new URLSearchParams(query)));
      this.run();
    } else if (this.address) history.replaceState(null, "", this.address);
    else this.design.onInput?.(this);
  }

  say(message, look = "") {
    this.status.className = `status ${look}`;
    this.status.textContent = message;
  }

  async run({ remember = false } = {}) {
    const values = this.values;
    const inUrl = Object.entries(values).filter(([, value]) => !(value.length > LONGEST_IN_URL));
    this.address = `#${this.name}?${new URLSearchParams(inUrl)}`;
    if (!this.section.hidden && location.hash !== this.address) {
      history[remember ? "pushState" : "replaceState"](null, "", this.address);
    }
    this.current?.abort();
    const { signal } = (this.current = new AbortController());
    const unlessStale = (action) => (...given) => signal.aborted || action(...given);
    const working = unlessStale((message) => this.say(message, "working"));
    const slow = setTimeout(working, this.design.live ? 400 : 0, "Working…");
    for (const field of this.form.elements) field.removeAttribute("aria-invalid");
    const turn = {
      signal,
      ask: (command, options) => post(command, options, { signal, onBusy: () => working("The server is busy with other searches. Waiting for a turn…") }),
      show: unlessStale((summary, notes, ...cards) => {
        clearTimeout(slow);
        const hadFocus = this.output.contains(document.activeElement);
        const remarks = notes.length > 0 && h("ul.notes", notes.map((note) => h("li", this.worded(note))));
        this.output.replaceChildren(...[remarks, ...cards.flat()].filter(Boolean));
        this.say(summary);
        if (hadFocus) {
          this.status.tabIndex = -1; // what was pressed is gone, so keep the keyboard's place
          this.status.focus({ preventScroll: true });
        }
      }),
    };
    try {
      await this.design.render(values, turn, this);
    } catch (error) {
      if (signal.aborted) return;
      this.output.replaceChildren();
      this.say(this.worded(error.message), "error");
      if (error.option) this.field(error.option)?.setAttribute?.("aria-invalid", "true");
    } finally {
      clearTimeout(slow);
    }
  }
}
