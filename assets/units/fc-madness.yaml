# Original designs, sized like the published hulls but copied from none.
- id: concord-cruiser
  name: Concord heavy cruiser
  fleet: concord
  hull: cruiser
  points: 142
  sizeClass: 3
  moveCost: 1
  turnCategory: D
  damageControl: 4
  breakdown: 5
  marines: 10
  shields: [29, 25, 22, 21, 22, 25]
  boxes:
    {
      leftWarp: 15,
      rightWarp: 15,
      impulse: 4,
      apr: 3,
      battery: 4,
      bridge: 2,
      emergencyBridge: 2,
      auxControl: 2,
      forwardHull: 10,
      aftHull: 6,
      lab: 6,
      transporter: 3,
      tractor: 3,
      shuttle: 4,
      probe: 1,
      excess: 6,
    }
  weapons:
    - { id: A, type: photon, arc: FA }
    - { id: B, type: photon, arc: FA }
    - { id: C, type: photon, arc: FA }
    - { id: D, type: photon, arc: FA }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LP }
    - { id: "4", type: ph-1, arc: RP }
    - { id: "5", type: ph-1, arc: LS }
    - { id: "6", type: ph-1, arc: RS }
    - { id: "7", type: ph-3, arc: "360" }
    - { id: "8", type: ph-3, arc: "360" }
    - { id: X, type: add }

- id: talon-cruiser
  name: Talon strike cruiser
  fleet: talon
  hull: cruiser
  points: 140
  sizeClass: 3
  moveCost: 1
  turnCategory: B
  damageControl: 4
  breakdown: 5
  marines: 14
  shields: [30, 24, 19, 17, 19, 24]
  boxes:
    {
      leftWarp: 16,
      rightWarp: 16,
      impulse: 4,
      apr: 4,
      battery: 4,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 2,
      forwardHull: 6,
      aftHull: 8,
      lab: 4,
      transporter: 4,
      tractor: 2,
      shuttle: 2,
      probe: 1,
      excess: 5,
    }
  weapons:
    - { id: A, type: disruptor, arc: FA+L }
    - { id: B, type: disruptor, arc: FA+L }
    - { id: C, type: disruptor, arc: FA+R }
    - { id: D, type: disruptor, arc: FA+R }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: FH }
    - { id: "4", type: ph-1, arc: FH }
    - { id: "5", type: ph-2, arc: LS }
    - { id: "6", type: ph-2, arc: RS }
    - { id: "7", type: ph-2, arc: RX }
    - { id: "8", type: ph-2, arc: RX }
    - { id: R, type: rack }
    - { id: S, type: rack }
    - { id: T, type: rack }

- id: concord-frigate
  name: Concord frigate
  fleet: concord
  hull: frigate
  points: 68
  sizeClass: 4
  moveCost: 1/3
  turnCategory: B
  damageControl: 2
  breakdown: 5
  marines: 6
  shields: [18, 16, 15, 14, 15, 16]
  boxes:
    {
      leftWarp: 6,
      rightWarp: 6,
      impulse: 3,
      apr: 1,
      battery: 2,
      bridge: 2,
      auxControl: 1,
      forwardHull: 4,
      aftHull: 3,
      lab: 2,
      transporter: 2,
      tractor: 1,
      shuttle: 2,
      probe: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: photon, arc: FA }
    - { id: B, type: photon, arc: FA }
    - { id: "1", type: ph-1, arc: FH }
    - { id: "2", type: ph-1, arc: LS }
    - { id: "3", type: ph-1, arc: RS }
    - { id: G, type: mixed-rack }

- id: concord-destroyer
  name: Concord destroyer
  fleet: concord
  hull: destroyer
  points: 97
  sizeClass: 4
  moveCost: 1/2
  turnCategory: C
  damageControl: 3
  breakdown: 4
  marines: 8
  shields: [23, 20, 17, 16, 17, 20]
  boxes:
    {
      leftWarp: 8,
      rightWarp: 8,
      impulse: 3,
      apr: 3,
      battery: 3,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 1,
      centerHull: 10,
      lab: 5,
      transporter: 2,
      tractor: 2,
      shuttle: 2,
      probe: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: photon, arc: FA }
    - { id: B, type: photon, arc: FA }
    - { id: C, type: photon, arc: FA }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LS }
    - { id: "4", type: ph-1, arc: RS }
    - { id: "5", type: ph-3, arc: "360" }
    - { id: G, type: mixed-rack }

