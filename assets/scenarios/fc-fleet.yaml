format: 1
id: fc-fleet
ruleset: fc-madness
title: Fleet battle
summary: >-
  Twelve ships a side: photons and drones against disruptors and plasma. Give one ship its orders and have the rest
  follow.
turnLimit: 4
map: { columns: 52, rows: 40 }
sides:
  - id: league
    name: League
    ships:
      - { id: lantern, name: Lantern, design: concord-destroyer, hex: "0722", facing: B, preloaded: true }
      - { id: myriad, name: Myriad, design: hive-cruiser, hex: "0725", facing: B }
      - { id: paramount, name: Paramount, design: concord-dreadnought, hex: "0728", facing: B, preloaded: true }
      - { id: meridian, name: Meridian, design: concord-cruiser, hex: "0731", facing: B, preloaded: true }
      - { id: zenith, name: Zenith, design: concord-cruiser, hex: "0734", facing: B, preloaded: true }
      - { id: beacon, name: Beacon, design: concord-destroyer, hex: "0737", facing: B, preloaded: true }
      - { id: sparrow, name: Sparrow, design: concord-frigate, hex: "0423", facing: B, preloaded: true }
      - { id: mite, name: Mite, design: hive-frigate, hex: "0426", facing: B }
      - { id: thrum, name: Thrum, design: hive-destroyer, hex: "0429", facing: B }
      - { id: wren, name: Wren, design: concord-frigate, hex: "0432", facing: B, preloaded: true }
      - { id: gnat, name: Gnat, design: hive-frigate, hex: "0435", facing: B }
      - { id: finch, name: Finch, design: concord-frigate, hex: "0438", facing: B, preloaded: true }
  - id: pact
    name: Pact
    ships:
      - { id: kestrel, name: Kestrel, design: talon-destroyer, hex: "4603", facing: E }
      - { id: nocturne, name: Nocturne, design: veil-cruiser, hex: "4606", facing: E, preloaded: true }
      - { id: condor, name: Condor, design: talon-dreadnought, hex: "4609", facing: E }
      - { id: eclipse, name: Eclipse, design: veil-dreadnought, hex: "4612", facing: E, preloaded: true }
      - { id: shrike, name: Shrike, design: talon-cruiser, hex: "4615", facing: E }
      - { id: goshawk, name: Goshawk, design: talon-cruiser, hex: "4618", facing: E }
      - { id: merlin, name: Merlin, design: talon-destroyer, hex: "4904", facing: E }
      - { id: wisp, name: Wisp, design: veil-frigate, hex: "4907", facing: E, preloaded: true }
      - { id: shade, name: Shade, design: veil-destroyer, hex: "4910", facing: E, preloaded: true }
      - { id: hobby, name: Hobby, design: talon-frigate, hex: "4913", facing: E }
      - { id: murk, name: Murk, design: veil-frigate, hex: "4916", facing: E, preloaded: true }
      - { id: kite, name: Kite, design: talon-destroyer, hex: "4919", facing: E }
