title: Covering the landings
about: >-
  The Italian fleet comes out against an American force that is covering a landing in Sicily. Each side has 150 points,
  and so one battleship. It never happened.
date: 1943-07-10
start: 09:00
rules: gq2
rulesets: [gq2, gq3]
points: 150

weather:
  visibility: 30000 yd

sides:
  american:
    briefing: Keep them from the beaches. Your cruisers fire fast, and your destroyers carry ten tubes each.
    divisions:
      - {name: Battle line, ships: [North Carolina, Tuscaloosa, Quincy, Vincennes], heading: 045, speed: 25 kn}
      - name: Light cruisers
        ships: [Brooklyn, Philadelphia, Savannah, Boise]
        at: {from: North Carolina, bearing: 020, range: 7000 yd}
        heading: 045
        speed: 25 kn
      - name: Destroyers
        ships: [Fletcher, Nicholas, O'Bannon, Radford, Jenkins, Chevalier, Strong, Heermann]
        at: {from: North Carolina, bearing: 130, range: 4000 yd}
        heading: 045
        speed: 25 kn
  italian:
    briefing: Your heavy cruisers outrange their light ones. Get the destroyers in close, and launch together.
    divisions:
      - name: Battle line
        ships: [Littorio, Zara, Fiume, Gorizia]
        at: {from: North Carolina, bearing: 090, range: 32000 yd}
        heading: 315
        speed: 25 kn
      - name: Cruisers
        ships: [Pola, Trento, Trieste, Duca degli Abruzzi, Giuseppe Garibaldi]
        at: {from: Littorio, bearing: 340, range: 7000 yd}
        heading: 315
        speed: 25 kn
      - name: Destroyers
        ships: [Alpino, Ascari, Camicia Nera, Carabiniere, Corazziere, Fuciliere, Granatiere, Geniere]
        at: {from: Littorio, bearing: 230, range: 4000 yd}
        heading: 315
        speed: 25 kn
