id: flashpoint-campaign
ruleset: flashpoint
title: The Cinder Reach
summary: A campaign of five days for four systems. Damage, cool-down and ruined facilities carry from one battle to the next. The map, costs and units are ours, not the original's.
turnLimit: 5
roundLimit: 8
goal: conquest
systems:
  - { id: haven, name: Haven, holder: league }
  - { id: crown, name: Crown, holder: regency }
  - { id: tessel, name: Tessel, holder: league }
  - { id: cinder, name: Cinder, holder: regency }
sides:
  - id: league
    name: League
    units:
      - { id: meridian, name: Meridian, design: destroyer, system: haven }
      - { id: strike-1, design: strike-fighter, aboard: meridian }
      - { id: bomber-1, design: bomber, aboard: meridian }
      - { id: assault-1, design: assault-transport, aboard: meridian }
      - { id: elite-1, design: elite-infantry, aboard: assault-1 }
      - { id: elite-2, design: elite-infantry, aboard: assault-1 }
      - { id: haven-battery, name: Haven battery, design: ion-battery, system: haven }
      - { id: haven-guard, design: infantry, system: haven }
      - { id: lancet, name: Lancet, design: frigate, system: tessel }
      - { id: swift, name: Swift, design: corvette, system: tessel }
      - { id: tessel-base, name: Tessel base, design: fighter-base, system: tessel }
      - { id: tessel-picket, name: Kestrel, design: gunship, system: tessel }
      - { id: light-1, design: light-fighter, aboard: tessel-base }
  - id: regency
    name: Regency
    units:
      - { id: sovereign, name: Sovereign, design: destroyer, system: crown }
      - { id: strike-2, design: strike-fighter, aboard: sovereign }
      - { id: bomber-2, design: bomber, aboard: sovereign }
      - { id: assault-2, design: assault-transport, aboard: sovereign }
      - { id: elite-3, design: elite-infantry, aboard: assault-2 }
      - { id: elite-4, design: elite-infantry, aboard: assault-2 }
      - { id: crown-battery, name: Crown battery, design: ion-battery, system: crown }
      - { id: crown-guard, design: infantry, system: crown }
      - { id: warden, name: Warden, design: frigate, system: cinder }
      - { id: thorn, name: Thorn, design: gunship, system: cinder }
      - { id: cinder-base, name: Cinder base, design: fighter-base, system: cinder }
      - { id: cinder-picket, name: Bramble, design: corvette, system: cinder }
      - { id: light-2, design: light-fighter, aboard: cinder-base }
