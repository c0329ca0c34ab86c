title: Off the cape
about: Two small squadrons meet, with the wind at west. It never happened.
date: 1798-10-12
rules: sail
rulesets: [sail]
weather:
  wind: {from: W, speed: 15 kn}
ships:
  Third rate: {type: SOL, displacement: 3000, length: 175 ft, speed: 9 kn, main: {calibre: 6.4 in, guns: 74}}
  Frigate: {type: FF, displacement: 1400, length: 150 ft, speed: 11 kn, main: {calibre: 5.3 in, guns: 38}}
sides:
  blue:
    briefing: You have the wind. Bear down, and take them.
    crew: crack
    divisions:
      - {name: Blue line, ships: [{class: Third rate, name: Steadfast}, {class: Third rate, name: Warden}], heading: 020, speed: 6 kn}
      - {ships: [{class: Frigate, name: Swift}], at: {from: Steadfast, bearing: 330, range: 400 yd}, heading: 045, speed: 6 kn}
  white:
    briefing: You have the numbers. Rake them as they come down.
    divisions:
      - name: White line
        ships: [{class: Third rate, name: Hardi}, {class: Third rate, name: Fidèle}, {class: Third rate, name: Zélé}]
        at: {from: Steadfast, bearing: 080, range: 1100 yd}
        heading: 000
        speed: 5 kn
