id: acta-drone-storm
ruleset: acta
title: Drone storm
summary: A Pride pack throws wave after wave at an outpost and its Concord guard, who must make their ADDs, racks, phasers and tractors last.
turnLimit: 8
table: { width: 44, height: 36 }
terrain:
  - { kind: planet, at: { x: 8, y: 6 }, radius: 4 }
  - { kind: dust, at: { x: 25, y: 30 }, radius: 4 }
sides:
  - id: concord
    name: Concord
    zone: { at: { x: 6, y: 12 }, width: 10, height: 20 }
    heading: 90
    ships:
      - { id: concord-1, design: concord-cruiser }
      - { id: concord-2, design: concord-scout }
      - { id: concord-3, design: concord-cruiser }
      - { id: concord-4, design: freelance-outpost }
  - id: pride
    name: Pride
    zone: { at: { x: 38, y: 4 }, width: 6, height: 28 }
    heading: 270
    ships:
      - { id: pride-1, design: pride-cruiser }
      - { id: pride-2, design: pride-frigate }
      - { id: pride-3, design: pride-scout }
      - { id: pride-4, design: pride-frigate }
      - { id: pride-5, design: pride-frigate }
