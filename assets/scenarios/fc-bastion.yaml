format: 1
id: fc-bastion
ruleset: fc-madness
title: Base assault
summary: >-
  A bastion's phaser-4s hurt at any range, and it keeps turning a fresh shield to the attack. A stealthy raider, a
  destroyer and a carrier must cross that fire, by way of the asteroids or on doubled engines.
turnLimit: 6
terrain:
  - { kind: asteroids, hex: "2209", radius: 1 }
  - { kind: asteroids, hex: "2421", radius: 1 }
sides:
  - id: raiders
    name: Raiders
    ships:
      - { id: cutlass, name: Cutlass, design: corsair-raider, hex: "0420", facing: B, preloaded: true }
      - { id: marlin, name: Marlin, design: tide-destroyer, hex: "0626", facing: B, preloaded: true }
      - { id: riptide, name: Riptide, design: tide-cruiser, hex: "0225", facing: B, preloaded: true }
  - id: aegis
    name: Aegis
    ships:
      - { id: keep, name: Keep, design: aegis-base, hex: "3210", facing: E, rotation: 2 }
      - { id: postern, name: Postern, design: aegis-frigate, hex: "3613", facing: E, speed: 8 }