- id: concord-dreadnought
  name: Concord dreadnought
  fleet: concord
  hull: dreadnought
  points: 212
  sizeClass: 2
  moveCost: 1.5
  turnCategory: E
  damageControl: 6
  breakdown: 4
  marines: 18
  shields: [42, 35, 30, 28, 30, 35]
  boxes:
    {
      leftWarp: 15,
      centerWarp: 15,
      rightWarp: 15,
      impulse: 6,
      apr: 4,
      battery: 6,
      bridge: 2,
      flagBridge: 2,
      emergencyBridge: 2,
      auxControl: 2,
      forwardHull: 14,
      aftHull: 10,
      lab: 8,
      transporter: 5,
      tractor: 3,
      shuttle: 6,
      probe: 1,
      excess: 8,
    }
  weapons:
    - { id: A, type: photon, arc: FA }
    - { id: B, type: photon, arc: FA }
    - { id: C, type: photon, arc: FA }
    - { id: D, type: photon, arc: FA }
    - { id: E, type: photon, arc: FA+L }
    - { id: F, type: photon, arc: FA+R }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LP }
    - { id: "4", type: ph-1, arc: RP }
    - { id: "5", type: ph-1, arc: LS }
    - { id: "6", type: ph-1, arc: RS }
    - { id: "7", type: ph-1, arc: RH }
    - { id: "8", type: ph-1, arc: RH }
    - { id: "9", type: ph-g, arc: "360" }
    - { id: G, type: mixed-rack }
    - { id: H, type: mixed-rack }

- id: talon-frigate
  name: Talon frigate
  fleet: talon
  hull: frigate
  points: 62
  sizeClass: 4
  moveCost: 1/3
  turnCategory: A
  damageControl: 2
  breakdown: 5
  marines: 6
  shields: [19, 15, 12, 10, 12, 15]
  boxes:
    {
      leftWarp: 6,
      rightWarp: 6,
      impulse: 3,
      apr: 1,
      battery: 2,
      bridge: 1,
      emergencyBridge: 1,
      auxControl: 1,
      forwardHull: 2,
      aftHull: 4,
      lab: 1,
      transporter: 2,
      tractor: 1,
      shuttle: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: disruptor, arc: FA }
    - { id: B, type: disruptor, arc: FA }
    - { id: "1", type: ph-2, arc: FX }
    - { id: "2", type: ph-2, arc: LS }
    - { id: "3", type: ph-2, arc: RS }
    - { id: R, type: rack }

- id: talon-destroyer
  name: Talon raider
  fleet: talon
  hull: destroyer
  points: 92
  sizeClass: 4
  moveCost: 1/2
  turnCategory: A
  damageControl: 3
  breakdown: 5
  marines: 12
  shields: [22, 19, 15, 13, 15, 19]
  boxes:
    {
      leftWarp: 9,
      rightWarp: 9,
      impulse: 3,
      apr: 2,
      battery: 3,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 1,
      forwardHull: 3,
      aftHull: 6,
      lab: 2,
      transporter: 4,
      tractor: 2,
      shuttle: 2,
      probe: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: disruptor, arc: FA+L }
    - { id: B, type: disruptor, arc: FA+R }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-2, arc: LS }
    - { id: "4", type: ph-2, arc: RS }
    - { id: R, type: rack }
    - { id: X, type: add }

