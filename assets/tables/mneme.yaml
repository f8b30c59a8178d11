bands:
  - { name: Close, upTo: 0, sensorDm: 4 }
  - { name: Short, upTo: 1, sensorDm: 2 }
  - { name: Medium, upTo: 9, sensorDm: 0 }
  - { name: Long, upTo: 24, sensorDm: -2 }
  - { name: Very Long, upTo: 49, sensorDm: -4 }
  - { name: Distant, upTo: 999, sensorDm: -6 }

# A range DM for each band, from Close outward.
guns:
  pulse-laser: { dice: 2, rangeDms: [0, -2], isBeam: true }
  beam-laser: { dice: 1, rangeDms: [2, 2, 0, -2], isBeam: true }
  particle-beam: { dice: 3, rangeDms: [2, 2, 2, 0, -2], isBeam: true }
  particle-bay: { dice: 6, rangeDms: [2, 2, 2, 0, -2], isBeam: true }
  fusion-gun: { dice: 5, rangeDms: [2, 2, 0, -2] }
  meson-gun: { dice: 5, rangeDms: [2, 2, 2, 0, -2], ignoresArmour: true }
  sandcaster: { dice: 0, rangeDms: [0, -2] }

missiles:
  standard: { dice: 1, dm: 0 }
  smart: { dice: 1, dm: 1 }
  nuclear: { dice: 2, dm: 0 }

mac:
  - { attacks: 1, dm: 0, dice: 0, points: 0 }
  - { attacks: 2, dm: 1, dice: 0, points: 1 }
  - { attacks: 5, dm: 1, dice: 1, points: 0 }
  - { attacks: 10, dm: 2, dice: 2, points: 0 }
  - { attacks: 20, dm: 3, dice: 3, points: 0 }
  - { attacks: 50, dm: 4, dice: 4, points: 0 }
  - { attacks: 100, dm: 5, dice: 5, points: 0 }
  - { attacks: 200, dm: 6, dice: 6, points: 0 }
  - { attacks: 500, dm: 7, dice: 7, points: 0 }

superiority: [1.5, 2, 3, 5, 7, 10]

# By the total of two dice, from 2 to 12.
external: [hull, sensors, drive, turret, hull, armour, hull, fuel, drive, sensors, hull]
internal: [structure, plant, jump, bay, structure, crew, structure, hold, jump, plant, bridge]
smallCraft: [hull, plant, hold, fuel, hull, armour, hull, turret, drive, crew, bridge]
