// The battle log. A line that has working opens to show it.

import { capital, fill, h } from "./dom.js";
import { sideOf } from "./units.js";

const signed = (amount) => (amount > 0 ? `+${amount}` : `−${-amount}`);

function score({ base, basis, modifiers }) {
  const total = modifiers.reduce((sum, [, amount]) => sum + amount, base);
  return `needs ${total < 0 ? signed(total) : total} (${[`${basis} ${base}`, ...modifiers.map(([name, amount]) => `${name} ${signed(amount)}`)].join(", ")})`;
}

const step = ({ purpose, needs, dice, faces, set, result }) =>
  h("li", {},
    capital([purpose, needs && score(needs)].filter(Boolean).join(": ")),
    dice && [` ${dice} `, faces.map((face) => h("span", { class: "die" }, face)), set && " (set by the umpire)"],
    result && h("b", {}, ` ${result}`));

function upshot({ kind, data, working }) {
  const last = working.at(-1);
  if (data.hits === undefined) return last.result || last.faces.join("+");
  const hits = data.hits ? `${data.hits} hit${data.hits > 1 ? "s" : ""}` : "no hit";
  return kind === "shot" && data.hits && last.result.length > 12 ? `${hits}, ${last.result}` : hits;
}

export function line(seat, event) {
  const hearers = seat.id === "umpire" ? event.private?.map((each) => sideOf(seat.state, each).name).join(", ") : event.private && "secret";
  const words = [hearers && h("span", { class: "tag" }, hearers), event.text];
  const style = `${event.kind}${event.data.hits === 0 ? " miss" : ""}`;
  if (!event.working.length) return h("li", { class: style }, words);
  const working = h("ol"), ontoggle = () => fill(working, event.working.map(step));
  return h("li", { class: style }, h("details", { ontoggle }, h("summary", {}, words, `: ${upshot(event)}`), working));
}

export function logPane(seat) {
  const list = h("ul", { class: "log" });
  let shown = [];

  function draw() {
    const pane = list.parentElement, { events } = seat.state;
    if (!pane || pane.hidden) return;
    const atEnd = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 80;
    while (shown.length && shown.at(-1) !== events[shown.length - 1]) shown.pop(), list.lastChild.remove();
    for (const event of events.slice(shown.length)) list.append(line(seat, event));
    shown = [...events];
    if (atEnd) pane.scrollTop = pane.scrollHeight;
  }

  list.addEventListener("shown", () => {
    draw();
    list.parentElement.scrollTop = list.parentElement.scrollHeight;
  });
  seat.on((has) => has("events") && draw());
  return list;
}