- id: talon-dreadnought
  name: Talon dreadnought
  fleet: talon
  hull: dreadnought
  points: 208
  sizeClass: 2
  moveCost: 1.5
  turnCategory: D
  damageControl: 6
  breakdown: 3
  marines: 26
  shields: [43, 34, 28, 26, 28, 34]
  boxes:
    {
      leftWarp: 15,
      centerWarp: 16,
      rightWarp: 15,
      impulse: 6,
      apr: 5,
      battery: 6,
      bridge: 2,
      flagBridge: 2,
      emergencyBridge: 2,
      auxControl: 2,
      forwardHull: 9,
      aftHull: 14,
      lab: 6,
      transporter: 7,
      tractor: 3,
      shuttle: 4,
      probe: 1,
      excess: 7,
    }
  weapons:
    - { id: A, type: disruptor, arc: FA+L }
    - { id: B, type: disruptor, arc: FA+L }
    - { id: C, type: disruptor, arc: FA }
    - { id: D, type: disruptor, arc: FA }
    - { id: E, type: disruptor, arc: FA+R }
    - { id: F, type: disruptor, arc: FA+R }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: FH }
    - { id: "4", type: ph-1, arc: FH }
    - { id: "5", type: ph-1, arc: LS }
    - { id: "6", type: ph-1, arc: RS }
    - { id: "7", type: ph-2, arc: RX }
    - { id: "8", type: ph-2, arc: RX }
    - { id: R, type: rack }
    - { id: S, type: rack }
    - { id: T, type: rack }
    - { id: X, type: add }

- id: hive-frigate
  name: Hive frigate
  fleet: hive
  hull: frigate
  points: 60
  sizeClass: 4
  moveCost: 1/3
  turnCategory: A
  damageControl: 2
  breakdown: 5
  marines: 5
  shields: [17, 15, 14, 13, 14, 15]
  boxes:
    {
      leftWarp: 6,
      rightWarp: 6,
      impulse: 2,
      battery: 3,
      bridge: 2,
      auxControl: 1,
      centerHull: 7,
      lab: 1,
      transporter: 1,
      tractor: 2,
      shuttle: 1,
      excess: 4,
    }
  weapons:
    - { id: "1", type: ph-1, arc: FH }
    - { id: "2", type: ph-1, arc: "360" }
    - { id: "3", type: ph-3, arc: LS }
    - { id: "4", type: ph-3, arc: RS }
    - { id: R, type: rack }
    - { id: S, type: rack }

- id: hive-destroyer
  name: Hive destroyer
  fleet: hive
  hull: destroyer
  points: 90
  sizeClass: 4
  moveCost: 1/2
  turnCategory: B
  damageControl: 3
  breakdown: 5
  marines: 8
  shields: [22, 20, 18, 16, 18, 20]
  boxes:
    {
      leftWarp: 8,
      rightWarp: 8,
      impulse: 3,
      battery: 4,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 1,
      centerHull: 11,
      lab: 2,
      transporter: 2,
      tractor: 2,
      shuttle: 2,
      probe: 1,
      excess: 4,
    }
  weapons:
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: "360" }
    - { id: "4", type: ph-3, arc: LS }
    - { id: "5", type: ph-3, arc: RS }
    - { id: R, type: rack }
    - { id: S, type: rack }
    - { id: T, type: rack }
    - { id: X, type: add }

- id: hive-cruiser
  name: Hive swarm cruiser
  fleet: hive
  hull: cruiser
  points: 138
  sizeClass: 3
  moveCost: 1
  turnCategory: C
  damageControl: 4
  breakdown: 5
  marines: 14
  command: true
  guidance: 12
  shields: [28, 26, 23, 22, 23, 26]
  boxes:
    {
      leftWarp: 10,
      centerWarp: 9,
      rightWarp: 10,
      impulse: 4,
      apr: 2,
      battery: 5,
      bridge: 3,
      emergencyBridge: 1,
      auxControl: 2,
      forwardHull: 6,
      centerHull: 5,
      aftHull: 6,
      lab: 4,
      transporter: 4,
      tractor: 3,
      shuttle: 3,
      probe: 1,
      excess: 6,
    }
  weapons:
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LS }
    - { id: "4", type: ph-1, arc: RS }
    - { id: "5", type: ph-1, arc: "360" }
    - { id: "6", type: ph-g, arc: LS }
    - { id: "7", type: ph-g, arc: RS }
    - { id: R, type: rack }
    - { id: S, type: rack }
    - { id: T, type: rack }
    - { id: U, type: rack }
    - { id: V, type: rack }
    - { id: X, type: add }

