title: Weather gage
about: A small game of the age of sail. Divisions act as their cards are drawn, the wind shifts, and beaten ships strike.
credit: Written for Gunline, as an example.
plugins: [sail]
turns: 15
scale: {table: 1 cm, sea: 20 yd, turn: 3 min}
interval: 150 yd
sight: {ships-block: all}

sequence: [wind, cards, victory]
phases:
  # These two are not in the sequence. The cards phase uses their settings, one division at a time.
  movement: {per-knot: 40 yd, turn-at: 0}
  firing:
    damage: immediate
    arcs: {broadside: [55 to 125, 235 to 305], end-on: elsewhere}

tables:
  sailing:
    title: Per cent of her best speed, by degrees off the wind, up to
    columns: [45, 90, 180]
    rows:
      speed: [15, 60, 100]
  to-hit:
    title: Score on a d10, at or under, by greatest range in yards
    columns: [200, 400, 800]
    rows:
      score: [6, 4, 2]

settings:
  ships: {guns-a-die: 25, tons-a-box: 250, turn: 60}
  wind: {shift: 45}
  striking: {within: 400 yd, margin: 5}

modifiers:
  to-hit:
    raking: {value: +2, when: target-end-on}
    crack-crew: {value: +1, when: {firer.crew: crack}}
    green-crew: {value: -1, when: {firer.crew: green}}
