id: acta-patrol
ruleset: acta
title: Border patrol
summary: Three ships a side meet in open space. Photons and combined racks face disruptors and front shields, unless you pick other fleets.
turnLimit: 8
table: { width: 48, height: 48 }
limit: { points: 420, ships: 3 }
terrain:
  - { kind: dust, at: { x: 11, y: 24 }, radius: 4 }
  - { kind: asteroids, at: { x: 38, y: 24 }, radius: 4, density: 7 }
sides:
  - id: blue
    name: Blue
    ships:
      - { id: blue-1, design: concord-cruiser }
      - { id: blue-2, design: concord-destroyer }
      - { id: blue-3, design: concord-frigate }
  - id: orange
    name: Orange
    ships:
      - { id: orange-1, design: talon-cruiser }
      - { id: orange-2, design: talon-destroyer }
      - { id: orange-3, design: talon-frigate }
