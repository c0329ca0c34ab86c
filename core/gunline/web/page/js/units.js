// The sea's geometry, and quantities in the players' words. A point is yards east and north.

const RADIANS = Math.PI / 180;

export const ahead = ([x, y], heading, yards) =>
  [x + yards * Math.sin(heading * RADIANS), y + yards * Math.cos(heading * RADIANS)];
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearing = (a, b) => (Math.atan2(b[0] - a[0], b[1] - a[1]) / RADIANS + 360) % 360;
export const swing = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const figure = (value, places = 1) => value.toLocaleString("en", { maximumFractionDigits: places });
export const course = (degrees) => String(((Math.round(degrees) % 360) + 360) % 360).padStart(3, "0");
export const yards = (value) => `${figure(value, 0)} yd`;
export const both = (value, scale) => `${yards(value)} (${figure(value / scale.yards)} ${scale.unit})`;
export const percent = (chance) => (chance > 0 && chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`);

/** The yards in one of whatever the players read off their tape. */
export const yardsRead = (scale) => (scale.reads === "yd" ? 1 : scale.yards);

const SIGNS = ["●", "○", "▲", "△"];

/** A side has a colour, and also a sign for those who cannot tell the colours apart. */
export function sideOf(state, id) {
  const number = state.about.sides.findIndex((each) => each.id === id);
  if (number < 0) return { name: { umpire: "Umpire", public: "Projector" }[id] ?? "", style: "", sign: "" };
  return { name: state.about.sides[number].name, style: `side-${number % 4}`, sign: SIGNS[number % 4] };
}
