format: 1
id: fc-squadron
ruleset: fc-madness
title: Squadron action
summary: >-
  Three ships a side, each led by a command ship. Fire on one target interferes, close formations are splashed, and
  the flagships lend their cards.
turnLimit: 8
sides:
  - id: concord
    name: Concord
    ships:
      - {
          id: paramount,
          name: Paramount,
          design: concord-dreadnought,
          hex: "0622",
          facing: B,
          preloaded: true,
          officers: [weapons],
        }
      - { id: lantern, name: Lantern, design: concord-destroyer, hex: "0619", facing: B, preloaded: true }
      - { id: sparrow, name: Sparrow, design: concord-frigate, hex: "0924", facing: B, preloaded: true }
  - id: talon
    name: Talon
    ships:
      - { id: condor, name: Condor, design: talon-dreadnought, hex: "3509", facing: E }
      - { id: kestrel, name: Kestrel, design: talon-destroyer, hex: "3512", facing: E }
      - { id: merlin, name: Merlin, design: talon-frigate, hex: "3207", facing: E }
