// Large keys for a measured range and for real dice.

import { button, capital, h } from "./dom.js";
import { yardsRead } from "./units.js";

function keys(labels, across, press) {
  const pad = h("div", { class: "keys" }, labels.map((label) => button(label, () => press(label), { "aria-label": label === "⌫" ? "Delete" : null })));
  pad.style.setProperty("--across", across);
  return pad;
}

export function rangeKeys(field, get, set, { seat, send }) {
  const { scale } = seat.state.about, per = yardsRead(scale);
  // The phone's own keyboard would hide the keys.
  const input = h("input", { type: "text", inputmode: "none", size: 5, "data-first": true, value: get() === null ? "" : Number((get() / per).toFixed(1)) });
  let untouched = true;

  function read() {
    const text = input.value.replace(/,(?=\d{3})|\s/g, "").replace(",", ".");
    set(text ? Number(text) * per : null);
    untouched = false;
  }

  function press(key) {
    input.value = key === "⌫" ? input.value.slice(0, -1) : (untouched ? "" : input.value) + key;
    read();
  }

  input.addEventListener("input", read);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && send());
  const reading = h("label", { class: "row reading" }, capital(field.label), input, scale.reads);
  return { element: h("div", {}, reading, keys([..."1234567890.⌫"], 4, press)) };
}

/** The throw is sent with its last die. */
export function diceKeys(field, get, set, { send }) {
  const { count, sides } = field.dice, shown = h("p", { role: "status" });
  const faces = Array.from({ length: sides }, (_, n) => String(n + 1));
  let thrown = [];

  function press(key) {
    thrown = key === "⌫" ? thrown.slice(0, -1) : [...thrown, Number(key)];
    if (thrown.length === count) send({ [field.name]: thrown.splice(0) }).then(() => set(null));
    update();
  }

  function update() {
    shown.textContent = `Throw ${field.label}${count > 1 ? `, and key each die: ${thrown.join(", ")}` : ""}`;
  }

  return { element: h("div", {}, shown, keys(count > 1 ? [...faces, "⌫"] : faces, sides <= 6 ? 3 : sides === 10 ? 5 : 4, press)), update };
}
