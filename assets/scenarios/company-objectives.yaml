format: 1
id: company-objectives
ruleset: company
title: Four objectives
summary: >-
  Marines and Machines set out from opposite corners for two central ruins and the two far corners.
  Whoever holds more of the four wins; with as many each, whoever has lost fewer units.
turnLimit: 15
houseRules: { tieBreak: true }
map:
  - . . . . T . . . . . r r
  - . . . . T . . H . . . r
  - . . r . . . . . . T . .
  - . . . . . B r . . . . .
  - . . . . . r B . . . . .
  - . . T . . . . . . r . .
  - r . . . H . . T . . . .
  - r r . . . . . T . . . .
objectives: [F4, G5, L1, A8]
sides:
  - id: marines
    name: Marines
    deploy: [A1-D3]
    units:
      - { id: scouts, design: scouts }
      - { id: flamers, design: flamer-squad }
      - { id: command, design: command-squad }
      - { id: support, design: support-squad }
      - { id: jump-command, design: jump-command }
      - { id: breachers, design: jump-breachers }
      - { id: speeder, design: speeder }
      - { id: rockets, design: rocket-carrier }
      - { id: carrier, design: armed-carrier }
      - { id: walker, design: gun-walker }
  - id: machines
    name: Machines
    deploy: [I6-L8]
    units:
      - { id: citadel, design: citadel }
      - { id: elite-1, design: elite-automata, rank: leader }
      - { id: elite-2, design: elite-automata }
      - { id: automata-1, design: automata }
      - { id: automata-2, design: automata }
      - { id: automata-3, design: automata }
      - { id: automata-4, design: automata }
      - { id: gun-skimmer, design: gun-skimmer }
      - { id: heavy-skimmer, design: heavy-skimmer }
      - { id: command-skimmer, design: command-skimmer }
      - { id: avatar, design: avatar }
