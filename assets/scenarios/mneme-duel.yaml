format: 1
id: mneme-duel
ruleset: mneme
title: Frigate against raider
summary: A missile frigate wants the range open, and a raider with twelve lasers wants it shut. Two crews, and never enough reactions.
turnLimit: 10
map: { columns: 30, rows: 20 }
sides:
  - id: patrol
    name: Patrol
    ships:
      - { id: vigil, name: Vigil, design: missile-frigate, hex: "0811", heading: B }
  - id: corsairs
    name: Corsairs
    ships:
      - { id: magpie, name: Magpie, design: raider, hex: "2210", heading: E }