- id: veil-frigate
  name: Veil frigate
  fleet: veil
  hull: frigate
  points: 72
  sizeClass: 4
  moveCost: 1/3
  turnCategory: A
  damageControl: 2
  breakdown: 5
  marines: 5
  cloak: 4
  shields: [18, 15, 14, 14, 14, 15]
  boxes:
    {
      leftWarp: 6,
      rightWarp: 6,
      impulse: 2,
      apr: 1,
      battery: 2,
      bridge: 2,
      auxControl: 1,
      centerHull: 6,
      lab: 1,
      transporter: 2,
      tractor: 1,
      shuttle: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: plasma-f, arc: LP }
    - { id: B, type: plasma-f, arc: RP }
    - { id: "1", type: ph-1, arc: FH }
    - { id: "2", type: ph-1, arc: LS }
    - { id: "3", type: ph-1, arc: RS }

- id: veil-destroyer
  name: Veil destroyer
  fleet: veil
  hull: destroyer
  points: 104
  sizeClass: 4
  moveCost: 1/2
  turnCategory: B
  damageControl: 3
  breakdown: 5
  marines: 8
  cloak: 7
  shields: [23, 19, 17, 17, 17, 19]
  boxes:
    {
      leftWarp: 9,
      rightWarp: 9,
      impulse: 3,
      apr: 1,
      battery: 3,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 1,
      centerHull: 9,
      lab: 2,
      transporter: 2,
      tractor: 2,
      shuttle: 2,
      probe: 1,
      excess: 4,
    }
  weapons:
    - { id: A, type: plasma-g, arc: FP }
    - { id: B, type: plasma-f, arc: LP }
    - { id: C, type: plasma-f, arc: RP }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-3, arc: LS }
    - { id: "4", type: ph-3, arc: RS }

- id: veil-cruiser
  name: Veil cruiser
  fleet: veil
  hull: cruiser
  points: 150
  sizeClass: 3
  moveCost: 1
  turnCategory: C
  damageControl: 4
  breakdown: 5
  marines: 12
  cloak: 14
  shields: [29, 25, 23, 23, 23, 25]
  boxes:
    {
      leftWarp: 15,
      rightWarp: 15,
      impulse: 4,
      apr: 4,
      battery: 5,
      bridge: 2,
      emergencyBridge: 1,
      auxControl: 2,
      forwardHull: 6,
      aftHull: 8,
      lab: 4,
      transporter: 3,
      tractor: 2,
      shuttle: 3,
      probe: 1,
      excess: 6,
    }
  weapons:
    - { id: A, type: plasma-s, arc: FP }
    - { id: B, type: plasma-s, arc: FP }
    - { id: C, type: plasma-f, arc: LP }
    - { id: D, type: plasma-f, arc: RP }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LS }
    - { id: "4", type: ph-1, arc: RS }
    - { id: "5", type: ph-1, arc: "360" }
    - { id: "6", type: ph-3, arc: LS }
    - { id: "7", type: ph-3, arc: RS }

- id: veil-dreadnought
  name: Veil dreadnought
  fleet: veil
  hull: dreadnought
  points: 224
  sizeClass: 2
  moveCost: 1.5
  turnCategory: E
  damageControl: 6
  breakdown: 3
  marines: 20
  cloak: 24
  armor: 4
  shields: [40, 34, 30, 30, 30, 34]
  boxes:
    {
      leftWarp: 15,
      centerWarp: 15,
      rightWarp: 15,
      impulse: 6,
      apr: 3,
      battery: 7,
      bridge: 2,
      flagBridge: 2,
      emergencyBridge: 2,
      auxControl: 2,
      forwardHull: 10,
      aftHull: 14,
      lab: 6,
      transporter: 5,
      tractor: 3,
      shuttle: 5,
      probe: 1,
      excess: 8,
    }
  weapons:
    - { id: A, type: plasma-r, arc: FA }
    - { id: B, type: plasma-s, arc: LP }
    - { id: C, type: plasma-s, arc: RP }
    - { id: D, type: plasma-f, arc: LS }
    - { id: E, type: plasma-f, arc: RS }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: FH }
    - { id: "4", type: ph-1, arc: FH }
    - { id: "5", type: ph-1, arc: LS }
    - { id: "6", type: ph-1, arc: RS }
    - { id: "7", type: ph-3, arc: "360" }
    - { id: "8", type: ph-3, arc: "360" }

