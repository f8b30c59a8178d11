format: 1
id: company-raid
ruleset: company
title: Two objectives
summary: >-
  Six Marine units and a gunship guard a hill and a wood that lie far apart. Twelve units of Raiders must take both.
turnLimit: 15
map:
  - . . . . T . . . . . r r
  - . . . . T . . O . . . r
  - . . r . . . . . . T . .
  - . . . . . B r . . . . .
  - . . . . . r B . . . . .
  - . . T . . . . . . r . .
  - r . . . H . . T . . . .
  - r r . . . . . T . . . .
objectives: [E7, J3]
attacker: { side: raiders, needs: 2 }
sides:
  - id: marines
    name: Marines
    deploy: [D6-F8, I2-K4]
    units:
      - { id: scouts, design: scouts }
      - { id: flamers, design: flamer-squad }
      - { id: command, design: command-squad }
      - { id: jump-command, design: jump-command }
      - { id: breachers, design: jump-breachers }
      - { id: speeder, design: speeder }
      - { id: gunship, design: gunship }
  - id: raiders
    name: Raiders
    deploy: [A1-D3]
    units:
      - { id: mob-1, design: raider-mob }
      - { id: mob-2, design: raider-mob }
      - { id: mob-3, design: raider-mob }
      - { id: mob-4, design: raider-mob }
      - { id: mob-5, design: raider-mob }
      - { id: mob-6, design: raider-mob }
      - { id: mob-7, design: raider-mob }
      - { id: boss, design: raider-boss }
      - { id: bikes-1, design: raider-bikes }
      - { id: bikes-2, design: raider-bikes }
      - { id: truck, design: raider-truck }
      - { id: shaman, design: shaman }
