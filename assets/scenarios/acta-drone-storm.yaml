id: acta-drone-storm
ruleset: acta
title: Drone storm
summary: A Pride pack throws wave after wave at an outpost and its Concord guard, who must make their ADDs, racks, phasers and tractors last.
turnLimit: 8
table: { width: 60, height: 40 }
terrain:
  - { kind: planet, at: { x: 17, y: 9 }, radius: 4 }
  - { kind: dust, at: { x: 32, y: 32 }, radius: 4 }
sides:
  - id: concord
    name: Concord
    zone: { at: { x: 4, y: 12 }, width: 10, height: 20 }
    heading: 90
    ships:
      - { design: concord-cruiser }
      - { design: concord-scout }
      - { design: concord-destroyer }
      - { design: freelance-outpost }
  - id: pride
    name: Pride
    zone: { at: { x: 50, y: 6 }, width: 8, height: 28 }
    heading: 270
    ships:
      - { design: pride-cruiser }
      - { design: pride-cruiser }
      - { design: pride-scout }
      - { design: pride-frigate }
      - { design: pride-frigate }
