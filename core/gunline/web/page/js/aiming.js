// Tapping a ship: her particulars, or the odds of firing at her from the ship that was tapped before.

import { api, query } from "./api.js";
import { fill, h } from "./dom.js";
import { bearing, both, course, distance, figure, percent } from "./units.js";

let asked = 0;

function describe(ship) {
  const rows = ship.log.map((row) => `${row.label} ${row.marked}/${row.boxes}`).join(", ");
  return [h("b", {}, ship.name), ` ${ship.type}, ${ship.fate ?? `${course(ship.heading)} at ${figure(ship.speed)} kn`}. ${rows}`];
}

/** Makes her the target of each of the firer's weapons that is being asked for one, and may have her. */
function aim(seat, firer, target) {
  return seat.state.prompts.flatMap((prompt) => prompt.fields
    .filter((field) => field.name.startsWith(`${firer.id}/`) && field.options?.some((each) => each.value === target.id && !each.refusal))
    .map((field) => (seat.set(prompt, { [field.name]: target.id }), field.name.split("/")[1])));
}

async function oddsLine(firer, weapon, target, isAimed) {
  try {
    const { hit, sunk, exact } = await api(`odds?${query({ ship: firer.id, weapon, target: target.id })}`);
    return h("div", {}, `${isAimed ? "✓ " : ""}${weapon}: ${exact ? "" : "about "}${percent(hit)} to hit${sunk ? `, ${percent(sunk)} to sink her` : ""}`);
  } catch (error) {
    return h("div", { class: "soft" }, `${weapon}: ${error.message}`);
  }
}

export async function tapShip(seat, ship, readout) {
  const mine = ++asked, before = seat.ship(seat.chosen.ship);
  const own = seat.state.ships.filter((each) => each.side === seat.id && !each.fate && each.at);
  const nearest = ship && own.toSorted((a, b) => distance(a.at, ship.at) - distance(b.at, ship.at))[0];
  const firer = before && seat.commands(before) && !before.fate ? before : nearest;
  if (!ship || ship.fate || !firer || firer.side === ship.side) {
    const prompt = ship && seat.state.prompts.find((each) => each.division === ship.division);
    seat.choose({ ship: ship?.id, prompt: prompt?.id });
    return fill(readout, ship && describe(ship));
  }
  const aimed = firer === before ? aim(seat, firer, ship) : [], range = distance(firer.at, ship.at);
  const heading = [h("b", {}, `${firer.name} at ${ship.name}`), ` ${both(range, seat.state.about.scale)}, bearing ${course(bearing(firer.at, ship.at))}`];
  const weapons = firer.weapons.filter((each, n) => each.reach >= range || !n);
  fill(readout, heading);
  const lines = await Promise.all(weapons.map(({ name }) => oddsLine(firer, name, ship, aimed.includes(name))));
  if (mine === asked) fill(readout, heading, lines);
}
