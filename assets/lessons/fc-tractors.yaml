id: fc-tractors
ruleset: fc-madness
order: 10
title: Tractors
summary: Win the auction for a beam, and drag your enemy with you.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false }
  start: { impulse: 5 }
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "2016", facing: B, speed: 16, energy: 9 }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2015", facing: B, speed: 0, energy: 2 }
steps:
  - ask: A point of tractor costs 1 energy at range 1, as now. What would it cost at range 3?
    choices:
      - { text: "1", because: The price rises with the range. }
      - { text: "3", right: true, because: "And 2 at range 2. Resisting always costs 1 a point, so get close." }
  - do: Lock a tractor on Shrike. It has 2 energy to resist with, and you must beat whatever it spends.
    asks: [call, systems, auction]
    # Should the learner fire as well, Shrike keeps its energy for the auction.
    tutor: [{ kind: brace, answer: { shield: 2, reinforcement: 0 } }]
    goal: { event: { type: linkSettled, ship: meridian, holds: true } }
    wrong:
      - event: { type: linkSettled, holds: false }
        because: A tie frees the target. Raise once more.
        example:
          - &other-actions
            kind: call
            answer: { act: true }
            orders: { intent: { clock: 5, shots: [], launches: [], steps: [systems] } }
          - { kind: systems, answer: { order: { type: tractor, ship: meridian, other: shrike, strength: 1 } } }
          - { kind: auction, answer: { strength: null } }
      - state: { impulse: { atLeast: 6 } }
        because: The impulse went by without a tractor. It is under "Other actions".
    hint: Open "Other actions", switch on tractors, and go on. Then choose "Tractor Shrike", and raise when asked.
    solution:
      - *other-actions
      - { kind: systems, answer: { order: { type: tractor, ship: meridian, other: shrike, strength: 3 } } }
    done: Both of you lose what you bid. The link costs 1 to keep each turn, and can be fought again then.
  - ask: You paid 16 energy for movement and Shrike none. Each has movement cost 1. How fast do you move now?
    choices:
      - { text: "16", because: Your engines now move both ships. }
      - {
          text: "8",
          right: true,
          because: "Each ship divides its own movement energy by the summed cost, and drags the other.",
        }
      - { text: "0", because: A stopped ship is a weight and not an anchor. }
  - do: Make your next move, and watch Shrike come along.
    asks: [move]
    goal: { state: { ships: { shrike: { hex: { col: 21 } } } } }
    wrong:
      - state: { impulse: { atLeast: 9 } }
        because: Go straight ahead this time.
        example: [{ kind: move, answer: { maneuver: slip-left } }]
    hint: Press W.
    done: It moved the way that you did, without turning. Held like this, it cannot run from your overloads.
