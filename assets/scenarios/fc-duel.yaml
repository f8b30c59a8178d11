format: 1
id: fc-duel
ruleset: fc-madness
title: Cruiser duel
summary: >-
  A photon cruiser that hits hard every other turn meets a nimbler cruiser with disruptors and drones.
turnLimit: 10
sides:
  - id: concord
    name: Concord
    ships:
      - { id: meridian, name: Meridian, design: concord-cruiser, hex: "0424", facing: B, preloaded: true }
  - id: talon
    name: Talon
    ships:
      - { id: shrike, name: Shrike, design: talon-cruiser, hex: "3907", facing: E }
