format: 1
id: fc-convoy
ruleset: fc-madness
title: Convoy raid
summary: >-
  Raiders lie in wait among the asteroids for three freighters on their way to a waystation. A prize is worth twice a
  wreck, and each freighter that comes within two hexes of Haven scores for the convoy. Knock a shield down, take
  hold with a tractor and send in the marines.
turnLimit: 8
terrain:
  - { kind: asteroids, hex: "1609", radius: 2 }
  - { kind: asteroids, hex: "1923", radius: 1 }
  - { kind: asteroids, hex: "2415", radius: 1 }
  - { kind: asteroids, hex: "2921", radius: 2 }
  - { kind: asteroids, hex: "1327", radius: 1 }
  - { kind: asteroids, hex: "3210", radius: 1 }
sides:
  - id: convoy
    name: Convoy
    ships:
      - { id: warden, name: Warden, design: concord-destroyer, hex: "0913", facing: C, preloaded: true, speed: 10 }
      - { id: bushel, name: Bushel, design: civilian-freighter, hex: "0715", facing: C, speed: 10 }
      - { id: firkin, name: Firkin, design: civilian-freighter, hex: "0513", facing: C, speed: 10 }
      - { id: tun, name: Tun, design: civilian-freighter, hex: "0517", facing: C, speed: 10 }
      - { id: haven, name: Haven, design: civilian-base, hex: "3924", facing: F }
    goals:
      - { kind: reach, units: [bushel], hex: "3924", within: 2, points: 20 }
      - { kind: reach, units: [firkin], hex: "3924", within: 2, points: 20 }
      - { kind: reach, units: [tun], hex: "3924", within: 2, points: 20 }
  - id: talon
    name: Talon
    ships:
      - { id: harrier, name: Harrier, design: talon-destroyer, hex: "2606", facing: E, speed: 10, officers: [marines] }
      - { id: goshawk, name: Goshawk, design: talon-destroyer, hex: "2227", facing: F, speed: 10 }
