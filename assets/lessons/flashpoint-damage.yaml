id: flashpoint-damage
ruleset: flashpoint
order: 1
title: UCR and shield banks
summary: There are no dice. Learn to read an attack before you make it.
learner: league
scenario:
  turnLimit: 4
  start: { round: 1 }
  sides:
    - id: league
      name: You
      units:
        - { id: lancet, name: Lancet, design: frigate, grid: A2, shield: 0 }
    - id: regency
      name: Tutor
      units:
        - { id: swift, name: Swift, design: corvette, grid: H2 }
steps:
  - ask: Damage is raw damage × your UCR ÷ the target’s, rounded down. Your turbolasers are 22 at UCR 5, and Swift has UCR 7. What do they do?
    choices:
      - { text: "22", because: Full damage needs a UCR at least as high as the target’s. }
      - { text: "15", right: true, because: "22 × 5 ÷ 7 is 15.7, and fractions are dropped." }
      - { text: "30", because: "That is the ratio upside down, and it can never be more than 1." }
  - do: Your shield bank is empty, and a spare one absorbs nothing until it is up. Raise it.
    asks: [order]
    goal: { event: { type: bankRaised } }
    wrong:
      - event: { type: roundBegan }
        because: You left Lancet without a shield for the enemy’s turn.
        example: [{ kind: order, answer: { type: end } }]
    hint: Press “Raise a bank”.
    solution: [{ kind: order, answer: { type: raise-bank, units: [lancet] } }]
    done: That took 2 of your 7 AP.
  - do: Close to range 1 and fire all three weapon lines at Swift. Each grid and each line costs 1 AP.
    asks: [order]
    goal: { event: { type: attacked, left: { systems: 8 } } }
    wrong:
      - event: { type: attacked }
        because: Lasers and ions reach only 1 grid. Fire all three together, from C3.
        example:
          - { kind: order, answer: { type: move, units: [lancet], to: B3 } }
          - { kind: order, answer: { type: attack, units: [lancet], target: swift } }
    hint: Pick Lancet, then the grid C3, then Swift.
    solution:
      - { kind: order, answer: { type: move, units: [lancet], to: C3 } }
      - { kind: order, answer: { type: attack, units: [lancet], target: swift } }
    done: Lasers and turbolasers broke the bank and spilled into armor. Ions land last, so all 7 reached the systems.
  - ask: What happens when a ship’s armor reaches 0?
    choices:
      - { text: It explodes, because: That takes the hull as well. }
      - { text: It cannot move, right: true, because: It is critical. It still fires. }
      - { text: It cannot fire, because: "That is a disabled ship, whose systems are at 0." }
