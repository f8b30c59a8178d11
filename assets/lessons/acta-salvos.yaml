id: acta-salvos
ruleset: acta
order: 3
title: The order of fire
summary: One point of front shield halves a whole salvo, so choose what hits it.
learner: you
scenario:
  turnLimit: 2
  table: { width: 36, height: 36 }
  dice: [6, 5, 2, 1, 4, 4, 5, 3, 2, 4, 3, 2, 4, 3, 2]
  designs:
    - id: trainer
      name: Training cruiser
      fleet: concord
      points: 100
      turn: 6
      shields: 20
      damage: 24
      traits: [immobile]
      weapons: [{ weapon: photon, dice: 2, arcs: F }, { weapon: phaser-1, dice: 1, arcs: FH }]
    - {
        id: hulk,
        name: Old battlecruiser,
        fleet: talon,
        points: 100,
        turn: 4,
        shields: 18,
        frontShields: true,
        damage: 21,
        traits: [immobile],
      }
  sides:
    - { id: you, name: Blue, ships: [{ id: cruiser, name: Meridian, design: trainer, at: { x: 18, y: 22 } }] }
    - { id: tutor, name: Tutor, ships: [{ id: target, name: Shrike, design: hulk, shields: 1, at: { x: 18, y: 15 } }] }
steps:
  - ask: Shrike has front shields, with 1 point left. Two photons hit it from ahead, for 8 points. How many reach the hull?
    choices:
      - { text: "7", because: The shield halves the whole salvo before it falls. }
      - { text: "3", right: true, because: "8 is halved to 4, and the shield takes 1." }
      - { text: "4", because: The shield still takes its point. }
  - do: Fire both weapons, so that the photons are not halved.
    asks: [attack]
    goal: { event: { type: hullDamaged, points: 8 } }
    wrong:
      - event: { type: shieldsHit, halvedFrom: { atLeast: 4 } }
        because: The photons met the shield. Let the phaser knock its last point down first.
        example:
          - kind: attack
            answer:
              { ship: cruiser, shots: [{ line: 0, target: target, dice: 2 }, { line: 1, target: target, dice: 1 }] }
      - state: { turn: 2 }
        because: Fire the phaser and then both photons.
        example: [{ kind: attack, answer: { ship: cruiser, shots: [] } }]
    hint: Weapons fire from the top of the list down. An arrow moves a line up.
    solution:
      - kind: attack
        answer: { ship: cruiser, shots: [{ line: 1, target: target, dice: 1 }, { line: 0, target: target, dice: 2 }] }
    done: The phaser took the shield, so all 8 points were rolled on the hull table.
  - ask: A photon rolls a natural 6 against a full front shield. How many rolls does it make on the hull table?
    choices:
      - { text: "2", because: What passes the shield is not halved. }
      - { text: "4", right: true, because: All its points pass the shield. }
