format: 1
id: fc-strait
ruleset: fc-madness
title: Fire and field
summary: >-
  A carrier's hellbores seek the weakest shield while its fighters close to fusion range. The line cruiser answers with
  a PPD from afar, and with ESGs that can stop a hellbore or swat a fighter, but not both.
turnLimit: 8
sides:
  - id: tide
    name: Tide
    ships:
      - { id: undertow, name: Undertow, design: tide-cruiser, hex: "0722", facing: B, preloaded: true }
  - id: aegis
    name: Aegis
    ships:
      - { id: rampart, name: Rampart, design: aegis-cruiser, hex: "3508", facing: E, preloaded: true }
