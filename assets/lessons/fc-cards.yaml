id: fc-cards
ruleset: fc-madness
order: 11
title: Cards and the bluff
summary: Bend a rule with a card, and say yes when you mean no.
learner: concord
scenario:
  turnLimit: 3
  start: { impulse: 2 }
  sides:
    - id: concord
      name: You
      ships:
        - {
            id: meridian,
            name: Meridian,
            design: concord-cruiser,
            hex: "2020",
            facing: A,
            speed: 16,
            straight: 2,
            energy: 9,
            cards: [helm],
          }
    - id: talon
      name: Tutor
      ships:
        - { id: shrike, name: Shrike, design: talon-cruiser, hex: "2913", facing: E, speed: 0, energy: 6 }
steps:
  - ask: Each turn a ship draws one Command and Control card, and may hold two. How is the card picked?
    choices:
      - { text: At random, because: The deck is never shuffled. }
      - {
          text: You choose,
          right: true,
          because: "You take whichever of the six sorts you like. The enemy sees only how many you hold.",
        }
  - do: Your turn mode is 4 and you have entered only 2 hexes. Use your Helm card to turn right anyway.
    asks: [move]
    goal: { state: { ships: { meridian: { facing: 1 } } } }
    wrong:
      - event: { type: moved, piece: meridian }
        because: That was not a right turn. Pick the card first, then the turn.
    hint: Open "Play a card" and choose the sharp turn. Then press E.
    solution: [{ kind: move, answer: { maneuver: turn-right, cards: [{ use: sharp-turn, ship: meridian }] } }]
    done: For that one move you turned as if at half speed. The card is spent.
  - do: Now the call for activity. Say yes, and then do nothing.
    asks: [call]
    goal: { event: { type: penaltyCharged, ship: meridian } }
    wrong:
      - state: { impulse: { atLeast: 3 } }
        because: That was an honest answer. The bluff is under "Other actions".
    hint: Open "Other actions" and choose the bluff.
    solution: [{ kind: call, answer: { act: true } }]
    done: That is allowed, and cost you one movement cost of energy.
  - ask: Why pay for that?
    choices:
      - { text: It blocks enemy fire, because: "Quite the reverse: after a yes, everyone may act." }
      - {
          text: To draw fire early,
          right: true,
          because: An enemy who expects your volley may spend his own at a poor range.,
        }
