format: 1
id: fc-plasma
ruleset: fc-madness
title: Plasma duel
summary: >-
  A cloaked cruiser with four plasma torpedoes stalks a photon dreadnought past a dust cloud. Each torpedo takes three
  turns to arm, so one bad launch can lose the fight.
turnLimit: 10
terrain:
  - { kind: dust, hex: "2109", radius: 2 }
sides:
  - id: veil
    name: Veil
    ships:
      - { id: nocturne, name: Nocturne, design: veil-cruiser, hex: "0622", facing: B, preloaded: true }
  - id: concord
    name: Concord
    ships:
      - { id: zenith, name: Zenith, design: concord-dreadnought, hex: "3509", facing: E, preloaded: true }
