# Original designs, sized like the published hulls but copied from none.
- id: concord-frigate
  name: Concord frigate
  fleet: concord
  hull: frigate
  points: 100
  turn: 4
  shields: 18
  damage: 12
  marines: 3
  shuttles: 1
  tractors: 1
  transporters: 1
  labs: 2
  traits: [agile]
  weapons:
    - { weapon: photon, dice: 2, arcs: F }
    - { weapon: phaser-1, dice: 1, arcs: FH }
    - { weapon: phaser-1, dice: 1, arcs: PH }
    - { weapon: phaser-1, dice: 1, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: rack, dice: 1, arcs: T }
- id: concord-scout
  name: Concord survey scout
  fleet: concord
  hull: destroyer
  points: 120
  turn: 4
  shields: 18
  damage: 18
  marines: 4
  shuttles: 2
  tractors: 1
  transporters: 2
  labs: 8
  traits: [scout]
  weapons:
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 1, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: rack, dice: 2, arcs: T }
- id: concord-destroyer
  name: Concord destroyer
  fleet: concord
  hull: destroyer
  points: 140
  turn: 5
  shields: 20
  damage: 21
  marines: 4
  shuttles: 2
  tractors: 1
  transporters: 2
  labs: 2
  weapons:
    - { weapon: photon, dice: 3, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: PH }
    - { weapon: phaser-1, dice: 2, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: rack, dice: 1, arcs: T }
- id: concord-cruiser
  name: Concord heavy cruiser
  fleet: concord
  hull: cruiser
  points: 180
  turn: 6
  shields: 24
  damage: 30
  marines: 5
  shuttles: 3
  tractors: 2
  transporters: 3
  labs: 4
  weapons:
    - { weapon: photon, dice: 4, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: PH }
    - { weapon: phaser-1, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: AH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: rack, dice: 2, arcs: T }
- id: concord-dreadnought
  name: Concord dreadnought
  fleet: concord
  hull: dreadnought
  points: 330
  turn: 9
  shields: 36
  damage: 54
  marines: 10
  shuttles: 6
  tractors: 3
  transporters: 5
  labs: 6
  command: 1
  weapons:
    - { weapon: photon, dice: 6, arcs: F }
    - { weapon: phaser-1, dice: 4, arcs: FH }
    - { weapon: phaser-1, dice: 3, arcs: PH }
    - { weapon: phaser-1, dice: 3, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: AH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: rack, dice: 4, arcs: T }
- id: talon-frigate
  name: Talon frigate
  fleet: talon
  hull: frigate
  points: 100
  turn: 3
  shields: 16
  damage: 12
  marines: 3
  shuttles: 1
  tractors: 1
  transporters: 1
  labs: 2
  frontShields: true
  traits: [agile]
  antiDrone: 1
  weapons:
    - { weapon: light-disruptor, dice: 2, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-2, dice: 3, arcs: P A S }
    - { weapon: drone, dice: 1, arcs: T }
- id: talon-destroyer
  name: Talon pursuit destroyer
  fleet: talon
  hull: destroyer
  points: 135
  turn: 4
  shields: 17
  damage: 17
  marines: 4
  shuttles: 2
  tractors: 1
  transporters: 2
  labs: 2
  frontShields: true
  traits: [agile, fast]
  antiDrone: 1
  weapons:
    - { weapon: light-disruptor, dice: 3, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-2, dice: 2, arcs: PH }
    - { weapon: phaser-2, dice: 2, arcs: SH }
    - { weapon: drone, dice: 1, arcs: T }
- id: talon-cruiser
  name: Talon battlecruiser
  fleet: talon
  hull: cruiser
  points: 170
  turn: 4
  shields: 18
  damage: 21
  marines: 5
  shuttles: 3
  tractors: 2
  transporters: 3
  labs: 4
  frontShields: true
  traits: [agile]
  antiDrone: 1
  weapons:
    - { weapon: disruptor, dice: 4, arcs: F }
    - { weapon: phaser-1, dice: 3, arcs: FH }
    - { weapon: phaser-2, dice: 2, arcs: PH }
    - { weapon: phaser-2, dice: 2, arcs: SH }
    - { weapon: phaser-2, dice: 2, arcs: AH }
    - { weapon: drone, dice: 2, arcs: T }
- id: talon-dreadnought
  name: Talon dreadnought
  fleet: talon
  hull: dreadnought
  points: 330
  turn: 6
  shields: 32
  damage: 48
  marines: 10
  shuttles: 6
  tractors: 3
  transporters: 5
  labs: 6
  frontShields: true
  command: 1
  antiDrone: 2
  weapons:
    - { weapon: disruptor, dice: 6, arcs: F }
    - { weapon: phaser-1, dice: 4, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: PH }
    - { weapon: phaser-1, dice: 2, arcs: SH }
    - { weapon: phaser-2, dice: 4, arcs: AH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: drone, dice: 4, arcs: T }
