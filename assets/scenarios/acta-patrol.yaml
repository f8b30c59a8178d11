id: acta-patrol
ruleset: acta
title: Border patrol
summary: Three ships a side meet in open space. Photons and combined racks face disruptors and front shields, unless you pick other fleets.
turnLimit: 8
table: { width: 48, height: 36 }
limit: { points: 420, ships: 3 }
terrain:
  - { kind: dust, at: { x: 9, y: 18 }, radius: 4 }
  - { kind: asteroids, at: { x: 39, y: 18 }, radius: 4, density: 7 }
sides:
  - id: blue
    name: Blue
    ships: [{ design: concord-cruiser }, { design: concord-destroyer }, { design: concord-frigate }]
  - id: orange
    name: Orange
    ships: [{ design: talon-cruiser }, { design: talon-destroyer }, { design: talon-frigate }]
