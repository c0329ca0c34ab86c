title: The Java Sea campaign
about: >-
  Four battles for the Dutch East Indies. Before each, both sides choose in secret which ships to send and which to
  rest. What is lost stays lost.
date: 1942-02-04
rules: gq2
rulesets: [gq2]

campaign:
  battles:
    - {scenario: makassar-strait, place: Kangean, most: {japanese: 0}}
    - {scenario: badung-strait, place: Bali}
    - {scenario: battle-of-the-java-sea, place: Bawean, worth: 2}
    - {scenario: sunda-strait, place: Bantam Bay}
  repair-days: 6
  cruising: 18 kn
  bases: {allied: Surabaya, japanese: Balikpapan}
  passages:  # estimates
    - {from: Surabaya, to: Kangean, distance: 170 nm}
    - {from: Surabaya, to: Bawean, distance: 80 nm}
    - {from: Kangean, to: Bali, distance: 110 nm}
    - {from: Bawean, to: Bantam Bay, distance: 400 nm}
    - {from: Balikpapan, to: Kangean, distance: 350 nm}
    - {from: Balikpapan, to: Bawean, distance: 400 nm}
