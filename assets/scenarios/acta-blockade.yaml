id: acta-blockade
ruleset: acta
title: Running the blockade
summary: Two of three freighters must leave by the north edge. The pickets must stop them, and a cruiser is on its way to help.
turnLimit: 7
table: { width: 48, height: 48 }
terrain:
  - { kind: dust, at: { x: 15, y: 24 }, radius: 5 }
  - { kind: asteroids, at: { x: 37, y: 20 }, radius: 4, density: 7 }
sides:
  - id: runners
    name: Runners
    ships:
      - { id: windfall, name: Windfall, design: freelance-freighter, at: { x: 20, y: 45 } }
      - { id: tuppence, name: Tuppence, design: freelance-freighter, at: { x: 25, y: 45 } }
      - { id: tariff, name: Tariff, design: freelance-freighter, at: { x: 30, y: 45 } }
      - { id: meridian, name: Meridian, design: concord-cruiser, at: { x: 25, y: 40 } }
    goals:
      - { kind: exit, units: [windfall, tuppence, tariff], count: 2, edge: north, wins: true }
  - id: pickets
    name: Pickets
    ships:
      - { id: harrier, name: Harrier, design: talon-destroyer, at: { x: 18, y: 4 } }
      - { id: goshawk, name: Goshawk, design: talon-destroyer, at: { x: 30, y: 4 } }
      - { id: shrike, name: Shrike, design: talon-cruiser, at: { x: 34, y: 2 }, heading: 200, arrives: 3 }
    goals:
      - { kind: destroy, units: [windfall, tuppence, tariff], count: 2, wins: true }
