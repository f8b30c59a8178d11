id: flashpoint-picket
ruleset: flashpoint
title: Picket
summary: A frigate and a corvette probe a lightly held system. No dice; the map, costs and units are ours, not the original's.
turnLimit: 12
sides:
  - id: league
    name: League
    units:
      - { id: lancet, name: Lancet, design: frigate }
      - { id: swift, name: Swift, design: corvette }
      - { id: strike-1, design: strike-fighter, aboard: lancet }
      - { id: strike-2, design: strike-fighter, aboard: lancet }
  - id: regency
    name: Regency
    units:
      - { id: warden, name: Warden, design: frigate }
      - { id: thorn, name: Thorn, design: gunship }
      - { id: light, design: light-fighter, aboard: warden }
      - { id: strike-3, design: strike-fighter, aboard: warden }
