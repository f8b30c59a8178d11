id: fc-arcs
ruleset: fc-madness
order: 5
title: Arcs and shields
summary: Bring your photons to bear, then take a hit on your terms.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 2 }
  dice: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
  sides:
    - id: concord
      name: You
      ships:
        - {
            id: meridian,
            name: Meridian,
            design: concord-cruiser,
            hex: "2016",
            facing: A,
            speed: 16,
            straight: 4,
            energy: 10,
            weapons: { A: { arming: 2 }, B: { arming: 2 }, C: { arming: 2 }, D: { arming: 2 } },
          }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2516", facing: E, speed: 0, energy: 20 }
steps:
  - ask: Photons fire into FA, the 120° ahead. Point at one on the sheet below to see its arc. Can they fire at Shrike now?
    choices:
      - { text: "Yes", because: "Shrike lies off your right side, outside the shaded hexes." }
      - { text: "No", right: true, because: Shrike is abeam. You will have to turn. }
  - do: Turn toward Shrike and fire your photons.
    asks: [move, call, fire]
    goal: { event: { type: fireDeclared, ship: meridian, shots: { includes: { profile: { type: photon } } } } }
    wrong:
      - state: { ships: { meridian: { facing: 5 } } }
        because: That turned you away from Shrike.
        example: [{ kind: move, answer: { maneuver: turn-left } }]
      - state: { impulse: { atLeast: 10 } }
        because: The moment has passed. Turn right on your first move.
    hint: Press E. The weapons that bear are then chosen for you, so press Fire.
    solution:
      - { kind: move, answer: { maneuver: turn-right } }
      - { kind: call, answer: { act: true } }
      - { kind: fire, answer: { shots: [{ ship: meridian, weapon: A, target: shrike }] } }
    done: Your fire is declared, but not rolled. Shrike may now say "me too".
  - do: Shrike answers with its disruptors. When they hit, spend some energy to reinforce your shield.
    asks: [brace]
    tutor:
      - kind: fire
        answer:
          { shots: [{ ship: shrike, weapon: C, target: meridian }, { ship: shrike, weapon: D, target: meridian }] }
    goal: { event: { type: volleyAbsorbed, ship: meridian, reinforcement: { atLeast: 1 } } }
    wrong:
      - event: { type: volleyAbsorbed, ship: meridian }
        because: The shield took all of it. Choose a number beside "Cancel" first.
    hint: Each point cancels one damage, up to your 4 batteries.
    solution: [{ kind: brace, answer: { shield: 1, reinforcement: 4 } }]
    done: Both volleys were simultaneous, and each struck only the shield that faced it.
  - ask: A shield has 10 boxes left and takes a volley of 10. How much gets inside?
    choices:
      - {
          text: Nothing,
          right: true,
          because: "Nothing leaks through a standing shield. But the next volley on that side goes straight in, so turn it away.",
        }
      - { text: 1 point, because: "Federation Commander has such a leak, but this game removes it." }
