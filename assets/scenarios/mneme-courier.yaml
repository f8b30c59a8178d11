format: 1
id: mneme-courier
ruleset: mneme
title: The courier
summary: The corvette Whisper must fly off the east edge within eight rounds. A raider with no spares left bars the way, and need not sink her, since a shot in the drive will do.
turnLimit: 8
map: { columns: 34, rows: 16 }
sides:
  - id: couriers
    name: Couriers
    ships:
      - { id: whisper, name: Whisper, design: stealth-corvette, hex: "0208", heading: B }
    goals:
      - { kind: exit, units: [whisper], edge: east, wins: true }
  - id: corsairs
    name: Corsairs
    ships:
      - { id: magpie, name: Magpie, design: raider, hex: "3412", heading: E, spares: 0 }
      - { id: jackdaw, name: Jackdaw, design: missile-frigate, hex: "3303", heading: E, arrives: 6 }
    goals:
      - { kind: survive, count: 1, wins: true }
