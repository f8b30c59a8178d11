id: fc-chart
ruleset: fc-madness
order: 1
title: The impulse chart
summary: How a turn is cut into 32 impulses, and who moves on each.
learner: concord
scenario:
  turnLimit: 3
  houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false }
  start: { impulse: 1 }
  sides:
    - id: concord
      name: You
      ships:
        - { id: meridian, name: Meridian, design: concord-cruiser, hex: "1418", facing: B, speed: 8 }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "1622", facing: B, speed: 20 }
steps:
  - ask: Each cell of the map is a hex, and speed is hexes a turn. A turn has 32 steps, called impulses, and a ship spreads its moves evenly over them. Your Meridian is at speed 8. How often does it move?
    choices:
      - { text: Every impulse, because: That would be 32 hexes. Speed 8 is 8 hexes in the whole turn. }
      - { text: Every 4th, right: true, because: "8 hexes in 32 impulses is one in 4: on 4, 8, 12 and so on." }
      - { text: Every 8th, because: That would be only 4 hexes in the turn. }
  - ask: The strip above the map shows it, with a mark for each move. Who moves on impulse 2?
    choices:
      - { text: Meridian, because: Its first mark is under 4. }
      - {
          text: Shrike,
          right: true,
          because: "Speed 20 earns 20/32 of a hex each impulse. By the second that is more than a whole hex, so it moves.",
        }
      - { text: Both, because: Look at the column under 2. It has one mark. }
  - do: Now fly. You are asked only on your own impulses. Go any way you like, up to impulse 10.
    asks: [move]
    goal: { state: { impulse: { atLeast: 10 } } }
    hint: Press W, or pick the hex ahead of Meridian.
    done: Your moves fell on 4 and 8, and Shrike's on 2, 4, 5, 7, 8 and 10.
  - ask: Who moves on impulse 11?
    choices:
      - { text: Meridian, because: "It moves on 12: every fourth impulse." }
      - { text: Shrike, because: Speed 20 skips three impulses in eight. It moved on 10 and goes next on 12. }
      - { text: Nobody, right: true, because: "Ships may still fire then, which is why every impulse is called." }
  - ask: A drone flies at speed 20, five hexes behind a ship that runs straight at speed 16. Does it catch up within one turn?
    choices:
      - { text: "Yes", because: It gains only 20 − 16 = 4 hexes in a whole turn. }
      - {
          text: "No",
          right: true,
          because: "It gains 4 hexes a turn, so it arrives in the next one. The impulse chart page works out exactly when.",
        }
