// One laptop for everyone: a cover screen stands between one side's secrets and the next.

import { api, holdAs } from "./api.js";
import { button, fill, h } from "./dom.js";
import { showTable } from "./table.js";

const POLL = 300;

export function passRound(app) {
  let table;

  function sit(seat) {
    holdAs(seat);
    table = showTable(app, seat, { cover });
  }

  async function cover() {
    table?.stop();
    holdAs("");
    for (const open of document.querySelectorAll("dialog")) open.close();
    fill(app, h("main", { class: "cover" }, h("h1", {}, "One moment…")));
    const me = await api("me").catch(() => null);
    if (me?.finished) return sit("public");
    if (!me?.waiting.length) return setTimeout(cover, POLL);
    const [{ id, name }] = me.waiting;
    const ready = button(`I am ${name}, and nobody else is looking`, () => sit(id));
    fill(app, h("main", { class: "cover" }, h("h1", {}, `Pass the laptop to ${name}`), ready));
    ready.focus();
  }

  cover();
}
