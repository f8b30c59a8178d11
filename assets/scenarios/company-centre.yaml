format: 1
id: company-centre
ruleset: company
title: Hold the centre
summary: >-
  Seven Marine units hold the ruins. The Machines arrive in three waves, each on an edge picked by a die,
  and need two of the three objectives.
turnLimit: 15
map:
  - . . . . T . . . . . r r
  - . . . . T . . H . . . r
  - . . r . . . . . . T . .
  - . . . . . M r . . . . .
  - . . . . . r B . . . . .
  - . . T . . . . . . r . .
  - r . . . H . . T . . . .
  - r r . . . . . T . . . .
objectives: [F4, G5, G4]
attacker: { side: machines, needs: 2 }
sides:
  - id: marines
    name: Marines
    deploy: [E3-H6]
    units:
      - { id: scouts, design: scouts }
      - { id: flamers, design: flamer-squad }
      - { id: command, design: command-squad }
      - { id: support, design: support-squad }
      - { id: jump-command, design: jump-command }
      - { id: breachers, design: jump-breachers }
      - { id: speeder, design: speeder }
  - id: machines
    name: Machines
    waves:
      - { turn: 1, units: 4 }
      - { turn: 3, units: 3 }
      - { turn: 5, units: 3 }
    units:
      - { id: citadel, design: citadel }
      - { id: elite-1, design: elite-automata, rank: leader }
      - { id: elite-2, design: elite-automata }
      - { id: automata-1, design: automata }
      - { id: automata-2, design: automata }
      - { id: automata-3, design: automata }
      - { id: gun-skimmer, design: gun-skimmer }
      - { id: heavy-skimmer, design: heavy-skimmer }
      - { id: command-skimmer, design: command-skimmer }
      - { id: avatar, design: avatar }
