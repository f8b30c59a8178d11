id: flashpoint-invasion
ruleset: flashpoint
title: Invasion
summary: Put an army down under a planetary shield and an ion battery, and hold the surface alone. The map, costs and units are ours, not the original's.
turnLimit: 12
goal: invasion
sides:
  - id: regency
    name: Regency
    units:
      - { id: sovereign, name: Sovereign, design: destroyer }
      - { id: bastion, name: Bastion, design: dreadnought }
      - { id: barge-1, design: landing-barge, aboard: sovereign }
      - { id: barge-2, design: landing-barge, aboard: sovereign }
      - { id: light-1, design: light-fighter, aboard: sovereign }
      - { id: light-2, design: light-fighter, aboard: sovereign }
      - { id: infantry-1, design: infantry, aboard: barge-1 }
      - { id: infantry-2, design: infantry, aboard: barge-1 }
      - { id: infantry-3, design: infantry, aboard: barge-2 }
      - { id: walker, design: heavy-walker, aboard: barge-2 }
      - { id: infantry-4, design: infantry, aboard: bastion }
      - { id: tank, design: light-vehicle, aboard: bastion }
  - id: league
    name: League
    units:
      - { id: lancet, name: Lancet, design: frigate }
      - { id: shield, design: planetary-shield }
      - { id: network, design: underground-network }
      - { id: battery, design: ion-battery }
      - { id: base, design: fighter-base }
      - { id: strike-1, design: strike-fighter, aboard: base }
      - { id: strike-2, design: strike-fighter, aboard: base }
      - { id: guard-1, design: infantry }
      - { id: guard-2, design: infantry }
      - { id: guard-3, design: light-vehicle }