- id: civilian-freighter
  name: Ore freighter
  fleet: civilian
  hull: freighter
  points: 40
  sizeClass: 4
  moveCost: 1/2
  turnCategory: D
  damageControl: 1
  marines: 1
  shields: [9, 8, 8, 8, 8, 8]
  boxes:
    {
      leftWarp: 3,
      rightWarp: 3,
      impulse: 2,
      apr: 1,
      battery: 1,
      bridge: 1,
      auxControl: 1,
      centerHull: 4,
      cargo: 26,
      transporter: 1,
      tractor: 1,
      shuttle: 1,
      excess: 3,
    }
  weapons:
    - { id: "1", type: ph-3, arc: "360" }

- id: civilian-base
  name: Waystation
  fleet: civilian
  hull: base
  points: 120
  sizeClass: 3
  moveCost: 1
  turnCategory: F
  damageControl: 4
  marines: 10
  armor: 6
  shields: [26, 26, 26, 26, 26, 26]
  boxes:
    {
      apr: 20,
      battery: 5,
      bridge: 3,
      emergencyBridge: 1,
      auxControl: 2,
      centerHull: 14,
      cargo: 12,
      lab: 4,
      transporter: 4,
      tractor: 3,
      shuttle: 4,
      probe: 1,
      excess: 8,
    }
  weapons:
    - { id: "1", type: ph-1, arc: FH }
    - { id: "2", type: ph-1, arc: FH }
    - { id: "3", type: ph-1, arc: RH }
    - { id: "4", type: ph-1, arc: RH }
    - { id: "5", type: ph-3, arc: "360" }
    - { id: "6", type: ph-3, arc: "360" }
    - { id: R, type: rack }
    - { id: X, type: add }

- id: tide-cruiser
  name: Tide carrier cruiser
  fleet: tide
  hull: cruiser
  points: 160
  sizeClass: 3
  moveCost: 1
  turnCategory: C
  damageControl: 4
  breakdown: 5
  marines: 12
  fighters: [gnat, gnat, hornet]
  shields: [30, 25, 21, 20, 21, 25]
  boxes:
    leftWarp: 10
    centerWarp: 10
    rightWarp: 10
    impulse: 4
    apr: 6
    battery: 4
    bridge: 2
    emergencyBridge: 1
    auxControl: 2
    centerHull: 17
    lab: 4
    transporter: 3
    tractor: 2
    shuttle: 5
    probe: 1
    excess: 5
  weapons:
    - { id: A, type: hellbore, arc: FA }
    - { id: B, type: hellbore, arc: FA }
    - { id: C, type: fusion, arc: LF+L+row1 }
    - { id: D, type: fusion, arc: RF+R+row1 }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-1, arc: LF+L+row4 }
    - { id: "4", type: ph-1, arc: RF+R+row4 }
    - { id: "5", type: ph-g, arc: LS }
    - { id: "6", type: ph-g, arc: RS }

- id: tide-destroyer
  name: Tide destroyer
  fleet: tide
  hull: destroyer
  points: 92
  sizeClass: 4
  moveCost: 1/2
  turnCategory: B
  damageControl: 3
  breakdown: 5
  marines: 8
  fighters: [gnat]
  shields: [23, 19, 16, 15, 16, 19]
  boxes:
    leftWarp: 5
    centerWarp: 6
    rightWarp: 5
    impulse: 3
    apr: 3
    battery: 2
    bridge: 2
    auxControl: 1
    centerHull: 11
    lab: 2
    transporter: 2
    tractor: 1
    shuttle: 2
    probe: 1
    excess: 4
  weapons:
    - { id: A, type: hellbore, arc: FA }
    - { id: B, type: fusion, arc: FA }
    - { id: C, type: fusion, arc: FA }
    - { id: "1", type: ph-2, arc: FA+L }
    - { id: "2", type: ph-2, arc: FA+R }
    - { id: "3", type: ph-g }

