title: Dogger Bank
about: >-
  Hipper has come out to sweep the Dogger Bank, and the Admiralty has read his orders. At dawn he finds five
  battlecruisers astern of him, and his slowest ship is last in the line.
date: 1915-01-24
start: 08:30
rules: gq1
turns: 10
weather:
  visibility: 28000 yd
  wind: {from: NE, speed: 10 kn}

sides:
  german:
    briefing: You are outnumbered and a long way from the Jade. Your ships are tougher and shoot better. Make it tell.
    divisions:
      - name: First Scouting Group
        ships: [Seydlitz, Moltke, Derfflinger, Blücher]
        heading: 135
        speed: 23 kn
  british:
    briefing: You have the speed, the numbers and the longer guns. Your magazines will not stand a lucky hit.
    divisions:
      - name: First Battle Cruiser Squadron
        ships: [Lion, Tiger, Princess Royal]
        at: {from: Blücher, bearing: 280, range: 25000 yd}
        heading: 120
        speed: 27 kn
      - name: Second Battle Cruiser Squadron
        ships: [New Zealand, Indomitable]
        at: {from: Princess Royal, bearing: 270, range: 3000 yd}
        heading: 120
        speed: 25 kn

under:
  d10: {turns: 20}  # its moves last three minutes
  gq1:
    victory:
      - {result: victory, when: enemy-destroyed}
      - {result: partial victory, side: german, when: [{survives-turns: 8}, {harmed-at-least: 1}, harmed-as-many-as-lost]}
