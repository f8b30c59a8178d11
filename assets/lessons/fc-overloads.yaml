id: fc-overloads
ruleset: fc-madness
order: 6
title: Overloads and proximity
summary: Choose a photon's mode before you know the range, and pay for it.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  dice: [2, 5, 1, 3]
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "1020", facing: B, speed: 12, preloaded: true }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2214", facing: E, speed: 0 }
steps:
  - ask: At range 20 a standard photon hits on a 1, for 8. A proximity photon takes 2 off the die, but does 4. Which averages more there?
    choices:
      - { text: Standard, because: "One hit in six, for 8, averages 1.3." }
      - {
          text: Proximity,
          right: true,
          because: "Three hits in six, for 4, average 2. But it cannot fire at range 8 or less.",
        }
  - ask: An overload does up to 16, and reaches 8 hexes. You seal Overload, and the enemy stays at range 9. What can the photons do?
    choices:
      - { text: Fire as standard, because: "The mode is sealed with your speed, and holds for the whole turn." }
      - {
          text: Nothing,
          right: true,
          because: "They keep their torpedoes for a later turn. Choosing a mode is a bet on the range.",
        }
  - do: Shrike is stopped, 12 hexes ahead. Set all four photons to Overload, go at speed 6 or more, and keep the 16 energy that the overloads need.
    asks: [plot]
    goal:
      event:
        { type: plotSealed, ship: meridian, plot: { modes: { A: overload, B: overload, C: overload, D: overload } } }
      state: { impulse: { atLeast: 1 }, ships: { meridian: { speed: { atLeast: 6 }, energy: { atLeast: 16 } } } }
    wrong:
      - event: { type: plotRevealed, ship: meridian, speed: { atLeast: 10 } }
        because: At that speed too little is left to overload them fully.
        example:
          [
            {
              kind: plot,
              answer: { speed: 12, load: [A, B, C, D], modes: { A: overload, B: overload, C: overload, D: overload } },
            },
          ]
      - event: { type: plotRevealed, ship: meridian, speed: { atMost: 5 } }
        because: That is slower than you need to go.
        example: [{ kind: plot, answer: { speed: 2, load: [A, B, C, D] } }]
      - event: { type: plotRevealed, ship: meridian }
        because: Not all four were set to Overload.
        example: [{ kind: plot, answer: { speed: 8, load: [A, B, C, D] } }]
    hint: 33 − 8 for loading − 16 for overloads leaves 9 for speed. Speed 6 pays for every phaser too.
    solution:
      [
        {
          kind: plot,
          answer: { speed: 9, load: [A, B, C, D], modes: { A: overload, B: overload, C: overload, D: overload } },
        },
      ]
    done: Shrike now knows your speed, but not your mode. It may guess from the energy that you kept.
  - do: Close the range, and fire the photons once they reach.
    asks: [move, call, fire]
    goal: { event: { type: shotResolved, ship: meridian, profile: { type: photon, mode: overload } } }
    wrong:
      - state: { turn: 2 }
        because: The turn ended with the photons unfired.
    hint: Go straight on. Hold fire until you are asked at range 8 or less.
    solution:
      - { kind: call, when: { impulse: { atLeast: 15 } }, answer: { act: true } }
      - { kind: fire, answer: { shots: [{ ship: meridian, weapon: A, target: shrike, overload: 4 }] } }
    done: Each point of overload energy adds 2 damage. The tubes that fired now take two turns to arm again.
  - ask: While they arm, you end a turn with 10 energy to spare. What is its best use?
    choices:
      - { text: None, because: "Only 4 would stay in the batteries, and the rest would be lost." }
      - {
          text: Store it as overloads,
          right: true,
          because: "Then the next volley is mostly paid for, and you can arrive at speed. A standing order does this for you.",
        }
