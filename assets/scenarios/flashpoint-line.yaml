id: flashpoint-line
ruleset: flashpoint
title: Line of battle
summary: Heavy ships, bombers and an interdictor, with marines ready for any ship that the ions disable. The map, costs and units are ours, not the original's.
turnLimit: 12
sides:
  - id: league
    name: League
    units:
      - { id: meridian, name: Meridian, design: cruiser }
      - { id: lancet, name: Lancet, design: frigate }
      - { id: swift, name: Swift, design: corvette }
      - { id: strike-1, design: strike-fighter, aboard: meridian }
      - { id: strike-2, design: strike-fighter, aboard: meridian }
      - { id: bomber-1, design: bomber, aboard: meridian }
      - { id: assault-1, design: assault-transport, aboard: lancet }
      - { id: elite-1, design: elite-infantry, aboard: assault-1 }
      - { id: elite-2, design: elite-infantry, aboard: assault-1 }
      - { id: assault-2, design: assault-transport }
      - { id: elite-3, design: elite-infantry, aboard: assault-2 }
      - { id: elite-4, design: elite-infantry, aboard: assault-2 }
  - id: regency
    name: Regency
    units:
      - { id: sovereign, name: Sovereign, design: destroyer }
      - { id: anchor, name: Anchor, design: interdictor }
      - { id: thorn, name: Thorn, design: gunship }
      - { id: light-1, design: light-fighter, aboard: sovereign }
      - { id: light-2, design: light-fighter, aboard: sovereign }
      - { id: light-3, design: light-fighter, aboard: sovereign }
      - { id: bomber-2, design: bomber, aboard: sovereign }
      - { id: interceptor, design: interceptor }
      - { id: infantry, design: infantry, aboard: sovereign }
