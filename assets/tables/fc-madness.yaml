# `bands` gives the longest range of each column. Low rolls are good.
phasers:
  ph-1:
    energy: 1
    bands: [0, 1, 2, 3, 4, 5, 8, 15, 25]
    damage: # one row for each face of the die
      - [9, 8, 7, 6, 5, 5, 4, 3, 2]
      - [8, 7, 6, 5, 5, 4, 3, 2, 1]
      - [7, 5, 5, 4, 4, 4, 3, 1, 0]
      - [6, 4, 4, 4, 4, 3, 2, 0, 0]
      - [5, 4, 4, 4, 3, 3, 1, 0, 0]
      - [4, 4, 3, 3, 2, 2, 0, 0, 0]
  ph-2:
    energy: 1
    bands: [0, 1, 2, 3, 8, 15, 25]
    damage:
      - [6, 5, 5, 4, 3, 2, 1]
      - [6, 5, 4, 4, 2, 1, 1]
      - [6, 4, 4, 4, 1, 1, 0]
      - [5, 4, 4, 3, 1, 0, 0]
      - [5, 4, 3, 3, 0, 0, 0]
      - [5, 3, 3, 3, 0, 0, 0]
  ph-3:
    energy: 0.5
    bands: [0, 1, 2, 3, 8, 15]
    damage: &phaser-3-damage
      - [4, 4, 4, 3, 1, 1]
      - [4, 4, 4, 2, 1, 0]
      - [4, 4, 4, 1, 0, 0]
      - [4, 4, 3, 0, 0, 0]
      - [4, 3, 2, 0, 0, 0]
      - [3, 3, 1, 0, 0, 0]
  ph-4:
    energy: 2
    bands: [3, 5, 6, 7, 8, 9, 10, 13, 17, 25]
    damage:
      - [20, 20, 20, 15, 12, 10, 8, 6, 5, 4]
      - [20, 20, 15, 12, 11, 9, 8, 6, 4, 3]
      - [20, 15, 12, 11, 10, 8, 7, 5, 4, 2]
      - [20, 15, 11, 10, 9, 8, 6, 4, 3, 1]
      - [15, 12, 10, 9, 8, 7, 5, 3, 2, 0]
      - [15, 10, 9, 8, 7, 6, 5, 3, 1, 0]
  ph-g:
    energy: 0.25
    shots: 4
    bands: [0, 1, 2, 3, 8, 15]
    damage: *phaser-3-damage

photon:
  bands: [1, 2, 4, 8, 12, 25]
  hit: [6, 5, 4, 3, 2, 1]
  damage: 8
  proximityDamage: 4
  armingEnergy: 2
  holdingEnergy: 1

disruptor:
  bands: [0, 1, 2, 4, 8, 15, 25]
  hit: [6, 5, 5, 4, 4, 4, 3]
  damage: [5, 5, 4, 4, 3, 3, 2]
  energy: 2

heavyWeapons: # docs/fc-weapons.md explains the fields
  hellbore:
    bands: [1, 2, 4, 8, 15, 22, 25]
    dice: 2
    hit: [11, 10, 9, 8, 7, 6, 5]
    damage: [20, 17, 15, 13, 10, 8, 4]
    shortest: 1
    arming: [3, 3]
    holding: 3
    overload: { energy: 3, times: 1.5, shortest: 0 }
    spread: six-shields
    lostTo: drone
  fusion:
    bands: [0, 1, 2, 10, 15, 25]
    damageByDie:
      - [13, 8, 6, 4, 3, 2]
      - [11, 8, 5, 3, 2, 1]
      - [10, 7, 4, 2, 1, 0]
      - [9, 6, 3, 1, 1, 0]
      - [8, 5, 3, 1, 0, 0]
      - [8, 4, 2, 0, 0, 0]
    energy: 2
    rests: true
    overload: { energy: 2, times: 1.5 }
    suicide: { energy: 5, times: 2 }
  ppd:
    bands: [10, 15, 20, 25]
    dice: 2
    hit: [9, 8, 7, 6]
    damage: [6, 5, 4, 3]
    shortest: 4
    arming: [4, 4]
    holding: 2
    pulses: 4
    overload: { energy: 4, times: 1, pulses: 6 }
    spread: three-shields
    lostTo: drone

drone: { speed: 20, warhead: 12, toughness: 4, rack: 4, turnsAfterLaunch: 3, guidanceRange: 25 }

add: { hit: 4, rounds: 12 }

plasma:
  speed: 32
  bands: [5, 10, 12, 14, 15, 18, 19, 20, 23, 24, 25, 28, 29, 30] # hexes flown
  types: # `shotgun` is how many type F it splits into
    plasma-r:
      { arming: [2, 2, 5], holding: null, shotgun: 5, warhead: [50, 50, 35, 35, 35, 25, 25, 25, 20, 20, 20, 10, 5, 1] }
    plasma-s: { arming: [2, 2, 4], holding: 2, shotgun: 3, warhead: [30, 30, 22, 22, 22, 15, 15, 15, 10, 5, 1] }
    plasma-g: { arming: [2, 2, 3], holding: 1, shotgun: 2, warhead: [20, 20, 15, 15, 15, 10, 5, 1] }
    plasma-f: { arming: [1, 1, 3], holding: 0, shotgun: 0, warhead: [20, 15, 10, 5, 1] }

