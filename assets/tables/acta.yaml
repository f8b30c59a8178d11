fleets:
  concord: { name: Concord, initiative: 0 }
  talon: { name: Talon, initiative: 1 }
  veil: { name: Veil, initiative: 1 }
  bastion: { name: Bastion, initiative: 0 }
  pride: { name: Pride, initiative: 1 }
  freelance: { name: Freelance, initiative: 0, forHire: true }

weapons:
  phaser-1: { name: Phaser-1, type: phaser, range: 18, accurate: 2, killZone: 8, precise: true }
  phaser-2: { name: Phaser-2, type: phaser, range: 12, accurate: 1, killZone: 4, precise: true }
  phaser-3: { name: Phaser-3, type: phaser, range: 6, accurate: 1, killZone: 2, precise: true }
  photon: { name: Photon, type: photon, range: 15, devastating: 1, multihit: 4, reload: true, overloads: true }
  disruptor: { name: Disruptor, type: disruptor, range: 24, accurate: 1, multihit: 2, overloads: true }
  light-disruptor: { name: Light disruptor, type: disruptor, range: 15, accurate: 1, multihit: 2, overloads: true }
  drone: { name: Drone, type: drone, range: 36, devastating: 1, multihit: d6, seeking: true }
  rack: { name: Combined rack, type: drone, range: 36, devastating: 1, multihit: d6, seeking: true, combined: true }
  plasma-f:
    { name: Plasma F, type: plasma, range: 16, devastating: 1, multihit: d6, seeking: true, reload: true, bleeds: true }
  plasma-g:
    { name: Plasma G, type: plasma, range: 16, devastating: 1, multihit: d6, seeking: true, reload: true, bleeds: true }
  plasma-s:
    { name: Plasma S, type: plasma, range: 16, devastating: 1, multihit: d6, seeking: true, reload: true, bleeds: true }
  plasma-r:
    { name: Plasma R, type: plasma, range: 16, devastating: 1, multihit: d6, seeking: true, reload: true, bleeds: true }
  mining-laser: { name: Mining laser, type: laser, range: 10, weak: true }

energyBleed:
  - { beyond: 8, dice: 1 }
  - { beyond: 12, dice: 3 }

# The highest score that is a bulkhead, and the lowest that is a critical.
hull: { bulkhead: 1, armouredBulkhead: 2, critical: 6 }

locations: [impulse, impulse, dilithium, weapons, crew, shields]

# Levels 1 to 6. Damage and anything lost happen once; the rest lasts until the level is repaired.
criticals:
  impulse:
    - { damage: 0, speed: 10, noAllPower: true }
    - { damage: 1, speed: 8 }
    - { damage: 2, speed: 6, escalates: true }
    - { damage: 3, speed: 4 }
    - { damage: d6, speed: 2 }
    - { damage: 2d6, adrift: true }
  dilithium:
    - { damage: 0, speed: 10, noAllPower: true }
    - { damage: 1, speed: 8, loses: trait }
    - { damage: 2, drained: true, escalates: true }
    - { damage: 3, loses: trait }
    - { damage: d6, speed: 4, noWarp: true }
    - { damage: 0, explodes: true }
  weapons:
    - { damage: 0, toHit: 1 }
    - { damage: 1, loses: line }
    - { damage: 2, loses: line }
    - { damage: 3, loses: line, strains: true }
    - { damage: d6, loses: line }
    - { damage: 2d6, silenced: true }
  crew:
    - { damage: 0, marines: 1 }
    - { damage: 1, marines: 1, escalates: true }
    - { damage: 2, toRepair: 1 }
    - { damage: 3, noActions: true }
    - { damage: d6, marines: d3 }
    - { damage: 2d6, loses: trait }
  shields:
    - { damage: 0, shields: 5 }
    - { damage: 1, shields: 5, strains: true }
    - { damage: 2, shields: 5 }
    - { damage: 3, shields: 5 }
    - { damage: d6, loses: shields }
    - { damage: 2d6, noShields: true }

# The lowest score, on a die plus the damage beyond zero, for each fate worse than drifting as a hulk.
wrecks: { destroyed: 7, burning: 12, exploded: 18 }
