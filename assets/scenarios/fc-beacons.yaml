format: 1
id: fc-beacons
ruleset: fc-madness
title: The beacons
summary: >-
  Six players, a frigate each. Beacons light in turn, and a side that is alone near one as the turn ends scores as much
  as for a kill. Whoever loses a ship gets another.
turnLimit: 5
sides:
  - id: west
    name: West
    seats:
      - { id: west-1, name: West 1 }
      - { id: west-2, name: West 2 }
      - { id: west-3, name: West 3 }
    ships:
      - { id: sparrow, name: Sparrow, design: talon-frigate, seat: west-1, hex: "0510", facing: B }
      - { id: linnet, name: Linnet, design: concord-frigate, seat: west-2, hex: "0515", facing: B, preloaded: true }
      - { id: dunlin, name: Dunlin, design: hive-frigate, seat: west-3, hex: "0520", facing: B }
      - { id: plover, name: Plover, design: talon-frigate, seat: west-1, hex: "0510", facing: B, replaces: sparrow }
      - {
          id: avocet,
          name: Avocet,
          design: concord-frigate,
          seat: west-2,
          hex: "0515",
          facing: B,
          replaces: linnet,
          preloaded: true,
        }
      - { id: curlew, name: Curlew, design: hive-frigate, seat: west-3, hex: "0520", facing: B, replaces: dunlin }
    goals:
      - { kind: hold, hex: "2107", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 3, points: 60 }
      - { kind: hold, hex: "2107", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 5, points: 60 }
  - id: east
    name: East
    seats:
      - { id: east-1, name: East 1 }
      - { id: east-2, name: East 2 }
      - { id: east-3, name: East 3 }
    ships:
      - { id: merlin, name: Merlin, design: talon-frigate, seat: east-1, hex: "3810", facing: E }
      - { id: hobby, name: Hobby, design: concord-frigate, seat: east-2, hex: "3815", facing: E, preloaded: true }
      - { id: saker, name: Saker, design: hive-frigate, seat: east-3, hex: "3820", facing: E }
      - { id: lanner, name: Lanner, design: talon-frigate, seat: east-1, hex: "3810", facing: E, replaces: merlin }
      - {
          id: buzzard,
          name: Buzzard,
          design: concord-frigate,
          seat: east-2,
          hex: "3815",
          facing: E,
          replaces: hobby,
          preloaded: true,
        }
      - { id: osprey, name: Osprey, design: hive-frigate, seat: east-3, hex: "3820", facing: E, replaces: saker }
    goals:
      - { kind: hold, hex: "2107", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 2, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 3, points: 60 }
      - { kind: hold, hex: "2107", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2223", within: 3, turn: 4, points: 60 }
      - { kind: hold, hex: "2115", within: 3, turn: 5, points: 60 }
