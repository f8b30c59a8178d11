id: mneme-reactions
ruleset: mneme
order: 1
title: One salvo, three reactions
summary: The rulebook’s five steps. Missiles fly, and the gunner, the pilot and the engineer each answer in turn.
learner: trader
scenario:
  turnLimit: 2
  map: { columns: 14, rows: 9 }
  dice: [4, 5, 2, 3, 6, 5, 5, 5, 5, 5, 5, 5, 5]
  designs:
    - id: packet
      name: Packet
      look: trader
      tons: 200
      thrust: 2
      armour: 1
      driveTons: 20
      engineer: 1
      pilot: 1
      gunner: 1
      mounts: [{ weapon: pulse-laser, count: 2 }]
    - {
        id: cutter,
        name: Cutter,
        tons: 100,
        thrust: 2,
        gunner: 1,
        missiles: 5,
        mounts: [{ weapon: missile-bay, tons: 50 }],
      }
  sides:
    - id: trader
      name: You
      ships: [{ id: marigold, name: Marigold, design: packet, hex: "0405", heading: C, initiative: 6 }]
    - id: tutor
      name: Tutor
      ships: [{ id: jackdaw, name: Jackdaw, design: cutter, hex: "1105", heading: F, initiative: 9 }]
steps:
  - ask: Jackdaw is about to fire five missiles. How many reactions does each of your officers have this round?
    choices:
      - { text: None until they prepare one, because: That is true only of an automated station. }
      - {
          text: One,
          right: true,
          because: "One each, at no penalty. The yellow diamonds on the crew board count them.",
        }
      - { text: One for each attack, because: "More must be prepared, or bought with initiative." }
  - do: Steps 1 and 2. The enemy launches, and your gunner can answer. Declare Point Defense.
    asks: [react]
    tutor:
      - kind: orders
        answer: { actions: [{ type: prepare-minor, role: pilot }, { type: missiles, role: gunner, target: marigold }] }
    goal: { event: { type: missilesStopped, count: 2, left: 3 } }
    wrong:
      - state: { window: { kind: impact } }
        because: All five got through. Point defense is offered once, as the salvo closes.
        example: [{ kind: react, answer: { reactions: [] } }]
    hint: Point Defense is ticked already. Read its odds, and press Declare.
    solution: [{ kind: react, answer: { reactions: [{ type: point-defense, role: gunner }] } }]
    done: 9 + 1 for Gunnery + 1 for two lasers is 11, against 9. The Effect is 2, so two missiles are destroyed.
  - do: Steps 3 and 4. Three missiles are left, and your pilot can answer. Declare a Dodge.
    asks: [react]
    goal: { event: { type: rolled, rule: mneme/dodge } }
    wrong:
      - event: { type: rolled, rule: mneme/missiles }
        because: With nobody dodging, the gunner rolls instead, and needs only 6.
        example: [{ kind: react, answer: { reactions: [] } }]
    hint: Tick Dodge, and press Declare.
    solution: [{ kind: react, answer: { reactions: [{ type: dodge, role: pilot }] } }]
    done: 5 + 1 is 6, against 10. A success would have avoided all the damage, but failing by 4 adds 4 to it.
  - do: Step 5. Your crew takes its turn, and then the damage lands. Have the engineer answer with Damage Control.
    asks: [react]
    goal: { event: { type: repaired, system: drive, points: 2 } }
    wrong:
      - state: { round: 2 }
        because: The drive stays damaged, and Marigold is a point of Thrust slower.
        example: [{ kind: react, answer: { reactions: [] } }]
    hint: The M-drive has lost half its hit points. Declare Damage Control on it.
    solution: [{ kind: react, answer: { reactions: [{ type: damage-control, role: engineer, system: drive }] } }]
    done: The Effect is 3, but a repair restores a tenth of the system at most. Those 2 HP bring it back above half, so it is sound.