- id: aegis-cruiser
  name: Aegis line cruiser
  fleet: aegis
  hull: cruiser
  points: 160
  sizeClass: 3
  moveCost: 1
  turnCategory: D
  damageControl: 4
  breakdown: 5
  marines: 12
  shields: [31, 26, 22, 22, 22, 26]
  boxes:
    leftWarp: 16
    rightWarp: 16
    impulse: 4
    apr: 5
    battery: 4
    bridge: 2
    emergencyBridge: 2
    auxControl: 2
    forwardHull: 8
    aftHull: 9
    lab: 4
    transporter: 3
    tractor: 3
    shuttle: 3
    probe: 1
    excess: 5
  weapons:
    - { id: A, type: ppd, arc: FA }
    - { id: B, type: disruptor, arc: FA }
    - { id: E, type: esg }
    - { id: F, type: esg }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: FX }
    - { id: "3", type: ph-2, arc: LP }
    - { id: "4", type: ph-2, arc: RP }
    - { id: "5", type: ph-3, arc: LS }
    - { id: "6", type: ph-3, arc: RS }
    - { id: "7", type: ph-3, arc: RH }

- id: aegis-frigate
  name: Aegis frigate
  fleet: aegis
  hull: frigate
  points: 72
  sizeClass: 4
  moveCost: 1/3
  turnCategory: B
  damageControl: 2
  breakdown: 5
  marines: 6
  shields: [19, 16, 14, 14, 14, 16]
  boxes:
    leftWarp: 6
    rightWarp: 6
    impulse: 2
    apr: 2
    battery: 2
    bridge: 2
    auxControl: 1
    forwardHull: 3
    aftHull: 4
    lab: 2
    transporter: 2
    tractor: 1
    shuttle: 1
    probe: 1
    excess: 4
  weapons:
    - { id: A, type: disruptor, arc: FA }
    - { id: E, type: esg }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-2, arc: LS }
    - { id: "3", type: ph-2, arc: RS }

- id: aegis-base
  name: Aegis bastion
  fleet: aegis
  hull: base
  points: 210
  sizeClass: 3
  moveCost: 1
  turnCategory: F
  damageControl: 6
  marines: 16
  fighters: [midge, midge]
  armor: 6
  shields: [33, 33, 33, 33, 33, 33]
  boxes:
    apr: 26
    battery: 5
    bridge: 3
    emergencyBridge: 1
    auxControl: 2
    centerHull: 14
    cargo: 8
    repair: 12
    lab: 4
    transporter: 4
    tractor: 3
    shuttle: 4
    excess: 7
  weapons:
    - { id: "1", type: ph-4, arc: FX }
    - { id: "2", type: ph-4, arc: 0-240 }
    - { id: "3", type: ph-4, arc: 120-360 }
    - { id: "4", type: ph-4, arc: RX }
    - { id: "5", type: ph-3 }
    - { id: "6", type: ph-3 }
    - { id: E, type: esg }

- id: corsair-raider
  name: Corsair raider
  fleet: corsair
  hull: destroyer
  points: 105
  sizeClass: 4
  moveCost: 2/3
  turnCategory: A
  damageControl: 3
  breakdown: 5
  marines: 12
  stealth: true
  engineDoubling: true
  shields: [24, 20, 17, 16, 17, 20]
  boxes:
    leftWarp: 10
    rightWarp: 10
    impulse: 3
    battery: 4
    bridge: 2
    auxControl: 1
    centerHull: 7
    cargo: 6
    lab: 1
    transporter: 3
    tractor: 2
    shuttle: 2
    excess: 4
  weapons:
    - { id: A, type: photon, arc: FA }
    - { id: B, type: photon, arc: FA }
    - { id: R, type: rack }
    - { id: "1", type: ph-1, arc: FX }
    - { id: "2", type: ph-1, arc: LS }
    - { id: "3", type: ph-1, arc: RS }
    - { id: "4", type: ph-3, arc: RX }
