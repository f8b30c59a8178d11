format: 1
id: fc-free-for-all
ruleset: fc-madness
title: Free-for-all
summary: >-
  Three cruisers race to survey a dust-ringed planet. A finished survey is worth 60 points, and there are no friends
  here, though a card can be lent to a rival.
turnLimit: 8
terrain:
  - { kind: dust, hex: "2116", radius: 2 }
  - { kind: planet, hex: "2116" }
research: { name: the planet, hex: "2116", needed: 60, award: 60 }
sides:
  - id: concord
    name: Concord
    ships:
      - { id: meridian, name: Meridian, design: concord-cruiser, hex: "2102", facing: D, preloaded: true }
  - id: hive
    name: Hive
    ships:
      - { id: myriad, name: Myriad, design: hive-cruiser, hex: "0822", facing: B }
  - id: veil
    name: Veil
    ships:
      - { id: nocturne, name: Nocturne, design: veil-cruiser, hex: "3422", facing: F, preloaded: true }
