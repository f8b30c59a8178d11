format: 1
id: fc-beacons
ruleset: fc-madness
title: The beacons
summary: >-
  Six players, a frigate each. Beacons light in turn, and a side that is alone near one as the turn ends scores as much
  as for a kill. Whoever loses a ship gets another.
turnLimit: 5
sides:
  - id: concord
    name: Concord
    seats:
      - { id: concord-1, name: Concord 1 }
      - { id: concord-2, name: Concord 2 }
      - { id: concord-3, name: Concord 3 }
    ships:
      - { id: sparrow, name: Sparrow, design: concord-frigate, seat: concord-1, hex: "0510", facing: B, preloaded: true }
      - { id: linnet, name: Linnet, design: concord-frigate, seat: concord-2, hex: "0515", facing: B, preloaded: true }
      - { id: dunlin, name: Dunlin, design: concord-frigate, seat: concord-3, hex: "0520", facing: B, preloaded: true }
      - { id: plover, name: Plover, design: concord-frigate, seat: concord-1, hex: "0510", facing: B, replaces: sparrow, preloaded: true }
      - { id: avocet, name: Avocet, design: concord-frigate, seat: concord-2, hex: "0515", facing: B, replaces: linnet, preloaded: true }
      - { id: curlew, name: Curlew, design: concord-frigate, seat: concord-3, hex: "0520", facing: B, replaces: dunlin, preloaded: true }
    goals:
      - { kind: hold, hex: "2107", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2215", within: 3, turn: 3, points: 60 }
      - { kind: hold, hex: "2107", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 5, points: 60 }
  - id: talon
    name: Talon
    seats:
      - { id: talon-1, name: Talon 1 }
      - { id: talon-2, name: Talon 2 }
      - { id: talon-3, name: Talon 3 }
    ships:
      - { id: merlin, name: Merlin, design: talon-frigate, seat: talon-1, hex: "3810", facing: E }
      - { id: hobby, name: Hobby, design: talon-frigate, seat: talon-2, hex: "3815", facing: E }
      - { id: saker, name: Saker, design: talon-frigate, seat: talon-3, hex: "3820", facing: E }
      - { id: lanner, name: Lanner, design: talon-frigate, seat: talon-1, hex: "3810", facing: E, replaces: merlin }
      - { id: buzzard, name: Buzzard, design: talon-frigate, seat: talon-2, hex: "3815", facing: E, replaces: hobby }
      - { id: osprey, name: Osprey, design: talon-frigate, seat: talon-3, hex: "3820", facing: E, replaces: saker }
    goals:
      - { kind: hold, hex: "2107", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2215", within: 3, turn: 3, points: 60 }
      - { kind: hold, hex: "2107", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 5, points: 60 }
