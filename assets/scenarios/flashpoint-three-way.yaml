id: flashpoint-three-way
ruleset: flashpoint
title: Three flags
summary: Four seats. Both fleets can call for help from their second turn, and corsairs come in on the third to take the system from whoever is left. The map, costs and units are ours, not the original's.
turnLimit: 12
sides:
  - id: league
    name: League
    units:
      - { id: meridian, name: Meridian, design: cruiser }
      - { id: strike-1, design: strike-fighter, aboard: meridian }
      - { id: strike-2, design: strike-fighter, aboard: meridian }
      - { id: swift, name: Swift, design: corvette }
      - { id: bulwark, name: Bulwark, design: dreadnought, reserve: true }
  - id: regency
    name: Regency
    seats:
      - { id: garrison, name: Regency garrison }
      - { id: relief, name: Regency relief }
    units:
      - { id: sovereign, name: Sovereign, design: destroyer }
      - { id: picket, name: Sentinel, design: corvette }
      - { id: light-1, design: light-fighter, aboard: sovereign }
      - { id: light-2, design: light-fighter, aboard: sovereign }
      - { id: warden, name: Warden, design: frigate, seat: relief, reserve: true }
      - { id: thorn, name: Thorn, design: gunship, seat: relief, reserve: true }
  - id: corsairs
    name: Corsairs
    units:
      - { id: magpie, name: Magpie, design: dreadnought }
      - { id: jackdaw, name: Jackdaw, design: gunship }
      - { id: bomber, design: bomber, aboard: magpie }
      - { id: interceptor, design: interceptor }
