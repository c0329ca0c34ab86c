title: Starter
about: Two dice to hit, one for damage, and a ship slows as her hull is shot away.
plugins: [starter]
turns: 12
scale: {table: 1 cm, sea: 200 yd, turn: 4 min}

# The phases are Gunline's own. They ask the plugin's hooks for whatever differs from game to game.
sequence: [movement, firing, victory]
phases:
  movement: {orders: sealed}
  firing:
    damage: simultaneous
    arcs: {broadside: [30 to 150, 210 to 330], end-on: elsewhere}

tables:
  to-hit:
    title: Score to hit on 2d6, at or under, by greatest range in yards
    columns: [6000, 12000, 18000, 24000]
    rows:
      heavy: [8, 7, 6, 4]
      light: [7, 5, 0, 0]
  damage:
    title: Hull boxes lost, by d6
    columns: [1, 2, 3, 4, 5, 6]
    rows:
      heavy: [1, 1, 2, 2, 3, 4]
      light: [0, 0, 1, 1, 1, 2]

settings:
  ships: {tons-a-box: 2000, heavy-gun: 8, turn: 60}
  victory: {margin: 5}

modifiers:
  to-hit:
    ranging: {value: -1, when: ranging}
    end-on: {value: -2, when: end-on}
