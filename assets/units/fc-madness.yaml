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
