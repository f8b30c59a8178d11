# Our own units, not the original's. For anything but a capital ship, `hull` is its durability.
- id: corvette
  name: Corvette
  kind: light
  look: corvette
  ucr: 7
  ap: 6
  banks: 2
  bank: 15
  armor: 20
  hull: 15
  systems: 15
  troops: 1
  cost: 3
  weapons:
    - { type: laser, damage: 12, range: 1 }
    - { type: turbolaser, damage: 12, range: 2 }
- id: gunship
  name: Gunship
  kind: light
  look: gunship
  ucr: 8
  ap: 6
  banks: 2
  bank: 12
  armor: 18
  hull: 12
  systems: 12
  cost: 3
  weapons:
    - { type: warhead, damage: 14, range: 2 }
    - { type: laser, damage: 18, range: 1 }
- id: frigate
  name: Frigate
  kind: light
  look: frigate
  ucr: 5
  ap: 7
  banks: 2
  bank: 25
  armor: 35
  hull: 25
  systems: 25
  craft: 2
  troops: 2
  tractor: true
  cost: 5
  weapons:
    - { type: laser, damage: 16, range: 1 }
    - { type: turbolaser, damage: 22, range: 2 }
    - { type: ion, damage: 10, range: 1 }
- id: dreadnought
  name: Dreadnought
  kind: heavy
  look: dreadnought
  ucr: 4
  ap: 8
  banks: 2
  bank: 30
  armor: 60
  hull: 40
  systems: 30
  craft: 1
  troops: 4
  cost: 7
  lands: true
  weapons:
    - { type: warhead, damage: 16, range: 2 }
    - { type: laser, damage: 14, range: 1 }
    - { type: turbolaser, damage: 32, range: 2 }
- id: interdictor
  name: Interdictor
  kind: heavy
  look: interdictor
  ucr: 4
  ap: 9
  banks: 2
  bank: 30
  armor: 45
  hull: 35
  systems: 35
  craft: 2
  troops: 1
  tractor: true
  cost: 7
  gravity: true
  weapons:
    - { type: laser, damage: 22, range: 1 }
    - { type: ion, damage: 18, range: 1 }
- id: cruiser
  name: Cruiser
  kind: heavy
  look: cruiser
  ucr: 3
  ap: 10
  banks: 4
  bank: 40
  armor: 70
  hull: 50
  systems: 45
  craft: 3
  troops: 4
  tractor: true
  cost: 12
  weapons:
    - { type: laser, damage: 16, range: 1 }
    - { type: turbolaser, damage: 48, range: 2 }
    - { type: ion, damage: 24, range: 1 }
- id: destroyer
  name: Destroyer
  kind: heavy
  look: destroyer
  ucr: 3
  ap: 10
  banks: 2
  bank: 45
  armor: 100
  hull: 60
  systems: 50
  craft: 4
  troops: 6
  tractor: true
  cost: 12
  weapons:
    - { type: laser, damage: 12, range: 1 }
    - { type: turbolaser, damage: 60, range: 2 }
    - { type: ion, damage: 30, range: 1 }
- id: strike-fighter
  name: Strike fighter
  kind: fighter
  look: strike
  ucr: 12
  ap: 4
  hull: 18
  cost: 2
  weapons:
    - { type: warhead, damage: 20, range: 1 }
    - { type: laser, damage: 10, range: 0 }
- id: light-fighter
  name: Light fighter
  kind: fighter
  look: dart
  ucr: 12
  ap: 5
  hull: 10
  cost: 1
  weapons:
    - { type: laser, damage: 8, range: 0 }
- id: interceptor
  name: Interceptor
  kind: fighter
  look: interceptor
  ucr: 15
  ap: 5
  hull: 12
  cost: 2
  weapons:
    - { type: warhead, damage: 8, range: 1 }
    - { type: laser, damage: 10, range: 0 }
- id: bomber
  name: Bomber
  kind: fighter
  look: bomber
  ucr: 9
  ap: 4
  hull: 22
  cost: 2
  weapons:
    - { type: warhead, damage: 32, range: 1 }
    - { type: laser, damage: 6, range: 0 }
    - { type: ion, damage: 6, range: 0 }
- id: assault-transport
  name: Assault transport
  kind: auxiliary
  look: transport
  ucr: 8
  ap: 4
  hull: 26
  troops: 2
  cost: 2
  weapons:
    - { type: warhead, damage: 12, range: 0 }
    - { type: laser, damage: 6, range: 0 }
    - { type: ion, damage: 8, range: 0 }
- id: landing-barge
  name: Landing barge
  kind: auxiliary
  look: barge
  ucr: 6
  ap: 3
  hull: 30
  troops: 4
  cost: 1
  weapons:
    - { type: laser, damage: 4, range: 0 }
- id: infantry
  name: Infantry
  kind: infantry
  look: soldier
  ucr: 10
  hull: 40
  slots: 1
  cost: 1
  weapons:
    - { type: ground, damage: 20 }
- id: elite-infantry
  name: Elite infantry
  kind: infantry
  look: gunner
  ucr: 12
  hull: 50
  slots: 1
  cost: 2
  weapons:
    - { type: ground, damage: 30 }
- id: light-vehicle
  name: Light vehicle
  kind: vehicle
  look: tank
  ucr: 8
  hull: 45
  slots: 1
  cost: 1
  weapons:
    - { type: ground, damage: 30 }
- id: heavy-walker
  name: Heavy walker
  kind: vehicle
  look: walker
  ucr: 4
  hull: 120
  slots: 2
  cost: 3
  weapons:
    - { type: ground, damage: 70 }
- id: planetary-shield
  name: Planetary shield
  kind: facility
  look: dome
  ucr: 1
  hull: 200
  effect: shield
- id: underground-network
  name: Underground network
  kind: facility
  look: bunker
  ucr: 1
  hull: 200
  effect: network
- id: ion-battery
  name: Ion battery
  kind: facility
  look: battery
  ucr: 1
  hull: 200
  firingUcr: 5
  weapons:
    - { type: ion, damage: 40 }
- id: fighter-base
  name: Fighter base
  kind: facility
  look: hangar
  ucr: 1
  hull: 200
  craft: 2
