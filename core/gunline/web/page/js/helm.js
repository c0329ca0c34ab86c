// Ordering a division by dragging it: the fan of legal moves, and the path that its orders give.

import { s } from "./dom.js";
import { at, lengthOf, silhouette } from "./symbols.js";
import { ahead, bearing, clamp, distance, sideOf, swing } from "./units.js";

/** Each open order of course and speed, with the ship that leads. */
export function helms(seat) {
  return seat.state.prompts.flatMap((prompt) => {
    const turn = prompt.fields.find((each) => each.kind === "helm"), speed = prompt.fields.find((each) => each.name === "speed");
    const leader = seat.state.ships.find((each) => !each.fate && [each.division, each.id].includes(prompt.division));
    return turn && speed && leader?.at ? [new Helm(seat, prompt, turn, speed, leader)] : [];
  });
}

class Helm {
  constructor(seat, prompt, turn, speed, leader) {
    Object.assign(this, { seat, prompt, turn, speed, leader }, seat.state.about.move);
  }

  #path(turn, speed) {
    const { at: start, heading } = this.leader, run = speed * this.yards, pivot = ahead(start, heading, run * this.turnAt);
    return [start, pivot, ahead(pivot, heading + turn, run * (1 - this.turnAt))];
  }

  get orders() {
    return [this.turn, this.speed].map((field) => this.seat.value(this.prompt, field));
  }

  get end() {
    return this.#path(...this.orders).at(-1);
  }

  /** The legal orders that end nearest to a point. */
  dragTo(point) {
    const { at: start, heading } = this.leader, { low, high } = this.speed, limit = this.turn.limit;
    const speeds = [low, high, ...Array.from({ length: Math.floor(high) + 1 }, (_, n) => n).filter((each) => each >= low)];
    const tries = speeds.map((speed) => {
      const pivot = ahead(start, heading, speed * this.yards * this.turnAt);
      const turn = speed ? clamp(5 * Math.round(swing(heading, bearing(pivot, point)) / 5), -limit, limit) : 0;
      return { turn, speed, miss: distance(this.#path(turn, speed).at(-1), point) };
    });
    const { turn, speed } = tries.reduce((best, each) => (each.miss < best.miss ? each : best));
    this.seat.set(this.prompt, { [this.turn.name]: turn, [this.speed.name]: speed });
  }

  paint(view) {
    const [turn, speed] = this.orders, isChosen = this.seat.chosen.prompt === this.prompt.id;
    const edge = (pace) => Array.from({ length: 25 }, (_, n) => this.#path((n / 12 - 1) * this.turn.limit, pace).at(-1));
    return s("g", { class: sideOf(this.seat.state, this.leader.side).style },
      isChosen && s("polygon", { class: "fan", points: view.path([...edge(this.speed.high), ...edge(this.speed.low).reverse()]) }),
      s("polyline", { class: "course", points: view.path(this.#path(turn, speed)) }),
      s("g", { transform: at(view.toPixel(this.end)) },
        s("g", { class: "ghost" }, silhouette(this.leader, lengthOf(this.leader, view), this.leader.heading + turn)),
        s("circle", { class: "handle", r: isChosen ? 6 : 4, "data-division": this.prompt.division })));
  }
}
