// The large part of the screen: a plot, a search sheet, or a desk of signals where there is nothing to draw.

import { fill, h } from "./dom.js";
import { battlePlot } from "./plot.js";
import { searchSheet } from "./search-sheet.js";
import { shipCard } from "./ships.js";
import { line } from "./story.js";
import { sideOf } from "./units.js";

const SIGNALS = 14;

function desk(seat) {
  const element = h("div", { class: "desk", tabindex: 0, role: "group", "aria-label": "Signals and ships" });
  function draw(has) {
    if (!has("events", "ships", "markers")) return;
    const { events, ships, markers, moment } = seat.state, inBattle = moment.stage === "battle";
    const own = ships.toSorted((a, b) => (b.side === seat.id) - (a.side === seat.id));
    const news = events.filter((each) => !["notice", "title"].includes(each.kind)).slice(-SIGNALS).toReversed();
    fill(element,
      h("div", {}, h("h2", {}, inBattle ? "At the table, latest first" : "Signals, latest first"),
        h("ul", { class: `card log${inBattle ? "" : " slip"}` }, news.map((each) => line(seat, each)))),
      own.length > 0 && h("div", {}, h("h2", {}, "Ships"),
        markers.filter((each) => each.note).map((each) => h("p", { class: "card" }, `${sideOf(seat.state, each.side).sign} ${each.name}: ${each.note}`)),
        own.map((each) => shipCard(seat, each))));
  }
  return { element, draw };
}

export function stage(seat) {
  const element = h("section", { class: "stage", "aria-label": "Chart" });
  let shown, key;
  seat.on((has) => {
    const { moment, ships, sea } = seat.state;
    const make = moment.stage === "battle" ? (ships.some((each) => each.at) ? battlePlot : desk) : sea ? searchSheet : desk;
    if (key === (key = `${make.name} ${moment.title}`)) return shown.draw(has);
    shown = make(seat);
    fill(element, shown.element);
    shown.draw(() => true);
  });
  return element;
}