bolt: { bands: [5, 10, 20, 25], hit: [4, 3, 2, 1] }

shuttle: { speed: 8, toughness: 6 }

esg: { charge: 5, damage: 4 } # the most energy that a generator stores, and the damage of each point
fighters: # original designs
  gnat:
    speed: 16
    toughness: 9
    crippledAt: 6
    weapons:
      - { id: "1", type: ph-3, arc: FX }
      - { id: A, type: fusion, arc: FA, charges: 2, reach: [3, 10] }
      - { id: B, type: fusion, arc: FA, charges: 2, reach: [3, 10] }
  hornet:
    speed: 14
    toughness: 11
    crippledAt: 8
    weapons:
      - { id: "1", type: ph-3, arc: FX }
      - { id: A, type: hellbore, arc: FA, charges: 1, reach: [10] }
  midge:
    speed: 12
    toughness: 8
    crippledAt: 5
    weapons:
      - { id: "1", type: ph-3, arc: FX }
      - { id: R, type: rack, arc: FA, charges: 2 }

asteroids:
  speeds: [6, 14, 25, 32] # the top speed of each row
  damage: # a column for each face of the die
    - [0, 0, 0, 0, 0, 0]
    - [0, 0, 0, 2, 6, 10]
    - [0, 0, 3, 6, 10, 15]
    - [0, 5, 10, 15, 20, 30]
  cover: [0, 3, 8, 15] # the most hexes that add 0, 1, 2 and 3 to the die

dustImpulses: [5, 10, 15, 20, 25]

# Casualties: a row for each face of the die, a column for 1 to 10 squads.
boarding:
  - [0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
  - [0, 0, 1, 1, 1, 1, 1, 2, 2, 2]
  - [0, 1, 1, 1, 2, 2, 2, 2, 3, 3]
  - [0, 1, 1, 2, 2, 2, 3, 3, 4, 4]
  - [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
  - [1, 1, 2, 2, 3, 4, 4, 5, 5, 6]

# The top speed for turn mode 1, 2, 3 and so on.
turnModes:
  AA: [8, 16, 24, 32]
  A: [6, 12, 19, 26, 32]
  B: [5, 10, 15, 21, 28, 32]
  C: [4, 9, 14, 20, 27, 32]
  D: [4, 8, 12, 17, 24, 32]
  E: [3, 6, 10, 14, 20, 29, 32]
  F: [3, 5, 9, 13, 17, 23, 29, 32]

# Shields, fire control and life support together, for size classes 1 to 5.
housekeeping: [11, 6.5, 4, 2.5, 2]

repairCosts: { weapon: 4, power: 3, system: 2, hull: 1 }

# Rows for 2 to 12 on two dice, as in the base game. A star marks a result that counts once a volley.
damageChart:
  - [
      bridge*,
      flagBridge*,
      sensor*,
      damageControl*,
      aftHull*,
      leftWarp,
      transporter,
      tractor,
      shuttle,
      lab,
      forwardHull,
      rightWarp,
      excess,
    ]
  - [
      drone*,
      phaser*,
      impulse,
      leftWarp,
      rightWarp,
      aftHull,
      shuttle,
      damageControl*,
      centerWarp,
      lab,
      battery,
      phaser,
      excess,
    ]
  - [
      phaser*,
      transporter*,
      rightWarp,
      impulse,
      forwardHull,
      aftHull,
      leftWarp,
      apr,
      lab,
      transporter,
      probe,
      centerWarp,
      excess,
    ]
  - [
      rightWarp*,
      aftHull,
      cargo,
      battery,
      shuttle,
      torpedo*,
      leftWarp,
      impulse,
      rightWarp,
      tractor,
      probe,
      anyWeapon,
      excess,
    ]
  - [
      forwardHull,
      impulse,
      lab,
      leftWarp,
      sensor*,
      tractor,
      shuttle,
      rightWarp,
      phaser,
      transporter,
      battery,
      anyWeapon,
      excess,
    ]
  - [cargo, forwardHull, battery, centerWarp, shuttle, apr, lab, phaser, anyWarp, probe, aftHull, anyWeapon, excess]
  - [
      aftHull,
      apr,
      shuttle,
      rightWarp,
      scanner*,
      tractor,
      lab,
      leftWarp,
      phaser,
      transporter,
      battery,
      anyWeapon,
      excess,
    ]
  - [
      leftWarp*,
      forwardHull,
      cargo,
      battery,
      lab,
      drone*,
      rightWarp,
      impulse,
      leftWarp,
      tractor,
      probe,
      anyWeapon,
      excess,
    ]
  - [
      phaser*,
      tractor*,
      leftWarp,
      impulse,
      aftHull,
      forwardHull,
      rightWarp,
      apr,
      lab,
      transporter,
      probe,
      centerWarp,
      excess,
    ]
  - [
      torpedo*,
      phaser*,
      impulse,
      rightWarp,
      leftWarp,
      forwardHull,
      tractor,
      damageControl*,
      centerWarp,
      lab,
      battery,
      phaser,
      excess,
    ]
  - [
      auxControl*,
      emergencyBridge*,
      scanner*,
      probe*,
      forwardHull*,
      rightWarp,
      transporter,
      shuttle,
      tractor,
      lab,
      aftHull,
      leftWarp,
      excess,
    ]
