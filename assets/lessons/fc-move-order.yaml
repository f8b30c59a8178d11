id: fc-move-order
ruleset: fc-madness
order: 2
title: Who moves first
summary: Why the faster, nimbler ship gets to see your move before making its own.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 2 }
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "1818", facing: B, speed: 16, straight: 4 }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2415", facing: E, speed: 17, straight: 4 }
steps:
  - ask: Meridian is at speed 16 and Shrike at 17. Both are due on impulse 2. Who moves first?
    choices:
      - { text: Meridian, right: true, because: The slowest ship moves first. }
      - { text: Shrike, because: "Speed buys the later move, which is the better one." }
      - { text: Both at once, because: That happens only when nothing separates them. }
  - do: Make your move, and see Shrike answer it.
    asks: [move]
    tutor:
      - { kind: move, when: { ships: { meridian: { facing: 0 } } }, answer: { maneuver: turn-right } }
      - { kind: move, when: { ships: { meridian: { facing: 2 } } }, answer: { maneuver: turn-left } }
    goal: { event: { type: moved, piece: shrike } }
    hint: Try a turn, with Q or E.
    done: Shrike chose knowing where you had gone. One point of speed bought that.
  - ask: Suppose both were at speed 16. Meridian's turn category is D, and Shrike's is the nimbler B. Who moves first?
    choices:
      - { text: Meridian, right: true, because: "On equal speed, the ship that turns worse goes first." }
      - { text: Shrike, because: "The nimbler ship has the advantage, and that is to move later." }
  - ask: And when does a drone move, on an impulse when ships move too?
    choices:
      - { text: By its speed, because: Speed sets the order among ships only. }
      - { text: After all ships, right: true, because: So it always homes on where its target has just gone. }
