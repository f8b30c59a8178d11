id: fc-turning
ruleset: fc-madness
order: 3
title: Turning and slipping
summary: Turn modes, and the sideslip that gets round them.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 1 }
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "2022", facing: A, speed: 12, straight: 1 }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2712", facing: E, speed: 0 }
steps:
  - ask: At speed 12 Meridian's turn mode is 3, and it has entered 1 hex since it last turned. How many more before it can turn?
    choices:
      - { text: None, because: "It must have entered 3, and its sheet shows 1/3." }
      - { text: "2", right: true, because: "That makes 3. It turns just before entering the hex after that." }
      - { text: "3", because: The hex already entered counts. }
  - do: Turn right, toward Shrike, as soon as you can.
    asks: [move]
    goal: { state: { ships: { meridian: { facing: 1 } } } }
    wrong:
      - state: { ships: { meridian: { facing: 5 } } }
        because: That was a left turn. Shrike is off to your right.
        example: [{ kind: move, when: { impulse: 8 }, answer: { maneuver: turn-left } }]
      - state: { impulse: { atLeast: 9 } }
        because: You could have turned on your third move, on impulse 8.
    hint: Go ahead twice with W, then press E. Pressing it early tells you how far there is to go.
    solution: [{ kind: move, when: { impulse: 8 }, answer: { maneuver: turn-right } }]
    done: The hex that you turned into is the first of the new count.
  - do: You cannot turn again yet, but you can shift sideways. Sideslip, to either side.
    asks: [move]
    goal: { event: { type: moved, piece: meridian, rule: fc-madness/sideslip } }
    wrong:
      - state: { impulse: { atLeast: 17 } }
        because: Three moves have gone by without a slip.
    hint: Press A or D, or pick one of the two outer lit hexes.
    solution: [{ kind: move, answer: { maneuver: slip-left } }]
    done: Your facing is unchanged, and the slip counted toward your next turn.
  - ask: Just after a slip, which move is always legal?
    choices:
      - { text: Another slip, because: Two slips must have another move between them. }
      - { text: A turn, because: Only if it has entered 3 hexes since turning. A slip does not excuse that. }
      - {
          text: Straight ahead,
          right: true,
          because: Straight ahead is always legal. A turn needs its turn mode; a slip needs a move since the last.,
        }
