id: mneme-budget
ruleset: mneme
order: 2
title: Never enough reactions
summary: Three salvos and one gunner. Trade initiative for more reactions, and prepare for the next round.
learner: escort
scenario:
  turnLimit: 2
  map: { columns: 14, rows: 11 }
  dice: [5, 5, 5, 5, 5, 5]
  designs:
    - {
        id: sloop,
        name: Sloop,
        look: escort,
        tons: 300,
        thrust: 2,
        armour: 4,
        captain: 1,
        pilot: 1,
        gunner: 2,
        mounts: [{ weapon: pulse-laser, count: 2 }],
      }
    - {
        id: boat,
        name: Missile boat,
        look: fighter,
        tons: 30,
        thrust: 4,
        gunner: 0,
        missiles: 2,
        mounts: [{ weapon: missile-rack, barrels: 2 }],
      }
  sides:
    - id: escort
      name: You
      ships: [{ id: bulwark, name: Bulwark, design: sloop, hex: "0406", heading: C, initiative: 9 }]
    - id: tutor
      name: Tutor
      ships:
        - { id: kite-1, name: Kite 1, design: boat, hex: "1103", heading: E, initiative: 12 }
        - { id: kite-2, name: Kite 2, design: boat, hex: "1206", heading: E, initiative: 11 }
        - { id: kite-3, name: Kite 3, design: boat, hex: "1109", heading: F, initiative: 10 }
steps:
  - do: Three boats will fire one after another. Shoot down the first salvo.
    asks: [react]
    tutor: &fire
      - kind: orders
        answer: { actions: [{ type: prepare-minor, role: pilot }, { type: missiles, role: gunner, target: bulwark }] }
    goal: { event: { type: missilesStopped, left: 0 } }
    wrong: &through
      - state: { window: { kind: impact } }
        because: The salvo got through. Declare Point Defense against it.
        example: [{ kind: react, answer: { reactions: [] } }]
    hint: Press Declare.
    solution: [{ kind: react, answer: { reactions: [{ type: point-defense, role: gunner }] } }]
    done: That was the gunner’s one reaction for the round.
  - do: Here is the second. Have the captain give up 2 initiative, so that the gunner can react again.
    asks: [react]
    tutor: *fire
    goal: { event: { type: initiativeTraded, initiative: 7 } }
    wrong: *through
    hint: The card now says that Point Defense costs 2 initiative. Declare it.
    solution:
      &trade [{ kind: react, answer: { reactions: [{ type: point-defense, role: gunner, using: initiative }] } }]
    done: Bulwark drops from 9 to 7. A second reaction is at DM−1, however it was come by.
  - ask: The captain can do it again. What DM will the gunner’s third reaction have?
    choices:
      - { text: "0", because: "Initiative buys the reaction, but does not lift the penalty." }
      - { text: "−1", because: That was the second. The penalty grows. }
      - { text: "−2", right: true, because: It is −1 for each reaction already made this round. }
  - do: Stop the third salvo too.
    asks: [react]
    tutor: *fire
    goal: { event: { type: initiativeTraded, initiative: 5 } }
    wrong: *through
    hint: Declare Point Defense once more.
    solution: *trade
    done: Three reactions, at 0, −1 and −2, and Bulwark is down to initiative 5 for the rest of the battle.
  - do: Now it is your turn. Spend the gunner’s significant action on preparing a reaction, which costs no initiative.
    asks: [orders]
    goal: { event: { type: acted, action: { type: prepare-extra, role: gunner } } }
    wrong:
      - state: { round: 2 }
        because: The round is over, and the gunner has not prepared a reaction at DM+1.
        example: [{ kind: orders, answer: { actions: [] } }]
    hint: Open the Gunner’s row, see that Prepare (DM+1) is chosen, and give the orders.
    solution:
      [
        {
          kind: orders,
          answer: { actions: [{ type: prepare-minor, role: pilot }, { type: prepare-extra, role: gunner }] },
        },
      ]
    done: It keeps until Bulwark’s next turn, so the gunner meets the next round’s salvos with a reaction in hand.
