id: fc-power
ruleset: fc-madness
order: 4
title: Power
summary: One budget pays for speed, photons and everything else.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "1020", facing: B, speed: 12, preloaded: true }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "3010", facing: E }
steps:
  - ask: Meridian's engines and reactors make 37 energy, and its batteries are empty. Housekeeping for a cruiser takes 4. What is left?
    choices:
      - { text: "37", because: Housekeeping is paid before anything else. }
      - { text: "33", right: true, because: "Each point of speed takes 1 of it, and each photon tube 2." }
  - do: Arm all four photons and go at speed 15 or more, but keep at least 8 energy for the fight.
    asks: [plot]
    goal:
      event: { type: plotRevealed, ship: meridian, speed: { atLeast: 15 }, loading: 8 }
      state: { ships: { meridian: { energy: { atLeast: 8 } } } }
    wrong:
      - event: { type: plotRevealed, ship: meridian, speed: { atMost: 14 } }
        because: That is too slow. You can afford more.
        example: [{ kind: plot, answer: { speed: 10, load: [A, B, C, D] } }]
      - event: { type: plotRevealed, ship: meridian, loading: { atMost: 7 } }
        because: A tube that is not paid for loses its torpedo.
        example: [{ kind: plot, answer: { speed: 16, load: [A] } }]
      - event: { type: plotRevealed, ship: meridian }
        because: That leaves less than 8 for phasers, overloads and reinforcement.
        example: [{ kind: plot, answer: { speed: 24, load: [A, B, C, D] } }]
    hint: 33 − 8 for the tubes − 8 kept back leaves 17. Watch the green end of the bar.
    solution: [{ kind: plot, answer: { speed: 17, load: [A, B, C, D] } }]
    done: Speed and loading are now public. The mode of your photons stays secret until they fire.
  - ask: You end the turn with 8 energy unspent, 4 batteries and a full capacitor. What carries over?
    choices:
      - { text: All 8, because: Each battery keeps one point. }
      - { text: "4", right: true, because: "The rest is lost, unless it goes into the tubes as overload energy." }
      - { text: Nothing, because: That is what the batteries are for. }
