// Setting up a game: its rules and options, how it is played, and who plays.

import { api, token } from "./api.js";
import { button, capital, download, fill, h, named, select, telling, tick } from "./dom.js";
import { hostPage, picture } from "./lobby.js";

function either(legend, name, options, value, onchange) {
  const radios = options.map(([each, label]) => tick(label, each === value, () => onchange(each), { type: "radio", name }));
  return h("fieldset", {}, h("legend", {}, legend), radios);
}

function optionControl(option, value, onchange) {
  const label = capital(option.name.replaceAll("-", " "));
  const control = option.choices.includes("off") && option.choices.length === 2
    ? tick(label, value === "on", (on) => onchange(on ? "on" : "off"))
    : named(label, select(option.choices.map((each) => [each, each]), value, onchange));
  return h("div", {}, control, h("p", { class: "soft" }, option.about));
}

export async function showNewGame(app, scenario) {
  hostPage(app, "A new game", h("p", {}, "Reading the scenario…"));
  const { rulesets, usual, bots, unit } = await api(`scenarios/${encodeURIComponent(scenario)}`);
  const game = { scenario, rules: usual, options: {}, bots: {}, dice: "engine", tape: false, umpired: false };
  const [story, options, players, fit] = [h("div"), h("div"), h("fieldset"), h("div")];
  const error = h("p", { class: "error", role: "alert" });
  let preview, shrunk = true, asked = 0;

  const shrinks = () => game.tape && shrunk && preview.shrink > 1;
  const chosen = () => ({ ...game, bots: game.tape ? {} : game.bots, options: { ...game.options, ...(shrinks() && { shrink: String(preview.shrink) }) } });

  function drawPlayers() {
    const kinds = [["", "A person"], ...(game.tape ? [] : bots.map((each) => [each, `The ${each} bot`]))];
    const seat = (side) => (bot) => (bot ? (game.bots[side] = bot) : delete game.bots[side]);
    fill(players, h("legend", {}, "Players"),
      preview.sides.map((side) => named(side.name, select(kinds, game.bots[side.id] ?? "", seat(side.id)))),
      tick("Someone is the umpire, and sees everything", game.umpired, (on) => (game.umpired = on)));
    fill(fit, game.tape && preview.shrink !== 1 && (preview.shrink
      ? tick(`Divide every distance by ${preview.shrink}, to fit the club's table`, shrunk, (on) => (shrunk = on))
      : h("p", { class: "soft" }, "The models' bases will not all fit on the club's table.")));
  }

  async function refresh() {
    const mine = ++asked;
    try {
      const fresh = await api("preview", game);
      if (mine !== asked) return;
      [preview, error.textContent] = [fresh, ""];
    } catch (failure) {
      if (!preview) throw failure;
      error.textContent = failure.message;
    }
    fill(story, h("h2", {}, preview.title), h("p", {}, preview.about), preview.notices.map((each) => h("p", { class: "soft" }, each)));
    drawPlayers();
  }

  function chooseRules(id) {
    const rules = rulesets.find((each) => each.id === id);
    const inOurUnit = rules.options.filter((each) => each.choices.includes(unit));
    Object.assign(game, { rules: id, options: Object.fromEntries(inOurUnit.map((each) => [each.name, unit])) });
    const set = (name) => (value) => ((game.options[name] = value), refresh());
    fill(options, h("p", { class: "soft" }, rules.about), rules.options.length > 0 && h("details", {},
      h("summary", {}, `Options (${rules.options.length})`),
      rules.options.map((each) => optionControl(each, game.options[each.name] ?? each.value, set(each.name)))));
    return refresh();
  }

  const start = button("Start the game", async () => {
    start.disabled = true;
    try {
      location.hash = `${token}/game/${(await api("games", chosen())).id}`;
    } catch (failure) {
      [error.textContent, start.disabled] = [failure.message, false];
    }
  }, { class: "primary" });
  const print = telling(async () => download(`${scenario}.html`, (await api("printout", chosen())).html));

  await chooseRules(rulesets.some((each) => each.id === usual) ? usual : rulesets[0].id);
  hostPage(app, "A new game", h("div", { class: "halves" },
    h("div", {}, picture(scenario, true), story),
    h("div", { class: "card" },
      named("Rules", select(rulesets.map((each) => [each.id, each.title]), game.rules, chooseRules)), options,
      either("Where the ships are", "tape", [[false, "On screen"], [true, "Models and tape"]], false, (tape) => ((game.tape = tape), drawPlayers())),
      fit,
      either("Dice", "dice", [["engine", "Gunline rolls"], ["table", "Real dice"]], "engine", (dice) => (game.dice = dice)),
      players, error,
      h("div", { class: "row start" }, start, button("Sheets to print", print)))));
}
