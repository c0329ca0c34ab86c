# The forces are from history, as a language model recalls it. The places are estimates.
title: Makassar Strait
about: >-
  Doorman's striking force is steaming to meet an invasion convoy when sixty bombers from Kendari find it off the
  Kangean Islands. It has no fighters.
date: 1942-02-04
start: 09:49
rules: gq2
rulesets: [gq2]
turns: 10

sides:
  allied:
    briefing: Keep your speed up, evade, and stay close enough for each ship's guns to help the next.
    divisions:
      - {name: Cruisers, ships: [De Ruyter, Houston, Marblehead, Tromp], heading: 090, speed: 25 kn}
      - name: American destroyers
        ships: [Stewart, John D. Edwards, Barker, Bulmer]
        at: {from: De Ruyter, bearing: 000, range: 2000 yd}
        heading: 090
        speed: 25 kn
      - name: Dutch destroyers
        ships: [Van Ghent, Piet Hein, Banckert]
        at: {from: Tromp, bearing: 270, range: 1500 yd}
        heading: 090
        speed: 25 kn
  japanese:
    briefing: There are no torpedoes at Kendari, so it is level bombing. A ship that is slowed is easier to hit again.

air:
  japanese:
    - {type: Betty, models: 9, mission: B, bearing: 070, turn: 1}
    - {type: Betty, models: 9, mission: B, bearing: 045, turn: 3}
    - {type: Nell, models: 6, mission: B, bearing: 070, turn: 5}
    - {type: Nell, models: 6, mission: B, bearing: 090, turn: 7}
