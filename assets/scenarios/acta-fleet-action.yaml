id: acta-fleet-action
ruleset: acta
title: Fleet action
summary: Two thousand points a side on the full table. Take the fleets that are offered, or pick your own from all five.
turnLimit: 8
limit: { points: 2000 }
terrain:
  - { kind: planet, at: { x: 13, y: 24 }, radius: 4 }
  - { kind: asteroids, at: { x: 60, y: 20 }, radius: 5, density: 8 }
  - { kind: dust, at: { x: 54, y: 30 }, radius: 4 }
sides:
  - id: blue
    name: Blue
    ships:
      - { id: blue-1, design: concord-dreadnought }
      - { id: blue-2, design: concord-dreadnought }
      - { id: blue-3, design: concord-cruiser }
      - { id: blue-4, design: concord-cruiser }
      - { id: blue-5, design: concord-cruiser }
      - { id: blue-6, design: concord-cruiser }
      - { id: blue-7, design: concord-cruiser }
      - { id: blue-8, design: concord-cruiser }
      - { id: blue-9, design: concord-destroyer }
      - { id: blue-10, design: concord-scout }
  - id: orange
    name: Orange
    ships:
      - { id: orange-1, design: talon-dreadnought }
      - { id: orange-2, design: talon-dreadnought }
      - { id: orange-3, design: talon-dreadnought }
      - { id: orange-4, design: talon-cruiser }
      - { id: orange-5, design: talon-cruiser }
      - { id: orange-6, design: talon-cruiser }
      - { id: orange-7, design: talon-destroyer }
      - { id: orange-8, design: talon-destroyer }
      - { id: orange-9, design: talon-frigate }
      - { id: orange-10, design: freelance-raider }
