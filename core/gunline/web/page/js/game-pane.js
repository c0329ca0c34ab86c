// The Game tab: the briefing, who commands what, pausing, and looking back.

import { api } from "./api.js";
import { button, dialog, download, h, named, refill, telling, tick } from "./dom.js";
import { showReplay } from "./replay.js";
import { sideOf } from "./units.js";

async function showRules() {
  const table = ({ title, columns, rows }) => h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
    h("table", {}, columns.length > 0 && h("tr", {}, columns.map((cell) => h(cell ? "th" : "td", {}, cell))),
      rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell))))));
  dialog("Reference sheet", (await api("rules")).map((each) => [
    h("h3", {}, each.title), each.note && h("p", { class: "soft" }, each.note),
    each.lines.map((text) => h("p", {}, text)), each.rows.length > 0 && table(each),
  ]));
}

function pause(seat) {
  const afloat = seat.state.divisions.filter((each) => each.ships.some((id) => !seat.ship(id).fate && seat.commands(seat.ship(id))));
  const rows = afloat.map((division) => {
    const inputs = ["From the west edge", "From the south edge", "Heading"].map((label) => [label, h("input", { type: "text", inputmode: "decimal", size: 5 })]);
    return { division, inputs };
  });
  const said = ({ division, inputs }) => `${division.name}: ${inputs.filter(([, each]) => each.value).map(([label, each]) => `${label.toLowerCase()} ${each.value}`).join(", ")}`;
  const keep = telling(async () => {
    await seat.act({ do: "places", text: rows.filter((row) => row.inputs.some(([, each]) => each.value)).map(said).join("; ") });
    form.close();
  });
  const form = dialog("Pause for the week",
    h("p", {}, "The game is saved already. Measure to each division's front ship, and Gunline will show this when you set up again."),
    rows.map(({ division, inputs }) => h("fieldset", {}, h("legend", {}, division.name), inputs.map(([label, each]) => named(label, each)))),
    button("Record the places", keep, { class: "primary" }));
}

function command(seat) {
  const { player, state } = seat, own = state.divisions.filter((each) => each.side === seat.id && each.ships.length);
  const name = h("input", { type: "text", maxlength: 40, value: player.name, "data-key": "name", onchange: () => seat.setPlayer({ name: name.value }) });
  const take = (id) => (on) => seat.setPlayer({ divisions: on ? [...player.divisions, id] : player.divisions.filter((each) => each !== id) });
  const holders = (id) => state.crew.filter((each) => each.divisions.includes(id)).map((each) => each.name || "another player").join(", ");
  return [
    h("h2", {}, "Sharing a side"), named("Your name", name),
    h("p", { class: "soft" }, "Tick the divisions that you command. With none ticked, you have all that nobody else has."),
    own.map(({ id, name: title }) => h("div", {},
      tick(holders(id) ? `${title} (${holders(id)})` : title, player.divisions.includes(id), take(id), { "data-key": id }))),
  ];
}

export function gamePane(seat, cover) {
  const pane = h("div");
  const asking = (question, values) => telling(() => confirm(question) && seat.act(values));
  const report = telling(async () => download("battle-report.html", (await api("report")).html));

  seat.on((has) => {
    if (!has("about", "moment", "divisions", "crew", "play")) return;
    const { about, moment, play } = seat.state, isSide = !["public", "umpire"].includes(seat.id), plays = seat.id !== "public";
    const whole = moment.stage === "campaign" ? "the whole campaign" : "the battle", over = moment.verdict;
    const ways = moment.stage === "campaign" && !play.umpired && isSide && !over;
    refill(pane,
      h("p", { class: "soft" }, `${about.title}. ${about.rules}.`),
      Object.entries(about.briefings).filter(([, text]) => text).map(([side, text]) => [h("h2", {}, `${sideOf(seat.state, side).name} briefing`), h("p", {}, text)]),
      h("div", { class: "row" },
        button(over ? "Replay" : "Replay so far", telling(() => showReplay(seat)), { "data-key": "replay" }),
        over && button("Battle report", report),
        button("Reference sheet", telling(showRules), { "data-key": "rules" }),
        plays && button("Undo", telling(() => seat.act({ do: "undo" })), { "data-key": "undo" }),
        plays && !over && play.tape && moment.stage === "battle" && button("Pause for the week", () => pause(seat)),
        plays && !over && button("Call time", asking(`Stop ${whole}, and have it scored?`, { do: "time" })),
        isSide && !over && button("Concede", asking(`Give up ${whole}?`, { do: "concede" })),
        ways && button(play.tape ? "Go over to the screen" : "Go over to models", telling(() => seat.act({ do: "fight", text: play.tape ? "screen" : "tape" }))),
        cover && !over && button("Cover the screen", cover)),
      isSide && !cover && !over && command(seat));
  });
  return pane;
}
