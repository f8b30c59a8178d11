- id: missile-frigate
  name: Missile frigate
  look: frigate
  tons: 300
  thrust: 3
  armour: 3
  sensors: 0
  armourTons: 18
  sensorTons: 24
  driveTons: 16
  jumpTons: 15
  plantTons: 18
  fuelTons: 36
  bridgeTons: 10
  holdTons: 12
  captain: 2
  navcomm: 1
  engineer: 1
  pilot: 2
  gunner: 1
  missileer: 1
  assistants: [engineering-assistant]
  mounts:
    - { weapon: missile-bay, tons: 50 }
    - { weapon: beam-laser, count: 2, sandcasters: 2, tons: 4 }
  missileKind: standard
  missiles: 96
  sand: 40

- id: raider
  name: Raider
  look: raider
  tons: 300
  thrust: 4
  armour: 4
  sensors: 0
  armourTons: 24
  sensorTons: 24
  driveTons: 20
  jumpTons: 15
  plantTons: 24
  fuelTons: 36
  bridgeTons: 10
  holdTons: 30
  captain: 1
  navcomm: 1
  engineer: 1
  pilot: 2
  gunner: 2
  assistants: [gunners-mate]
  mounts:
    - { weapon: beam-laser, count: 4, barrels: 3, tons: 4 }
    - { weapon: sandcaster, barrels: 2, tons: 4 }
  sand: 20
  carries: 2

- id: escort-frigate
  name: Escort frigate
  look: escort
  tons: 400
  thrust: 3
  armour: 6
  sensors: 1
  computer: 2
  armourTons: 40
  sensorTons: 24
  driveTons: 18
  jumpTons: 15
  plantTons: 20
  fuelTons: 48
  bridgeTons: 10
  holdTons: 16
  captain: 2
  navcomm: 2
  engineer: 1
  pilot: 1
  gunner: 2
  assistants: [comms-assistant, gunners-mate]
  mounts:
    - { weapon: beam-laser, count: 4, sandcasters: 2, tons: 4 }
    - { weapon: particle-beam, tons: 6 }
  sand: 120
  carries: 4

- id: free-trader
  name: Free trader
  look: trader
  tons: 250
  thrust: 2
  armour: 2
  sensors: -2
  computer: 0
  armourTons: 10
  sensorTons: 6
  driveTons: 12
  jumpTons: 10
  plantTons: 10
  fuelTons: 30
  bridgeTons: 10
  holdTons: 90
  captain: 1
  engineer: 1
  pilot: 1
  gunner: 0
  automated: [navcomm]
  mounts:
    - { weapon: pulse-laser, sandcasters: 2, tons: 2 }
    - { weapon: missile-rack, barrels: 2, sandcasters: 1, tons: 2 }
  missiles: 12
  sand: 40

- id: light-carrier
  name: Light carrier
  look: carrier
  tons: 400
  thrust: 2
  armour: 3
  sensors: 1
  computer: 2
  armourTons: 24
  sensorTons: 24
  driveTons: 16
  jumpTons: 20
  plantTons: 20
  fuelTons: 48
  bridgeTons: 20
  holdTons: 20
  captain: 2
  navcomm: 2
  engineer: 2
  pilot: 1
  gunner: 1
  assistants: [comms-assistant]
  mounts:
    - { weapon: beam-laser, count: 3, barrels: 2, sandcasters: 1, tons: 4 }
  sand: 40
  carries: 4

- id: monitor
  name: Monitor
  look: cruiser
  tons: 600
  thrust: 2
  armour: 5
  sensors: 0
  armourTons: 30
  sensorTons: 24
  driveTons: 24
  plantTons: 40
  fuelTons: 64
  bridgeTons: 20
  captain: 1
  navcomm: 1
  engineer: 2
  pilot: 0
  gunner: 1
  automated: [missileer]
  assistants: [engineering-assistant]
  mounts:
    - { weapon: fusion-gun, tons: 50 }
    - { weapon: beam-laser, count: 2, barrels: 2, sandcasters: 1, tons: 4 }
    - { weapon: missile-rack, barrels: 3, tons: 4 }
  missileKind: smart
  missiles: 24
  sand: 30

- id: stealth-corvette
  name: Stealth corvette
  look: raider
  tons: 200
  thrust: 5
  armour: 2
  sensors: 2
  computer: 2
  stealth: true
  armourTons: 10
  sensorTons: 20
  driveTons: 18
  jumpTons: 10
  plantTons: 24
  fuelTons: 24
  bridgeTons: 10
  captain: 1
  navcomm: 2
  pilot: 2
  gunner: 1
  automated: [engineer]
  mounts:
    - { weapon: meson-gun, tons: 50 }

- id: strike-fighter
  name: Strike fighter
  look: fighter
  tons: 30
  thrust: 6
  sensors: -4
  driveTons: 4
  plantTons: 4
  fuelTons: 2
  bridgeTons: 3
  pilot: 3
  gunner: 1
  mounts:
    - { weapon: missile-rack, barrels: 2 }
    - { weapon: beam-laser }
  missileKind: nuclear
  missiles: 6

- id: escort-fighter
  name: Escort fighter
  look: fighter
  tons: 20
  thrust: 6
  sensors: -4
  driveTons: 3
  plantTons: 3
  fuelTons: 1
  bridgeTons: 3
  pilot: 2
  gunner: 1
  mounts:
    - { weapon: beam-laser, sandcasters: 2 }
  sand: 10
