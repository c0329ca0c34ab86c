// A window on the sea that pans and zooms by mouse, touch or keys. Its owner draws in pixels.

import { button, fill, h, s } from "./dom.js";
import { clamp, distance } from "./units.js";

const TAP = 6; // pixels that a finger may slip

export class Viewport {
  centre = [0, 0];
  scale = 1;
  /** Whether the window follows the action, as it does until someone moves it. */
  follows = true;
  #pointers = new Map();
  #gesture = null;
  #frame = 0;

  /** `grab` may take over a drag by returning a function of the point reached. */
  constructor({ label, least, bounds, paint, tap, grab }) {
    Object.assign(this, { least, bounds, paint, tap, grab });
    this.svg = s("svg", { tabindex: 0, role: "img", "aria-label": `${label}. Arrow keys move it, and plus and minus zoom.` });
    this.readout = h("div", { class: "card readout", role: "status" });
    this.tools = h("div", { class: "tools" },
      button("+", () => this.zoom(1.5), { "aria-label": "Zoom in" }),
      button("−", () => this.zoom(1 / 1.5), { "aria-label": "Zoom out" }),
      button("Fit", () => ((this.follows = true), this.redraw())));
    this.element = h("div", { class: "chart" }, this.svg, this.tools, this.readout);
    new ResizeObserver(() => this.redraw()).observe(this.element);
    this.svg.addEventListener("pointerdown", (event) => this.#down(event));
    this.svg.addEventListener("pointermove", (event) => this.#move(event));
    for (const name of ["pointerup", "pointercancel"]) this.svg.addEventListener(name, (event) => this.#up(event));
    this.svg.addEventListener("keydown", (event) => this.#key(event));
    this.svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(1.0015 ** -clamp(event.deltaY * (event.deltaMode ? 30 : 1), -300, 300), this.#pixel(event));
    }, { passive: false });
  }

  toPixel = ([x, y]) => [this.width / 2 + (x - this.centre[0]) * this.scale, this.height / 2 - (y - this.centre[1]) * this.scale];
  toSea = ([x, y]) => [this.centre[0] + (x - this.width / 2) / this.scale, this.centre[1] - (y - this.height / 2) / this.scale];
  path = (points) => points.map((each) => this.toPixel(each).map((n) => n.toFixed(1)).join()).join(" ");

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      [this.#frame, this.width, this.height] = [0, this.element.clientWidth, this.element.clientHeight];
      if (!this.width) return;
      if (this.follows && !this.#gesture) this.#fit();
      fill(this.svg, this.paint());
    });
  }

  #fit() {
    const points = this.bounds(), axis = (n) => points.map((each) => each[n]);
    if (!points.length) return;
    const [[west, east], [south, north]] = [0, 1].map((n) => [Math.min(...axis(n)), Math.max(...axis(n))]);
    this.centre = [(west + east) / 2, (south + north) / 2];
    this.scale = this.fitted = 0.86 * Math.min(this.width / Math.max(east - west, this.least), this.height / Math.max(north - south, this.least));
  }

  zoom(factor, pixel = [this.width / 2, this.height / 2]) {
    const [x, y] = this.toSea(pixel);
    this.scale = clamp(this.scale * factor, this.fitted / 8, this.fitted * 60);
    const [u, v] = this.toPixel([x, y]);
    this.#pan(pixel[0] - u, pixel[1] - v);
  }

  #pan(right, down) {
    this.centre = [this.centre[0] - right / this.scale, this.centre[1] + down / this.scale];
    this.follows = false;
    this.redraw();
  }

  #pixel({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #down(event) {
    const pixel = this.#pixel(event);
    this.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, pixel);
    this.#gesture = this.#pointers.size > 1 ? { moved: true } : { start: pixel, drag: this.grab?.(pixel) };
  }

  #move(event) {
    const [last, pixel, gesture] = [this.#pointers.get(event.pointerId), this.#pixel(event), this.#gesture];
    if (!last || !(gesture.moved ||= distance(gesture.start, pixel) > TAP)) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, pixel);
    if (other) this.zoom(distance(pixel, other) / (distance(last, other) || 1), other);
    else if (gesture.drag) gesture.drag(this.toSea(pixel)), this.redraw();
    else this.#pan(pixel[0] - last[0], pixel[1] - last[1]);
  }

  #up(event) {
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size) return;
    const { moved, start } = this.#gesture;
    this.#gesture = null;
    if (!moved && event.type === "pointerup") this.tap(start);
  }

  #key(event) {
    const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (step) this.#pan(...step);
    if (factor) this.zoom(factor);
    if (step || factor) event.preventDefault();
  }
}
