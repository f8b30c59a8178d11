id: flashpoint-patrols
ruleset: flashpoint
order: 2
title: Getting past a patrol
summary: Tie up the fighter screen, so that the bombers get through.
learner: league
scenario:
  turnLimit: 4
  start: { round: 1 }
  sides:
    - id: league
      name: You
      units:
        - { id: lancet, name: Lancet, design: frigate, grid: A2 }
        - { id: interceptor, design: interceptor, grid: B3, mothership: lancet }
        - { id: bomber, design: bomber, grid: B3, mothership: lancet }
    - id: regency
      name: Tutor
      units:
        - { id: warden, name: Warden, design: frigate, grid: H2 }
        - { id: guard, design: strike-fighter, grid: H2, patrol: true }
steps:
  - ask: A strike fighter is on patrol in H2. Your bomber’s warheads reach 1 grid. Can it hit Warden from C3?
    choices:
      - { text: "Yes", because: A free patrol shields the capital ships in its grid from all small craft. }
      - { text: "No", right: true, because: "Each patrol must first be engaged by one of your units, in its own grid." }
  - do: Engage the patrol with your interceptor.
    asks: [order]
    goal: { event: { type: engaged, units: { includes: interceptor } } }
    wrong:
      - event: { type: engaged }
        because: The first unit in is the one that gets caught, and the bomber has other work.
        example: [{ kind: order, answer: { type: move, units: [bomber], to: H2 } }]
    hint: Pick the interceptor, then the grid H2.
    solution: [{ kind: order, answer: { type: move, units: [interceptor], to: H2 } }]
    done: The two are paired. The interceptor cannot leave until the patrol ends or dies.
  - do: Now make an attack run on Warden with the bomber. A run costs 2 AP.
    asks: [order]
    goal: { event: { type: attacked, target: warden, hits: { includes: { unit: bomber, weapon: warhead } } } }
    wrong:
      - event: { type: roundBegan }
        because: The way was open, and the bomber did not use it.
        example: [{ kind: order, answer: { type: end } }]
    hint: Pick the bomber, then H2, then Warden.
    solution:
      - { kind: order, answer: { type: move, units: [bomber], to: H2 } }
      - { kind: order, answer: { type: attack, units: [bomber], target: warden } }
    done: Its UCR is higher than Warden’s, so every point landed.
  - ask: When can the bomber fire warheads again?
    choices:
      - { text: Next turn, because: Its warheads are one shot. }
      - {
          text: After a turn aboard Lancet,
          right: true,
          because: "It reloads when its mothership recovers it, and may launch in the next turn.",
        }
