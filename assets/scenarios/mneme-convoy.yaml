format: 1
id: mneme-convoy
ruleset: mneme
title: The convoy
summary: The trader Marigold must last six rounds. Her escort and its fighters can shoot down what is aimed at her, if they stay within a hex.
turnLimit: 6
map: { columns: 41, rows: 24 }
convoy: marigold
sides:
  - id: convoy
    name: Convoy
    ships:
      - { id: marigold, name: Marigold, design: free-trader, hex: "1213", heading: F }
      - { id: bulwark, name: Bulwark, design: escort-frigate, hex: "1313", heading: F }
      - { id: wren-1, name: Wren 1, design: escort-fighter, hex: "1212", heading: F }
      - { id: wren-2, name: Wren 2, design: escort-fighter, hex: "1214", heading: F }
  - id: corsairs
    name: Corsairs
    ships:
      - { id: magpie, name: Magpie, design: raider, hex: "4110", heading: E }
      - { id: jackdaw, name: Jackdaw, design: missile-frigate, hex: "4115", heading: F }
