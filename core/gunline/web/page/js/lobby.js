// The lobby: tonight's scenarios, saved games, and the club's table.

import { api, token } from "./api.js";
import { button, fill, h, named, select, telling } from "./dom.js";
import { figure } from "./units.js";

const pictures = new Map();
let drawing = Promise.resolve();

export function hostPage(app, title, ...children) {
  const home = title !== "Gunline" && h("a", { href: `#${token}` }, "Lobby");
  document.title = title;
  fill(app,
    h("header", { class: "bar" }, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, title), home),
    h("main", { class: "page" }, children));
  scrollTo(0, 0);
}

/** Pictures are fetched one at a time, so that a click never waits behind them all. */
export function picture(id, urgent) {
  const image = h("img", { class: "picture", alt: "", src: pictures.get(id) });
  async function draw() {
    await null;
    if (pictures.has(id) || !(urgent || image.isConnected)) return;
    const { svg } = await api(`scenarios/${encodeURIComponent(id)}/picture`);
    pictures.set(id, (image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`));
  }
  drawing = drawing.then(draw).catch(() => {}); // choosing a broken scenario says what is wrong with it
  return image;
}

const tile = (scenario) =>
  h("a", { class: "card tile", href: `#${token}/new/${encodeURIComponent(scenario.id)}` },
    picture(scenario.id),
    h("div", {},
      h("h3", {}, scenario.title || scenario.id),
      h("p", { class: "soft" }, [scenario.date, scenario.rules].filter(Boolean).join(" · ")),
      h("p", { class: "about" }, scenario.about)));

const saved = (game) =>
  h("a", { class: "card", href: `#${token}/game/${game.id}` },
    h("h3", {}, game.title), h("p", { class: "soft" }, `${game.rules} · ${game.state} · ${game.when}`));

function clubTable(table, folder) {
  const per = { in: 25.4, cm: 10 }[table.unit];
  const size = h("input", { type: "text", value: `${figure(table.width / per, 0)} x ${figure(table.depth / per, 0)} ${table.unit}` });
  const models = h("input", { type: "number", value: table.models, min: 100, max: 20000 });
  const unit = select([["in", "inches"], ["cm", "centimetres"]], table.unit);
  const done = h("span", { role: "status" });
  const keep = telling(async () => {
    done.textContent = "";
    await api("club", { size: size.value, models: Number(models.value), unit: unit.value });
    done.textContent = "Saved.";
  });
  return h("div", { class: "halves" },
    h("div", { class: "card" },
      named("Table size", size), named("Models are 1 to", models), named("We measure in", unit),
      h("div", { class: "row" }, button("Save", keep), done)),
    h("p", { class: "soft" }, "Your own files appear here when they are in the folders “scenarios” and “rulesets” under ", h("b", { class: "path" }, folder)));
}

/** A file may have been saved in UTF-16 or Windows-1252. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function importer() {
  const take = telling(async () => {
    const text = await textOf(input.files[0]);
    input.value = "";
    location.hash = `${token}/new/${encodeURIComponent((await api("packs", { text })).id)}`;
  });
  const input = h("input", { type: "file", accept: ".yaml,.yml", onchange: take });
  return h("div", { class: "card" }, named("Import a scenario from another club", input));
}

export async function showLobby(app) {
  const lobby = await api("lobby");
  const [recent, older] = [lobby.saves.slice(0, 4), lobby.saves.slice(4)];
  const byDate = (a, b) => a.date.localeCompare(b.date);
  hostPage(app, "Gunline",
    lobby.problems.map((problem) => h("p", { class: "error" }, problem)),
    recent.length > 0 && [h("h2", {}, "Go on with a game"), h("div", { class: "saves" }, recent.map(saved))],
    older.length > 0 && h("details", {}, h("summary", {}, "Older games"), h("div", { class: "saves" }, older.map(saved))),
    h("h2", {}, "Choose tonight's battle"),
    h("div", { class: "tiles" }, lobby.scenarios.sort(byDate).map(tile)),
    importer(),
    h("h2", {}, "The club's table"),
    clubTable(lobby.table, lobby.folder));
}
