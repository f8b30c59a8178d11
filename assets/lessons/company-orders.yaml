id: company-orders
ruleset: company
order: 1
title: Action points and leaders
summary: Two orders a turn, perhaps four, and how a leader stretches them.
learner: marines
scenario:
  turnLimit: 3
  start: { side: marines }
  dice: [5, 2]
  map: [. . . . . . . ., . . . . . . . ., . . . . . B . ., . . . . . . . ., . . . . . . . T]
  objectives: [F3]
  sides:
    - id: marines
      name: You
      units:
        - { id: command, design: command-squad, square: B2 }
        - { id: flamers, design: flamer-squad, square: B1 }
        - { id: support, design: support-squad, square: B3 }
        - { id: jumpers, design: jump-breachers, square: C5 }
    - id: machines
      name: Tutor
      units:
        - { id: automata, design: automata, square: H5 }
steps:
  - ask: You have four units and 2 action points (AP). A move costs 1. Can you move all four this turn?
    choices:
      - { text: Only with luck, because: "Luck may bring a third and a fourth AP, but there is a surer way." }
      - { text: "Yes, with a leader", right: true, because: "When a leader moves, every friend next to it moves free." }
      - { text: "No", because: "Look for the star: the command squad has a leader." }
  - do: Move the command squad, and bring at least one of its neighbours along for the same AP.
    asks: [order, group-move]
    goal: { event: { type: moved, how: follow, unit: { not: command } } }
    wrong:
      - state: { ap: { atMost: 1 }, group: null }
        because: That AP moved no more than one unit. Start with the command squad, then move a neighbour.
        example: [{ kind: order, answer: { type: move, unit: flamers, to: C1 } }]
    hint: Pick the command squad, then a lit square. Then pick a neighbour and where it goes.
    solution:
      - { kind: order, answer: { type: move, unit: command, to: C2 } }
      - { kind: group-move, answer: { type: move, unit: flamers, to: C1 } }
    done: They need not stay beside the leader, either.
  - do: Now take the objective in the building at F3. Your jump troops are fast, and move 3 squares.
    asks: [order, group-move]
    goal: { event: { type: objectiveTaken, side: marines } }
    wrong:
      - event: { type: turnBegan }
        because: Your turn ended without the objective.
    hint: Finish the free moves. Then pick the jump breachers, and F3.
    solution: [{ kind: order, answer: { type: move, unit: jumpers, to: F3 } }]
    done: It is yours until an enemy stands on it, and troops in any terrain have armour 10.
  - ask: Once 2 AP are spent, 3+ on a die gives a third. After that, 4+ gives a fourth. How often do you get all four?
    choices:
      - { text: One turn in 6, because: "It is 4/6 for the third, and then 3/6 for the fourth." }
      - {
          text: One in 3,
          right: true,
          because: "2, 3 and 4 AP each come a third of the time. Do what matters with the first two.",
        }
      - { text: One in 2, because: That is the chance of the fourth once you already have the third. }
