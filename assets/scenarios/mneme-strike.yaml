format: 1
id: mneme-strike
ruleset: mneme
title: Fighter strike
summary: A carrier sends four fighters with nuclear missiles against a monitor and a stealthy corvette. Each small salvo costs the defenders another reaction.
turnLimit: 8
map: { columns: 36, rows: 24 }
sides:
  - id: strike
    name: Strike group
    ships:
      - { id: aviary, name: Aviary, design: light-carrier, hex: "0612", heading: C }
      - { id: kite-1, name: Kite 1, design: strike-fighter, hex: "0910", heading: C }
      - { id: kite-2, name: Kite 2, design: strike-fighter, hex: "0914", heading: B }
      - { id: kite-3, name: Kite 3, design: strike-fighter, aboard: aviary }
      - { id: kite-4, name: Kite 4, design: strike-fighter, aboard: aviary }
  - id: picket
    name: Picket
    ships:
      - { id: anvil, name: Anvil, design: monitor, hex: "2612", heading: E }
      - { id: whisper, name: Whisper, design: stealth-corvette, hex: "2815", heading: F }
