// The plot of a battle.

import { tapShip } from "./aiming.js";
import { button, fill, s } from "./dom.js";
import { helms } from "./helm.js";
import { at, burst, furniture, labeller, lengthOf, markerSign, silhouette, splashes, wreck } from "./symbols.js";
import { ahead, bearing, both, course, distance, sideOf } from "./units.js";
import { Viewport } from "./viewport.js";

const FINGER = 20; // pixels
const SHORES = ["land", "edge"];

const middle = (points) => [0, 1].map((axis) => points.reduce((sum, each) => sum + each[axis], 0) / points.length);

/** The shots of the last turn in which there were any, while they are news. */
function lastShots({ events, moment }) {
  const shots = events.slice(-400).filter((each) => each.kind === "shot" && each.turn >= moment.turn - 1 && each.turn <= moment.turn);
  return shots.filter((each) => each.turn === shots.at(-1).turn);
}

function rings(view, ship, { about, moment }) {
  const [x, y] = view.toPixel(ship.at), far = Math.max(0, ...ship.weapons.map((each) => each.reach));
  const limits = new Set(about.arcs.flatMap(([, from, to]) => (to - from === 360 ? [] : [from, to])));
  const circles = [...ship.weapons.map((each) => [each.name, each.reach]), ...(moment.visibility ? [["visibility", moment.visibility]] : [])];
  return [
    [...limits].map((angle) => s("polyline", { class: "arc", points: view.path([ship.at, ahead(ship.at, ship.heading + angle, far)]) })),
    circles.map(([name, reach]) => [
      s("circle", { class: "ring", cx: x, cy: y, r: reach * view.scale }),
      s("text", { class: "small", x: x + 4, y: y - reach * view.scale - 3 }, name),
    ]),
  ];
}

/** A line from each ship to the target that her draft gives her. */
function aims(seat, view) {
  return seat.state.prompts.flatMap((prompt) => prompt.fields.filter((each) => each.of === "ships" && each.kind === "choice").map((field) => {
    const [firer, target] = [seat.ship(field.name.split("/")[0]), seat.ship(seat.value(prompt, field))];
    return firer?.at && target?.at && s("polyline", { class: `ring ${sideOf(seat.state, firer.side).style}`, points: view.path([firer.at, target.at]) });
  }));
}

