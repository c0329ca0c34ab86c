# Players: this file holds the judge's tables. Do not read on until you have played.
title: The hunt for Tirpitz
about: A double-blind convoy operation in hourly turns, with Gunline as the judge. Battles use General Quarters II.
credit: The operation follows a scenario for General Quarters that was published on MagWeb.
extends: gq2
plugins: [gq, gq-air, tirpitz]
fleets: null

scale: {turn: 5 min, source: derived, note: The scenario has twelve battle turns to the hour.}
stages:
  operation: [orders, contacts, actions, victory]
sequence: [movement, smoke, lookouts, torpedo-run, aircraft, firing, torpedoes, repair, victory, end-of-hour]
phases:
  smoke: {lingers: 0}

secret: [visibility, radar, judging, actions, false-reports]

tables:
  visibility:
    title: Units, by d10
    source: printed
    columns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    rows:
      night: [8, 12, 12, 16, 16, 18, 18, 20, 20, 22]
  radar:
    title: Units that a working set reaches, by d6
    source: printed
    columns: [1, 2, 3, 4, 5, 6]
    rows:
      defender: [15, 30, 30, 60, 60, 90]
      raider: [10, 20, 20, 40, 40, 60]

settings:
  foul-weather: {small-types: [DD], small-speed: 12, source: printed}
  magazines: {turns: 18, source: printed}
  task-forces: {slowest: 6, fastest: 10, raider-speed: 10, source: printed}
  judging:
    daylight: 2
    radar-types: [BA, BB, BC, CA]
    raider-radar: 3
    defender-radar: 4
    re-forming-contact: 6
    gathering: 2
    together: 1
    after-escort: 1
    while-re-forming: 2
    source: printed
  actions:
    forces-a-mission: 3
    screen: 1500 yd
    lost-after: 3
    escort-beaten: 0.5
    source: reconstructed
    note: The scenario leaves these to its judge.
  false-reports:
    sighting: 3
    scare: 1
    source: reconstructed
    note: The scenario says to throw one in once in a while.
  air-combat: {arrive-at: 10000 yd, source: reconstructed, note: A strike is first seen at about the day's visibility.}

modifiers:
  straddle:
    foul-weather: {value: -2, when: {firer.type: DD}, source: printed}

options:
  umpire:
    about: A person is the umpire, and is asked each hour for anything that he would add.
    changes:
      needs-umpire: true
      settings: {false-reports: {by-umpire: true}}
