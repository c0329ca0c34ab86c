// Building elements. Text only ever becomes text nodes, so nobody's words can be taken for markup.

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const h = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
export const s = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
export const named = (label, control) => h("label", { class: "named" }, h("span", {}, label), control);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `options` are pairs of a value and its label, and a third item if it cannot be chosen. */
export function select(options, value, onchange) {
  const items = options.map(([each, label, disabled]) =>
    h("option", { value: each, selected: each === value, disabled }, label));
  return h("select", { onchange: (event) => onchange?.(event.target.value) }, items);
}

export function tick(label, checked, onchange, attributes) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onchange(box.checked), ...attributes });
  return h("label", { class: "tick" }, box, label);
}

/** Redraws an element, and gives the focus back to the control with the same `data-key`. */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) [...element.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key)?.focus();
}

let fading;
export function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => (element.textContent = ""), 7000);
}

/** For a handler whose failure the user should hear of. */
export const telling = (action) => async (...values) => {
  toast("");
  try {
    await action(...values);
  } catch (error) {
    toast(error.message);
  }
};

export function dialog(title, ...children) {
  const close = button("Close", () => element.close());
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() },
    h("div", { class: "row" }, h("h2", { class: "grow" }, title), close), children);
  document.body.append(element);
  element.showModal();
  return element;
}

export function download(name, html) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
