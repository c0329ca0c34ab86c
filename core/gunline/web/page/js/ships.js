// Ship logs, as cards of boxes. The umpire can tick them.

import { button, h, refill, telling } from "./dom.js";
import { course, figure, sideOf } from "./units.js";

const MOST_BOXES = 60;

function boxes(seat, ship, row) {
  const reading = `${row.marked} of ${row.boxes}`;
  function box(_, n) {
    const style = `box${n < row.marked ? " marked" : ""}`;
    if (seat.id !== "umpire") return h("span", { class: style });
    const number = n + 1 === row.marked ? n : n + 1;
    const mark = telling(() => seat.act({ do: "mark", ship: ship.id, row: row.label, number }));
    return button("", mark, { class: style, "aria-label": `Set ${ship.name}'s ${row.label} to ${number}`, "data-key": `${ship.id} ${row.label} ${n}` });
  }
  return h("div", { class: "boxes" },
    h("span", {}, row.label), row.boxes <= MOST_BOXES && Array.from({ length: row.boxes }, box),
    h("span", { class: "soft" }, `\u00a0${[reading, row.note].filter(Boolean).join(", ")}`));
}

export function shipCard(seat, ship) {
  const side = sideOf(seat.state, ship.side), inBattle = seat.state.moment.stage === "battle";
  const motion = `${ship.heading === null ? "" : `${course(ship.heading)} at `}${figure(ship.speed)} kn`;
  return h("div", { class: `card ship ${side.style}${ship.fate ? " lost" : ""}` },
    h("div", { class: "row" },
      h("h3", { class: "grow" }, `${side.sign} ${ship.name}`),
      h("span", { class: "soft" }, ship.fate ?? (inBattle && motion))),
    h("p", { class: "soft" }, `${ship.summary}. Hits made ${ship.hits[0]}, taken ${ship.hits[1]}.`),
    ship.log.map((row) => boxes(seat, ship, row)));
}

/** What is on the search sheet, in words. */
function sightings({ state }) {
  const rows = state.pins.map((pin) => h("tr", {}, [pin.sign, pin.name, pin.hex ?? "off the sheet", pin.note].map((cell) => h("td", {}, cell))));
  return rows.length ? [h("h2", {}, "Forces and sightings"), h("table", {}, rows)] : [];
}

export function shipsPane(seat) {
  const pane = h("div");

  function draw() {
    if (!pane.parentElement || pane.parentElement.hidden || !seat.state.about) return;
    const divisions = seat.state.divisions.toSorted((a, b) => (b.side === seat.id) - (a.side === seat.id));
    refill(pane, divisions.length ? divisions.filter((each) => each.ships.length).map((division) => [
      h("h2", {}, `${sideOf(seat.state, division.side).name}: ${division.name}`),
      division.ships.map((id) => shipCard(seat, seat.ship(id))),
    ]) : h("p", {}, "No ship is in sight."));
    pane.prepend(...sightings(seat));
  }

  pane.addEventListener("shown", draw);
  seat.on((has) => has("ships", "divisions", "pins") && draw());
  return pane;
}
