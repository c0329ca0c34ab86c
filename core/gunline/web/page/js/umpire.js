// The umpire's forms. He edits damage on the ships' cards, and answers for anyone under Orders.

import { api, query } from "./api.js";
import { button, fill, h, named, select, telling } from "./dom.js";
import { seatCard } from "./links.js";

const number = (value) => h("input", { type: "number", value, step: "any" });
const form = (title, ...children) => h("details", { class: "card" }, h("summary", {}, title), children);
const pairs = (things) => things.map((each) => [each.id, each.name]);

function correcting(act, history) {
  const entry = select(history.toReversed().map((each) => [each.number, `Turn ${each.turn}, ${each.title}: ${each.answer}`]));
  const faces = h("input", { type: "text", inputmode: "numeric" });
  const thrown = () => faces.value.match(/\d+/g)?.map(Number) ?? null;
  return form("Change a roll or an answer", named("Entry", entry), named("The dice should show", faces),
    h("p", { class: "soft" }, "With no dice, an answer is asked for again. Later answers are kept where they still fit."),
    button("Override", act(() => ({ do: "override", number: Number(entry.value), faces: thrown() }))));
}

function moving(act, { ships }) {
  const [ship, bearing, yards, turn] = [select(pairs(ships.filter((each) => !each.fate))), number(0), number(1000), number(0)];
  const shift = () => ({ do: "move", ship: ship.value, bearing: Number(bearing.value), yards: Number(yards.value), turn: Number(turn.value) });
  return form("Move or remove a ship", named("Ship", ship), named("Bearing", bearing), named("Yards", yards), named("Turn to starboard", turn),
    h("p", { class: "soft" }, "This happens when the phase under way has ended."),
    h("div", { class: "row" }, button("Move her", act(shift)), button("Take her off", act(() => ({ do: "remove", ship: ship.value })))));
}

function noting(act, { about }) {
  const [side, text] = [select([...pairs(about.sides), ["all", "Everyone"]]), h("textarea", { rows: 2, maxlength: 1000 })];
  return form("Pass a note", named("To", side), named("Note", text), button("Send the note", act(() => ({ do: "note", side: side.value, text: text.value }))));
}

function handing(act, { about, play }, bots) {
  const players = [["", "People"], ...bots.map((each) => [each, `The ${each} bot`])];
  return form("Hand a side to a bot", about.sides.map((side) =>
    named(side.name, select(players, play.bots[side.id] ?? "", (text) => act(() => ({ do: "hand", side: side.id, text }))()))));
}

function amending(act, { options, rulesets }) {
  const rules = select(rulesets.map((each) => [each, each]));
  const set = (name) => (value) => act(() => ({ do: "amend", options: { [name]: value } }))();
  return form("Between battles",
    h("div", { class: "row" }, "Fight the next on", ["screen", "tape", "paper"].map((text) => button(text, act(() => ({ do: "fight", text }))))),
    options.map((each) => named(each.name, select(each.choices.map((value) => [value, value]), each.value, set(each.name)))),
    rulesets.length
      ? [named("House rules", rules), button("Lay them on the rules", act(() => ({ do: "amend", text: rules.value })))]
      : h("p", { class: "soft" }, "House rules in the club's folder appear here, if they extend this campaign's rules."));
}

export function umpirePane(seat) {
  const pane = h("div"), done = h("p", { role: "status" });
  const code = (id) => api(`code?${query({ seat: id })}`), revoke = (id) => api("revoke", { seat: id }).then(draw);
  const act = (values) => telling(async () => {
    done.textContent = "";
    await seat.act(values());
    done.textContent = "Done, and logged.";
    await draw();
  });

  async function draw() {
    const desk = await api("desk"), { state } = seat;
    const open = [...pane.querySelectorAll("details[open] > summary")].map((each) => each.textContent);
    fill(pane, done,
      h("p", { class: "soft" }, "Tick boxes under Ships to edit damage. Answer for an absent player under Orders."),
      button("Undo the last answer", act(() => ({ do: "undo" })), { class: "all" }),
      desk.history.length > 0 && correcting(act, desk.history), moving(act, state), noting(act, state),
      !state.play.tape && handing(act, state, desk.bots), state.moment.stage === "campaign" && amending(act, desk),
      form("Links", desk.seats.map((each) => seatCard(each, code, revoke))));
    for (const each of pane.querySelectorAll("summary")) each.parentElement.open = open.includes(each.textContent);
  }

  pane.addEventListener("shown", telling(draw));
  return pane;
}
