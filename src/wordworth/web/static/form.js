// A view's form: its values, its labels, and an error beside the field that caused it.
//
// In the markup:
//   data-mode   marks the radio buttons that choose what the form is for
//   data-for    lists the modes that a part belongs to; in others it is hidden and not sent
//   data-number marks a field for a number or a range, where "any" is the same as nothing
//   data-most   is the most characters that the view can show
//   data-language says what the choice of language puts in a field; see languages.js

import { grouped, h } from "./dom.js";
import { valueIn } from "./languages.js";
import { Refusal } from "./refusal.js";

const MEANS_OFF = /^(|0|false|no|off)$/i;

const isUsual = (field) =>
  field.type === "checkbox" ? !field.checked : field.options ? field.value === usualOption(field).value : field.value === field.defaultValue;

const usualOption = (menu) => [...menu.options].find((option) => option.defaultSelected) ?? menu.options[0];

export class Form {
  constructor(element, name) {
    this.element = element;
    this.modes = [...element.querySelectorAll("[data-mode]")];
    this.error = h("p.error.wide", { role: "alert", id: `${name}-error` });
    for (const field of element.querySelectorAll("input, textarea")) {
      Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    }
    this.showMode();
  }

  get values() {
    const values = {};
    for (const [name, value] of new FormData(this.element)) {
      const field = this.field(name);
      const isEmpty = !value.trim() || ("number" in field.dataset && value.trim().toLowerCase() === "any");
      if (!isEmpty) values[name] = field.type === "checkbox" ? true : value;
    }
    return values;
  }

  // The field of a name that is in use in this mode.
  field(name) {
    return [...this.element.elements].find((field) => field.name === name && !field.disabled);
  }

  labelOf(name) {
    const field = this.field(name);
    if (field?.type === "radio") return field.closest("fieldset").querySelector("legend").textContent;
    const nodes = [...(field?.labels?.[0]?.childNodes ?? [])];
    return nodes.find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())?.data.trim();
  }

  showMode() {
    const mode = this.modes.find((radio) => radio.checked)?.value;
    for (const part of this.element.querySelectorAll("[data-for]")) {
      part.hidden = !part.dataset.for.split(" ").includes(mode);
      for (const field of part.querySelectorAll("[name]")) field.disabled = part.hidden;
    }
  }

  // Give every field its value from `values`, or else its usual one.
  fill(values) {
    for (const stranger of this.element.querySelectorAll("option.stranger")) stranger.remove();
    this.element.reset();
    for (const hidden of this.element.querySelectorAll("[type=hidden]")) hidden.value = "";
    const mode = values[this.modes[0]?.name];
    if (mode) for (const radio of this.modes) radio.checked = radio.value === mode;
    this.showMode();
    this.set(values);
    for (const field of this.element.querySelectorAll("details [name]")) {
      if (!isUsual(field)) field.closest("details").open = true; // nothing in force is out of sight
    }
  }

  set(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      if (!field || field.type === "radio") continue;
      if (field.type === "checkbox") field.checked = !MEANS_OFF.test(value);
      else field.value = value;
      // A link may name what the menu lacks. The server then judges it, and can say what is near.
      if (field.options && value && field.value !== value) field.add(h("option.stranger", { value, selected: "" }, value));
      if (field.options && field.selectedIndex < 0) field.value = usualOption(field).value;
    }
  }

  // Set the fields that depend on the language, in every mode.
  speak(code) {
    for (const field of this.element.querySelectorAll("[data-language]")) {
      const value = valueIn(code, field.dataset.language);
      if (field.type === "checkbox") field.checked = value ?? field.defaultChecked;
      else field.value = [...field.options].some((option) => option.value === value) ? value : usualOption(field).value;
    }
  }

  // Refuse what the server would not be asked about.
  check() {
    if (this.modes.length > 0 && !this.modes.some((radio) => radio.checked)) {
      throw new Refusal({ message: "the link names none of these choices; pick one", option: this.modes[0].name });
    }
    for (const field of this.element.querySelectorAll("[data-most]")) {
      if (field.value.length > Number(field.dataset.most)) {
        const message = `this has ${grouped(field.value.length)} characters, and the page shows at most ${grouped(field.dataset.most)}; shorten it`;
        throw new Refusal({ message, option: field.name });
      }
    }
  }

  // Show an error under an option's field, and return that field; or nothing if there is none.
  blame(option, message) {
    const field = this.field(option);
    const label = field?.closest("fieldset, label");
    if (!label) return null;
    label.closest("details")?.setAttribute("open", "");
    (label.closest("fieldset") ?? label).after(this.error);
    this.error.textContent = message;
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-errormessage", this.error.id);
    return field;
  }

  forgive() {
    this.error.remove();
    for (const field of this.element.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  }
}
