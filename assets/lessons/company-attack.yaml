id: company-attack
ruleset: company
order: 2
title: Attacks and support
summary: One roll for each target, so bring every gun to it.
learner: marines
scenario:
  turnLimit: 3
  start: { side: marines }
  dice: [4, 4, 1]
  map: [. . . . . . . ., . . . . . . . ., . . . . . . . ., . . T . . . . ., . . . . . . . r]
  sides:
    - id: marines
      name: You
      units:
        - { id: walker, design: gun-walker, square: C1 }
        - { id: carrier, design: armed-carrier, square: C2 }
        - { id: support, design: support-squad, square: C4 }
    - id: machines
      name: Tutor
      units:
        - { id: skimmer, design: gun-skimmer, square: F3 }
        - { id: automata, design: automata, square: H5 }
steps:
  - ask: An attack rolls 2D6, +1 for each unit in it. The skimmer has armour 10. What must a lone attacker roll to eliminate it?
    choices:
      - { text: "9", because: "9 + 1 equals the armour, which only shakes it." }
      - {
          text: "10",
          right: true,
          because: "The score must beat the armour. That is one roll in six, and a unit can be attacked only once a turn.",
        }
      - { text: "11", because: The attacker counts itself for +1. }
  - do: Vehicles can always add their fire, but troops only from overwatch. Put the support squad on overwatch.
    asks: [order]
    goal: { event: { type: wentOnOverwatch, unit: support } }
    wrong:
      - state: { ap: { atMost: 1 } }
        because: You will need that AP. First put the support squad on overwatch.
        example: [{ kind: order, answer: { type: move, unit: carrier, to: D2 } }]
    hint: Pick the support squad, in the trees, then choose Overwatch.
    solution: [{ kind: order, answer: { type: overwatch, unit: support } }]
    done: It stays on overwatch until it moves or is shaken.
  - do: Attack the skimmer with all three units. One AP pays for them all.
    asks: [order]
    goal: { event: { type: attackLanded, target: skimmer, effect: eliminated } }
    wrong:
      - event: { type: attackLanded }
        because: You rolled 8, which needs all three units to beat armour 10.
        example: [{ kind: order, answer: { type: attack, unit: carrier, target: skimmer } }]
      - state: { ap: 0 }
        because: That was your last sure AP.
        example: [{ kind: order, answer: { type: move, unit: carrier, to: D2 } }]
    hint: Pick the skimmer. The best primary and every supporter are chosen for you.
    solution: [{ kind: order, answer: { type: attack, unit: walker, target: skimmer, supporters: [carrier, support] } }]
    done: 8 + 3 beats armour 10. Alone, the same roll would have missed.
  - ask: The automata have armour 8, and stand in rough ground. What score hits them?
    choices:
      - { text: "8", because: Troops in any terrain are in cover. }
      - {
          text: "10",
          right: true,
          because: "Cover makes a troop’s armour 10, and it takes two hits to eliminate troops.",
        }
