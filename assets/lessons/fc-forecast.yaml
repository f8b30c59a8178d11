id: fc-forecast
ruleset: fc-madness
order: 8
title: The forecast
summary: Look ahead along the strip, and fire at the best moment.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 1 }
  sides:
    - id: concord
      name: You
      ships:
        - id: meridian
          name: Meridian
          design: concord-cruiser
          hex: "1020"
          facing: B
          speed: 16
          energy: 9
          overload: 16
          weapons:
            {
              A: { arming: 2, mode: overload },
              B: { arming: 2, mode: overload },
              C: { arming: 2, mode: overload },
              D: { arming: 2, mode: overload },
            }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2612", facing: E, speed: 12, energy: 20 }
steps:
  - ask: Press 14 on the strip above the map. Ghosts show where both ships will be if they fly straight on. What is the range then?
    choices:
      - { text: "16", because: That is the range now. }
      - { text: "8", because: That is on impulse 10. }
      - { text: "4", right: true, because: "By then you have moved 7 hexes, and Shrike 5." }
  - ask: The graph has the damage that you could give above the line, and take below it. Drag along it. Why does yours leap on impulse 10?
    choices:
      - {
          text: The overloads reach,
          right: true,
          because: The range falls to 8 there. It climbs again at each step of the weapons' tables.,
        }
      - { text: The weapons are ready, because: They are ready now. Look at the range on 9 and on 10. }
  - do: Find the first impulse at range 2, and press Stop me. Then fly straight on, and fire the photons when you are stopped.
    asks: [move, call, fire]
    goal: { event: { type: shotResolved, ship: meridian, profile: { type: photon }, range: { atMost: 2 } } }
    wrong:
      - event: { type: shotResolved, ship: meridian, profile: { type: photon } }
        because: That was too soon. The forecast shows how much more they do at range 2.
        example:
          - { kind: call, when: { impulse: 10 }, answer: { act: true } }
          - { kind: fire, answer: { shots: [{ ship: meridian, weapon: A, target: shrike, overload: 4 }] } }
      - state: { impulse: { atLeast: 22 } }
        because: You have flown past, and photons do not fire astern.
    hint: It is impulse 16. The Stop me button is on the forecast while you are being asked something.
    solution:
      - { kind: call, when: { impulse: 16 }, answer: { act: true } }
      - { kind: fire, answer: { shots: [{ ship: meridian, weapon: A, target: shrike, overload: 4 }] } }
    done: That was as forecast, because Shrike flew as assumed and held its fire.
  - ask: A real enemy may turn away before your best moment. How do you allow for that?
    choices:
      - { text: Trust the forecast, because: "It knows nothing of the enemy's plans, and takes it to fly straight on." }
      - {
          text: Sketch its course,
          right: true,
          because: "Press Sketch course and pick a hex. While choosing your speed, you can try one for it too.",
        }
