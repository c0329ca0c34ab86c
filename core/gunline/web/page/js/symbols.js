// What is drawn on a chart: its furniture, ships from above, and markers.

import { s } from "./dom.js";
import { both, clamp } from "./units.js";

export const at = ([x, y], more = "") => `translate(${x.toFixed(1)} ${y.toFixed(1)}) ${more}`;

export function furniture(view, { scale, wind }) {
  const rough = 110 / view.scale, power = 10 ** Math.floor(Math.log10(rough));
  const step = [5, 2, 1].map((n) => n * power).find((each) => each <= rough), gap = step * view.scale;
  const [x0, y0] = view.toPixel([0, 0]).map((each) => ((each % gap) + gap) % gap);
  let lines = "";
  for (let x = x0; x < view.width; x += gap) lines += `M${x} 0V${view.height}`;
  for (let y = y0; y < view.height; y += gap) lines += `M0 ${y}H${view.width}`;
  const size = view.width < 500 ? 0.6 : 1;
  return [
    s("path", { class: "graticule", d: lines }),
    s("g", { class: "rose", transform: at([view.width - 55 * size, 62 * size], `scale(${size})`) },
      s("circle", { r: 30 }), s("circle", { r: 26, "stroke-dasharray": "1 3.54" }),
      s("path", { d: "M0-38 5-5 38 0 5 5 0 38-5 5-38 0-5-5Z" }), s("path", { d: "M17-17 4 0 17 17 0 4-17 17-4 0-17-17 0-4Z", opacity: 0.6 }),
      s("text", { y: -42, "text-anchor": "middle" }, "N"),
      wind !== null && s("path", { d: "M0-52v16l-4-6m4 6 4-6", transform: `rotate(${wind})`, stroke: "#b9820c", "stroke-width": 2, fill: "none" }, s("title", {}, "Wind"))),
    s("path", { class: "scale-bar", d: `M12 ${view.height - 18}v7h${gap}v-7` }),
    s("text", { x: 18, y: view.height - 18, class: "small" }, both(step, scale)),
  ];
}

/** Ships are drawn larger than life until the chart is close enough to show them true. */
export const lengthOf = (ship, view) => clamp(ship.length * view.scale * 2.2, ship.length > 150 ? 20 : 13, Math.max(ship.length / 3.5, ship.length * view.scale));

const PLACES = { fore: [0, -30, 9], aft: [0, 24, 9], midships: [0, 10, 0], port: [-4, 0, 0], starboard: [4, 4, 0] };

export function silhouette(ship, length, heading = ship.heading) {
  const beam = ship.length > 150 ? 11 : 9, counts = {};
  const turrets = length < 26 ? [] : ship.turrets.map((arc) => {
    const [x, y, step] = PLACES[arc], n = (counts[arc] = (counts[arc] ?? -1) + 1);
    return s("circle", { class: "works", cx: x, cy: y + n * step, r: 3.4 });
  });
  return s("g", { transform: `rotate(${heading}) scale(${length / 100})` },
    s("path", { class: "hull", d: `M0-50C${beam} -30 ${beam} -10 ${beam} 8C${beam} 30 6 46 0 50C-6 46 -${beam} 30 -${beam} 8C-${beam} -10 -${beam} -30 0-50Z` }),
    s("rect", { class: "works", x: -3.5, y: -14, width: 7, height: 19, rx: 3 }), turrets);
}

export const wreck = () => s("path", { class: "wreck", d: "M-5-5 5 5M5-5-5 5" });

export const splashes = (seed, reach) => [0, 1, 2].map((n) => {
  const angle = seed * 2.4 + n * 0.7;
  return s("ellipse", { class: "splash", cx: Math.cos(angle) * (reach + 3 * n), cy: Math.sin(angle) * (reach + 3 * n), rx: 1.8, ry: 3.2 });
});

export const burst = () => s("path", { class: "burst", transform: "translate(4 -4) scale(.75)", d: "M0-8 2-3 7-5 4 0 8 4 2 3 0 8-2 3-7 5-4 0-8-4-2-3Z" });

const MARKERS = {
  diamond: ["M0-6 6 0 0 6-6 0Z", ""],
  arrow: ["M-8 0h13m0 0-3-3m3 3-3 3M-8-3v6", ""],
  wings: ["M0-9 2-3 10 1v2l-8-1-1 5 3 2h-8l3-2-1-5-8 1v-2l8-4Z", " solid"],
  rings: ["M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-6-6a9 9 0 0 0 0 12M6-6a9 9 0 0 1 0 12", ""],
};

export function markerSign(sign) {
  const [d, style] = MARKERS[sign] ?? MARKERS.diamond;
  return s("path", { class: `marker${style}`, d });
}

/** Gives each label the first free place beside its point, and drops any that has none. */
export function labeller(view, clear = []) {
  const taken = clear.map(([x, y]) => [x - 9, y - 7, 18]);
  return (text, [x, y], gap, style = "", westward = false) => {
    const width = text.length * 6.6, sides = [[x + gap, y - 7], [x - gap - width, y - 7]];
    for (const [left, top] of [...(westward ? sides.reverse() : sides), [x - width / 2, y - gap - 14], [x - width / 2, y + gap], [x + gap / 2, y + gap / 2], [x - gap / 2 - width, y - gap / 2 - 14]]) {
      const isFree = taken.every(([l, t, w]) => left > l + w || l > left + width || Math.abs(top - t) > 13);
      if (isFree && left > 0 && left + width < view.width) {
        taken.push([left, top, width]);
        return s("text", { x: left, y: top + 11, class: style }, text);
      }
    }
    return null;
  };
}
