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
      - { design: concord-dreadnought }
      - { design: concord-dreadnought }
      - { design: concord-cruiser }
      - { design: concord-cruiser }
      - { design: concord-cruiser }
      - { design: concord-cruiser }
      - { design: concord-cruiser }
      - { design: concord-cruiser }
      - { design: concord-destroyer }
      - { design: concord-scout }
  - id: orange
    name: Orange
    ships:
      - { design: talon-dreadnought }
      - { design: talon-dreadnought }
      - { design: talon-dreadnought }
      - { design: talon-cruiser }
      - { design: talon-cruiser }
      - { design: talon-cruiser }
      - { design: talon-destroyer }
      - { design: talon-destroyer }
      - { design: talon-frigate }
      - { design: freelance-raider }
