id: acta-drones
ruleset: acta
order: 2
title: Meeting a wave of drones
summary: ADDs, phasers and tractors, and the order to use them in.
learner: you
scenario:
  turnLimit: 2
  table: { width: 36, height: 36 }
  dice: [1, 2, 6, 5, 1, 1, 3, 4, 6, 5, 2, 4]
  designs:
    - id: picket
      name: Picket
      fleet: talon
      points: 100
      turn: 4
      shields: 18
      damage: 21
      antiDrone: 1
      tractors: 1
      weapons: [{ weapon: phaser-3, dice: 2, arcs: T }]
    - {
        id: heavy,
        name: Drone ship,
        fleet: pride,
        points: 100,
        turn: 5,
        shields: 18,
        damage: 18,
        traits: [immobile],
        weapons: [{ weapon: drone, dice: 5, arcs: T }],
      }
    - {
        id: light,
        name: Drone boat,
        fleet: pride,
        hull: frigate,
        points: 50,
        turn: 3,
        shields: 12,
        damage: 12,
        traits: [immobile],
        weapons: [{ weapon: drone, dice: 2, arcs: T }],
      }
  sides:
    - { id: you, name: Blue, ships: [{ id: picket, name: Shrike, design: picket, at: { x: 18, y: 33 } }] }
    - id: tutor
      name: Tutor
      ships:
        - { id: heavy, name: Sabre, design: heavy, at: { x: 14, y: 6 } }
        - { id: light, name: Tawny, design: light, at: { x: 23, y: 6 } }
steps:
  - ask: Drones make no roll to hit, and each does a die of damage. How many of a wave of five can Anti-Drone 1 stop?
    choices:
      - { text: One, because: The rating is its ammunition. It does not limit what it stops. }
      - {
          text: All five,
          right: true,
          because: "It always stops the whole wave, and then rolls a die for each drone. Any 1s cost it one point.",
        }
  - do: Five drones are coming. Stop them all.
    asks: [defend]
    goal: { event: { type: defended, kind: add, stopped: 5 } }
    wrong:
      - event: { type: defended, kind: { not: add } }
        because: That is now spent for the turn, and a second wave is coming. The ADD stops these by itself.
        example: [{ kind: defend, answer: { type: phasers, guns: [{ ship: picket, line: 0 }] } }]
      - event: { type: waveStruck }
        because: You let them through.
        example: [{ kind: defend, answer: { type: done } }]
    hint: Choose ADD.
    solution: [{ kind: defend, answer: { type: add } }]
    done: Two 1s cost only one point, but that was the last, so the racks are empty.
  - do: Two more. Stop both with what you have left.
    asks: [defend]
    goal: { event: { type: defended, kind: tractors }, state: { ships: { picket: { shields: 18 } } } }
    wrong:
      - event: { type: waveStruck }
        because: Tractors are the last defence, so nothing may fire after them. Use the phasers first.
        example: [{ kind: defend, answer: { type: tractors, beams: [1] } }]
    hint: Phasers first, then the tractor for whatever is left.
    solution:
      - { kind: defend, answer: { type: phasers, guns: [{ ship: picket, line: 0 }] } }
      - { kind: defend, answer: { type: tractors, beams: [1] } }
    done: One phaser hit, and the tractor caught the other on 4+. Those phasers cannot attack this turn.
