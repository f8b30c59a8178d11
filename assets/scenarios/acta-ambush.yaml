id: acta-ambush
ruleset: acta
title: Ambush in the Shoals
summary: Three cloaked Veil ships and a stealthy raider wait among dust and asteroids for a Bastion squadron and the freighter that it escorts.
turnLimit: 8
table: { width: 54, height: 36 }
terrain:
  - { kind: dust, at: { x: 24, y: 9 }, radius: 5 }
  - { kind: dust, at: { x: 37, y: 29 }, radius: 4 }
  - { kind: asteroids, at: { x: 21, y: 27 }, radius: 4, density: 8 }
  - { kind: asteroids, at: { x: 23, y: 18 }, radius: 2.5, density: 9 }
  - { kind: asteroids, at: { x: 42, y: 6 }, radius: 3, density: 7 }
sides:
  - id: bastion
    name: Bastion
    zone: { at: { x: 0, y: 8 }, width: 8, height: 20 }
    heading: 90
    ships:
      - { id: bastion-1, design: bastion-cruiser }
      - { id: bastion-2, design: bastion-cruiser }
      - { id: bastion-3, design: bastion-frigate, crew: 5 }
      - { id: bastion-4, design: freelance-freighter, crew: 2 }
  - id: veil
    name: Veil
    zone: { at: { x: 28, y: 2 }, width: 12, height: 32 }
    heading: 270
    ships:
      - { id: veil-1, design: veil-cruiser, cloaked: true }
      - { id: veil-2, design: veil-frigate, cloaked: true }
      - { id: veil-3, design: veil-frigate, cloaked: true }
      - { id: veil-4, design: freelance-raider, crew: 5 }
