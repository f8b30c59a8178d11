id: fc-seekers
ruleset: fc-madness
order: 9
title: Seekers and defence
summary: Three drones are coming. Stop them all.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 1 }
  dice: [2, 5, 6, 6, 2]
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "2016", facing: A, speed: 0, energy: 6 }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2007", facing: D, speed: 0 }
  drones:
    - { launcher: shrike, target: meridian, hex: "2013", facing: D }
    - { launcher: shrike, target: meridian, hex: "2013", facing: D }
    - { launcher: shrike, target: meridian, hex: "2013", facing: D }
steps:
  - ask: The drones are 3 hexes away, at speed 20, and you are stopped. Read the strip. When do they arrive?
    choices:
      - { text: Impulse 3, because: Speed 20 does not move on every impulse. }
      - { text: Impulse 5, right: true, because: "Their first three moves are on 2, 4 and 5." }
      - { text: Impulse 8, because: By then they would have flown 5 hexes. }
  - do: Each does 12 damage. Your ADD fires by itself; stop the rest with phasers, tractors or both.
    asks: [defensive-phasers, defensive-tractors]
    goal: { state: { impulse: { atLeast: 6 }, ships: { meridian: { shields: { 0: 29 } } } } }
    wrong:
      - event: { type: seekersStruck }
        because: A drone got through. It takes 4 damage to kill one, and a tractor holds one for 1 energy.
        example:
          - { kind: defensive-phasers, answer: { shots: [] } }
          - { kind: defensive-tractors, answer: { targets: [] } }
    hint: You are asked again after each round of phasers, and tractors come last.
    done: "ADDs, then phasers, then tractors. A phaser used here is spent for the turn, which is half the point of drones."
  - ask: You hold a drone in a tractor, and let it go at the start of the next turn. What may fire at it?
    choices:
      - { text: ADDs and phasers, because: An ADD works only on the impulse that a drone first arrives. }
      - { text: Phasers, right: true, because: "And by then they are ready again, if 8 impulses have passed." }
      - { text: Nothing, because: You get one more round of phasers before it strikes. }
