id: acta-turning
ruleset: acta
order: 1
title: Turn scores and ranges
summary: Earn each turn with a straight run, and finish inside the Kill Zone.
learner: you
scenario:
  turnLimit: 2
  table: { width: 36, height: 36 }
  dice: [6, 5, 2, 1, 2, 3]
  designs:
    - id: trainer
      name: Training cruiser
      fleet: concord
      points: 100
      turn: 6
      shields: 20
      damage: 24
      weapons: [{ weapon: phaser-1, dice: 2, arcs: F }]
    - {
        id: buoy,
        name: Target buoy,
        fleet: freelance,
        hull: base,
        points: 10,
        turn: 9,
        shields: 10,
        damage: 12,
        traits: [immobile],
      }
  sides:
    - { id: you, name: Blue, ships: [{ id: cruiser, name: Meridian, design: trainer, at: { x: 10, y: 28 } }] }
    - { id: tutor, name: Tutor, ships: [{ id: buoy, name: Buoy, design: buoy, at: { x: 21, y: 17 } }] }
steps:
  - ask: Meridian moves 12″ and has Turn 6. How many turns of 45° can it make in one move?
    choices:
      - { text: One, because: A turn may come at the very end of the move. }
      - { text: Two, right: true, because: "One after 6″, and another after 6″ more. Last turn’s run does not count." }
      - { text: Three, because: Each turn needs a straight run of its own. }
  - do: Its phasers fire forward, and do double damage within 8″. Move so that the buoy is within 8″ and ahead, then fire.
    asks: [activate, attack]
    goal: { event: { type: salvoRolled, range: { atMost: 8 } } }
    wrong:
      - event: { type: salvoRolled, range: { atLeast: 8.001 } }
        because: That was beyond 8″, so each hit did one point. The ruler from the ghost shows the range before you move.
        example: [{ kind: activate, answer: { ship: cruiser, course: [{ run: 6, turn: 45 }] } }]
      - state: { turn: 2 }
        because: The turn has passed without a shot. The F arc is only 45° to either side of the bow.
        example: [{ kind: activate, answer: { ship: cruiser, course: [{ run: 12 }] } }]
    hint: Drag Meridian toward the buoy. It runs 6″, turns by itself, and follows the pointer for 6″ more.
    solution: [{ kind: activate, answer: { ship: cruiser, course: [{ run: 6, turn: 45 }, { run: 6 }] } }]
    done: Accurate +2 made each die hit on 2+, and the Kill Zone doubled both hits.
  - ask: The ruler reads 8.001″. Is the target in a Kill Zone of 8?
    choices:
      - { text: "Yes", because: The number on the ruler is the number that is ruled on. }
      - { text: "No", right: true, because: "8″ is in and 8.001″ is out. You can type a run to the thousandth." }