- id: veil-frigate
  name: Veil frigate
  fleet: veil
  hull: frigate
  points: 115
  turn: 3
  shields: 18
  damage: 12
  marines: 3
  shuttles: 1
  tractors: 1
  transporters: 1
  labs: 2
  traits: [agile, cloak]
  weapons:
    - { weapon: plasma-g, dice: 3, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: veil-destroyer
  name: Veil lurker
  fleet: veil
  hull: destroyer
  points: 150
  turn: 5
  shields: 20
  damage: 18
  marines: 4
  shuttles: 2
  tractors: 1
  transporters: 2
  labs: 2
  traits: [armoured, cloak, slow]
  weapons:
    - { weapon: plasma-r, dice: 7, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: veil-cruiser
  name: Veil cruiser
  fleet: veil
  hull: cruiser
  points: 205
  turn: 5
  shields: 24
  damage: 27
  marines: 5
  shuttles: 3
  tractors: 2
  transporters: 3
  labs: 4
  traits: [cloak]
  weapons:
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: PH }
    - { weapon: phaser-1, dice: 2, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: veil-dreadnought
  name: Veil dreadnought
  fleet: veil
  hull: dreadnought
  points: 360
  turn: 9
  shields: 36
  damage: 54
  marines: 10
  shuttles: 6
  tractors: 3
  transporters: 5
  labs: 6
  traits: [cloak]
  command: 1
  weapons:
    - { weapon: plasma-r, dice: 7, arcs: F }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 4, arcs: FH }
    - { weapon: phaser-1, dice: 3, arcs: PH }
    - { weapon: phaser-1, dice: 3, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: bastion-frigate
  name: Bastion frigate
  fleet: bastion
  hull: frigate
  points: 110
  turn: 5
  shields: 18
  damage: 15
  marines: 3
  shuttles: 2
  tractors: 1
  transporters: 1
  labs: 2
  traits: [quickLaunch]
  weapons:
    - { weapon: plasma-g, dice: 3, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 1, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: bastion-cruiser
  name: Bastion cruiser
  fleet: bastion
  hull: cruiser
  points: 200
  turn: 6
  shields: 24
  damage: 33
  marines: 5
  shuttles: 4
  tractors: 2
  transporters: 3
  labs: 4
  traits: [quickLaunch]
  weapons:
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: PH }
    - { weapon: phaser-1, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: bastion-dreadnought
  name: Bastion dreadnought
  fleet: bastion
  hull: dreadnought
  points: 340
  turn: 9
  shields: 36
  damage: 60
  marines: 10
  shuttles: 6
  tractors: 3
  transporters: 5
  labs: 6
  traits: [quickLaunch]
  command: 1
  weapons:
    - { weapon: plasma-r, dice: 7, arcs: F }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-s, dice: 4, arcs: FH }
    - { weapon: plasma-f, dice: 2, arcs: PH }
    - { weapon: plasma-f, dice: 2, arcs: SH }
    - { weapon: phaser-1, dice: 4, arcs: FH }
    - { weapon: phaser-1, dice: 3, arcs: PH }
    - { weapon: phaser-1, dice: 3, arcs: SH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: pride-frigate
  name: Pride frigate
  fleet: pride
  hull: frigate
  points: 105
  turn: 3
  shields: 16
  damage: 12
  marines: 3
  shuttles: 1
  tractors: 1
  transporters: 1
  labs: 2
  traits: [agile]
  weapons:
    - { weapon: drone, dice: 3, arcs: T }
    - { weapon: light-disruptor, dice: 1, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: pride-scout
  name: Pride tracker scout
  fleet: pride
  hull: destroyer
  points: 125
  turn: 4
  shields: 18
  damage: 17
  marines: 4
  shuttles: 2
  tractors: 1
  transporters: 2
  labs: 6
  traits: [scout]
  antiDrone: 1
  weapons:
    - { weapon: drone, dice: 3, arcs: T }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: pride-cruiser
  name: Pride strike cruiser
  fleet: pride
  hull: cruiser
  points: 170
  turn: 5
  shields: 24
  damage: 24
  marines: 5
  shuttles: 3
  tractors: 2
  transporters: 3
  labs: 4
  antiDrone: 1
  weapons:
    - { weapon: drone, dice: 4, arcs: T }
    - { weapon: disruptor, dice: 4, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: PH }
    - { weapon: phaser-3, dice: 2, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: pride-dreadnought
  name: Pride dreadnought
  fleet: pride
  hull: dreadnought
  points: 320
  turn: 9
  shields: 36
  damage: 51
  marines: 10
  shuttles: 6
  tractors: 3
  transporters: 5
  labs: 6
  command: 1
  antiDrone: 2
  weapons:
    - { weapon: drone, dice: 3, arcs: T }
    - { weapon: drone, dice: 3, arcs: T }
    - { weapon: disruptor, dice: 6, arcs: F }
    - { weapon: phaser-1, dice: 4, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 3, arcs: PH }
    - { weapon: phaser-3, dice: 3, arcs: SH }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: freelance-raider
  name: Freelance raider
  fleet: freelance
  hull: frigate
  points: 125
  turn: 3
  shields: 18
  damage: 14
  marines: 6
  shuttles: 1
  tractors: 1
  transporters: 3
  labs: 2
  traits: [agile, fast]
  stealth: 6
  weapons:
    - { weapon: photon, dice: 2, arcs: F }
    - { weapon: phaser-1, dice: 2, arcs: FH }
    - { weapon: phaser-1, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: drone, dice: 1, arcs: T }
- id: freelance-freighter
  name: Freelance ore freighter
  fleet: freelance
  hull: freighter
  points: 45
  turn: 9
  shields: 10
  damage: 21
  marines: 1
  shuttles: 2
  tractors: 1
  transporters: 1
  traits: [slow]
  weapons:
    - { weapon: mining-laser, dice: 3, arcs: FH }
    - { weapon: phaser-3, dice: 2, arcs: T }
- id: freelance-outpost
  name: Freelance outpost
  fleet: freelance
  hull: base
  points: 190
  turn: 9
  shields: 36
  damage: 45
  marines: 8
  shuttles: 4
  tractors: 3
  transporters: 4
  labs: 6
  traits: [armoured, immobile]
  antiDrone: 2
  weapons:
    - { weapon: phaser-1, dice: 3, arcs: T }
    - { weapon: phaser-1, dice: 3, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: phaser-3, dice: 2, arcs: T }
    - { weapon: drone, dice: 2, arcs: T }
