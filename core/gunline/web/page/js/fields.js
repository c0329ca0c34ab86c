// A control for each kind of field. Each returns its element, and `update` to follow a draft changed on the chart.

import { button, capital, fill, h, named, select, tick } from "./dom.js";
import { diceKeys, rangeKeys } from "./keypad.js";
import { course, figure, yards } from "./units.js";

const FEW = 4;

function wording(option) {
  const details = [option.range !== null && yards(Math.round(option.range / 10) * 10), option.refusal || option.note];
  return [option.label, ...details.filter(Boolean)].join(" · ");
}

function chips(field, options, isOn, toggle) {
  const buttons = options.map((each) => button(each.label, () => toggle(each.value), { title: each.note || null }));
  return {
    element: h("fieldset", {}, h("legend", { class: "soft" }, capital(field.label)), h("div", { class: "chips" }, buttons)),
    update: () => buttons.forEach((each, n) => each.setAttribute("aria-pressed", isOn(options[n].value))),
  };
}

function choice(field, get, set, { prompt }) {
  const legal = field.options.filter((each) => !each.refusal);
  const isBrief = legal.length <= FEW && legal.every((each) => each.range === null);
  if (!field.optional && (isBrief || (prompt.offer && legal.length < 4 * FEW))) {
    return chips(field, legal, (value) => value === get(), (value) => set(value === get() && field.default === null ? null : value));
  }
  const options = field.options.map((each) => [each.value, wording(each), Boolean(each.refusal)]);
  const menu = select(field.default === null ? [["", "—"], ...options] : options, get(), (value) => set(value || null));
  return { element: named(capital(field.label), menu), update: () => (menu.value = get() ?? "") };
}

function choices(field, get, set, { prompt }) {
  const toggle = (value) => set(get().includes(value) ? get().filter((each) => each !== value) : [...get(), value]);
  const made = chips(field, field.options, (value) => get().includes(value), toggle);
  if (prompt.fields.filter((each) => each.kind === "choices").length < FEW) return made;
  const summary = h("summary"), names = () => field.options.filter((each) => get().includes(each.value)).map((each) => each.label);
  return {
    element: h("details", {}, summary, made.element),
    update: () => (made.update(), (summary.textContent = [capital(field.label), names().join(", ")].filter(Boolean).join(": "))),
  };
}

function slider(label, low, high, step, get, set, say) {
  const input = h("input", { type: "range", min: low, max: high, step, disabled: low === high, "aria-label": label });
  const reading = h("span", { "aria-hidden": "true" });
  input.addEventListener("input", () => set(Number(input.value)));
  function update() {
    [input.value, reading.textContent] = [get(), say(get())];
    input.setAttribute("aria-valuetext", say(get()));
  }
  return { element: h("div", { class: "dial" }, reading, input), update };
}

function number(field, get, set) {
  const label = capital(field.label), { low, high } = field;
  if (!field.optional && Number.isInteger(low) && Number.isInteger(high) && high - low <= 60) {
    return slider(label, low, high, 1, get, set, (value) => `${label} ${figure(value)} ${field.unit}`);
  }
  const input = h("input", { type: "number", min: low, max: high, step: field.whole ? 1 : "any", oninput: () => set(input.value === "" ? field.default : Number(input.value)) });
  return {
    element: named(`${label} (${figure(low)} to ${figure(high)} ${field.unit})`.replace(" )", ")"), input),
    update: () => input !== document.activeElement && (input.value = Number(get().toFixed(2))),
  };
}

function helm(field, get, set) {
  const turn = (value) => (value ? `${value > 0 ? "Stbd" : "Port"} ${figure(Math.abs(value), 0)}°` : "Steady");
  const say = (value) => `${field.optional ? `${capital(field.label)}: ` : ""}${turn(value)}${field.heading === null ? "" : `, ${course(field.heading + value)}`}`;
  const limit = Math.floor(field.limit);
  return slider(capital(field.label), -limit, limit, limit % 5 ? 1 : 5, get, set, say);
}

function flag(field, get, set) {
  const element = tick(capital(field.label), get(), set);
  return { element, update: () => (element.firstChild.checked = get()) };
}

/** Hexes are tapped on the sheet, or typed. */
function route(field, get, set, { seat, prompt }) {
  const steps = (text) => text.split(/[\s,]+/).filter(Boolean).map((each) => (field.words.includes(each.toLowerCase()) ? each.toLowerCase() : each.toUpperCase()));
  const take = () => seat.choose({ prompt: prompt.id, route: field.name });
  const input = h("input", { type: "text", class: "grow", size: 6, placeholder: "tap hexes", "aria-label": `Route of ${field.label}`, oninput: () => set(steps(input.value)), onfocus: take });
  const pick = button(field.label, take);
  const words = field.words.map((word) => button(capital(word), () => set([...(word === field.words[0] ? [] : get()), word]), { "aria-label": `${word}: ${field.label}` }));
  function update() {
    if (steps(input.value).join() !== get().join()) input.value = get().join(" ");
    pick.setAttribute("aria-pressed", seat.chosen.route === field.name);
  }
  return { element: fill(h("p", { class: "row chips" }), pick, input, words), update };
}

const KINDS = { choice, choices, number, helm, flag, route, length: rangeKeys, dice: diceKeys };

export function control(seat, prompt, field, send) {
  const [get, set] = [() => seat.value(prompt, field), (value) => seat.set(prompt, { [field.name]: value })];
  return KINDS[field.kind](field, get, set, { seat, prompt, send });
}
