// The connection page: a link and a code for each seat, and who has joined.

import { api, query } from "./api.js";
import { button, dialog, h, named, refill, select, telling } from "./dom.js";
import { hostPage } from "./lobby.js";

const PURPOSES = {
  umpire: "Sees everything, and can put things right.",
  public: "Shows only what every side knows.",
  "~round": "With no network: pass this laptop round, behind a cover screen.",
};

/** One code is shown at a time, so that nobody scans the enemy's. */
export function seatCard(seat, code, revoke) {
  const showCode = telling(async () => {
    const { link, image } = await code(seat.id);
    dialog(`Code for ${seat.name}`,
      h("img", { class: "code", src: image, alt: `A QR code for ${seat.name}` }), h("p", { class: "link" }, link),
      h("p", { class: "soft" }, "Whoever has this link has this seat. Several players can share it."));
  });
  const renew = telling(async () => confirm(`Stop the link for ${seat.name}, and make a new one?`) && revoke(seat.id));
  const joined = seat.joined.map((name, number) => name || `screen ${number + 1}`).join(", ");
  const control = (what) => ({ "aria-label": `${what}: ${seat.name}`, "data-key": `${what} ${seat.id}` });
  return h("div", { class: "card" },
    h("div", { class: "row" },
      h("h3", { class: "grow" }, seat.name),
      h("a", { class: "button primary", href: `#${seat.token}`, target: "_blank", ...control("Open") }, "Open"),
      seat.id !== "~round" && button("Code", showCode, control("Code")),
      button("Revoke", renew, control("Revoke"))),
    h("p", { class: "soft" }, PURPOSES[seat.id], " ", seat.id !== "~round" && (joined ? `✓ Joined: ${joined}.` : "Nobody has joined.")));
}

const help = (isAlone) => h("div", {},
  h("h2", {}, "Connecting phones"),
  isAlone && h("p", { class: "card" }, "Only this laptop can connect now. For phones, join a network, stop Gunline, and start it with ", h("b", {}, "gunline serve --lan"), ". The game and its links are kept."),
  h("p", {}, "Phones must be on the same network as this laptop. No internet is needed."),
  h("p", {}, h("b", {}, "No Wi-Fi? "), "Switch on one phone's hotspot, and join the laptop and the other phones to it. Do the same if the hall's guest network keeps devices apart."),
  h("p", {}, h("b", {}, "A code will not open? "), "Try another of the laptop's addresses. Let Python through the laptop's firewall for private networks, and turn off any VPN."),
  h("p", {}, h("b", {}, "A phone slept, or the laptop restarted? "), "Start Gunline again. Each link comes back to the same place in the game."));

export async function showLinks(app, game) {
  const path = `games/${encodeURIComponent(game)}`, seats = h("div", { class: "seats" });
  let links = await api(path), address = "0", shown;
  const code = (seat) => api(`${path}/code?${query({ seat, address })}`);
  const revoke = (seat) => api(`${path}/revoke`, { seat }).then(draw);

  async function draw() {
    links = await api(path);
    if (shown !== (shown = JSON.stringify(links.seats))) refill(seats, links.seats.map((each) => seatCard(each, code, revoke)));
  }

  await draw();
  hostPage(app, links.title, h("div", { class: "halves" },
    h("div", {},
      h("h2", {}, "Take your seats"), seats,
      named("Address in the codes", select(links.addresses.map((each, n) => [String(n), each]), address, (n) => (address = n))),
      h("p", { class: "soft" }, `Saved after every answer, as ${links.file}.`)),
    help(links.addresses.length < 2)));
  const polling = setInterval(() => (seats.isConnected ? document.hidden || draw().catch(() => {}) : clearInterval(polling)), 1500);
}