export function battlePlot(seat) {
  let ruler = null, measuring = false;
  const placed = () => seat.state.ships.filter((each) => each.at && each.fate !== "withdrawn");
  const style = (thing) => sideOf(seat.state, thing.side).style;

  function nearest(things, point, pixel) {
    const gap = (each) => distance(view.toPixel(point(each)), pixel);
    return things.filter((each) => gap(each) < FINGER).sort((a, b) => gap(a) - gap(b))[0];
  }

  function paintShips(label) {
    const { state } = seat, leaders = new Set(state.divisions.map((each) => each.ships.find((id) => !seat.ship(id).fate)));
    const isKey = (ship) => leaders.has(ship.id) || ship.id === seat.chosen.ship;
    const ships = placed().toSorted((a, b) => isKey(b) - isKey(a)), roomy = view.scale > 0.03 || ships.length < 14;
    return [
      ships.toReversed().map((ship) => {
        const length = lengthOf(ship, view), picked = ship.id === seat.chosen.ship ? " picked" : "";
        return s("g", { class: `vessel ${style(ship)}${picked}`, transform: at(view.toPixel(ship.at)), "data-ship": ship.id },
          s("title", {}, ship.name), s("circle", { class: "reach", r: length / 2 + 4 }),
          ship.fate ? wreck() : silhouette(ship, length),
          !ship.fate && ship.damage >= 0.4 && [0, 1, 2].map((n) => s("circle", { class: "burning", cx: 3 + 4 * n, cy: -3 - 3 * n, r: 2 + n })));
      }),
      ships.filter((each) => isKey(each) || (roomy && !each.fate)).map((ship) =>
        label(ship.name, view.toPixel(ship.at), lengthOf(ship, view) / 2 + 5, `${style(ship)}${isKey(ship) ? "" : " small"}`)),
    ];
  }

  function paintShots() {
    return lastShots(seat.state).map(({ data }, n) => {
      const [firer, target] = [seat.ship(data.firer), seat.ship(data.target)];
      return target?.at && [
        firer?.at && data.hits > 0 && s("polyline", { class: `salvo ${style(firer)}`, points: view.path([firer.at, target.at]) }),
        s("g", { transform: at(view.toPixel(target.at)) }, data.hits ? burst() : splashes(n, lengthOf(target, view) / 3 + 6)),
      ];
    });
  }

  function paint() {
    const { state } = seat, label = labeller(view, placed().map((each) => view.toPixel(each.at))), picked = seat.ship(seat.chosen.ship);
    const shores = state.markers.filter((each) => SHORES.includes(each.kind));
    const [trails, spots] = [state.markers.filter((each) => each.points.length > 1 && !shores.includes(each)), state.markers.filter((each) => each.points.length === 1 && each.side)];
    return [
      shores.map((each) => s("polyline", { class: `shore ${each.kind}`, points: view.path(each.points) }, s("title", {}, each.name))),
      furniture(view, state.about),
      placed().map((ship) => state.tracks[ship.id]?.map((points) => s("polyline", { class: `track ${style(ship)}`, points: view.path(points) }))),
      placed().map((ship) => !ship.fate && s("polyline", { class: "wake", "stroke-width": lengthOf(ship, view) / 7, points: view.path(ship.wake) })),
      trails.map((each) => [22, 12].map((width) => s("polyline", { class: "smoke-trail", "stroke-width": width, points: view.path(each.points) }))),
      picked?.at && !picked.fate && s("g", { class: style(picked) }, rings(view, picked, state)),
      aims(seat, view), helms(seat).map((each) => each.paint(view)), paintShips(label), paintShots(),
      shores.map((each) => each.kind === "land" && label(each.name, view.toPixel(middle(each.points.slice(1))), -3 * each.name.length, "small")),
      spots.map((each) => s("g", { class: style(each) },
        s("g", { transform: at(view.toPixel(each.points[0])), "data-marker": each.kind }, s("title", {}, each.name), markerSign(each.sign)),
        each.note && label(`${each.name}: ${each.note}`, view.toPixel(each.points[0]), 12, "small"))),
      ruler && s("polyline", { class: "tape", points: view.path(ruler) }),
    ];
  }

  function grab(pixel) {
    if (measuring) {
      const start = nearest(placed(), (each) => each.at, pixel)?.at ?? view.toSea(pixel);
      return (point) => {
        ruler = [start, nearest(placed(), (each) => each.at, view.toPixel(point))?.at ?? point];
        fill(view.readout, `${both(distance(...ruler), seat.state.about.scale)}, bearing ${course(bearing(...ruler))}`);
      };
    }
    const [open, ship] = [helms(seat), nearest(placed(), (each) => each.at, pixel)];
    const helm = nearest(open, (each) => each.end, pixel) ?? open.find((each) => each.leader.division === ship?.division);
    return helm && ((point) => {
      if (seat.chosen.prompt !== helm.prompt.id) seat.choose({ prompt: helm.prompt.id });
      helm.dragTo(point);
    });
  }

  function bounds() {
    const afloat = placed().filter((each) => !each.fate), markers = seat.state.markers.filter((each) => each.note);
    const reach = (ship) => [ship.at, ahead(ship.at, ship.heading, 90 * ship.speed)];
    return [...(afloat.length ? afloat : placed()).flatMap(reach), ...markers.flatMap((each) => each.points)];
  }

  const tap = (pixel) => tapShip(seat, nearest(placed(), (each) => each.at, pixel), view.readout);
  const view = new Viewport({ label: "The plot", least: 9000, bounds, paint, tap, grab });
  const rule = button("Ruler", () => {
    [measuring, ruler] = [!measuring, null];
    rule.setAttribute("aria-pressed", measuring);
    fill(view.readout, measuring && "Drag from one point to another.");
    view.redraw();
  }, { "aria-pressed": "false" });
  view.tools.append(rule);

  function draw(has) {
    if (has("ships") && !measuring) fill(view.readout);
    view.element.classList.toggle("night", seat.state.moment.night);
    view.redraw();
  }

  return { element: view.element, draw };
}
